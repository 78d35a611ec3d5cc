import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Chance, chanceFrom } from "./chance";

export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds open with related numbers; a jump sets them apart.
  generator.jump();
  return chanceFrom((limit) => uniformInt(generator, 0, limit - 1));
}
