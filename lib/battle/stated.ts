import { type Bag, blacksRange, describeBag, type Draw, drawSize } from "@/lib/chance/bag";
import type { Chance } from "@/lib/chance/chance";
import { describeDice, type Throw } from "@/lib/chance/dice";
import { against, type Refusal, refuse } from "./refusal";
import { counted } from "./words";

/** What came up on the real table, in order: the blacks in each draw, and the faces of each throw. */
export interface Stated {
  drawn?: number[];
  rolled?: number[][];
}

export type Wanted = Throw | Omit<Draw, "blacks">;

/** With `wanted`, all that was stated is possible, and the rules need more. */
export interface StatedRefusal extends Refusal {
  wanted?: Wanted;
}

/** Unwinds the rules from however deep the fault was found. It never leaves this file. */
class Halt {
  constructor(readonly refusal: StatedRefusal) {}
}

function checkedDraw(bag: Bag, count: number, blacks: number | undefined): Draw {
  const { fewest, most } = blacksRange(bag, count);
  const draw = `draw of ${count} from ${describeBag(bag)}`;
  if (blacks === undefined) {
    throw new Halt({ ...refuse(`Say how many blacks came out in the ${draw}.`), wanted: { bag, count } });
  }
  if (blacks >= fewest && blacks <= most) return { bag, count, blacks };
  const range = fewest === most ? `exactly ${most}` : `${fewest} to ${most}`;
  throw new Halt(refuse(`A ${draw} cannot hold ${blacks} black: it holds ${range}.`));
}

function checkedFaces(wanted: Throw, faces: number[] | undefined): number[] {
  const { purpose, rule, count, sides } = wanted;
  if (!faces) throw new Halt({ ...against(rule, `${purpose}: say what the ${describeDice(wanted)} showed.`), wanted });
  if (faces.length !== count) {
    throw new Halt(against(rule, `${purpose}: that takes ${counted(count, "die", "dice")}, not ${faces.length}.`));
  }
  const impossible = faces.find((face) => face < 1 || face > sides);
  if (impossible === undefined) return faces;
  throw new Halt(against(rule, `${purpose}: a d${sides} shows 1 to ${sides}, not ${impossible}.`));
}

/** Runs the rules on real dice and counters, and refuses what they could not have shown. */
export function playStated<T extends object>(
  { drawn = [], rolled = [] }: Stated,
  play: (chance: Chance) => T | Refusal,
): T | StatedRefusal {
  let draws = 0;
  let lastRule = "";
  let throws = 0;
  try {
    const played = play({
      draw: (bag, wanted) => checkedDraw(bag, drawSize(bag, wanted), drawn[draws++]),
      roll(wanted) {
        lastRule = wanted.rule;
        return checkedFaces(wanted, rolled[throws++]);
      },
    });
    if ("refused" in played) return played;
    if (draws < drawn.length) return refuse(`More draws were stated (${drawn.length}) than this takes (${draws}).`);
    if (throws === rolled.length) return played;
    const surplus = `More throws were stated (${rolled.length}) than this takes (${throws}).`;
    return lastRule ? against(lastRule, surplus) : refuse(surplus);
  } catch (thrown) {
    if (thrown instanceof Halt) return thrown.refusal;
    throw thrown;
  }
}
