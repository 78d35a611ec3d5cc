import { uniq } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import type { LogLine } from "@/lib/battle/ruleset";
import type { Blow } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { enemyOf, fateOf, hasTrait, isEngaged, moveCm, unitsById } from "./battle";
import { winnerOf } from "./combat";
import { SIDES, STANDING_ORDERS, type StandingOrder } from "./constants";
import type { Battle, EventOf, Unit, WarmasterEvent } from "./schemas";

const HIT_STATES = ["", "has one hit", "is wounded", "is destroyed"];

const BLUNDER_INSTRUCTIONS = {
  nothing: "nothing worse comes of it",
  confused: "confusion",
  back: "move them half a move towards their own edge",
  forward: "move them a full move towards the nearest enemy, stopping short of contact",
};

function namesOf(battle: Battle, ids: readonly string[]): string {
  return listed(unitsById(battle, ids).map(({ name }) => name));
}

function instruction(text: string, headline?: string): LogLine {
  return { text, headline, isInstruction: true };
}

function describePace(battle: Battle, units: readonly Unit[], under: StandingOrder): string {
  const paces = uniq(units.map((unit) => `${moveCm(battle, unit, under)} cm`)).join(" or ");
  return `up to ${paces}${units.every((unit) => hasTrait(unit, "skirmishers")) ? "" : ", or half that in irregular formation"}`;
}

function describeRound(battle: Battle, { scores, unitIds }: EventOf<"fought">): LogLine {
  const winner = winnerOf(scores);
  const locked = unitsById(battle, unitIds).some(isEngaged);
  if (winner === DRAW) {
    return { headline: "A drawn round", text: `${scores.red} each.${locked ? " The melee goes on next turn." : ""}` };
  }
  const loser = enemyOf(winner);
  const [headline, score] = [`${SIDES[winner]} wins the round`, `${scores[winner]} against ${scores[loser]}.`];
  const beaten = unitsById(battle, unitIds).filter((unit) => unit.side === loser && fateOf(unit.hits) !== "destroyed");
  if (beaten.length === 0) return { headline, text: score };
  const [who, cm] = [listed(beaten.map(({ name }) => name)), scores[winner] - scores[loser]];
  return instruction(
    `${score} ${battle.screen ? `A retreat of ${cm} cm by ${who}` : `Move ${who} back ${cm} cm`}.`,
    headline,
  );
}

function describeForTabletop(battle: Battle, event: WarmasterEvent): LogLine {
  const names = (...ids: string[]): string => namesOf(battle, ids);
  const commander = (id: string): string => byId(battle.commanders, id).name;
  const fullMove = (id: string): string => `${moveCm(battle, byId(battle.units, id))} cm`;
  switch (event.type) {
    case "phaseBegan":
      return event.phase === "command"
        ? `Turn ${event.turn}: the ${SIDES[event.active].toLowerCase()} is in command.`
        : null;
    case "asked":
      return event.pending?.at === "portents"
        ? { headline: "The order fails", text: "The general may read the portents." }
        : null;
    case "moved":
      return instruction(
        `Move ${names(...event.unitIds)} ${describePace(battle, unitsById(battle, event.unitIds), event.under)}.`,
        "The order is obeyed",
      );
    case "actedAlone":
      return event.evading
        ? instruction(`Move ${names(event.unitId)} up to ${fullMove(event.unitId)} straight away from the enemy.`)
        : null;
    case "charged":
      return instruction(`A charge: bring ${names(...event.unitIds)} into contact with ${names(...event.targetIds)}.`);
    case "evaded":
      return instruction(
        `Move ${names(event.unitId)} up to ${fullMove(event.unitId)} straight away from the charge.`,
        "They evade",
      );
    case "orderFailed": {
      const who = event.stopped.length > 1 ? "Nobody can give" : `${commander(event.commanderId)} cannot give`;
      return { headline: "The order fails", text: `${who} another order this turn.` };
    }
    case "portentsRead":
      return `${commander(event.commanderId)} reads the portents.`;
    case "blundered":
      return {
        text: `A blunder with ${names(...event.unitIds)}: ${BLUNDER_INSTRUCTIONS[event.blunder]}.`,
        isInstruction: event.blunder === "back" || event.blunder === "forward",
      };
    case "briefed":
      return event.understood
        ? `Standing order for ${commander(event.commanderId)}: ${STANDING_ORDERS[event.standing].toLowerCase()}.`
        : { headline: "The change is muddled", text: `${commander(event.commanderId)} keeps the order that he had.` };
    case "confused":
      return `${event.until === null ? "No longer confused" : "Confused"}: ${names(...event.unitIds)}.`;
    case "shot":
      return {
        headline: event.hits > 0 ? counted(event.hits, "hit") : "No hits",
        text: `Shooting by ${names(...event.unitIds)} at ${names(event.targetId)}.`,
      };
    case "drivenBack":
      return instruction(`Move ${names(event.unitId)} back ${event.cm} cm.`);
    case "hurt":
      return { text: `${names(event.unitId)} ${HIT_STATES[event.hits]}.`, isInstruction: event.hits > 1 };
    case "shakenOff":
      return `A single hit is discarded: ${names(...event.unitIds)}.`;
    case "checked":
      return {
        headline: event.passed ? "The check is passed" : "The check fails",
        text: `${names(event.unitId)} looks to ${commander(event.commanderId)}.`,
      };
    case "steadied":
      return `In a brigade or near a commander: ${names(...event.unitIds)}.`;
    case "retreated":
      return instruction(
        `${names(event.unitId)} retreats ${fullMove(event.unitId)}: straight away from an enemy that it can see within ` +
          "that distance, or else towards its own edge, round enemies and blocking terrain.",
      );
    case "joined":
      return `${commander(event.commanderId)} fights with ${names(event.unitId)}.`;
    case "fought":
      return describeRound(battle, event);
    case "pursued":
      return instruction(`A pursuit: bring ${names(...event.unitIds)} back into contact.`);
    case "parted":
      return event.how === "stand"
        ? `The melee ends, with no pursuit by ${names(...event.unitIds)}.`
        : instruction(`The melee ends. Move ${names(...event.unitIds)} back, by up to half a move.`);
    case "rode":
      return `${commander(event.commanderId)} moves.`;
    case "heldUp":
      return `${names(event.unitId)} can give no more ground.`;
    case "lostTouch":
      return `${names(...event.unitIds)} are no longer in contact.`;
    case "stoodFirm":
      return `No evade by ${names(event.unitId)}.`;
    case "locked":
    case "unitSet":
      return null;
  }
}

