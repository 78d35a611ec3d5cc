import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { ReactNode } from "react";
import { type Spread, spreadInWords } from "@/lib/campaign/forecast/estimates";
import { POLICIES, type Policy, POLICY_IDS } from "@/lib/campaign/forecast/policies";

const FRAME = { width: 360, height: 190, left: 40, right: 348, top: 8, bottom: 154 };
const MOST_TICKS = 10;

// They differ in pattern as well as colour.
const PENS: Record<Policy, { stroke: string; strokeDasharray?: string }> = {
  freely: { stroke: "var(--color-rome)", strokeDasharray: "7 4" },
  thriftily: { stroke: "var(--color-republic)" },
};

export function FanLegend(): ReactNode {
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

interface Props {
  title: string;
  /** The battles fought by today. */
  fought: number;
  /** For each policy: today, and then after each battle. */
  fans: readonly (readonly Spread[])[];
}

export function FanChart({ title, fought, fans }: Props): ReactNode {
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
