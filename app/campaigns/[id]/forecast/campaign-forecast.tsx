"use client";

import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import { type ReactNode, useMemo } from "react";
import { Progress, useStudy } from "@/app/_ui/campaign/forecast/jobs";
import { Chance, PolicyTable } from "@/app/_ui/campaign/forecast/policy-table";
import { Notice, Section } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { POLICIES, type Policy, POLICY_IDS } from "@/lib/campaign/forecast/autoplay";
import { type Estimate, percentagePoints, type Spread, spreadInWords } from "@/lib/campaign/forecast/estimates";
import {
  battlesAhead,
  campaignTrials,
  type Depletion,
  type Forecast,
  forecastFrom,
} from "@/lib/campaign/forecast/forecast";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { formatNumber } from "@/lib/util/words";

const FRAME = { width: 360, height: 190, left: 40, right: 348, top: 8, bottom: 154 };
const MOST_TICKS = 10;

// They differ in pattern as well as colour.
const PENS: Record<Policy, { stroke: string; strokeDasharray?: string }> = {
  freely: { stroke: "var(--color-rome)", strokeDasharray: "7 4" },
  thriftily: { stroke: "var(--color-republic)" },
};

function FanLegend(): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-5 text-sm">
      {POLICY_IDS.map((policy) => (
        <span key={policy} className="font-semibold">
          <svg width={26} height={10} aria-hidden className="inline">
            <path d="M0 5H26" strokeWidth={2.5} {...PENS[policy]} />
          </svg>{" "}
          {POLICIES[policy]}
        </span>
      ))}
      <span className="text-muted">
        A line is the middle campaign. Its darker band holds half of them, and the lighter 8 in 10.
      </span>
    </p>
  );
}

interface FanChartProps {
  title: string;
  /** The battles fought by today. */
  fought: number;
  /** For each policy: today, and then after each battle. */
  fans: readonly (readonly Spread[])[];
}

function FanChart({ title, fought, fans }: FanChartProps): ReactNode {
  const steps = (fans[0] ?? []).map((_, step) => (step === 0 ? "Now" : String(fought + step)));
  const x = scaleLinear([0, Math.max(1, steps.length - 1)], [FRAME.left, FRAME.right]);
  const y = scaleLinear([0, Math.max(1, ...fans.flat().map(({ high }) => high))], [FRAME.bottom, FRAME.top]).nice(4);
  const across = (_: Spread, step: number): number => x(step);
  const band = (fan: readonly Spread[], from: keyof Spread, to: keyof Spread): string =>
    area<Spread>(
      across,
      (spread) => y(spread[from]),
      (spread) => y(spread[to]),
    )(fan) ?? "";
  return (
    <figure className="chart">
      <figcaption>
        <b>{title}</b>
      </figcaption>
      <svg
        viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
        role="img"
        aria-label={`${title}: a chart of the table below`}
        className="w-full fill-muted text-[13px]"
      >
        {y
          .ticks(4)
          .filter(Number.isInteger)
          .map((value) => (
            <g key={value}>
              <path
                d={`M${FRAME.left} ${y(value)}H${FRAME.right}`}
                className={value === 0 ? "stroke-muted" : "stroke-line"}
              />
              <text x={FRAME.left - 5} y={y(value) + 4} textAnchor="end">
                {value}
              </text>
            </g>
          ))}
        {steps.map(
          (tick, step) =>
            step % Math.ceil(steps.length / MOST_TICKS) === 0 && (
              <text key={tick} x={x(step)} y={FRAME.bottom + 16} textAnchor="middle">
                {tick}
              </text>
            ),
        )}
        <text x={FRAME.right} y={FRAME.height - 3} textAnchor="end">
          after battle
        </text>
        {fans.map((fan, place) => {
          const pen = PENS[POLICY_IDS[place] as Policy];
          return (
            <g key={place}>
              <path d={band(fan, "low", "high")} fill={pen.stroke} opacity={0.15} />
              <path d={band(fan, "lower", "upper")} fill={pen.stroke} opacity={0.22} />
              <path
                d={line<Spread>(across, ({ median }) => y(median))(fan) ?? ""}
                fill="none"
                strokeWidth={2.5}
                {...pen}
              />
            </g>
          );
        })}
      </svg>
      <details>
        <summary>As a table</summary>
        <table>
          <thead>
            <tr>
              {["After battle", ...Object.values(POLICIES)].map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {steps.map((tick, step) => (
              <tr key={tick}>
                <th scope="row">{tick}</th>
                {fans.map((fan, place) => (
                  <td key={place}>{spreadInWords(fan[step] as Spread)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}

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
      <Progress run={run} sofar={`${formatNumber(2 * done)} of ${formatNumber(2 * RUNS)} campaigns`} />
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
            {carriedStocks(campaign).map(({ id: stock, name }) => (
              <FanChart
                key={stock}
                title={name}
                fought={fought}
                fans={forecasts.map(({ stocks }) => stocks[stock] ?? [])}
              />
            ))}
            <FanChart title="Ancient units serving" fought={fought} fans={forecasts.map(({ ancients }) => ancients)} />
          </div>
        </Section>
      )}
    </>
  );
}
