import { sum } from "es-toolkit";
import { againstRule, type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";

/** Something that a unit may be given: once if `most` is 1, or several times over. */
export interface Extra {
  id: string;
  name: string;
  points: number;
  most: number;
}

export interface Entry {
  id: string;
  name: string;
  /** Zero in a game without points. */
  points: number;
  /** Its profile and limits, in a line. */
  note: string;
  extras?: readonly Extra[];
}

export interface ArmyList {
  id: string;
  name: string;
  entries: readonly Entry[];
}

/** So many units of one entry, all with the same extras. */
export interface ForceLine {
  entry: string;
  count: number;
  extras?: Readonly<Record<string, number>>;
}

export interface Force {
  list: string;
  lines: readonly ForceLine[];
}

/** One unit of a force, priced with its extras. */
export interface Choice {
  entry: Entry;
  extras: Readonly<Record<string, number>>;
  points: number;
}

export function unitsOf(count: number, entry: string, extras?: ForceLine["extras"]): ForceLine {
  return { entry, count, extras };
}

export function priceOf(entry: Entry, extras: ForceLine["extras"] = {}): number {
  return entry.points + sum((entry.extras ?? []).map((extra) => extra.points * (extras[extra.id] ?? 0)));
}

export function pointsOf(choices: readonly Choice[]): number {
  return sum(choices.map((choice) => choice.points));
}

function whyExtrasInvalid(entry: Entry, extras: Choice["extras"]): Refusal | null {
  for (const [id, count] of Object.entries(extras)) {
    const extra = entry.extras?.find((candidate) => candidate.id === id);
    if (!extra) return refuse(`${entry.name} has no extra called “${id}”.`);
    if (count > extra.most) return refuse(`${entry.name}: “${extra.name}” is ${extra.most} at most, not ${count}.`);
  }
  return null;
}

/** A force unit by unit, if all of it is on the list. */
export function choicesIn(list: ArmyList, lines: readonly ForceLine[]): Choice[] | Refusal {
  const choices: Choice[] = [];
  for (const { entry: id, count, extras = {} } of lines) {
    const entry = list.entries.find((candidate) => candidate.id === id);
    if (!entry) return refuse(`The list “${list.name}” has nothing called “${id}”.`);
    const fault = whyExtrasInvalid(entry, extras);
    if (fault) return fault;
    choices.push(...Array<Choice>(count).fill({ entry, extras, points: priceOf(entry, extras) }));
  }
  return choices;
}

/** Numbers repeated names, "Workers 1", "Workers 2", and leaves a lone unit its plain name. */
export function numberRepeats(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const alike = (other: string): boolean => other === name;
    return names.filter(alike).length > 1 ? `${name} ${names.slice(0, index + 1).filter(alike).length}` : name;
  });
}

export function overBudget(rule: string, choices: readonly Choice[], budget: number): Refusal[] {
  const spent = pointsOf(choices);
  return spent > budget
    ? [againstRule(rule, `This force costs ${formatNumber(spent)} points, and may cost ${formatNumber(budget)}.`)]
    : [];
}
