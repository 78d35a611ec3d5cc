import { amountOf } from "@/lib/rulesets/time-conquistadors/stocks";
import { fireToday, moveToday, type Supply } from "@/lib/rulesets/time-conquistadors/supply";
import type { Profile } from "@/lib/rulesets/time-conquistadors/unit-types";
import { AMMUNITION } from "@/lib/rulesets/time-conquistadors/weapons";

/** As the stocks now let it fire and move. */
export function profileToday(profile: Profile, supply: Supply): Profile {
  return { ...profile, fire: fireToday(profile, supply), move: moveToday(profile, supply) };
}

export function costsInWords(profile: Profile, supply: Supply): string {
  const { ammunitionPerFire, fuelPerMove } = supply.rules;
  const costs = [
    profile.weapon &&
      `A full shot costs ${amountOf(AMMUNITION[profile.weapon], fireToday(profile, supply) * ammunitionPerFire)}.`,
    profile.arm === "vehicle" && `A move costs ${amountOf("fuel", fuelPerMove)}.`,
  ];
  return costs.filter(Boolean).join(" ") || "Needs nothing from the stores.";
}
