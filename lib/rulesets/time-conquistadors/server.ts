import { assert, pick } from "es-toolkit";
import { serverRuleset } from "@/lib/battle/server-ruleset";
import { baseOf } from "@/lib/table/field";
import { byId, firstRepeat, recordOf } from "@/lib/util/lists";
import { ACTIONS } from "./actions";
import { allUnits, type Battle, begin, isOnTheTable, type Unit } from "./battle";
import { BOTS } from "./bots/bots";
import { SCENARIO_IDS } from "./constants";
import { fixtureId } from "./missions/armies";
import { describeGoal } from "./missions/describe";
import { flagsOf, holderOf, markedUnits, scoreOf, turnLimitOf } from "./missions/objectives";
import { PITCHED } from "./missions/standard";
import { QUESTIONS } from "./questions";
import { battleReference } from "./reference";
import { ruleset } from "./ruleset";
import { battleEvent, requestSchema, type Setup, storedSetup } from "./schemas";
import { setUpOneOff } from "./set-up";
import { hasTrait } from "./traits";
import { dueNextTurn } from "./waves";

function unitToApi(unit: Unit): object {
  const { profile, hasCharged, transportId } = unit;
  return {
    ...pick(unit, ["id", "name", "side", "profile", "hits", "fate", "moved", "fired", "hasFoughtMelee"]),
    ...pick(unit, ["reserve", "dueTurn", "exited"]),
    ...(hasTrait(profile, "terrifying") && { hasCharged }),
    ...(transportId !== null && { transportId }),
  };
}

function missionToApi(battle: Battle): object {
  const { id, name } = PITCHED;
  return {
    ...(battle.mission ?? { id, name }),
    goal: describeGoal(battle),
    turnLimit: turnLimitOf(battle),
    score: scoreOf(battle),
    markedIds: markedUnits(battle).map((unit) => unit.id),
    holders: flagsOf(battle).map((flag) => ({ marker: flag.name, side: holderOf(battle, flag) })),
    fixtures: battle.units.filter(({ fixture }) => fixture).map(unitToApi),
  };
}

function assertSound(battle: Battle): void {
  const { screen, units, reserves, romanRoom, mission } = battle;
  assert(!firstRepeat([...units, ...reserves].map(({ id }) => id)), "Two units share an id");
  assert(
    reserves.every(({ side }) => mission || (romanRoom && side === "rome")),
    "A reserve could never come on",
  );
  for (const unit of units) {
    if (screen && isOnTheTable(unit)) baseOf(screen, unit.id);
    if (unit.transportId !== null) assert(isOnTheTable(byId(units, unit.transportId)), "A passenger has no transport");
  }
  for (const [place, { kind }] of mission?.markers.entries() ?? [])
    if (kind !== "flag") assert(byId(units, fixtureId(place)).fixture === kind, "A marker is not what its plan says");
  for (const { id } of screen?.bases ?? []) byId(units, id);
}

function toApi(battle: Battle): object {
  return {
    ...pick(battle, [
      "rules",
      "attacker",
      "turn",
      "phase",
      "bags",
      "stocks",
      "shock",
      "weaponsUsed",
      "spending",
      "outcome",
      "screen",
      "romanRoom",
      "tally",
    ]),
    ...((battle.romanRoom || battle.reserves.length > 0) && { dueNextTurn: dueNextTurn(battle).map(({ id }) => id) }),
    mission: missionToApi(battle),
    units: allUnits(battle).map(unitToApi),
    contacts: battle.contacts.map((contact) =>
      pick(contact, ["attackerId", "defenderId", "flank", "rounds", "foughtThisTurn"]),
    ),
  };
}

export const timeConquistadors = serverRuleset(ruleset, {
  request: requestSchema,
  setUp: setUpOneOff,
  readyBattles: recordOf(SCENARIO_IDS, (scenario) => () => begin(setUpOneOff({ scenario, onScreen: {} }) as Setup)),
  actions: ACTIONS,
  actionName: "TimeConquistadorsAction",
  event: battleEvent,
  setup: storedSetup,
  toApi,
  assertSound,
  reference: (battle) => ({ chapters: battleReference(battle), tables: [] }),
  odds: QUESTIONS,
  bots: BOTS,
});
