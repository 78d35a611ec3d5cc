import { omit } from "es-toolkit";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import { optionsOf, Select } from "@/app/_ui/common/fields";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { Force } from "@/lib/battle/module/army-lists";
import { armyMenu, unsavedId, type UnsavedLines } from "@/lib/battle/module/army-options";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { NamedArmy, SavedArmy } from "@/lib/battle/module/named-armies";
import { armyOf } from "@/lib/battle/module/set-up";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { type ArmyChange, ArmyChangeNotice } from "./army-change";
import { ArmyName } from "./army-name";
import { useSavedArmies } from "./saved-armies";

interface Props {
  ruleset: ModuleRuleset;
  scenario: string;
  tables: unknown;
  side: string;
  force: Force;
  received?: NamedArmy;
  onChange(force: Force): void;
  /** The units. They are changed through `edit`, so that the picker knows which army the change is to. */
  children(edit: (force: Force) => void): ReactNode;
}

/** Chooses the army that a side's builder shows, and saves it. */
export function ArmyPicker({ ruleset, scenario, tables, side, force, received, onChange, children }: Props): ReactNode {
  const { armies, save } = useSavedArmies(ruleset);
  const [storedLines, setUnsaved] = useStoredValue<UnsavedLines>(`lists.${ruleset.id}.${scenario}.${side}`);
  const [lastShown, setLastShown] = useStoredValue<string>(`shown.${usePathname()}.${scenario}.${side}`);
  const [change, setChange] = useState<ArmyChange | null>(null);
  const unsaved = storedLines ?? {};
  const ready = byId(ruleset.scenarios, scenario).forces[side] as Force;
  const { options, shown, isUnsaved, changedFrom } = armyMenu(
    { ready, lists: ruleset.lists(side, tables), saved: armies, received, unsaved },
    force,
    lastShown,
  );

  function pick(id: string): void {
    if (isUnsaved) setUnsaved({ ...unsaved, [force.list]: force.lines });
    setLastShown(id);
    setChange(null);
    onChange(byId(options, id).force);
  }

  function edit(edited: Force): void {
    if (!isUnsaved) setLastShown(shown);
    onChange(edited);
  }

  function saveAs(name: string, before?: SavedArmy): Refusal | null {
    const army = armyOf(ruleset, side, force, tables);
    const saved = isRefusal(army) ? army : save({ id: before?.id, name, side, scenario, force });
    if (isRefusal(saved)) return saved;
    if (lastShown === unsavedId(force.list)) setUnsaved(omit(unsaved, [force.list]));
    setLastShown(saved.id);
    setChange({ words: `${before ? "Updated" : "Saved"} “${saved.name}” in this browser.`, before, after: saved });
    return null;
  }

  return (
    <>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <Select label="Army" options={optionsOf(options)} value={shown} onChange={({ target }) => pick(target.value)} />
        <Dialog opener="Save" openerLabel={`Save the army: ${ruleset.sides[side]}`} title="Save the army">
          <ArmyName
            initial={shown === "received" ? received?.name : ""}
            submit="Save as a new army"
            onName={saveAs}
            instead={
              changedFrom && {
                words: `Update “${changedFrom.name}”`,
                onPress: () => saveAs(changedFrom.name, changedFrom),
              }
            }
          />
        </Dialog>
      </div>
      <ArmyChangeNotice ruleset={ruleset} change={change} onChange={setChange} />
      {children(edit)}
    </>
  );
}
