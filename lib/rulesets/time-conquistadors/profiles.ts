import { fields, intField } from "@/lib/battle/sheet";
import { LIMITS } from "@/lib/util/limits";

export const ARMS = ["foot", "skirmisher", "cavalry", "gun", "vehicle"] as const;
export type Arm = (typeof ARMS)[number];

export const ARM_NAMES: Record<Arm, string> = {
  foot: "Infantry",
  skirmisher: "Skirmishers",
  cavalry: "Cavalry",
  gun: "Gun or engine",
  vehicle: "Vehicle",
};

export const ERAS = ["modern", "ancient"] as const;

/** The figures of a unit type. A new type starts with the standard ones. */
export const FACTORS = fields("Profile", "", {
  move: [intField("Move", 0, LIMITS.inches, "inches"), 6],
  range: [intField("Range", 0, LIMITS.inches, "inches"), 0],
  fire: [intField("Fire", 0, LIMITS.factor), 0],
  melee: [intField("Melee", 0, LIMITS.factor), 3],
  morale: [intField("Morale", 0, LIMITS.factor), 2],
  strength: [intField("Strength", 1, LIMITS.factor), 4],
});
