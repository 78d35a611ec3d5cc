export const SIDES = { red: "Red army", blue: "Blue army" } as const;

export type Side = keyof typeof SIDES;

export const SIDE_IDS = ["red", "blue"] as const;

export const PHASES = {
  command: "Command",
  shooting: "Shooting",
  checks: "Checks for single hits",
  stragglers: "Checks for the wounded",
  combat: "Combat",
} as const;

export type Phase = keyof typeof PHASES;

export const STANDING_ORDERS = { none: "None", manoeuvre: "Manoeuvre", hold: "Hold" } as const;

export type StandingOrder = keyof typeof STANDING_ORDERS;

export const POSITIONS = { open: "In the open", defended: "Defended", fortified: "Fortified" } as const;

export type Position = keyof typeof POSITIONS;

export const TO_HIT: Record<Position, number> = { open: 4, defended: 5, fortified: 6 };

/** WM-9: hits on a unit. A single one is kept only for a while. */
export const WOUNDED = 2;

export const DESTROYED = 3;

export type Fate = "unharmed" | "wounded" | "destroyed";

export const MOST_ORDERS = 3;

export const MOST_ROUNDS = 2;

/** The range at which an enemy hampers an order, and a commander affects a unit. */
export const CLOSE_CM = 20;
