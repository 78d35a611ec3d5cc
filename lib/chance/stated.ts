import { type Bag, blacksRange, describeBag, drawSize } from "./bag";
import type { Chance } from "./chance";

export interface StatedChance extends Chance {
  /** Asked once the rules have run: why what the player stated cannot be so, if it cannot. */
  fault(): string | null;
}

function impossibleDraw(bag: Bag, count: number, blacks: number | undefined): string | null {
  const { fewest, most } = blacksRange(bag, count);
  const draw = `draw of ${count} from ${describeBag(bag)}`;
  if (blacks === undefined) return `Say how many blacks came out in the ${draw}.`;
  if (blacks >= fewest && blacks <= most) return null;
  const range = fewest === most ? `exactly ${most}` : `${fewest} to ${most}`;
  return `A ${draw} cannot hold ${blacks} black: it holds ${range}.`;
}

/** Draws made from a real bag, given as the number of blacks in each, in order. */
export function statedChance(stated: readonly number[]): StatedChance {
  let asked = 0;
  let fault: string | null = null;
  return {
    draw(bag, wanted) {
      const count = drawSize(bag, wanted);
      const blacks = stated[asked++];
      fault ??= impossibleDraw(bag, count, blacks);
      // After a fault the outcome is thrown away, so any possible draw lets the rules finish.
      const usable = fault === null ? blacks : undefined;
      return { bag, count, blacks: usable ?? blacksRange(bag, count).fewest };
    },
    fault() {
      if (fault !== null || asked === stated.length) return fault;
      return `More draws were stated (${stated.length}) than this takes (${asked}).`;
    },
  };
}
