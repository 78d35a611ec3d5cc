import type { ReactNode } from "react";
import { CountOdds, entriesOf, Odds, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import type { Action } from "@/lib/rulesets/ants/actions";
import { meleesToFight } from "@/lib/rulesets/ants/battle";
import { fightOdds, roundOdds } from "@/lib/rulesets/ants/odds";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import { counted } from "@/lib/util/words";
import { Colonies, EndPhase } from "./colonies";

const SURVIVORS = entriesOf({ neither: "Neither", ants: "Ants", termites: "Termites" });

/** To the end where two bases face each other, and for one round otherwise. */
export function MeleeOdds({ bases, oneRound }: { bases: readonly Base[]; oneRound?: boolean }): ReactNode {
  const termites = bases.find((base) => base.side === "termites" && base.front);
  const ants = bases.find((base) => base.side === "ants" && base.front);
  if (termites && ants && bases.length === 2 && !oneRound) {
    return <Odds of="Who survives a fight to the end" odds={fightOdds(termites, ants)} names={SURVIVORS} />;
  }
  return bases.map((target) => {
    const attackers = bases.filter((base) => base.front === target.id);
    const odds = roundOdds(attackers, target);
    return (
      attackers.length > 0 && <CountOdds key={target.id} of={`Killed in ${target.name} in one round`} odds={odds} />
    );
  });
}

const LENGTHS = [
  [false, "One round"],
  [true, "To the end"],
] as const;

export function Melee({ battle }: { battle: Battle }): ReactNode {
  const [{ baseId, toTheEnd }, revise] = usePicks({ baseId: "", toTheEnd: false });
  const melees = meleesToFight(battle);
  const bases = melees.find((melee) => melee.some((base) => base.id === baseId)) ?? melees[0] ?? [];
  const action: Action | undefined = bases[0] && { type: "fight", baseId: bases[0].id, toTheEnd };
  return (
    <Colonies
      battle={battle}
      picked={bases.map((base) => base.id)}
      card={(base) => ({ onTap: melees.flat().includes(base) && (() => revise({ baseId: base.id })) })}
    >
      {action ? (
        <>
          {melees.length > 1 && (
            <Prompt>{counted(melees.length, "melee")} to fight. Tap a base to take its melee first.</Prompt>
          )}
          <MeleeOdds bases={bases} oneRound={!toTheEnd} />
          <Pick question="Fight" options={LENGTHS} value={toTheEnd} onPick={(picked) => revise({ toTheEnd: picked })} />
          <Resolve action={action}>Roll the melee</Resolve>
        </>
      ) : (
        <EndPhase battle={battle} main>
          End the turn
        </EndPhase>
      )}
    </Colonies>
  );
}
