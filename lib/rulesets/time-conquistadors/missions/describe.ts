import { capitalised, counted, listed, midSentence } from "@/lib/util/words";
import type { Battle } from "../battle";
import { enemyOf, type Side, SIDE_NAMES, SIDE_TITLES } from "../constants";
import type { Setup } from "../schemas";
import { FIXTURE_MELEE, USUAL_MARKER_HITS } from "./armies";
import { FIRST_TURN_TO_WITHDRAW, HOLDING_REACH, NIGHT_RANGE, ROLES, UNIT_GROUPS } from "./constants";
import { type HasMission, holdingEvents, scoreOf, sideIn, sideWithObjective, turnLimitOf } from "./objectives";
import type { Marker, MissionTerms, Objective } from "./schemas";
import { mayWithdraw, retreatOf } from "./withdrawal";

type Terms = HasMission & Pick<Setup, "rules">;

const SHARES: Record<number, string> = {
  25: "a quarter",
  33: "a third",
  50: "half",
  66: "two thirds",
  75: "three quarters",
  100: "all",
};

function shareInWords(percent: number): string {
  return SHARES[percent] ?? `${percent}%`;
}

function someOf(markers: readonly Marker[], count: number): string {
  const names = markers.map(({ name }) => midSentence(name));
  if (count >= names.length) return listed(names);
  return count === 1 && names.length === 2 ? names.join(" or ") : `any ${count} of these (${names.join(", ")})`;
}

/** It reads after "must". */
function taskOf(battle: HasMission, { markers }: MissionTerms, objective: Objective): string {
  const ofKind = (kind: Marker["kind"]): Marker[] => markers.filter((marker) => marker.kind === kind);
  if (objective.kind === "hold")
    return `${objective.turns > 1 ? "hold" : "take"} ${someOf(ofKind("flag"), objective.count)}${objective.turns > 1 ? ` for ${objective.turns} turns` : ""}`;
  if (objective.kind === "destroyMarkers") return `destroy ${someOf(ofKind("stores"), objective.count)}`;
  const [share, group] = [shareInWords(objective.percent), UNIT_GROUPS[objective.units].name];
  const units = group.includes(",") ? `${group},` : group;
  if (objective.kind === "exit") return `take ${share} of its ${units} off the ${objective.edge} edge`;
  return `destroy ${share} of ${SIDE_NAMES[enemyOf(sideIn(battle, objective.by))]}’s ${group}`;
}

/** Who is after what, as a clause: "Rome must take the boats". Null in a pitched battle. */
export function describeObjective(battle: HasMission, verb = "must"): string | null {
  const { mission } = battle;
  if (!mission?.objective) return null;
  return `${SIDE_TITLES[sideIn(battle, mission.objective.by)]} ${verb} ${taskOf(battle, mission, mission.objective)}`;
}

/** MS-3: the goal in one sentence. */
export function describeGoal(battle: Terms): string {
  const [objective, turns] = [describeObjective(battle), turnLimitOf(battle)];
  if (!objective) return `Break the enemy by the end of turn ${turns}, or it is a draw.`;
  return `${objective} by the end of turn ${turns}.`;
}

/** MS-3: the goal, and the other ways that the battle ends. */
export function describeVictory(battle: Terms): string {
  const side = sideWithObjective(battle);
  if (!side) return describeGoal(battle);
  return `${describeGoal(battle)} Otherwise ${SIDE_NAMES[enemyOf(side)]} wins. Breaking the enemy always wins.`;
}

const SCORED = { hold: "held", exit: "off the table", destroyMarkers: "destroyed", destroyUnits: "destroyed" };

/** In a few words: "1 of 3 off the table". Null in a pitched battle. */
export function describeScore(battle: Battle): string | null {
  const [score, kind] = [scoreOf(battle), battle.mission?.objective?.kind];
  if (!score || !kind) return null;
  const isHolding = !battle.outcome && holdingEvents(battle).length > 0;
  if (kind === "hold" && score.needed === 1)
    return score.done > 0 ? "Taken" : isHolding ? "Taken, if held to the turn’s end" : "The objective is not taken yet";
  return `${score.done} of ${kind === "hold" ? counted(score.needed, "turn") : score.needed} ${SCORED[kind]}`;
}

function markerRules({ markers, terrain }: MissionTerms): (string | false)[] {
  const fixtures = (["gate", "stores"] as const).map((kind) => {
    const alike = markers.filter((marker) => marker.kind === kind);
    const hits = alike.map(
      ({ name, hits = USUAL_MARKER_HITS }) => `${counted(hits, "hit")} to destroy ${midSentence(name)}`,
    );
    return (
      alike.length > 0 &&
      `It takes ${listed(hits)}. Each point of fire from a gun or a tank is a hit, with no draw. Troops must charge ${alike.length > 1 ? "one" : "it"}, against melee ${FIXTURE_MELEE[kind]}, and no gun can fire at it while they do.`
    );
  });
  const hasWall = terrain?.some(({ kind }) => kind === "battlements") ?? false;
  return [hasWall && "The wall stops movement and sight. Those on it can see out, and are in cover.", ...fixtures];
}

function armyRules(battle: HasMission, mission: MissionTerms): (string | false)[] {
  return ROLES.flatMap((role) => {
    const { mostUnits, reserve, edge } = mission[role];
    const side = sideIn(battle, role);
    return [
      mostUnits !== null &&
        `If ${SIDE_NAMES[side]} brings more than ${counted(mostUnits, "unit")}, the rest wait, and come on as others are lost.`,
      reserve !== null &&
        `${capitalised(shareInWords(reserve.percent))} of ${SIDE_NAMES[side]}’s units come on at the ${edge} edge on turn ${reserve.turn}.`,
    ];
  });
}

/** The rules that this mission brings into play, a sentence or two each. The GM's own line comes last. */
export function missionRules(battle: HasMission): string[] {
  const { mission } = battle;
  if (!mission) return [];
  return [
    mission.objective?.kind === "hold" &&
      `To hold a marker, have a unit within ${HOLDING_REACH}″ of it as a turn ends, and the enemy none. Skirmishers and guns do not count.`,
    mission.night && `It is night: no weapon reaches past ${NIGHT_RANGE}″.`,
    ...markerRules(mission),
    ...armyRules(battle, mission),
    `From turn ${FIRST_TURN_TO_WITHDRAW} a side may withdraw before it moves. It loses the battle, and any unit in melee.`,
    mission.special,
  ].filter((rule): rule is string => Boolean(rule));
}

/** MS-5: giving up now, and what it would cost. */
export function describeRetreat(battle: Battle, side: Side): string {
  const { caught, hits } = retreatOf(battle, side);
  const costs = [
    caught.length > 0 && `${listed(caught.map(({ name }) => name))} ${caught.length > 1 ? "are" : "is"} eliminated`,
    hits > 0 && `each ${caught.length > 0 ? "other " : ""}unit takes ${counted(hits, "hit")}`,
  ].filter(Boolean);
  if (!mayWithdraw(battle, side))
    return [`${SIDE_TITLES[side]} concedes`, costs.join(", and ")].filter(Boolean).join(": ");
  return `${SIDE_TITLES[side]} withdraws: ${costs[0] ? `caught in melee, ${costs[0]}` : "no more units are lost"}`;
}
