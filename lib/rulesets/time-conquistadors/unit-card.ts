import type { Profile } from "./schemas";
import { moraleOf, TRAIT_DETAILS } from "./traits";

// What a unit's card says of its type, on screen or in a file.

const inches = (value: number): string => (value === 0 ? "–" : `${value}″`);

export function figuresOf(profile: Profile): [string, string][] {
  const { move, range, fire, melee } = profile;
  return [
    ["Move", inches(move)],
    ["Range", inches(range)],
    ["Fire", fire === 0 ? "–" : String(fire)],
    ["Melee", String(melee)],
    ["Morale", String(moraleOf(profile))],
  ];
}

/** CO-4: each trait's name and rule, and then the GM's own line, which has no name. */
export function specialRulesOf({ traits = [], special }: Profile): [name: string | null, rule: string][] {
  const named = traits.map((trait): [string, string] => [TRAIT_DETAILS[trait].name, TRAIT_DETAILS[trait].rule]);
  return special ? [...named, [null, special]] : named;
}
