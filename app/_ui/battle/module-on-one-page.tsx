"use client";

import type { ReactNode } from "react";
import { Paper } from "@/app/_ui/common/paper";
import { cellAt, type Sheet } from "@/lib/battle/sheet";
import { asEdited, QuickReference } from "./quick-reference";
import { useRulesetUi } from "./ruleset-ui";

interface Props {
  moduleId: string;
  /** The module's tables, with the GM's figures filled in. */
  tables: unknown;
  back: string;
  tools: ReactNode;
}

/** The tables needed in play, and any other in which a figure has been changed. */
export function ModuleOnOnePage({ moduleId, tables, back, tools }: Props): ReactNode {
  const { game } = useRulesetUi(moduleId);
  const isNeeded = ({ title }: Sheet): boolean => game.onOnePage?.includes(title) ?? true;
  const isChanged = ({ fields }: Sheet): boolean =>
    fields.some(({ path, standard }) => cellAt(tables, path) !== standard);
  const ours = game.tables.sheets.filter((sheet) => isNeeded(sheet) || isChanged(sheet));
  const sheets = [...game.charts.filter(isNeeded), ...ours.map((sheet) => asEdited(sheet, tables))];
  return (
    <Paper back={back} title={game.name} aside={game.credit} tools={tools}>
      <QuickReference chapters={game.reference(tables).filter(({ screenOnly }) => !screenOnly)} sheets={sheets} />
    </Paper>
  );
}
