import { countersIn, drawSize } from "./bag";
import type { Dice } from "./dice";
import type { Bag, Draw } from "./schemas";

/** The one source of randomness. Rules ask it for every draw and roll, and never look ahead. */
export interface Chance extends Dice {
  draw(bag: Bag, wanted: number): Draw;
  /** Whether a person stated any face of the latest roll. */
  wasStated?(): boolean;
}

/** Makes a `Chance` of any generator of whole numbers from 0 up to, but not including, `limit`. */
export function chanceFrom(randomBelow: (limit: number) => number): Chance {
  return {
    roll: ({ count, sides }) => Array.from({ length: count }, () => 1 + randomBelow(sides)),
    draw(bag, wanted) {
      const count = drawSize(bag, wanted);
      let blacks = 0;
      for (let taken = 0; taken < count; taken++) {
        if (randomBelow(countersIn(bag) - taken) < bag.black - blacks) blacks++;
      }
      return { bag, count, blacks };
    },
  };
}
