"use client";

import type { ReactNode } from "react";
import { StillTable } from "@/app/_ui/table/still-table";
import type { Report } from "@/lib/battle/ruleset";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import { useRulesetUi } from "./ruleset-ui";

export function PastTable({
  moduleId,
  battle,
  ...shown
}: {
  moduleId: string;
  battle: ModuleBattle;
  latest?: Report;
  step: number;
}): ReactNode {
  const game = useRulesetUi(moduleId).tableGameOf?.(battle);
  return game && <StillTable game={game} {...shown} />;
}
