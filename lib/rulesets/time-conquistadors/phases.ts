import { capitalised } from "@/lib/util/words";
import { enemyOf, type Side, SIDE_NAMES } from "./sides";

/** TC-12: the order of a turn. */
export const PHASES = ["attackerMoves", "attackerShoots", "defenderMoves", "defenderShoots", "melee"] as const;
export type Phase = (typeof PHASES)[number];

interface Moment {
  attacker: Side;
  phase: Phase;
}

/** Null in the melee phase, which belongs to both. */
export function activeSide({ attacker, phase }: Moment): Side | null {
  if (phase === "melee") return null;
  return phase === "attackerMoves" || phase === "attackerShoots" ? attacker : enemyOf(attacker);
}

export function isMovement(phase: Phase): boolean {
  return phase === "attackerMoves" || phase === "defenderMoves";
}

export function isShooting(phase: Phase): boolean {
  return phase === "attackerShoots" || phase === "defenderShoots";
}

export function phaseName(moment: Moment): string {
  const side = activeSide(moment);
  if (!side) return "Melee";
  return `${capitalised(SIDE_NAMES[side])} ${isMovement(moment.phase) ? "moves" : "shoots"}`;
}
