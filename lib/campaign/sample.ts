import { scriptedAction } from "@/lib/rulesets/time-conquistadors/scripted-play";
import { type Campaign, isWaiting, type Offer } from "./campaign";
import type { Command } from "./commands";
import { nextTown } from "./map/targets";
import { suggestedArmies } from "./muster";
import { nextAttacker } from "./next-battle";

export const SAMPLE = { name: "The road to Tarraco", seed: 1938, towns: ["Saguntum", "Ildum", "Dertosa"] };

function answer(offer: Offer): Command {
  return { type: offer.status === "untested" ? "testDefection" : "enlist", offerId: offer.id };
}

export function battleAsSuggested(campaign: Campaign, town = nextTown(campaign)): Command {
  return { type: "startBattle", attacker: nextAttacker(campaign), town, ...suggestedArmies(campaign, town) };
}

/** The sample campaign's next command, or null once it is three battles in. */
export function sampleCommand(campaign: Campaign): Command | null {
  const { battle, results, offers } = campaign;
  if (battle) return { type: "act", battleId: battle.id, action: scriptedAction(battle.state) };
  const town = SAMPLE.towns[results.length];
  // The last battle's recruits are left for the visitor to answer.
  const waiting = offers.find((offer) => (town ? isWaiting(offer) : offer.status === "untested"));
  if (waiting) return answer(waiting);
  return town ? battleAsSuggested(campaign, town) : null;
}
