import romans from "romans";

/** TC-16: what comes ashore. */
export const SHIPS_FORCE: readonly { name: string; type: string; prisoners?: true }[] = [
  { name: "1st Platoon", type: "rifles" },
  { name: "2nd Platoon", type: "rifles" },
  { name: "3rd Platoon", type: "rifles" },
  { name: "4th Platoon", type: "rifles" },
  { name: "Maxim section", type: "maxim" },
  { name: "T-26 “Libertad”", type: "tank" },
  { name: "T-26 “Pasionaria”", type: "tank" },
  { name: "Field gun “Ebro”", type: "field-gun" },
  { name: "Field gun “Turia”", type: "field-gun" },
  { name: "Ship’s crew", type: "crew" },
  { name: "Moroccan regulares", type: "regulares", prisoners: true },
];

export const ROMAN_TYPES = ["cohort", "veterans", "auxiliaries", "slingers", "cavalry", "scorpion"] as const;
export type RomanArmy = Record<(typeof ROMAN_TYPES)[number], number>;

export const FIRST_ROMAN_ARMY: RomanArmy = {
  cohort: 3,
  veterans: 0,
  auxiliaries: 3,
  slingers: 2,
  cavalry: 1,
  scorpion: 0,
};
export const LAST_ROMAN_ARMY: RomanArmy = {
  cohort: 6,
  veterans: 2,
  auxiliaries: 3,
  slingers: 2,
  cavalry: 2,
  scorpion: 1,
};

const HIGHEST_NUMERAL = 3999;

/** Gives each new unit the lowest numeral that no other bears: Cohors I, Cohors II. */
export function numeralNamer(namesInUse: Iterable<string>): (stem: string) => string {
  const taken = new Set(namesInUse);
  return (stem) => {
    for (let number = 1; ; number++) {
      const name = `${stem} ${number > HIGHEST_NUMERAL ? number : romans.romanize(number)}`;
      if (taken.has(name)) continue;
      taken.add(name);
      return name;
    }
  };
}
