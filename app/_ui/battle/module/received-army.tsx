import { type ReactNode, useEffect, useRef, useState } from "react";
import { Problem } from "@/app/_ui/common/page-parts";
import { type ArmyReader, isArmyHash } from "@/lib/battle/module/army-file";
import { describeArmy, isSameForce, type NamedArmy } from "@/lib/battle/module/named-armies";
import { unnumbered } from "@/lib/util/names";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { useSavedArmies } from "./saved-armies";

/** The army in the page's address, or "". It stays when the user follows a link within the page, such as Rules. */
export function useArmyHash(): [string, (hash: string) => void] {
  const [hash, setHash] = useState("");
  useEffect(() => {
    const read = (): void => void (isArmyHash(location.hash) && setHash(location.hash));
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  function show(next: string): void {
    history.replaceState(null, "", location.pathname + next);
    setHash(next);
  }

  return [hash, show];
}

function Offer({ reader: { ruleset, tables }, army }: { reader: ArmyReader; army: NamedArmy }): ReactNode {
  const { armies, save } = useSavedArmies(ruleset);
  const [problem, setProblem] = useState<string | null>(null);
  const kept = armies.find(
    ({ name, force }) => unnumbered(name) === unnumbered(army.name) && isSameForce(force, army.force),
  );

  function keep(): void {
    const saved = kept ?? save(army);
    setProblem(isRefusal(saved) ? saved.detail : null);
  }

  return (
    <>
      <div className="max-sm:w-full sm:flex-1">
        <p className="hint">An army has been passed to you</p>
        <h2 className="display text-2xl">{army.name}</h2>
        <p className="text-sm">{describeArmy(ruleset, tables, army)}</p>
        <p aria-live="polite" className="text-sm font-semibold">
          {kept ? `It is in your armies, as “${kept.name}”.` : "It is ready to fight below. Keep it to use it again."}
        </p>
        <Problem>{problem}</Problem>
      </div>
      <button type="button" className="button" onClick={keep}>
        {kept ? "Kept" : "Keep it"}
      </button>
    </>
  );
}

interface Props {
  reader: ArmyReader;
  army: NamedArmy | Refusal;
  onClose(): void;
}

/** The army that a link or a file has brought, or why it could not be read. */
export function ReceivedArmy({ reader, army, onClose }: Props): ReactNode {
  const notice = useRef<HTMLElement>(null);
  // A file is opened from further down the page.
  useEffect(() => notice.current?.focus(), []);
  return (
    <section
      ref={notice}
      tabIndex={-1}
      aria-label="An army passed to you"
      className="flex flex-wrap items-center gap-x-3 gap-y-2 border-l-4 border-attention bg-glow p-3 outline-none"
    >
      {isRefusal(army) ? (
        <p role="alert" className="font-semibold max-sm:w-full sm:flex-1">
          {army.detail}
        </p>
      ) : (
        <Offer reader={reader} army={army} />
      )}
      <button type="button" className="button button-quiet" onClick={onClose}>
        Put it away
      </button>
    </section>
  );
}
