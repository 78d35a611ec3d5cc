import type { Bots } from "@/lib/battle/bots";
import type { Computer } from "@/lib/battle/schemas";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import type { OwnAction } from "@/lib/rulesets/time-conquistadors/requests";
import type { Campaign } from "../campaign";
import { nextNumber } from "../fights/next-battle";

/** How the computer spends the Republic's stores. */
export const POLICIES = { freely: "Firing freely", thriftily: "Saving ammunition" } as const;
export type Policy = keyof typeof POLICIES;
export const POLICY_IDS = Object.keys(POLICIES) as Policy[];

/** Plays the Republic in one battle. It may bring bots of its own. */
export type Player = Computer & { bots?: Bots<Battle, OwnAction> };

/** Picks the Republic's player for the next battle. */
export type PlayerPicker = (campaign: Campaign) => Player;

export const ROME: Computer = { bot: "standard" };

export function isLastBattle(campaign: Campaign): boolean {
  return nextNumber(campaign) >= campaign.rules.battles;
}

export function playerFor(policy: Policy): Player {
  return { bot: "standard", spending: policy === "freely" ? "freely" : "sparingly" };
}

/** What was saved was saved for the last battle. */
export function playerPickerFor(policy: Policy): PlayerPicker {
  return (campaign) => playerFor(isLastBattle(campaign) ? "freely" : policy);
}
