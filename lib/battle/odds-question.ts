import type { z } from "zod";
import type { Chance } from "@/lib/chance/chance";
import type { Distribution } from "@/lib/chance/distribution";
import type { Sheet } from "./sheet";

export type OddsOutcome = string | number;

/** One question for the API and the odds page. */
export interface OddsQuestion<Body = unknown, Asked = unknown> {
  summary: string;
  body: z.ZodType<Body>;
  answer(body: Body): Distribution<OddsOutcome>;
  /** Plays it once, by the functions that a battle uses. Tests and benchmarks hold `answer` against this. */
  sample(body: Body, chance: Chance): OddsOutcome;
  form: Sheet<Asked>;
  /** The bodies that the filled-in form asks about, each under the title of its chart. */
  charts(asked: Asked): Record<string, Body>;
  /** Names for outcomes that are not counts, in the order to show them. */
  outcomes?: Readonly<Record<string, string>>;
}

export function oddsQuestion<Body, Asked>(question: OddsQuestion<Body, Asked>): OddsQuestion {
  return question;
}
