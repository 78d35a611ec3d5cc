import { useState } from "react";
import { isSameValue } from "@/app/_ui/common/draft";
import type { Mission } from "@/lib/campaign/missions/schemas";
import type { Editing } from "./mission-draft";
import { type Thing, thingsOf, withPlanOf } from "./things";

export interface PlanEditing extends Editing {
  selected?: Thing;
  /** By its key. An empty one selects nothing. */
  select(key: string): void;
  /** Undoes the last change to the plan, if there is one. */
  takeBack?(): void;
}

const MOST_STEPS_BACK = 100;

/** Adds a selection, and a memory of the plan before each change to it. */
export function usePlanEditing({ mission, onChange }: Editing): PlanEditing {
  const [selectedKey, select] = useState("");
  const [earlier, setEarlier] = useState<readonly Mission[]>([]);
  const [last, ...older] = earlier;
  return {
    mission,
    selected: thingsOf(mission).find(({ key }) => key === selectedKey),
    select,
    onChange(changed) {
      if (!isSameValue(withPlanOf(mission, changed), mission))
        setEarlier([mission, ...earlier].slice(0, MOST_STEPS_BACK));
      onChange(changed);
    },
    takeBack:
      last &&
      (() => {
        setEarlier(older);
        onChange(withPlanOf(mission, last));
      }),
  };
}
