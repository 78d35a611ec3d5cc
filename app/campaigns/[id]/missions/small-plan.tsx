"use client";

import type { ReactNode } from "react";
import { PlanDrawing, type PlanProps } from "@/app/_ui/rulesets/time-conquistadors/missions/plan-drawing";

/** A client component, so that the page carries each plan's figures and not a second copy of its drawing. */
export function SmallPlan(props: PlanProps): ReactNode {
  return <PlanDrawing {...props} className="w-28 shrink-0 sm:w-32" />;
}
