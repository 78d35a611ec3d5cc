import { sum } from "es-toolkit";
import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { percent } from "@/lib/util/words";

interface Props {
  title: string;
  chances: Readonly<Record<string, number>>;
  /** Left out, the outcomes are counts. */
  names?: Readonly<Record<string, string>>;
  /** The chance that fills a bar, shared by charts that stand side by side. */
  longest: number;
}

export function Chart({ title, chances, names, longest }: Props): ReactNode {
  const outcomes = names ? Object.keys(names) : Object.keys(chances).toSorted((a, b) => Number(a) - Number(b));
  const rows = outcomes.map((outcome) => ({ outcome, chance: chances[outcome] ?? 0 }));
  const mean = sum(rows.map(({ outcome, chance }) => Number(outcome) * chance));
  return (
    <Section title={title} aside={!names && `${mean.toFixed(2)} on average`}>
      <table className="w-full tabular-nums">
        <thead className="text-sm text-muted">
          <tr className="*:font-normal">
            <th scope="col" className="text-left">
              Result
            </th>
            <th scope="col" colSpan={2} className="text-right">
              Chance
            </th>
            {!names && (
              <th scope="col" className="pl-3 text-right whitespace-nowrap">
                Or more
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ outcome, chance }, index) => (
            <tr key={outcome}>
              <th scope="row" className="pr-3 text-left font-semibold whitespace-nowrap">
                {names?.[outcome] ?? outcome.replace("-", "−")}
              </th>
              <td className="w-full py-0.5">
                <div className="h-6 bg-republic" style={{ width: `${(chance / longest) * 100}%` }} />
              </td>
              <td className="pl-2 text-right whitespace-nowrap">{percent(chance)}</td>
              {!names && (
                <td className="pl-3 text-right whitespace-nowrap text-muted">
                  {percent(sum(rows.slice(index).map((row) => row.chance)))}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
