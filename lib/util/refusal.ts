export type RefusalKind =
  | "malformed"
  | "noToken"
  | "forbidden"
  | "notFound"
  | "stale"
  | "tooLarge"
  | "againstRules"
  | "tooMany"
  | "unavailable";

/** A value, not an exception: `instanceof` fails between Next.js's copies of a module. */
export interface Refusal {
  refused: RefusalKind;
  /** A sentence that the person at the table can act on. */
  detail: string;
}

export type Decision<Event> = Event[] | Refusal;

export function refuse(detail: string, refused: RefusalKind = "againstRules"): Refusal {
  return { refused, detail };
}

/** A refusal that names its rule, as the rules reference numbers it. */
export function againstRule(rule: string, detail: string): Refusal {
  return refuse(`${detail} See rule ${rule}.`);
}

/** Its words without the rule that `againstRule` names, for a note on something that is allowed instead. */
export function reasonOf({ detail }: Refusal): string {
  return detail.replace(/ See rule \S+$/, "");
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && (value as Partial<Refusal>).refused !== undefined;
}

/** Every answer, or the first refusal among them. */
export function allOrRefusal<T>(answers: (T | Refusal)[]): T[] | Refusal {
  return answers.find(isRefusal) ?? (answers as T[]);
}
