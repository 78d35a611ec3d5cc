import { type Dice, rollDie } from "./dice";

/** A whole number from 0 up to, but not including, `limit`. */
export function below(dice: Dice, limit: number): number {
  return rollDie(dice, "", "", limit) - 1;
}

export function anyOf<Item>(dice: Dice, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[below(dice, items.length)] : undefined;
}
