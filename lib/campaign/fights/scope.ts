import { uniq } from "es-toolkit";
import { isElsewhere, type Scope } from "@/lib/battle/decider";
import type { Command } from "../commands";
import type { CampaignEvent } from "../schemas";

// BB-9: which fight a change belongs to, so that one table's taps leave another's alone.

/** A fight's aftermath belongs to it too. An offer's id begins with its fight's. */
function fightIn(event: CampaignEvent): string[] {
  if ("fightId" in event) return [event.fightId];
  if (event.type === "fightBegan") return [event.fight.id];
  if (event.type === "fightBooked") return [event.account.id];
  if (event.type === "unitHonoured") return [event.honour.battleId];
  return "offerId" in event ? event.offerId.split(".", 1) : [];
}

/** A change of share is no step of play, since another table's share depends on it. */
function isStep(event: CampaignEvent): boolean {
  if (event.type === "readyChanged") return true;
  return event.type === "fightStepped" && !event.events.some(({ type }) => type === "shareChanged");
}

export function scopeOf(events: readonly CampaignEvent[]): Scope {
  const isTick = events.length === 1 && events[0]?.type === "readyChanged";
  return { fightIds: uniq(events.flatMap(fightIn)), isStep: events.length > 0 && events.every(isStep), isTick };
}

/** These are checked against the tables as they stand, and overwrite nothing there. */
const BESIDE_PLAY: readonly Command["type"][] = [
  "recordBattle",
  "amendBattle",
  "strikeBattle",
  "startBattle",
  "startEpisode",
  "moveStores",
];

export function isStaleAfter(command: Command, scope: Scope): boolean {
  if (command.type === "act" || command.type === "abandonBattle") return !isElsewhere(scope, command.battleId);
  if (command.type === "actEpisode" || command.type === "abandonEpisode") return !isElsewhere(scope, command.episodeId);
  return !(scope.isStep && BESIDE_PLAY.includes(command.type));
}
