import { sum } from "es-toolkit";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act, BlastTemplate, Engagement } from "@/app/_ui/table/table-model";
import { nearest } from "@/lib/battle/bot-movement";
import { fuelFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/tusk/actions";
import { canKill, REACTION_IDS, REACTIONS } from "@/lib/rulesets/tusk/ants";
import { antsOf, antsWaiting, isStunned } from "@/lib/rulesets/tusk/battle";
import { missileCost, missilesOf, missileTest, OBEYS_ON, rangeOf } from "@/lib/rulesets/tusk/bombs-and-fire";
import { chanceToPass, PHEROMONE, testInWords } from "@/lib/rulesets/tusk/odds";
import { AREAS, INCENDIARY, isController, type Missile, MISSILES, PHEROMONE_SETTINGS } from "@/lib/rulesets/tusk/party";
import { attackCost, attackKindAt, attackTest, controlCost, STAMP_STUNS_ON } from "@/lib/rulesets/tusk/party-actions";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { blastTemplateOf, fireAt, LIGHT_FIRE_CM, underTemplate } from "@/lib/rulesets/tusk/screen/bombs-and-fire";
import { cmBetween, pointsFor, standsOn, unitsWithin } from "@/lib/rulesets/tusk/screen/measuring";
import { moveToContact, TOUCHING_CM } from "@/lib/rulesets/tusk/screen/party-actions";
import { whyNoPrize } from "@/lib/rulesets/tusk/victory";
import { CM, distance, normalised, onTheWay } from "@/lib/table/geometry";
import { afterMove } from "@/lib/table/moves";
import type { Move, Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, listed, percent } from "@/lib/util/words";

function costInWords({ stores }: Battle, cost: readonly Spending[]): string {
  return stores && cost.length > 0 ? ` Costs the campaign ${describeSpending(stores, cost)}.` : "";
}

/** TU-9: a player should not learn of the alarm by being bitten in their own turn. */
function alarmWarning(battle: Battle, targets: readonly Unit[]): string {
  const biters = antsWaiting(battle).filter((ant) => canKill(ant.caste));
  const isHeard = (target: Unit): boolean =>
    target.kind === "ant" &&
    unitsWithin(battle, placeOf(battle, target), PHEROMONE.cm, biters).some(({ id }) => id !== target.id);
  return targets.some(isHeard) ? " A dying ant may call those beside it to attack at once." : "";
}

function effectOn(battle: Battle, missile: Missile, target: Unit): string {
  const test = missileTest(battle, missile, target);
  if (test) return `${percent(chanceToPass(test))} to kill`;
  if (missile === "gas") return `${percent(chanceToPass({ dice: 1, needed: battle.tables.bombs.gas }))} to stun`;
  return missile === "pheromone" ? `${percent(chanceToPass({ dice: 1, needed: OBEYS_ON }))} to obey` : "takes the bait";
}

function PheromoneSettings({ action, act }: { action: Action; act: Act }): ReactNode {
  return (
    <div role="group" aria-label="Set it to" className="flex flex-wrap gap-1.5">
      {PHEROMONE_SETTINGS.map((setting) => (
        <ActionButton key={setting} className="grow" onPress={() => act({ ...action, setting })}>
          {REACTIONS[setting]}
        </ActionButton>
      ))}
    </div>
  );
}

function throwOption(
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
  const under = underTemplate(battle, missile, blastTemplateOf(missile, at, facing));
  const effects = listed(under.map((unit) => `${unit.name} (${effectOn(battle, missile, unit)})`));
  const summary = `${under.length > 0 ? `On ${effects}.` : "On bare ground."}${INCENDIARY.includes(missile) ? " It starts a fire." : ""}${alarmWarning(
    battle,
    under.filter((unit) => missileTest(battle, missile, unit)),
  )}${costInWords(battle, missileCost(battle, hunter, missile))}`;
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
          {scented && <PheromoneSettings action={action} act={act} />}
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

function fireTemplate(battle: Battle, hunter: Hunter): BlastTemplate {
  return {
    range: LIGHT_FIRE_CM * CM,
    first: firstAim(battle, hunter, LIGHT_FIRE_CM),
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

export function templatesOf(battle: Battle, hunter: Hunter): Record<string, BlastTemplate> {
  const missiles = (hunter.attacked ? [] : missilesOf(hunter)).map((missile): [string, BlastTemplate] => [
    `${MISSILES[missile]}${hunter.endless.includes(missile) ? "" : ` (${hunter.missiles[missile]})`}`,
    {
      range: rangeOf(battle, missile) * CM,
      first: firstAim(battle, hunter, rangeOf(battle, missile)),
      turns: AREAS[missile][0] !== AREAS[missile][1],
      at: (at, turn, act) => ({
        area: blastTemplateOf(missile, at, normalised(turn)).corners,
        engagement: throwOption(battle, hunter, missile, at, turn, act),
      }),
    },
  ]);
  return {
    ...Object.fromEntries(missiles),
    ...(!goalOf(battle).antAttack && { "Light a fire": fireTemplate(battle, hunter) }),
  };
}

type Option = Engagement | Refusal;

function pointsOf(battle: Battle, { unitId, path }: Move): number {
  const hunter = byId(battle.units, unitId) as Hunter;
  return path.length > 0 ? pointsFor(battle, hunter, tableOf(battle), placeOf(battle, hunter), path) : 0;
}

/** Whether a move ends where the ants will notice it. */
function warningFor(battle: Battle, move: Move): string {
  const there = afterMove(placeOf(battle, { id: move.unitId }), move);
  if (standsOn(battle, there, "ruin")) return "It ends up high, where ants cannot bite.";
  const alert = antsOf(battle).filter((ant) => canKill(ant.caste) && !isStunned(battle, ant));
  const near = unitsWithin(battle, there, battle.tables.rules.near, alert).length;
  return near > 0 ? `It ends near ${counted(near, "ant")}.` : "No ant is near there.";
}

export function moveOption(battle: Battle, moves: Move[], label = "Move"): Option {
  const action = { type: "place", moves };
  const points = sum(moves.map((move) => pointsOf(battle, move)));
  const fuel = moves.flatMap((move) => fuelFor(byId(battle.units, move.unitId), pointsOf(battle, move)));
  const warning = moves.length === 1 ? ` ${warningFor(battle, moves[0] as Move)}` : "";
  const summary = `${points} of ${counted(battle.points ?? 0, "action point")}.${warning}${costInWords(battle, fuel)}`;
  return whyRefused(ruleset, battle, action) ?? { label, summary, action, moves };
}

const ATTACK_LABELS = { melee: "Fight it", shot: "Shoot it", flame: "Turn the flame on it" };

function attackOption(battle: Battle, hunter: Hunter, target: Unit, cm: number): Option {
  const action: Action = { type: "attack", unitId: hunter.id, targetId: target.id, cm };
  const weapon = attackKindAt(hunter, cm);
  const test = attackTest(battle, hunter, weapon, target);
  const summary = `${percent(chanceToPass(test))} to kill: ${testInWords(test)}.${weapon === "flame" ? " It starts a fire." : ""}${alarmWarning(battle, [target])}${costInWords(battle, attackCost(battle, hunter, weapon))}`;
  return whyRefused(ruleset, battle, action) ?? { label: ATTACK_LABELS[weapon], summary, action };
}

function jumpOption(battle: Battle, hunter: Hunter, target: Unit, run: Move | null): Option {
  const action: Action = { type: "stamp", unitId: hunter.id, targetId: target.id };
  const points = counted(run ? pointsOf(battle, run) : 1, "action point");
  const summary = `${percent(chanceToPass({ dice: 1, needed: STAMP_STUNS_ON }))} to stun, for ${points}.`;
  return (
    whyRefused(ruleset, battle, action) ?? { label: "Jump on it", summary, action, moves: run ? [run] : undefined }
  );
}

function controlOptions(battle: Battle, hunter: Hunter, target: Unit, cm: number): Option[] {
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
  const run = cm > TOUCHING_CM ? moveToContact(battle, hunter, target) : null;
  if (!battle.carrying && !whyNoPrize(battle, target)) {
    const going = run ?? moveToContact(battle, hunter, target);
    return [
      going
        ? moveOption(battle, [going], `Go to ${target.name}`)
        : refuse(`${target.name} is too far off to reach this turn.`),
    ];
  }
  if (target.side === hunter.side) return [];
  const missiles = missilesOf(hunter).filter((missile) => missile !== "pheromone");
  return [
    attackOption(battle, hunter, target, cm),
    ...missiles.map((missile) => throwOption(battle, hunter, missile, placeOf(battle, target), 0, act)),
    ...(isController(hunter.type) && target.kind === "ant" ? controlOptions(battle, hunter, target, cm) : []),
    ...(goalOf(battle).antAttack
      ? [jumpOption(battle, hunter, target, run)]
      : run
        ? [moveOption(battle, [run], "Close in")]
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

/** Every option that a hunter has against a target, the plain attack first. */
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
    needsConfirming: true,
    hasOwnButton: true,
    details: <Choices title={title} options={options} act={act} />,
  };
}
