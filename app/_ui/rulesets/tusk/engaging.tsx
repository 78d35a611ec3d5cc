import { sum } from "es-toolkit";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Act, Engagement } from "@/app/_ui/table/table-game";
import { fuelFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/tusk/actions";
import { canKill, REACTION_IDS, REACTIONS } from "@/lib/rulesets/tusk/ants";
import { antsOf, isStunned } from "@/lib/rulesets/tusk/battle";
import { controlCost } from "@/lib/rulesets/tusk/control";
import { attackAt, attackCost, attackTest, STAMP_STUNS } from "@/lib/rulesets/tusk/hunting";
import { missilesOf } from "@/lib/rulesets/tusk/missiles";
import { chanceToPass } from "@/lib/rulesets/tusk/odds";
import { isController } from "@/lib/rulesets/tusk/party";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { moveUpTo, TOUCHING_CM } from "@/lib/rulesets/tusk/screen/hunting";
import { cmBetween, standsOn, thoseWithin } from "@/lib/rulesets/tusk/screen/measuring";
import { pointsFor } from "@/lib/rulesets/tusk/screen/movers";
import { whyNoPrize } from "@/lib/rulesets/tusk/victory";
import { afterMove } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, percent } from "@/lib/util/words";
import { costInWords, throwing } from "./throwing";

type Option = Engagement | Refusal;

function pointsOf(battle: Battle, { unitId, path }: Move): number {
  const hunter = battle.units.find(({ id }) => id === unitId) as Hunter;
  return path.length > 0 ? pointsFor(battle, hunter, tableOf(battle), placeOf(battle, hunter), path) : 0;
}

/** Whether a move ends where the ants will notice it. */
function warningFor(battle: Battle, move: Move): string {
  const there = afterMove(placeOf(battle, { id: move.unitId }), move);
  if (standsOn(battle, there, "ruin")) return "It ends up high, where ants cannot bite.";
  const alert = antsOf(battle).filter((ant) => canKill(ant.caste) && !isStunned(battle, ant));
  const near = thoseWithin(battle, there, battle.tables.rules.near, alert).length;
  return near > 0 ? `It ends near ${counted(near, "ant")}.` : "No ant is near there.";
}

export function marching(battle: Battle, moves: Move[], label = "Move"): Option {
  const action = { type: "place", moves };
  const points = sum(moves.map((move) => pointsOf(battle, move)));
  const fuel = moves.flatMap((move) =>
    fuelFor(battle.units.find(({ id }) => id === move.unitId) as Unit, pointsOf(battle, move)),
  );
  const warning = moves.length === 1 ? ` ${warningFor(battle, moves[0] as Move)}` : "";
  const summary = `${points} of ${counted(battle.points ?? 0, "action point")}.${warning}${costInWords(battle, fuel)}`;
  return whyRefused(ruleset, battle, action) ?? { label, summary, action, moves };
}

const ATTACKS = { melee: "Fight it", shot: "Shoot it", flame: "Turn the flame on it" };

function attacking(battle: Battle, hunter: Hunter, target: Unit, cm: number): Option {
  const action: Action = { type: "attack", unitId: hunter.id, targetId: target.id, cm };
  const weapon = attackAt(hunter, cm);
  const test = attackTest(battle, hunter, weapon, target);
  const roll = `${test.needed}+ on ${test.dice === 1 ? "one die" : "two dice"}`;
  const summary = `${percent(chanceToPass(test))} to kill: ${roll}.${weapon === "flame" ? " It starts a fire." : ""}${costInWords(battle, attackCost(battle, hunter, weapon))}`;
  return whyRefused(ruleset, battle, action) ?? { label: ATTACKS[weapon], summary, action };
}

function jumping(battle: Battle, hunter: Hunter, target: Unit, run: Move | null): Option {
  const action: Action = { type: "stamp", unitId: hunter.id, targetId: target.id };
  const points = counted(run ? pointsOf(battle, run) : 1, "action point");
  const summary = `${percent(chanceToPass({ dice: 1, needed: STAMP_STUNS }))} to stun, for ${points}.`;
  return (
    whyRefused(ruleset, battle, action) ?? { label: "Jump on it", summary, action, moves: run ? [run] : undefined }
  );
}

function controlling(battle: Battle, hunter: Hunter, target: Unit, cm: number): Option[] {
  return [undefined, ...REACTION_IDS].map((order) => {
    const action: Action = { type: "control", unitId: hunter.id, targetId: target.id, cm, order };
    const summary = `${counted(controlCost(battle, cm, order !== undefined), "action point")} at ${cm} cm.`;
    return (
      whyRefused(ruleset, battle, action) ?? {
        label: order ? `Order it: ${REACTIONS[order].toLowerCase()}` : "Turn it against its own",
        summary,
        action,
      }
    );
  });
}

function optionsFor(battle: Battle, hunter: Hunter, target: Unit, act: Act): Option[] {
  const cm = cmBetween(battle, hunter, target);
  const run = cm > TOUCHING_CM ? moveUpTo(battle, hunter, target) : null;
  if (!battle.carrying && !whyNoPrize(battle, target)) {
    const going = run ?? moveUpTo(battle, hunter, target);
    return [
      going
        ? marching(battle, [going], `Go to ${target.name}`)
        : refuse(`${target.name} is too far off to reach this turn.`),
    ];
  }
  if (target.side === hunter.side) return [];
  const missiles = missilesOf(hunter).filter((missile) => missile !== "pheromone");
  return [
    attacking(battle, hunter, target, cm),
    ...missiles.map((missile) => throwing(battle, hunter, missile, placeOf(battle, target), 0, act)),
    ...(isController(hunter.type) && target.kind === "ant" ? controlling(battle, hunter, target, cm) : []),
    ...(goalOf(battle).antAttack
      ? [jumping(battle, hunter, target, run)]
      : run
        ? [marching(battle, [run], "Close in")]
        : []),
  ];
}

function Choices({ title, options, act }: { title: string; options: readonly Engagement[]; act: Act }): ReactNode {
  return (
    <div role="group" aria-label={title} className="grid gap-1">
      <p className="font-semibold">{title}</p>
      {options.map(({ label, summary, action }, place) => (
        <ActionButton
          key={label}
          className={`flex-wrap justify-between gap-x-3 gap-y-0 py-1 text-left ${place === 0 ? "button-main" : ""}`}
          onPress={() => act(action)}
        >
          {label} <span className="font-sans text-sm font-normal tracking-normal normal-case">{summary}</span>
        </ActionButton>
      ))}
    </div>
  );
}

/** All that one base can do to another, the plain attack first. */
export function engage(battle: Battle, hunter: Hunter, target: Unit, act: Act): Engagement | Refusal | null {
  const all = optionsFor(battle, hunter, target, act);
  const options = all.filter((option): option is Engagement => !isRefusal(option));
  const [first] = options;
  if (!first || (all.length === 1 && first.moves)) return all[0] ?? null;
  const title = `${hunter.name} and ${target.name}, ${cmBetween(battle, hunter, target)} cm apart`;
  const summary = [first.label, ...(first.summary.match(/\d[\d.]*% to \w+/) ?? [])].join(": ");
  return {
    ...first,
    summary,
    waits: true,
    hasOwnButton: true,
    details: <Choices title={title} options={options} act={act} />,
  };
}
