import type { Bag } from "@/lib/chance/schemas";
import type { Campaign } from "../campaign";
import { holderOf } from "../map/towns";
import { lapseOffers, localOffers, wavererOffers } from "../roster/recruitment";
import type { JournalEvent, PlayDetails, Result } from "../schemas";

/** TC-20: the town is the winner's. */
export function townCaptureEvents(campaign: Campaign, { town, winner }: Result): JournalEvent[] {
  const changesHands = town && winner !== "draw" && holderOf(campaign, town) !== winner;
  return changesHands ? [{ type: "townTaken", town, side: winner }] : [];
}

/** TC-17 to TC-20 */
export function closeBattle(campaign: Campaign, result: Result, romeBag: Bag, play?: PlayDetails): JournalEvent[] {
  const closing: JournalEvent[] = [
    ...lapseOffers(
      campaign,
      result.units.map((unit) => unit.unitId),
    ),
    { type: "battleClosed", result },
    ...townCaptureEvents(campaign, result),
  ];
  if (result.winner !== "republic") return closing;
  const { rules, fielded } = play ?? { rules: campaign.rules, fielded: {} };
  const offers = [
    ...localOffers(campaign, result, rules),
    ...wavererOffers(campaign, result, { rules, fielded }, romeBag),
  ];
  return [...closing, { type: "offersMade", offers }];
}
