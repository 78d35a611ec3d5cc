"use client";

import type { ReactNode } from "react";
import { ModuleOnOnePage } from "@/app/_ui/battle/module-on-one-page";
import { useRulesetUi } from "@/app/_ui/battle/ruleset-ui";
import { useKeptTables } from "@/app/games/[module]/kept-tables";

export function WithKeptTables({ moduleId }: { moduleId: string }): ReactNode {
  const { tables } = useKeptTables(useRulesetUi(moduleId).game);
  const tools = <p className="hint">With the tables saved in this browser. A campaign prints its own, under Rules.</p>;
  return <ModuleOnOnePage moduleId={moduleId} tables={tables} back={`/games/${moduleId}`} tools={tools} />;
}
