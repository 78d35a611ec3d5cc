import { baseOf, type Field, gapBetween, sightBlocker } from "@/lib/table/field";
import { CM, INCH } from "@/lib/table/geometry";
import { groundOf } from "@/lib/table/terrain";

interface Named {
  id: string;
  name: string;
}

/** Rounded up, so that a move which is too long never reads as if it were allowed. */
export function inches(length: number): string {
  return `${Math.ceil((10 * length) / INCH - 0.05) / 10}″`;
}

export function centimetres(length: number): string {
  return `${Math.ceil((10 * length) / CM - 0.05) / 10} cm`;
}

/** Names the terrain that hides a target, if any does. */
export function whyHidden(field: Field, firer: Named, target: Named): string | null {
  const blocker = sightBlocker(field, baseOf(field, firer.id), baseOf(field, target.id));
  return blocker ? `${firer.name} cannot see ${target.name} past ${groundOf(blocker).name}.` : null;
}

/** For a target already found to be beyond a range of so many inches. */
export function outOfRange(field: Field, firer: Named, target: Named, range: number): string {
  const gap = gapBetween(baseOf(field, firer.id), baseOf(field, target.id));
  return `${target.name} is ${inches(gap)} from ${firer.name}, whose range is ${range}″.`;
}
