import { sum } from "es-toolkit";
import { type Dice, facesOf, orMore, passes } from "@/lib/chance/dice";
import type { Throw } from "@/lib/chance/schemas";
import { type Kind, profileOf, type Side } from "./castes";
import type { Insects } from "./schemas";

export interface Fighter {
  name: string;
  side: Side;
  kind: Kind;
  insects: Insects;
}

/** The hits that each face of an attack die makes, from 1 to 6. */
export type HitTable = readonly number[];

/** AN-3, by jaws. */
const BITES: readonly HitTable[] = [
  [0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 1],
  [0, 0, 0, 0, 1, 2],
  [0, 0, 0, 1, 1, 2],
  [0, 0, 1, 1, 2, 2],
];
/** AN-6, AN-7, AN-8. */
export const DIRECT: HitTable = [0, 0, 0, 1, 1, 2];
export const AREA: HitTable = [0, 0, 0, 0, 1, 1];
export const SPLASH: HitTable = [0, 0, 0, 0, 0, 1];

export function biteOf(attacker: Pick<Fighter, "side" | "kind">): HitTable {
  return BITES[profileOf(attacker).jaws] ?? [];
}

/** AN-4. */
export function savingFaces(target: Pick<Fighter, "side" | "kind">): number[] {
  return orMore(7 - profileOf(target).carapace);
}

export function freshBase(side: Side, kind: Kind, count = profileOf({ side, kind }).insects): Omit<Fighter, "name"> {
  return { side, kind, insects: Array<number>(count).fill(profileOf({ side, kind }).hits) };
}

/** AN-5: melee hits fall on the most wounded first, and carry over. */
export function afterBites(insects: Insects, hits: number): Insects {
  const [weakest, ...rest] = insects;
  if (weakest === undefined || hits === 0) return insects;
  return hits >= weakest ? afterBites(rest, hits - weakest) : [weakest - hits, ...rest];
}

/** AN-6: one die kills one insect at most. */
export function afterSquirt(insects: Insects, hits: number): Insects {
  return afterBites(insects, Math.min(hits, insects[0] ?? 0));
}

/** AN-7: each insect has a die of its own. */
function afterSpray(insects: Insects, hits: readonly number[]): Insects {
  return insects
    .map((left, index) => left - (hits[index] ?? 0))
    .filter((left) => left > 0)
    .toSorted((a, b) => a - b);
}

/** AN-4: the hits that each die makes, after a save for each die that scored. */
function attack(dice: Dice, wanted: Omit<Throw, "sides">, table: HitTable, target: Fighter): number[] {
  const scoring = facesOf(6).filter((face) => table[face - 1]);
  const hits = dice.roll({ ...wanted, sides: 6, scoring }).map((face) => table[face - 1] ?? 0);
  const saving = savingFaces(target);
  const count = saving.length > 0 ? hits.filter(Boolean).length : 0;
  const saves = passes(dice, { count, sides: 6, purpose: `Saves for ${target.name}`, rule: "AN-4", scoring: saving });
  return hits.map((scored) => (scored > 0 && saves.shift() ? scored - 1 : scored));
}

/** AN-3: a die for each living insect. */
export function bite(dice: Dice, attacker: Fighter, target: Fighter): number {
  const wanted = { count: attacker.insects.length, purpose: `Attack by ${attacker.name}`, rule: "AN-3" };
  return sum(attack(dice, wanted, biteOf(attacker), target));
}

/** AN-6: a die for each squirter. */
function squirtDirect(dice: Dice, shooter: Fighter, target: Fighter): Insects {
  const wanted = { count: shooter.insects.length, purpose: `Squirt by ${shooter.name}`, rule: "AN-6" };
  return attack(dice, wanted, DIRECT, target).reduce(afterSquirt, target.insects);
}

/** AN-7, AN-8: each squirter in turn rolls against whoever the last one left alive. */
export function squirtArea(dice: Dice, shooter: Fighter, target: Fighter, table: HitTable): Insects {
  const [spray, rule] = table === SPLASH ? ["splash", "AN-8"] : ["spray", "AN-7"];
  return shooter.insects.reduce<Insects>((insects, _, index) => {
    const wanted = { count: insects.length, purpose: `Squirter ${index + 1}’s ${spray} on ${target.name}`, rule };
    return afterSpray(insects, attack(dice, wanted, table, target));
  }, target.insects);
}

export function squirtAt(dice: Dice, shooter: Fighter, target: Fighter): Insects {
  return profileOf(shooter).squirt === "area"
    ? squirtArea(dice, shooter, target, AREA)
    : squirtDirect(dice, shooter, target);
}
