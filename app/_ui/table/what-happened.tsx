import type { ReactNode } from "react";
import { ToldLines } from "@/app/_ui/battle/battle-log";
import { DrawnCounters } from "@/app/_ui/battle/counters";
import type { RecentDamage, Report } from "@/lib/battle/report";

/** The latest step, kept short enough to leave the table in sight. */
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
        <ToldLines report={{ ...report, tableInstructions: [] }} />
      </div>
    </div>
  );
}

/** The harm done in steps that have gone by, which a player may have looked away from. */
export function Meanwhile({ harms }: { harms: RecentDamage }): ReactNode {
  const told = harms.filter(Boolean);
  if (told.length === 0) return null;
  return (
    <p tabIndex={0} className="max-h-[11dvh] overflow-y-auto bg-glow px-2 py-1 text-sm lg:max-h-[24dvh]">
      <b className="font-semibold">Since your last move:</b> {told.join(". ")}.
    </p>
  );
}
