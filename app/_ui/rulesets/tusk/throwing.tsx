import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Act, Engagement, Template } from "@/app/_ui/table/table-game";
import { nearest, onTheWay } from "@/lib/battle/manoeuvres";
import { whyRefused } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/tusk/actions";
import { REACTIONS } from "@/lib/rulesets/tusk/ants";
import { missileCost, missilesOf, missileTest, OBEYS, rangeOf } from "@/lib/rulesets/tusk/missiles";
import { chanceToPass } from "@/lib/rulesets/tusk/odds";
import { AREAS, INCENDIARY, type Missile, MISSILES, SCENTS } from "@/lib/rulesets/tusk/party";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { fireAt } from "@/lib/rulesets/tusk/screen/fires";
import { KINDLING_CM, templateOf, underTemplate } from "@/lib/rulesets/tusk/screen/templates";
import { CM, distance, normalised } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { Refusal } from "@/lib/util/refusal";
import { listed, percent } from "@/lib/util/words";

export function costInWords({ stores }: Battle, cost: readonly Spending[]): string {
  return stores && cost.length > 0 ? ` Costs the campaign ${describeSpending(cost)}.` : "";
}

function effectOn(battle: Battle, missile: Missile, target: Unit): string {
  const test = missileTest(battle, missile, target);
  if (test) return `${percent(chanceToPass(test))} to kill`;
  if (missile === "gas") return `${percent(chanceToPass({ dice: 1, needed: battle.tables.bombs.gas }))} to stun`;
  return missile === "pheromone" ? `${percent(chanceToPass({ dice: 1, needed: OBEYS }))} to obey` : "takes the bait";
}

function Scents({ action, act }: { action: Action; act: Act }): ReactNode {
  return (
    <div role="group" aria-label="Set it to" className="flex flex-wrap gap-1.5">
      {SCENTS.map((setting) => (
        <ActionButton key={setting} className="grow" onPress={() => act({ ...action, setting })}>
          {REACTIONS[setting]}
        </ActionButton>
      ))}
    </div>
  );
}

export function throwing(
  battle: Battle,
  hunter: Hunter,
  missile: Missile,
  at: Point,
  turn: number,
  act: Act,
): Engagement | Refusal {
  const [facing, scented] = [normalised(turn), missile === "pheromone"];
  const action: Action = {
    type: "aim",
    unitId: hunter.id,
    missile,
    at: { x: at.x, y: at.y },
    facing,
    ...(scented && { setting: "PF" }),
  };
  const under = underTemplate(battle, missile, templateOf(missile, at, facing));
  const effects = listed(under.map((unit) => `${unit.name} (${effectOn(battle, missile, unit)})`));
  const summary = `${under.length > 0 ? `On ${effects}.` : "On bare ground."}${INCENDIARY.includes(missile) ? " It starts a fire." : ""}${costInWords(battle, missileCost(battle, hunter, missile))}`;
  return (
    whyRefused(ruleset, battle, action) ?? {
      label: `${rangeOf(battle, missile) === Infinity ? "Call in the" : missile === "flare" ? "Fire the" : "Throw the"} ${MISSILES[missile].toLowerCase()}`,
      summary,
      action,
      bystanderIds: under.map(({ id }) => id),
      hasOwnButton: scented,
      details: (
        <>
          <p>{summary}</p>
          {scented && <Scents action={action} act={act} />}
        </>
      ),
    }
  );
}

/** On the nearest enemy, or as far towards it as the range allows. */
function firstAim(battle: Battle, hunter: Hunter, cm: number): Point {
  const base = placeOf(battle, hunter);
  const { x, y } =
    nearest(
      base,
      tableOf(battle).bases.filter(({ side }) => side !== hunter.side),
    ) ?? base;
  const reach = cm * CM + base.width / 2;
  return distance(base, { x, y }) <= reach ? { x, y } : onTheWay(base, { x, y }, reach - CM / 10);
}

function kindling(battle: Battle, hunter: Hunter): Template {
  return {
    range: KINDLING_CM * CM,
    first: firstAim(battle, hunter, KINDLING_CM),
    at(at) {
      const action: Action = { type: "lightFire", unitId: hunter.id, at };
      const summary = `Ants within ${battle.tables.rules.near} cm of a fire mostly run from it.`;
      return {
        area: fireAt(at).shape.corners,
        engagement: whyRefused(ruleset, battle, action) ?? { label: "Light it", summary, action },
      };
    },
  };
}

export function templatesOf(battle: Battle, hunter: Hunter): Record<string, Template> {
  const missiles = (hunter.attacked ? [] : missilesOf(hunter)).map((missile): [string, Template] => [
    `${MISSILES[missile]}${hunter.endless.includes(missile) ? "" : ` (${hunter.missiles[missile]})`}`,
    {
      range: rangeOf(battle, missile) * CM,
      first: firstAim(battle, hunter, rangeOf(battle, missile)),
      turns: AREAS[missile][0] !== AREAS[missile][1],
      at: (at, turn, act) => ({
        area: templateOf(missile, at, normalised(turn)).corners,
        engagement: throwing(battle, hunter, missile, at, turn, act),
      }),
    },
  ]);
  return {
    ...Object.fromEntries(missiles),
    ...(!goalOf(battle).antAttack && { "Light a fire": kindling(battle, hunter) }),
  };
}
