import { isMainThread, type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { playerPickerFor, type Policy, POLICY_IDS } from "@/lib/campaign/forecast/autoplay";
import { MEASURES } from "@/lib/campaign/forecast/bench";
import { type Estimate, shareOf } from "@/lib/campaign/forecast/estimates";
import { runStudy } from "@/lib/campaign/forecast/study";
import { type Batch, campaignSample, type CampaignSample, seedsOf, type Trial } from "@/lib/campaign/forecast/trials";
import type { Collection } from "@/lib/campaign/schemas";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { HOUSE_RULES, type Preset, PRESETS } from "@/lib/campaign/template/house-rules";
import { trialCampaign } from "@/lib/campaign/template/opening";
import { STANDARD_TEMPLATE } from "@/lib/campaign/template/standard-template";
import { withWorkers } from "@/lib/cli/workers";
import { allOrRefusal, isRefusal } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { COLLECTIONS } from "./collections";
import { TRICKS } from "./tricks";

const RUNS = Number(process.argv[2] ?? 1000);

/** Not the seed that the numbers were tuned on. */
const SEED = 1938;

type TrickTrial = Trial & { trick?: string };

function playTricks(batch: Batch): unknown {
  const play = ({ campaign, policy, trick = "" }: TrickTrial): unknown =>
    allOrRefusal(
      seedsOf(batch).map((seed) => campaignSample(campaign, TRICKS[trick] ?? playerPickerFor(policy), seed)),
    );
  return allOrRefusal(batch.trials.map(play));
}

function trial(preset: Preset, policy: Policy, trick?: string): TrickTrial {
  return {
    campaign: trialCampaign(STANDARD_TEMPLATE, PRESETS[preset].changes),
    policy,
    trick,
  };
}

function clubTrials(collection: Collection): TrickTrial[] {
  const template = checkTemplate({ collection });
  if (isRefusal(template)) throw new Error(template.detail);
  return POLICY_IDS.map((policy) => ({ campaign: trialCampaign(template), policy }));
}

function report(what: string, { value, low, high }: Estimate, least = 0, most = 1): void {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const met = value >= least && value <= most;
  const target =
    least > 0 || most < 1 ? `, wanted ${percent(least)} to ${percent(most)}  ${met ? "met" : "MISSED"}` : "";
  console.log(`${what}: ${percent(value)}% (${percent(low)} to ${percent(high)})${target}`);
}

async function tune(): Promise<void> {
  const tricks = Object.keys(TRICKS);
  const trials = [
    trial("standard", "thriftily"),
    trial("standard", "freely"),
    trial("easier", "thriftily"),
    trial("harder", "thriftily"),
    ...tricks.map((trick) => trial("standard", "thriftily", trick)),
    ...Object.values(COLLECTIONS).flatMap(clubTrials),
  ];
  const findings = await withWorkers(new URL(import.meta.url), (hands, progress) =>
    runStudy(hands, { trials, runs: RUNS, seed: SEED }, { onProgress: ({ done }) => progress(done / RUNS) }),
  );
  if (isRefusal(findings)) throw new Error(findings.detail);
  const [thrifty = [], free = [], easier = [], harder = [], ...others] = findings.samples;
  const share = (samples: CampaignSample[], measure: keyof typeof MEASURES): Estimate =>
    shareOf(samples, (sample) => MEASURES[measure](sample, HOUSE_RULES.battles));
  const won = (samples: CampaignSample[]): Estimate => share(samples, "The campaign is won");
  const victors = thrifty.filter(({ winner }) => winner === "republic").flatMap(({ battles }) => battles.at(-1) ?? []);

  console.log(`${formatNumber(RUNS)} campaigns for each way of playing.`);
  report("Thrifty, first battles won", share(thrifty, "The first battle is won"), 0.85, 0.98);
  report("Free, first battles won", share(free, "The first battle is won"), 0.85, 0.98);
  report("Thrifty, last battles won", share(thrifty, "The last battle is won"), 0.35, 0.6);
  report("Free, last battles won", share(free, "The last battle is won"));
  report("Thrifty, campaigns won", won(thrifty), 0.4, 0.6);
  report("Free, campaigns won", won(free), 0, won(thrifty).value - 0.1);
  report(
    "Free, a kind of ammunition gone by battle 6",
    share(free, "An ammunition stock is empty before the last battle"),
    0.5,
  );
  report("Free, the tanks stopped before the last", share(free, "The tanks stop before the last battle"), 0.5);
  report(
    "Free, no fuel at all before the last",
    shareOf(free, ({ battles }) => battles.slice(0, HOUSE_RULES.battles - 1).some(({ stocks }) => stocks.fuel === 0)),
    0.5,
  );
  report("Thrifty, the tanks stopped before the last", share(thrifty, "The tanks stop before the last battle"));
  report(
    "Victors a third ancient or more",
    shareOf(victors, ({ ancients, moderns }) => 2 * ancients >= moderns),
    0.5,
  );
  report(
    "Victors with a Roman unit",
    shareOf(victors, ({ defectors }) => defectors > 0),
    0.5,
  );
  for (const [place, trick] of tricks.entries()) report(trick, won(others[place] ?? []), 0, won(thrifty).value);
  report("Thrifty, easier preset", won(easier), won(thrifty).value + 0.1);
  report("Thrifty, harder preset", won(harder), 0, won(thrifty).value - 0.1);
  const clubs = Object.keys(COLLECTIONS).flatMap((name) => POLICY_IDS.map((policy) => `${name}, firing ${policy}`));
  for (const [place, club] of clubs.entries()) report(club, won(others[tricks.length + place] ?? []));
}

if (isMainThread) await tune();
else expose(playTricks, nodeEndpoint(parentPort as MessagePort));