export function condition(unit: Unit): string | null {
  const fate = fateOf(unit.hits);
  return fate === "unharmed" ? null : fate;
}

const BLUNDER_MOVES = { back: "half a move towards their own edge", forward: "a full move towards the nearest enemy" };

/** On screen the app has moved the bases, so the log reports each move in place of asking for it. */
function describeForScreen(battle: Battle, event: WarmasterEvent): LogLine {
  const names = (...ids: string[]): string => namesOf(battle, ids);
  const tabletopLineWith = (more: Partial<Extract<LogLine, object>>): LogLine => {
    const line = describeForTabletop(battle, event);
    return line && { ...(typeof line === "string" ? { text: line } : line), ...more };
  };
  switch (event.type) {
    case "moved":
      return { headline: "The order is obeyed", text: `A move by ${names(...event.unitIds)}.` };
    case "actedAlone":
      return `On initiative: ${names(event.unitId)}${event.evading ? ", evading" : ""}.`;
    case "charged":
      return `A charge by ${names(...event.unitIds)} at ${names(...event.targetIds)}.`;
    case "evaded":
      return { headline: "They evade", text: `The charge misses ${names(event.unitId)}.` };
    case "blundered":
      return event.blunder === "back" || event.blunder === "forward"
        ? `A blunder with ${names(...event.unitIds)}: ${BLUNDER_MOVES[event.blunder]}.`
        : describeForTabletop(battle, event);
    case "shot":
      return tabletopLineWith({ blows: event.unitIds.map((from) => ({ from, to: event.targetId })) });
    case "drivenBack":
      return `${names(event.unitId)} is driven back ${event.cm} cm.`;
    case "retreated":
      return `${names(event.unitId)} is alone and wounded, and retreats.`;
    case "fought": {
      const units = unitsById(battle, event.unitIds);
      const blows = units
        .filter(({ side }) => side === battle.active)
        .flatMap((unit) => {
          const enemies = units.filter(({ side }) => side !== unit.side);
          // A destroyed unit is nobody's foe any more.
          const met = enemies.filter(({ id, foes }) => unit.foes.includes(id) || foes.length === 0);
          return (met.length > 0 ? met : enemies).map(({ id }): Blow => ({ from: unit.id, to: id, melee: true }));
        });
      return tabletopLineWith({ blows });
    }
    case "pursued":
      return `A pursuit by ${names(...event.unitIds)}.`;
    case "parted":
      return event.how === "stand"
        ? describeForTabletop(battle, event)
        : `The melee ends, with ${names(...event.unitIds)} falling back.`;
    default:
      return describeForTabletop(battle, event);
  }
}

export function describe(battle: Battle, event: WarmasterEvent): LogLine {
  return (battle.screen ? describeForScreen : describeForTabletop)(battle, event);
}
