import { minBy } from "es-toolkit";
import { tableOf } from "@/lib/battle/virtual-table";
import { isOnRoad, isWithin } from "@/lib/table/field";
import { turnBetween } from "@/lib/table/geometry";
import type { Base } from "@/lib/table/schemas";
import { chainFrom } from "@/lib/util/lists";
import { against, type Refusal } from "@/lib/util/refusal";
import type { Battle, Unit } from "../schemas";
import { baseFor, touches, TOUCHING } from "./measuring";

/** Degrees by which the units of a regular brigade may differ in facing. */
const IN_LINE = 10;

/** WM-3 */
export function whyNoBrigade(bases: readonly Base[], when: "start" | "end"): Refusal | null {
  const chain = chainFrom(bases[0] as Base, bases, (one, other) => isWithin(one, other, TOUCHING));
  return chain.length === bases.length
    ? null
    : against("WM-3", `Units share an order only as a brigade, so they must ${when} the move touching.`);
}

/** WM-3: these units in brigades, each as large as it may be. A long line is divided from one end. */
export function brigadesAmong(battle: Battle, units: readonly Unit[]): Unit[][] {
  const neighbours = new Map(units.map((unit) => [unit, units.filter((other) => touches(battle, unit, other))]));
  const linked = (one: Unit, other: Unit): boolean => neighbours.get(one)?.includes(other) ?? false;
  const brigades: Unit[][] = [];
  for (let left = units; left.length > 0;) {
    const end = minBy(left, (unit) => left.filter((other) => linked(unit, other)).length) as Unit;
    const brigade = chainFrom(end, left, linked).slice(0, battle.tables.orders.brigade);
    brigades.push(brigade);
    left = left.filter((unit) => !brigade.includes(unit));
  }
  return brigades;
}

/** WM-4 and WM-12: its units face different ways, and not because they follow a road. */
export function isIrregular(battle: Battle, units: readonly Unit[]): boolean {
  const bases = units.map((unit) => baseFor(battle, unit));
  const askew = bases.some((one) => bases.some((other) => Math.abs(turnBetween(one.facing, other.facing)) > IN_LINE));
  return askew && !bases.every((base) => isOnRoad(tableOf(battle), base));
}
