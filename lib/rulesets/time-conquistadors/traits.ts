import { keysOf } from "@/lib/util/lists";

/** CO-4. `rule` follows the name. */
export const TRAIT_DETAILS = {
  terrifying: { name: "Terrifying", rule: "its first charge puts 1 black in the enemy’s bag" },
  overhead: { name: "Overhead", rule: "it can fire at whatever a friend sees" },
  transport: { name: "Transport", rule: "it carries one infantry unit" },
  armoured: { name: "Armoured", rule: "ancient missiles cannot target it" },
  steady: { name: "Steady", rule: "+1 morale, already counted" },
  sureFooted: { name: "Sure-footed", rule: "it ignores rough ground" },
} as const;

export type Trait = keyof typeof TRAIT_DETAILS;
export const TRAITS = keysOf(TRAIT_DETAILS);

interface HasTraits {
  traits?: readonly Trait[];
}

export function hasTrait({ traits }: HasTraits, trait: Trait): boolean {
  return traits !== undefined && traits.includes(trait);
}

/** CO-4: every rule and screen takes a unit's morale from here. */
export function moraleOf(profile: HasTraits & { morale: number }): number {
  return hasTrait(profile, "steady") ? profile.morale + 1 : profile.morale;
}
