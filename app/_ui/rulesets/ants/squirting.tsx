import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/module/board";
import { CountOdds, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import type { Action } from "@/lib/rulesets/ants/actions";
import { whyAbsent } from "@/lib/rulesets/ants/battle";
import { MOVE_INCHES, profileOf } from "@/lib/rulesets/ants/castes";
import { SPLASH } from "@/lib/rulesets/ants/combat";
import { whyNoEnemy } from "@/lib/rulesets/ants/movement";
import { areaOdds, squirtOdds } from "@/lib/rulesets/ants/odds";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import { whyCannotSquirt } from "@/lib/rulesets/ants/squirting";
import { byId, toggled } from "@/lib/util/lists";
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
      <Resolve action={action}>Squirt</Resolve>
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
    return shooter && !whyNoEnemy(battle, base)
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
