import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { Odds } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act, Engagement, TableModel } from "@/app/_ui/table/table-model";
import { ammunitionFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import { tableOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/warmaster/actions";
import { commandersOf, fateOf, isAlive, ordersAreOver } from "@/lib/rulesets/warmaster/battle";
import { bestCheck, totalOf } from "@/lib/rulesets/warmaster/command-rolls";
import { POSITIONS, SIDES } from "@/lib/rulesets/warmaster/constants";
import { hitOdds } from "@/lib/rulesets/warmaster/hits";
import { whyCannotMove } from "@/lib/rulesets/warmaster/movement";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import { HOLDS_OUT } from "@/lib/rulesets/warmaster/scenarios";
import type { Battle, Commander, Unit } from "@/lib/rulesets/warmaster/schemas";
import { joinMove } from "@/lib/rulesets/warmaster/screen/automatic-moves";
import { describeTerrain } from "@/lib/rulesets/warmaster/screen/measuring";
import { brigadesAmong, commandersFor, moveRules } from "@/lib/rulesets/warmaster/screen/orders";
import {
  affordableShooters,
  distancesTo,
  initiativeTargets,
  positionOf,
} from "@/lib/rulesets/warmaster/screen/situations";
import { fateOdds, shotAt } from "@/lib/rulesets/warmaster/shooting";
import { pointsScored } from "@/lib/rulesets/warmaster/turn";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, percent } from "@/lib/util/words";
import { FATES, lossesOf } from "./armies";
import { describeStrike } from "./combat";
import { Markings, Unseen } from "./markings";
import { chargeEngagement, Cost, marchEngagement } from "./table-orders";
import { Question, StandingOrderForm } from "./table-questions";
import { commanderToken, unitToken, withoutArmy } from "./tokens";

const GLOSSARY = {
  Move: "Drag a unit, or tap where it should go, then give the order. Pick touching units to order them as a brigade.",
  Turn: "Drag the knob in front of it. A turn is part of a move, which is measured by the corner that goes furthest.",
  Attack:
    "Drag a unit or brigade onto an enemy to charge it. The shaded strip before an enemy is its zone of control, which a charge at anyone else cannot cross.",
  Commanders:
    "The riders on round bases. Tap one for his reach and his standing order. Move him last, since he then gives no more orders. Drag him onto a unit in melee to fight with it.",
  "Standing orders": "The ring round a commander is the reach of his standing order, which is named above him.",
  Bases: "A unit thins as it is hit, and is wounded with one pip left. A red ? marks the confused.",
};

function shootEngagement(battle: Battle, units: Unit[], target: Unit): Engagement | Refusal {
  const action: Action = { type: "shoot", unitIds: units.map(({ id }) => id), targetId: target.id };
  const check = whyRefused(ruleset, battle, action) ?? bestCheck(battle, target, distancesTo(battle, target));
  if (isRefusal(check)) return check;
  const position = positionOf(battle, target);
  const strikes = units.map((unit) => shotAt(battle, unit, target, position));
  const odds = fateOdds(hitOdds(strikes), target.hits, totalOf(check.items));
  const fate = fateOf(target.hits);
  return {
    label: "Shoot",
    summary: `${percent(1 - (odds.get(fate) ?? 0))} to ${fate === "wounded" ? "destroy" : "wound"}`,
    action,
    details: (
      <>
        <p className="text-sm leading-snug">
          {units.length > 1 ? counted(units.length, "unit") : units[0]?.name} at {target.name},{" "}
          {POSITIONS[position].toLowerCase()}: {uniq(strikes.map(describeStrike)).join("; ")}
          {units.length > 1 && " each"}.
        </p>
        <Odds
          of={`As the phase ends, with a single hit checked on ${totalOf(check.items)}`}
          odds={odds}
          names={FATES}
        />
        <Cost battle={battle} spending={units.flatMap((unit) => ammunitionFor(unit))} />
      </>
    ),
  };
}

function joinEngagement(battle: Battle, commander: Commander, unit: Unit): Engagement | Refusal | null {
  // Offered only for a melee, so that a tap on any other unit still picks it.
  if (unit.side !== commander.side || unit.foes.length === 0 || commander.moved) return null;
  const move = joinMove(battle, commander, unit);
  if (!move) return refuse(`${commander.name} cannot get to ${unit.name}.`);
  const action = { type: "place", moves: [move] };
  const summary = `+${commander.bonus} attack. He gives no more orders this turn.`;
  return whyRefused(ruleset, battle, action) ?? { label: "Join the fight", summary, action, moves: [move] };
}

function engage(battle: Battle, ids: readonly string[], otherId: string, act: Act): Engagement | Refusal | null {
  const other = battle.units.find(({ id }) => id === otherId);
  const commander = battle.commanders.find(({ id }) => ids.includes(id));
  if (!other) return null;
  if (commander)
    return ids.length === 1 && battle.phase === "command" ? joinEngagement(battle, commander, other) : null;
  if (other.side === battle.active) return null;
  const units = ids.map((id) => byId(battle.units, id));
  return battle.phase === "command"
    ? chargeEngagement(battle, [...ids], other, act)
    : shootEngagement(battle, units, other);
}

function controls(battle: Battle, [id, ...others]: readonly string[], act: Act): ReactNode {
  if (others.length > 0 || battle.phase !== "command") return null;
  const commander = battle.commanders.find((one) => one.id === id);
  if (commander) return <StandingOrderForm key={id} battle={battle} commander={commander} act={act} />;
  const evasion = { type: "initiative", unitId: id, targetIds: [] };
  return (
    !whyRefused(ruleset, battle, evasion) && (
      <ActionButton onPress={() => act(evasion)}>Evade on initiative</ActionButton>
    )
  );
}

/** After its first unit, so that it keeps its name as it moves. */
function brigadeName(battle: Battle, units: readonly Unit[]): string {
  return `Brigade of ${battle.units.find((unit) => units.includes(unit))?.name}`;
}

/** While deploying, the whole army. Afterwards its brigades, and its commanders. */
function groupsOf(battle: Battle): TableModel["groups"] {
  const { deploying, bases } = tableOf(battle);
  const [side] = deploying;
  const movable = battle.units.filter((unit) =>
    side ? unit.side === side : !whyCannotMove(battle, unit) && commandersFor(battle, [unit]).length > 0,
  );
  const brigades = brigadesAmong(battle, movable).filter(({ length }) => length > 1);
  const commanders = side ? [] : commandersOf(battle, battle.active).filter(({ moved }) => !moved);
  return Object.fromEntries([
    ...(side ? [["All", bases.filter((base) => base.side === side).map(({ id }) => id)]] : []),
    ...brigades.map((units) => [brigadeName(battle, units), units.map(({ id }) => id)]),
    ...commanders.map(({ id, name }) => [withoutArmy(name), [id]]),
  ]);
}

function promptOf(battle: Battle): string {
  if (battle.phase === "shooting") return "Tap a ringed enemy. Each unit shoots at the nearest.";
  return ordersAreOver(battle)
    ? "The orders are over. Commanders who have not moved still may."
    : "Drag a unit or a brigade to order it, or onto an enemy to charge.";
}

export function tableModelOf(battle: Battle): TableModel {
  const screen = tableOf(battle);
  const { phase, pending } = battle;
  const [deploying] = screen.deploying;
  const commanding = phase === "command" && !deploying && !pending;
  const withInitiative = battle.units.filter((unit) => commanding && initiativeTargets(battle, unit).length > 0);
  return {
    screen,
    sides: { blue: SIDES.blue, red: SIDES.red },
    colours: ["blue", "red"],
    inPlay: ruleset.inPlay(battle),
    heading: deploying
      ? `${ruleset.sides[deploying]} deploys`
      : `Turn ${battle.turn} of ${ruleset.turnLimit(battle)} · ${ruleset.phaseName(battle)}`,
    activity: phase === "command" ? "moving" : phase === "shooting" ? "shooting" : "fighting",
    tokens: [
      ...battle.units.map((unit) => unitToken(battle, unit)),
      ...battle.commanders.map((commander) => commanderToken(battle, commander)),
    ],
    standing: (side) => (
      <>
        <span>{lossesOf(battle, side)}.</span>{" "}
        {!HOLDS_OUT[battle.scenario] && <span>{pointsScored(battle, side)} points</span>}
      </>
    ),
    scale: 0.85,
    sideWithAmmunition: battle.units.find(({ guest }) => guest)?.side,
    staysPicked: phase === "command" && !deploying,
    moveRules: moveRules(battle),
    whyNot: (action) => whyRefused(ruleset, battle, action),
    engage: (ids, otherId, act) => engage(battle, ids, otherId, act),
    costOfMoving: (ids) =>
      battle.commanders.some(({ id, failed }) => ids.includes(id) && !failed)
        ? "He then gives no more orders this turn."
        : "",
    moveAction: (moves, act) => marchEngagement(battle, moves, act),
    controls: (ids, act) => controls(battle, ids, act),
    question: pending ? (act) => <Question battle={battle} pending={pending} act={act} /> : undefined,
    volleyFrom: (ids) =>
      affordableShooters(
        battle,
        battle.units.filter((unit) => ids.includes(unit.id) && isAlive(unit)),
      ).map(({ id }) => id),
    groups: groupsOf(battle),
    markings: (pickedIds, turned) => <Markings battle={battle} pickedIds={pickedIds} turned={turned} />,
    unseenFrom: (id) => <Unseen battle={battle} id={id} />,
    effectsOf: describeTerrain,
    prompt: promptOf(battle),
    ending: { label: phase === "command" ? "End command" : "End shooting", action: { type: "nextPhase" } },
    reminder:
      withInitiative.length > 0 ? "The ringed units may charge or evade on initiative, with no roll." : undefined,
    urgentIds: pending && "unitIds" in pending ? pending.unitIds : withInitiative.map(({ id }) => id),
    glossary: GLOSSARY,
  };
}
