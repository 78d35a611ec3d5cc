import { parseArgs } from "node:util";
import { z } from "zod";
import { computerSchema } from "@/lib/battle/schemas";
import { flagsKeptByNpm } from "@/lib/cli/npm-flags";
import { findRuleset, RULESETS } from "@/lib/rulesets/registry";
import { isRefusal } from "@/lib/util/refusal";
import { intSchema, parse } from "@/lib/util/schemas";
import { listed } from "@/lib/util/words";
import { playMatch } from "./play-match";

const PLAYABLE = RULESETS.filter(({ bots }) => bots).map(({ id }) => id);
const USAGE = `Usage: npm run --silent selfplay -- --ruleset ${PLAYABLE.join("|")} [--games 20] [--seed 1] [--bots standard,random]`;

const BOT_NAMES = computerSchema.shape.bot.options;
const bot = z.enum(BOT_NAMES, { error: `A bot is ${BOT_NAMES.join(" or ")}.` });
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
for (const [scenario, start] of Object.entries(ruleset.readyBattles)) {
  const tally = playMatch(ruleset, start(), [{ bot: first }, { bot: second }], options.games, options.seed);
  console.log(JSON.stringify({ scenario, ...tally }));
}
