import { uniq } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import type { LogLine } from "@/lib/battle/ruleset";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { enemyOf, fateOf, has, isEngaged, moveOf, unitsOf } from "./battle";
import { winnerOf } from "./combat";
import { SIDES, STANDING_ORDERS, type StandingOrder } from "./constants";
import type { Battle, EventOf, Unit, WarmasterEvent } from "./schemas";

export const HITS = ["", "has one hit", "is wounded", "is destroyed"];

const BLUNDERS = {
  nothing: "nothing worse comes of it",
  confused: "confusion",
  back: "move them half a move towards their own edge",
  forward: "move them a full move towards the nearest enemy, stopping short of contact",
};

function chore(text: string, headline?: string): LogLine {
  return { text, headline, isInstruction: true };
}

function paceOf(battle: Battle, units: readonly Unit[], under: StandingOrder): string {
  const paces = uniq(units.map((unit) => `${moveOf(battle, unit, under)} cm`)).join(" or ");
  return `up to ${paces}${units.every((unit) => has(unit, "skirmishers")) ? "" : ", or half that in irregular formation"}`;
}

function roundInWords(battle: Battle, { scores, unitIds }: EventOf<"fought">): LogLine {
  const winner = winnerOf(scores);
  const locked = unitsOf(battle, unitIds).some(isEngaged);
  if (winner === DRAW) {
    return { headline: "A drawn round", text: `${scores.red} each.${locked ? " The melee goes on next turn." : ""}` };
  }
  const loser = enemyOf(winner);
  const [headline, score] = [`${SIDES[winner]} wins the round`, `${scores[winner]} against ${scores[loser]}.`];
  const beaten = unitsOf(battle, unitIds).filter((unit) => unit.side === loser && fateOf(unit.hits) !== "destroyed");
  if (beaten.length === 0) return { headline, text: score };
  const [who, cm] = [listed(beaten.map(({ name }) => name)), scores[winner] - scores[loser]];
  return chore(
    `${score} ${battle.screen ? `A retreat of ${cm} cm by ${who}` : `Move ${who} back ${cm} cm`}.`,
    headline,
  );
}

export function tell(battle: Battle, event: WarmasterEvent): LogLine {
  const names = (...ids: string[]): string => listed(unitsOf(battle, ids).map(({ name }) => name));
  const commander = (id: string): string => byId(battle.commanders, id).name;
  const fullMove = (id: string): string => `${moveOf(battle, byId(battle.units, id))} cm`;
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
      return chore(
        `Move ${names(...event.unitIds)} ${paceOf(battle, unitsOf(battle, event.unitIds), event.under)}.`,
        "The order is obeyed",
      );
    case "actedAlone":
      return event.evading
        ? chore(`Move ${names(event.unitId)} up to ${fullMove(event.unitId)} straight away from the enemy.`)
        : null;
    case "charged":
      return chore(`A charge: bring ${names(...event.unitIds)} into contact with ${names(...event.targetIds)}.`);
    case "evaded":
      return chore(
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
        text: `A blunder with ${names(...event.unitIds)}: ${BLUNDERS[event.blunder]}.`,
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
      return chore(`Move ${names(event.unitId)} back ${event.cm} cm.`);
    case "hurt":
      return { text: `${names(event.unitId)} ${HITS[event.hits]}.`, isInstruction: event.hits > 1 };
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
      return chore(
        `${names(event.unitId)} retreats ${fullMove(event.unitId)}: straight away from an enemy that it can see within ` +
          "that distance, or else towards its own edge, round enemies and blocking terrain.",
      );
    case "joined":
      return `${commander(event.commanderId)} fights with ${names(event.unitId)}.`;
    case "fought":
      return roundInWords(battle, event);
    case "pursued":
      return chore(`A pursuit: bring ${names(...event.unitIds)} back into contact.`);
    case "parted":
      return event.how === "stand"
        ? `The melee ends, with no pursuit by ${names(...event.unitIds)}.`
        : chore(`The melee ends. Move ${names(...event.unitIds)} back, by up to half a move.`);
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
