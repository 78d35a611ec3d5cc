"use client";

import { noop } from "es-toolkit";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { useTableModel } from "@/app/_ui/battle/ruleset-ui";
import type { BattleState } from "@/lib/battle/battle";
import type { Report } from "@/lib/battle/report";
import { battlefieldOf, useFraming, useViewing } from "./framing";
import type { Drag } from "./gestures";
import { usePlayback } from "./playback";
import { ScoreBar } from "./score-bar";
import { ViewButtons } from "./table-layout";
import { TableView } from "./table-view";

interface Props {
  rulesetId: string;
  battle: BattleState;
  latest?: Report;
  step: number;
}

/** Until the table is zoomed, a swipe over it is left to scroll the page. */
const PAGE_SCROLL: Drag = { to: noop, drop: noop, cancel: noop };

/** A table within a page, for results and replays. */
export function StillTable({ rulesetId, battle, latest, step }: Props): ReactNode {
  const model = useTableModel(rulesetId, battle);
  const table = useRef<HTMLDivElement>(null);
  const viewing = useViewing(model);
  const playback = usePlayback(model, step, latest);
  const { bases } = playback.shown.screen;
  const { measure } = viewing.camera;
  useFraming(viewing, model, { scene: battlefieldOf(model, bases) });
  return (
    <div style={{ "--pace": playback.pace } as CSSProperties}>
      <div className="flex border-2 border-b-0 border-night bg-night text-chalk">
        <ScoreBar playback={playback} className="min-w-0 grow" />
        <ViewButtons viewing={viewing} />
      </div>
      <div
        className={`relative grid h-[max(18rem,min(100dvh-19rem,110vw))] ${viewing.isManual ? "" : "*:touch-pan-y"}`}
      >
        <div ref={measure} />
        <TableView
          ref={table}
          {...{ viewing, playback, bases }}
          handlers={{ tap: playback.skip, grab: () => (viewing.isManual ? null : PAGE_SCROLL) }}
        />
      </div>
      {model.footnote}
    </div>
  );
}
