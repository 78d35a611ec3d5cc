import type { Bag } from "@/lib/chance/schemas";
import type { Campaign } from "../campaign";
import { holderOf } from "../map/towns";
import { lapsing, localOffers, waverers } from "../roster/recruitment";
import type { BookEvent, Play, Result } from "../schemas";

/** TC-20: the town is the winner's. */
export function takingTheTown(campaign: Campaign, { town, winner }: Result): BookEvent[] {
  const changesHands = town && winner !== "draw" && holderOf(campaign, town) !== winner;
  return changesHands ? [{ type: "townTaken", town, side: winner }] : [];
}

/** TC-17 to TC-20 */
export function closeBattle(campaign: Campaign, result: Result, romeBag: Bag, play?: Play): BookEvent[] {
  const closing: BookEvent[] = [
    ...lapsing(
      campaign,
      result.units.map((unit) => unit.unitId),
    ),
    { type: "battleClosed", result },
    ...takingTheTown(campaign, result),
  ];
  if (result.winner !== "republic") return closing;
  const { rules, fielded } = play ?? { rules: campaign.rules, fielded: {} };
  const offers = [...localOffers(campaign, result, rules), ...waverers(campaign, result, { rules, fielded }, romeBag)];
  return [...closing, { type: "offersMade", offers }];
}
