import { keysOf } from "@/lib/util/lists";

export const SIDES = { algoryn: "Algoryn", concord: "Concord" } as const;
export type Side = keyof typeof SIDES;
export const SIDE_IDS = ["algoryn", "concord"] as const;

export const ORDERS = ["fire", "advance", "run", "rally", "down"] as const;
export type Order = (typeof ORDERS)[number];

export const ADVANCE_INCHES = 5;
export const RUN_INCHES = 10;
export const MOVE_INCHES: Readonly<Partial<Record<Order, number>>> = { advance: ADVANCE_INCHES, run: RUN_INCHES };
export const HOLDS_WITHIN_INCHES = 3;

/** AT-3. */
export const MODIFIERS = {
  advance: ["Advancing", -1],
  pinned: ["Pinned", -1],
  obscured: ["Obscured", -1],
  inexperienced: ["Inexperienced", -1],
  crewShort: ["Crew short", -1],
  small: ["Small target", -1],
  large: ["Large target", 1],
  overhead: ["Overhead", -1],
} as const;
export type Modifier = keyof typeof MODIFIERS;
export const MODIFIER_IDS = keysOf(MODIFIERS);
