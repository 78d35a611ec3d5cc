"use client";

import { type ReactNode, useMemo } from "react";
import { FanChart, FanLegend } from "@/app/_ui/campaign/forecast/fan-chart";
import { Chance, PolicyTable } from "@/app/_ui/campaign/forecast/policy-table";
import { Progress } from "@/app/_ui/campaign/forecast/progress";
import { useStudy } from "@/app/_ui/campaign/forecast/use-job";
import { Notice, Section } from "@/app/_ui/common/page-parts";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import type { Campaign } from "@/lib/campaign/campaign";
import { type Estimate, percentagePoints, type Spread, spreadInWords } from "@/lib/campaign/forecast/estimates";
import {
  battlesAhead,
  campaignTrials,
  type Depletion,
  type Forecast,
  forecastFrom,
} from "@/lib/campaign/forecast/forecast";
import { figure } from "@/lib/util/words";

/** For each of the two policies. */
const RUNS = 200;

function inWords({ already, chance, battle }: Depletion): ReactNode {
  if (already) return "Already";
  if (!battle) return "Never";
  return (
    <>
      In {Math.max(1, percentagePoints(chance.value))}% of campaigns{" "}
      <span className="hint block">at battle {spreadInWords(battle)}</span>
    </>
  );
}

const ROWS: Record<string, (forecast: Forecast) => ReactNode> = {
  "The Republic wins the campaign": ({ victory }) => <Chance of={victory.republic} large />,
  "The tanks stop": ({ tanksStop }) => inWords(tanksStop),
  "The guns fall silent": ({ gunsFallSilent }) => inWords(gunsFallSilent),
  "Ancient units at the end": ({ ancients }) => spreadInWords(ancients.at(-1) as Spread),
};

function battleRows(campaign: Campaign): Record<string, (forecast: Forecast) => ReactNode> {
  const row = (place: number) =>
    function Won({ wins }: Forecast): ReactNode {
      return <Chance of={wins[place] as Estimate} />;
    };
  return Object.fromEntries(
    Array.from({ length: battlesAhead(campaign) }, (_, place) => [
      `Battle ${campaign.results.length + 1 + place}`,
      row(place),
    ]),
  );
}

export function CampaignForecast({ campaign, seed }: { campaign: Campaign; seed: number }): ReactNode {
  const trials = useMemo(() => campaignTrials(campaign), [campaign]);
  const run = useStudy({ trials, runs: RUNS, seed });
  const { samples = [], done = 0 } = run.answer ?? {};
  const forecasts = samples.map((some) => forecastFrom(campaign, some));
  const fought = campaign.results.length;
  return (
    <>
      <Progress run={run} sofar={`${figure(2 * done)} of ${figure(2 * RUNS)} campaigns`} />
      {forecasts.some(({ undecided }) => undecided) && (
        <Notice>
          A forecast looks {battlesAhead(campaign)} battles ahead at most. A campaign that is still open then is not
          counted as won.
        </Notice>
      )}
      <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-2">
        <Section title="Spend it or keep it?" className="space-y-2">
          <PolicyTable caption="The campaign" figures={forecasts} rows={ROWS} />
          <p className="hint">
            This assumes that the computer plays both sides, and people will do otherwise. It marches on the suggested
            towns with its tanks, takes every recruit, arms the prisoners when outnumbered, and holds nothing back in
            the last battle. Beside a chance is its margin of error, and in brackets the range of 8 campaigns in 10.
          </p>
        </Section>
        <Section title="Battles won">
          <PolicyTable caption="Each battle" figures={forecasts} rows={battleRows(campaign)} />
        </Section>
      </div>
      {forecasts.length > 0 && (
        <Section title="What is left" className="space-y-3">
          <FanLegend />
          <div className="grid gap-x-10 gap-y-3 sm:grid-cols-2 xl:grid-cols-3">
            {STOCKS.map((stock) => (
              <FanChart
                key={stock}
                title={STOCK_NAMES[stock]}
                fought={fought}
                fans={forecasts.map(({ stocks }) => stocks[stock])}
              />
            ))}
            <FanChart title="Ancient units serving" fought={fought} fans={forecasts.map(({ ancients }) => ancients)} />
          </div>
        </Section>
      )}
    </>
  );
}
