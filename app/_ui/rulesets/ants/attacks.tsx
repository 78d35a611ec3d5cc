import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/battle-layout";
import { ChipChoice, CountOdds, entriesOf, Odds, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import type { Action } from "@/lib/rulesets/ants/actions";
import { whyCannotSquirt } from "@/lib/rulesets/ants/attacks";
import { meleesToFight, whyAbsent } from "@/lib/rulesets/ants/battle";
import { MOVE_INCHES, profileOf } from "@/lib/rulesets/ants/castes";
import { SPLASH } from "@/lib/rulesets/ants/combat";
import { whyCannotBeAttacked } from "@/lib/rulesets/ants/movement";
import { areaOdds, fightOdds, roundOdds, squirtOdds } from "@/lib/rulesets/ants/odds";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import { byId, toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { Colonies, EndPhase } from "./colonies";

function Squirt({ shooter, target, splashed }: { shooter: Base; target: Base; splashed: Base[] }): ReactNode {
  const action: Action = {
    type: "squirt",
    baseId: shooter.id,
    targetId: target.id,
    splashIds: splashed.map(({ id }) => id),
  };
  return (
    <>
      {profileOf(shooter).squirt === "area" && (
        <Prompt>Tap every other base within {MOVE_INCHES}″ of the target, friend or foe: they are splashed.</Prompt>
      )}
      <CountOdds of={`Killed in ${target.name}`} odds={squirtOdds(shooter, target)} />
      {splashed.map((base) => (
        <CountOdds key={base.id} of={`Killed by splash in ${base.name}`} odds={areaOdds(shooter, base, SPLASH)} />
      ))}
      <RollButton action={action}>Squirt</RollButton>
    </>
  );
}

export function Squirting({ battle }: { battle: Battle }): ReactNode {
  const [{ picked }, revise, cancel] = usePicks({ picked: [] as string[] });
  const [shooter, target, ...splashed] = picked.map((id) => byId(battle.units, id));
  const ready = battle.units.filter((base) => !whyCannotSquirt(battle, base));

  function card(base: Base): Partial<Card> {
    const pick = (...ids: string[]): Partial<Card> => ({ onTap: () => revise({ picked: ids }) });
    if (base === shooter) return pick();
    if (shooter && base === target) return pick(shooter.id);
    if (shooter && target && profileOf(shooter).squirt === "area") {
      return whyAbsent(battle, base)
        ? {}
        : { ...pick(...toggled(picked, base.id)), note: picked.includes(base.id) && "Splashed" };
    }
    if (ready.includes(base)) return { ...pick(base.id), note: `Squirts ${profileOf(base).range * MOVE_INCHES}″` };
    return shooter && !whyCannotBeAttacked(battle, base)
      ? pick(shooter.id, base.id)
      : { note: base.acted && !base.front && "Has squirted" };
  }

  return (
    <Colonies battle={battle} picked={picked} card={card} onCancel={picked.length > 0 && cancel}>
      {shooter && target && <Squirt shooter={shooter} target={target} splashed={splashed} />}
      {shooter && !target && (
        <Prompt>Tap a target within {profileOf(shooter).range * MOVE_INCHES}″, in any direction.</Prompt>
      )}
      {!shooter && (
        <>
          {ready.length > 0 && <Prompt>Tap a base of squirters, then its target.</Prompt>}
          <EndPhase battle={battle} main={ready.length === 0}>
            End squirting
          </EndPhase>
        </>
      )}
    </Colonies>
  );
}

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
          <ChipChoice
            question="Fight"
            options={LENGTHS}
            value={toTheEnd}
            onPick={(picked) => revise({ toTheEnd: picked })}
          />
          <RollButton action={action}>Roll the melee</RollButton>
        </>
      ) : (
        <EndPhase battle={battle} main>
          End the turn
        </EndPhase>
      )}
    </Colonies>
  );
}
