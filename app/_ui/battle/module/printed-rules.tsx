"use client";

import type { ReactNode } from "react";
import { Paper } from "@/app/_ui/common/paper";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { cellAt, type Sheet, withValues } from "@/lib/battle/sheet";
import { QuickReference } from "../rules-reference";
import { useModule } from "../ruleset-ui";
import { useSavedTables } from "./editable-tables";

interface Props {
  rulesetId: string;
  /** The module's tables, with the GM's figures filled in. */
  tables: unknown;
  back: string;
  tools: ReactNode;
}

/** The tables needed in play, and any other in which a figure has been changed. */
export function ModulePrintedRules({ rulesetId, tables, back, tools }: Props): ReactNode {
  const ruleset = useModule(rulesetId);
  const isNeeded = ({ title }: Sheet): boolean => ruleset.onOnePage?.includes(title) ?? true;
  const isChanged = ({ fields }: Sheet): boolean =>
    fields.some(({ path, standard }) => cellAt(tables, path) !== standard);
  const ours = ruleset.tables.sheets.filter((sheet) => isNeeded(sheet) || isChanged(sheet));
  const sheets = [
    ...ruleset.charts.filter(isNeeded),
    ...ours.map((sheet) => ({ ...withValues(sheet, tables), title: `${sheet.title} *` })),
  ];
  return (
    <Paper back={back} title={ruleset.name} aside={ruleset.credit} tools={tools}>
      <QuickReference chapters={ruleset.chapters(tables).filter(({ screenOnly }) => !screenOnly)} sheets={sheets} />
    </Paper>
  );
}

export function PrintedWithSavedTables({ ruleset }: { ruleset: ModuleRuleset }): ReactNode {
  const { tables } = useSavedTables(ruleset);
  const tools = <p className="hint">With the tables saved in this browser. A campaign prints its own, under Rules.</p>;
  return <ModulePrintedRules rulesetId={ruleset.id} tables={tables} back={`/games/${ruleset.id}`} tools={tools} />;
}
