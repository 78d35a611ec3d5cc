import { type ChangeEvent, type ReactNode, useState } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import { Problem, Section } from "@/app/_ui/common/page-parts";
import { type ArmyReader, parseArmyFile, whyArmyTooLarge } from "@/lib/battle/module/army-file";
import { describeArmy, type NamedArmy, type SavedArmy } from "@/lib/battle/module/named-armies";
import type { LinkOrigins } from "@/lib/server/access/invitations";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type ArmyChange, ArmyChangeNotice } from "./army-change";
import { ArmyName } from "./army-name";
import { PassOn } from "./pass-on";
import { useSavedArmies } from "./saved-armies";

/** Unlike `file.text()`, a FileReader also reads the UTF-16 that Notepad and PowerShell write. */
function textOf(file: File): Promise<string | Refusal> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(refuse("The browser could not read this file."));
    reader.readAsText(file);
  });
}

interface Props {
  reader: ArmyReader;
  links: LinkOrigins;
  onOpen(army: NamedArmy): void;
}

export function YourArmies({ reader, links, onOpen }: Props): ReactNode {
  const { ruleset, tables } = reader;
  const { armies, save, remove } = useSavedArmies(ruleset);
  const [change, setChange] = useState<ArmyChange | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function openFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const text = whyArmyTooLarge(file.size) ?? (await textOf(file));
    const army = isRefusal(text) ? text : parseArmyFile(reader, text);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    target.value = "";
    setProblem(isRefusal(army) ? `“${file.name}” was not opened. ${army.detail}` : null);
    if (!isRefusal(army)) onOpen(army);
  }

  function rename(before: SavedArmy, name: string): Refusal | null {
    const saved = save({ ...before, name });
    if (isRefusal(saved)) return saved;
    setChange({ words: `Renamed “${before.name}” to “${saved.name}”.`, before, after: saved });
    return null;
  }

  function discard(before: SavedArmy): void {
    remove(before.id);
    setChange({ words: `Removed “${before.name}”.`, before });
  }

  return (
    <Section title="Your armies" aside="kept in this browser, for its battles and episodes" className="space-y-2">
      {armies.length === 0 && <p>None yet. Choose a scenario’s forces, and save an army there.</p>}
      <ul>
        {armies.map((army) => (
          <li
            key={army.id}
            aria-label={army.name}
            className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 border-b border-line py-2"
          >
            <p className="leading-tight max-sm:w-full sm:flex-1">
              <span className="font-semibold">{army.name}</span>
              <span className="hint block">{describeArmy(ruleset, tables, army)}</span>
            </p>
            <div className="flex gap-2">
              <Dialog opener="Pass on" openerLabel={`Pass on ${army.name}`} title={`Pass on “${army.name}”`}>
                <PassOn game={ruleset.id} army={army} links={links} />
              </Dialog>
              <Dialog
                opener="Rename"
                openerLabel={`Rename ${army.name}`}
                title="Rename the army"
                className="button-quiet"
              >
                <ArmyName initial={army.name} submit="Rename it" onName={(name) => rename(army, name)} />
              </Dialog>
              <button
                type="button"
                className="button button-quiet"
                aria-label={`Remove ${army.name}`}
                // The next army moves under the finger, and a double tap would remove that too.
                onClick={(click) => click.detail < 2 && discard(army)}
              >
                Remove
              </button>
            </div>
          </li>
        ))}
      </ul>
      <ArmyChangeNotice ruleset={ruleset} change={change} onChange={setChange} />
      <Problem>{problem}</Problem>
      <label className="button button-quiet relative -ml-2 outline-ink has-focus-visible:outline-3">
        Open an army file
        <input type="file" className="sr-only" onChange={openFile} />
      </label>
    </Section>
  );
}
