import { parseArgs } from "node:util";
import { z } from "zod";
import { BOTS } from "@/lib/battle/computer";
import { match } from "@/lib/battle/self-play";
import { flagsKeptByNpm } from "@/lib/cli/npm-flags";
import { findRuleset, RULESETS } from "@/lib/rulesets/registry";
import { isRefusal } from "@/lib/util/refusal";
import { intSchema, parse } from "@/lib/util/schemas";
import { listed } from "@/lib/util/words";

const PLAYABLE = RULESETS.filter(({ screen }) => screen).map(({ id }) => id);
const USAGE = `Usage: npm run --silent selfplay -- --ruleset ${PLAYABLE.join("|")} [--games 20] [--seed 1] [--bots standard,random]`;

const bot = z.enum(BOTS, { error: `A bot is ${BOTS.join(" or ")}.` });
const optionsSchema = z.object({
  ruleset: z.enum(PLAYABLE, { error: `The rulesets with bots are ${listed(PLAYABLE)}.` }),
  games: z
    .string()
    .transform(Number)
    .pipe(intSchema("--games", 1, 1_000_000)),
  seed: z
    .string()
    .transform(Number)
    .pipe(intSchema("--seed", 0, 2 ** 31 - 1)),
  bots: z
    .string()
    .transform((names) => names.split(","))
    .pipe(z.tuple([bot, bot], { error: "--bots takes two names, with a comma between." })),
});

function fail(why: string): never {
  console.error(`${why}\n${USAGE}`);
  process.exit(2);
}

function given(): object {
  const text = (standard?: string): { type: "string"; default?: string } => ({ type: "string", default: standard });
  try {
    const options = { ruleset: text(), games: text("20"), seed: text("1"), bots: text("standard,random") };
    return parseArgs({ args: [...flagsKeptByNpm(options), ...process.argv.slice(2)], options }).values;
  } catch (error) {
    return fail((error as Error).message);
  }
}

const options = parse(optionsSchema, given());
if (isRefusal(options)) fail(options.detail);
const ruleset = findRuleset(options.ruleset) ?? fail("There is no such ruleset.");
const [first, second] = options.bots;
for (const scenario of Object.keys(ruleset.screen?.scenarios ?? {})) {
  console.log(JSON.stringify(match(ruleset, scenario, [{ bot: first }, { bot: second }], options.games, options.seed)));
}
