import type { ReactNode } from "react";
import { POLICIES, POLICY_IDS } from "@/lib/campaign/forecast/autoplay";
import { type Estimate, percentagePoints, rangeInWords } from "@/lib/campaign/forecast/estimates";

/** A range any wider comes from too few games to make a headline of. */
const WIDEST_HEADLINE = 0.45;

export function Chance({ of, large }: { of: Estimate; large?: boolean }): ReactNode {
  const headline = large && of.high - of.low > WIDEST_HEADLINE ? "…" : `${percentagePoints(of.value)}%`;
  return (
    <>
      <span className={`figure ${large ? "text-4xl leading-none" : "text-lg leading-none"}`}>{headline}</span>{" "}
      <span className={`hint whitespace-nowrap ${large ? "block" : ""}`}>{rangeInWords(of)}</span>
    </>
  );
}

interface Props<Figures> {
  caption: string;
  /** For each policy, once there are any. */
  figures: readonly Figures[] | undefined;
  rows: Readonly<Record<string, (figures: Figures) => ReactNode>>;
}

/** Its rows stand empty until the first figures come, so that nothing below it jumps. */
export function PolicyTable<Figures>({ caption, figures, rows }: Props<Figures>): ReactNode {
  return (
    <table className="w-full table-fixed text-left leading-tight tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr className="text-sm">
          <td className="w-[32%]" />
          {POLICY_IDS.map((policy) => (
            <th key={policy} scope="col" className="pb-1 font-semibold">
              {POLICIES[policy]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([name, cell]) => (
          <tr key={name} className="border-t border-line *:py-1 *:pr-2">
            <th scope="row" className="text-sm font-semibold">
              {name}
            </th>
            {POLICY_IDS.map((policy, place) => {
              const own = figures?.[place];
              return <td key={policy}>{own ? cell(own) : <span className="text-muted">…</span>}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
