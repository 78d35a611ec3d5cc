"use client";

import type { ReactNode } from "react";
import { useKit } from "@/app/_modules/kit";
import { ModuleOnOnePage } from "@/app/_print/module-on-one-page";
import { useKeptTables } from "@/app/games/[module]/kept-tables";

export function WithKeptTables({ moduleId }: { moduleId: string }): ReactNode {
  const { tables } = useKeptTables(useKit(moduleId).game);
  const tools = <p className="hint">With the tables saved in this browser. A campaign prints its own, under Rules.</p>;
  return <ModuleOnOnePage moduleId={moduleId} tables={tables} back={`/games/${moduleId}`} tools={tools} />;
}
