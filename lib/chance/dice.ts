import { type Distribution, sumOf } from "./distribution";
import type { Throw } from "./schemas";

export interface Dice {
  roll(wanted: Throw): number[];
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

export function orMore(needed: number, sides = 6): number[] {
  return facesOf(sides).filter((face) => face >= needed);
}

/** Whether each die scored, in the order rolled. */
export function passes(dice: Dice, wanted: Required<Throw>): boolean[] {
  return dice.roll(wanted).map((face) => wanted.scoring.includes(face));
}

export function successes(dice: Dice, wanted: Required<Throw>): number {
  return passes(dice, wanted).filter(Boolean).length;
}

export function rollTotal(dice: Dice, wanted: Throw): number {
  return dice.roll(wanted).reduce((sum, face) => sum + face, 0);
}

export function rollDie(dice: Dice, purpose: string, rule: string, sides = 6): number {
  return rollTotal(dice, { count: 1, sides, purpose, rule });
}

export function chanceOf(scoring: readonly number[], sides = 6): number {
  return scoring.length / sides;
}

/** The odds of each total. */
export function diceOdds(count: number, sides = 6): Distribution<number> {
  return sumOf(count, new Map(facesOf(sides).map((face) => [face, 1 / sides])));
}

export function describeDice({ count, sides }: Pick<Throw, "count" | "sides">): string {
  return `${count}d${sides}`;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(dice: Dice, limit: number): number {
  return rollDie(dice, "", "", limit) - 1;
}

export function randomItem<Item>(dice: Dice, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[randomBelow(dice, items.length)] : undefined;
}
