import { blacksRange, describeBag, drawSize } from "@/lib/chance/bag";
import type { Chance } from "@/lib/chance/chance";
import { describeDice } from "@/lib/chance/dice";
import type { Bag, Draw, Throw } from "@/lib/chance/schemas";
import { againstRule, type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";

/**
 * What came up on the real table, in order: the blacks in each draw, and the faces of each throw. A null leaves that
 * draw, throw or die to the app. A null that ends either list leaves it all the rest, however many they turn out to be.
 */
export interface ManualRolls {
  drawn?: (number | null)[];
  rolled?: ((number | null)[] | null)[];
}

type Wanted = Throw | Omit<Draw, "blacks">;

/** `wanted` is set when nothing stated was wrong, but the rules need another roll or draw. */
export interface ManualRollRefusal extends Refusal {
  wanted?: Wanted;
}

/** Unwinds the rules from however deep the fault was found. It never leaves this file. */
class Halt {
  constructor(readonly refusal: ManualRollRefusal) {}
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

type Faces = (number | null)[];

function askFor(wanted: Throw): never {
  const question = `${wanted.purpose}: say what the ${describeDice(wanted)} showed.`;
  throw new Halt({ ...againstRule(wanted.rule, question), wanted });
}

function checkedFaces(wanted: Throw, faces: Faces): Faces {
  const { purpose, rule, count, sides } = wanted;
  if (faces.length !== count) {
    throw new Halt(againstRule(rule, `${purpose}: that takes ${counted(count, "die", "dice")}, not ${faces.length}.`));
  }
  const impossible = faces.find((face) => face !== null && (face < 1 || face > sides));
  if (impossible === undefined) return faces;
  throw new Halt(againstRule(rule, `${purpose}: a d${sides} shows 1 to ${sides}, not ${impossible}.`));
}

function entryAt<T>(entries: readonly (T | null)[], index: number): T | null | undefined {
  return index >= entries.length && entries.at(-1) === null ? null : entries[index];
}

/** How many draws or throws must be made for every stated one to be used. */
function statedLength(entries: readonly unknown[]): number {
  return entries.findLastIndex((entry) => entry !== null) + 1;
}

/**
 * Runs the rules on real dice and counters, and refuses what they could not have shown. `app` makes whatever is null.
 * Without it, a null is wanted like anything else that is missing.
 */
export function withManualRolls<T extends object>(
  { drawn = [], rolled = [] }: ManualRolls,
  play: (chance: Chance) => T | Refusal,
  app?: Chance,
): T | ManualRollRefusal {
  let draws = 0;
  let lastRule = "";
  let throws = 0;
  let wasStated = false;
  try {
    const played = play({
      draw(bag, wanted) {
        const blacks = entryAt(drawn, draws++);
        if (app && blacks === null) return app.draw(bag, wanted);
        return { ...checkedDraw(bag, drawSize(bag, wanted), blacks ?? undefined), stated: true };
      },
      roll(wanted) {
        lastRule = wanted.rule;
        const given = entryAt(rolled, throws++);
        wasStated = given?.some((face) => face !== null) ?? false;
        if (app && given === null) return app.roll(wanted);
        const faces = checkedFaces(wanted, given ?? askFor(wanted));
        return faces.flatMap((face) => face ?? app?.roll({ ...wanted, count: 1 }) ?? askFor(wanted));
      },
      wasStated: () => wasStated,
    });
    if ("refused" in played) return played;
    const [statedDraws, statedThrows] = [statedLength(drawn), statedLength(rolled)];
    if (draws < statedDraws) return refuse(`More draws were stated (${statedDraws}) than this takes (${draws}).`);
    if (throws >= statedThrows) return played;
    const surplus = `More throws were stated (${statedThrows}) than this takes (${throws}).`;
    return lastRule ? againstRule(lastRule, surplus) : refuse(surplus);
  } catch (thrown) {
    if (thrown instanceof Halt) return thrown.refusal;
    throw thrown;
  }
}
