"use client";

import type { ReactNode } from "react";
import { StillTable } from "@/app/_ui/table/still-table";
import type { Report } from "@/lib/battle/ruleset";
import type { ScreenBattle } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { tableGameOf } from "./table-game";

export function PastTable({ battle, ...shown }: { battle: ScreenBattle; latest?: Report; step: number }): ReactNode {
  return <StillTable game={tableGameOf(battle)} {...shown} />;
}
