import { nextAutomaticAction } from "@/lib/battle/computer";
import { seededChance } from "@/lib/chance/seeded";
import { ENGINE } from "@/lib/rulesets/time-conquistadors/engine";
import { type Campaign, isWaiting, type Offer } from "./campaign";
import type { Command } from "./commands";
import { suggestedOrders } from "./forecast/autoplay";
import { playerFor, ROME } from "./forecast/policies";

export const SAMPLE = { name: "The road to Tarraco", seed: 1938, towns: ["Saguntum", "Ildum", "Dertosa"] };

function answer(offer: Offer): Command {
  return { type: offer.status === "untested" ? "testDefection" : "enlist", offerId: offer.id };
}

const BY_THE_COMPUTER = { computer: { republic: playerFor("thriftily"), rome: ROME } };

/** The sample campaign's next command, or null once it is three battles in. */
export function sampleCommand(campaign: Campaign): Command | null {
  const { battle, results, offers } = campaign;
  const next = battle && nextAutomaticAction(ENGINE, battle.state);
  if (next) return { type: "act", battleId: battle.id, action: next(seededChance(SAMPLE.seed)) };
  const town = SAMPLE.towns[results.length];
  // The last battle's recruits are left for the visitor to answer.
  const waiting = offers.find((offer) => (town ? isWaiting(offer) : offer.status === "untested"));
  if (waiting) return answer(waiting);
  return town ? { type: "startBattle", ...suggestedOrders(campaign, town), onScreen: BY_THE_COMPUTER } : null;
}
