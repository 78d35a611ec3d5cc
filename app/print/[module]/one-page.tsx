"use client";

import type { ReactNode } from "react";
import { useKit } from "@/app/_modules/kit";
import { Paper } from "@/app/_print/paper";
import { asEdited, QuickReference } from "@/app/_print/quick-reference";
import { useKeptTables } from "@/app/games/[module]/kept-tables";
import type { Sheet } from "@/lib/battle/sheet";

/** With the figures that this browser has typed over ours. */
export function ModuleOnOnePage({ moduleId }: { moduleId: string }): ReactNode {
  const { game } = useKit(moduleId);
  const { tables } = useKeptTables(game);
  const fitting = (sheets: readonly Sheet[]): Sheet[] =>
    sheets.filter(({ title }) => game.onOnePage?.includes(title) ?? true);
  const sheets = [...fitting(game.charts), ...fitting(game.tables.sheets).map((sheet) => asEdited(sheet, tables))];
  return (
    <Paper back={`/games/${game.id}`} title={game.name} aside={game.credit}>
      <QuickReference chapters={game.reference(tables).filter(({ screenOnly }) => !screenOnly)} sheets={sheets} />
    </Paper>
  );
}
