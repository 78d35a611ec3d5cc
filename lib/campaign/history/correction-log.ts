import { capitalised } from "@/lib/util/words";
import type { Campaign, LoggedCorrection } from "../campaign";
import type { Correction } from "../schemas";

export const JOINED_LABEL = "Joined afterwards";

/** A line of `describeChanges` names a unit as its subject, or in the lists of those who joined. */
function namesUnit(line: string, name: string): boolean {
  if (!line.startsWith(`${JOINED_LABEL}: `)) return line.startsWith(`${capitalised(name)}: `);
  return [",", ".", " and "].some((end) => line.includes(` ${name}${end}`));
}

/** The lines are stored as text, so their units are found while they still bear the names that the lines use. */
export function withUnitsNamed({ units }: Campaign, correction: Correction): LoggedCorrection {
  const unitsNamed = correction.changes.map((line) =>
    units.filter(({ name }) => namesUnit(line, name)).map(({ id }) => id),
  );
  return { ...correction, unitsNamed };
}

/** Without the lines that name any of these units. */
export function withoutUnits(correction: LoggedCorrection, unitIds: ReadonlySet<string>): LoggedCorrection {
  const { changes, unitsNamed } = correction;
  const isOpen = (_: unknown, line: number): boolean => !unitsNamed[line]?.some((id) => unitIds.has(id));
  return { ...correction, changes: changes.filter(isOpen), unitsNamed: unitsNamed.filter(isOpen) };
}
