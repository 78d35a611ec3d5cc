import { Fragment, memo, type ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { type Report, STEPS_IN_VIEW } from "@/lib/battle/report";
import { chanceOfDraw, describeBag } from "@/lib/chance/bag";
import type { Draw } from "@/lib/chance/schemas";
import { percent } from "@/lib/util/words";
import { DrawnCounters } from "./counters";
import { RolledDice, StatedMark } from "./dice";

export function DrawLine({ draw, from, children }: { draw: Draw; from: string; children?: ReactNode }): ReactNode {
  return (
    <p className="hint">
      <DrawnCounters draw={draw} className="size-3.5" /> from {from} ({describeBag(draw.bag)}). {children}{" "}
      {draw.stated && <StatedMark />}
    </p>
  );
}

const Step = memo(function Step({ report }: { report: Report }): ReactNode {
  return (
    <>
      <p>
        {report.by && <b className="font-semibold">{report.by}: </b>}
        {report.lines.map((line, order) => (
          <Fragment key={order}>{typeof line === "string" ? line : <RolledDice roll={line} />} </Fragment>
        ))}
      </p>
      {report.draws.map((draw, order) => (
        <DrawLine key={order} draw={draw} from={draw.from}>
          <span className="chance">
            Chance of that draw: {percent(chanceOfDraw(draw))}. {draw.odds}
          </span>
        </DrawLine>
      ))}
    </>
  );
});

interface LogProps {
  log: readonly Report[];
  /** For a log that slides on as the battle does. */
  keys?: readonly string[];
  latestFirst?: boolean;
}

export function BattleLog({ log, keys, latestFirst }: LogProps): ReactNode {
  const steps = log
    .map((report, place) => ({ report, key: keys?.[place] ?? place }))
    .filter(({ report }) => report.lines.length > 0);
  const shown = latestFirst ? steps.toReversed() : steps;
  const order =
    shown.length < STEPS_IN_VIEW ? "latest first" : `the latest ${shown.length} steps; all of it when the battle ends`;
  return (
    <Section title="Battle log" className="battle-log max-w-4xl" aside={latestFirst && order}>
      {shown.length === 0 && <p className="hint">Nothing has happened yet. Every step will be written here.</p>}
      {log.some(({ draws }) => draws.length > 0) && (
        <label className="hint -mt-2 flex min-h-11 w-fit items-center gap-2">
          <input type="checkbox" /> Show the chance of each draw
        </label>
      )}
      <ol className="space-y-2">
        {shown.map(({ report, key }, place) => (
          <li key={key}>
            {report.when !== shown[place - 1]?.report.when && (
              <h3 className="display pt-2 tracking-wide text-muted">{report.when}</h3>
            )}
            <Step report={report} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function ReportLines({ report }: { report: Report }): ReactNode {
  return (
    <ul className="space-y-0.5 text-left text-sm leading-tight lg:text-base">
      {report.lines.map((line, order) => (
        <li
          key={order}
          className={`px-1 ${report.tableInstructions.some((instruction) => instruction === line) ? "bg-glow font-semibold" : ""}`}
        >
          {typeof line === "string" ? line : <RolledDice roll={line} className="drawn size-5 lg:size-6" />}
        </li>
      ))}
    </ul>
  );
}

/** In place of a result that only the server can give. */
export function Awaited(): ReactNode {
  return <p className="display py-2 text-center text-xl text-muted">The result is on its way…</p>;
}

/** The outcome of the latest draw, large enough to read at arm's length. */
export function LatestDraw({ report, brief }: { report: Report; brief?: boolean }): ReactNode {
  // The draws of several melees at once are left to the log.
  if (brief || report.draws.length > 2)
    return (
      <p className="display text-center leading-tight lg:text-2xl">
        {report.harm ?? (report.draws.length > 2 ? "Every melee is a tie" : "The melee is a tie")}.
      </p>
    );
  return (
    <div className="space-y-1 text-center">
      <div className="flex flex-wrap justify-center gap-x-6 gap-y-1">
        {report.draws.map((draw, order) => (
          <div key={order}>
            <DrawnCounters
              draw={draw}
              className={`drawn ${report.draws.length > 1 ? "size-5 lg:size-7" : "size-7 lg:size-10"}`}
            />
            {report.draws.length > 1 && <p className="text-xs text-muted">from {draw.from}</p>}
            {draw.stated && <StatedMark />}
          </div>
        ))}
      </div>
      <p className="display text-2xl leading-tight lg:text-3xl">{report.headline}</p>
      <ReportLines report={report} />
    </div>
  );
}

/** One step of a replay, kept short enough to leave the table in sight. */
export function WhatHappened({ report }: { report?: Report }): ReactNode {
  if (!report || report.lines.length === 0) return null;
  return (
    <div role="group" aria-label="What just happened" className="space-y-1 border-b border-line pb-2">
      <div className="flex flex-wrap items-center gap-x-4">
        {report.draws.map((draw, order) => (
          <DrawnCounters key={order} draw={draw} className="drawn size-5 lg:size-7" />
        ))}
        {report.headline && <p className="display text-xl leading-tight lg:text-2xl">{report.headline}</p>}
      </div>
      <div tabIndex={0} className="max-h-[13dvh] overflow-y-auto lg:max-h-[36dvh]">
        <ReportLines report={{ ...report, tableInstructions: [] }} />
      </div>
    </div>
  );
}
