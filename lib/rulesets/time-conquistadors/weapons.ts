import type { Stock } from "@/lib/battle/schemas";

/** The classes of 20th-century weapon. */
export const WEAPONS = ["rifle", "machineGun", "artillery", "tank"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const WEAPON_NAMES: Record<Weapon, string> = {
  rifle: "rifles",
  machineGun: "machine guns",
  artillery: "artillery",
  tank: "tanks",
};

export const AMMUNITION: Record<Weapon, Stock> = {
  rifle: "smallArms",
  machineGun: "smallArms",
  artillery: "artilleryShells",
  tank: "tankShells",
};
