import type { ReactNode } from "react";
import { Ask, entriesOf, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import { Stepper } from "@/app/_ui/common/stepper";
import { antsOf } from "@/lib/rulesets/tusk/battle";
import { type Obstacle, OBSTACLES } from "@/lib/rulesets/tusk/constants";
import { LINGERING_KILLS, spanOf, whyStopped } from "@/lib/rulesets/tusk/obstacles";
import type { Battle } from "@/lib/rulesets/tusk/schemas";
import { LIMITS } from "@/lib/util/limits";
import { toggled } from "@/lib/util/lists";
import { Bases, TestOdds } from "./bases";

/** Those that are on the table, and that some ant could get past. */
function obstaclesIn(battle: Battle): [Obstacle, string][] {
  return entriesOf(OBSTACLES).filter(([obstacle]) => {
    if (obstacle === "bait" || obstacle === "insecticide") return battle.marked[obstacle];
    return antsOf(battle).some((ant) => !whyStopped(obstacle)(battle, ant));
  });
}

export function CrossingButton({ battle, onTap }: { battle: Battle; onTap(): void }): ReactNode {
  if (obstaclesIn(battle).length === 0) return null;
  return (
    <button type="button" className="button w-full" onClick={onTap}>
      In an ant’s path…
    </button>
  );
}

export function Crossing({ battle, onCancel }: { battle: Battle; onCancel(): void }): ReactNode {
  const obstacles = obstaclesIn(battle);
  const [{ obstacle, unitIds, cm }, revise] = usePicks({
    obstacle: obstacles.at(-1)?.[0] ?? "water",
    unitIds: [] as string[],
    cm: 5,
  });
  const ants = antsOf(battle).filter(({ id }) => unitIds.includes(id));
  return (
    <Bases
      battle={battle}
      picked={unitIds}
      onTap={(unit) =>
        unit.kind === "ant" &&
        !whyStopped(obstacle)(battle, unit) &&
        (() => revise({ unitIds: toggled(unitIds, unit.id) }))
      }
      onCancel={onCancel}
    >
      <Pick
        question="In its path"
        options={obstacles}
        value={obstacle}
        onPick={(to) => revise({ obstacle: to, unitIds: [] })}
      />
      {obstacle === "gap" && (
        <Ask question={`The chain spans ${spanOf(battle, ants)} cm. The gap, in cm:`}>
          <Stepper of="the gap" value={cm} min={1} max={LIMITS.inches} onChange={(to) => revise({ cm: to })} />
        </Ask>
      )}
      {obstacle === "insecticide" && <TestOdds of="Each ant" test={{ dice: 1, needed: LINGERING_KILLS }} />}
      {ants.length > 0 ? (
        <Resolve action={{ type: "cross", unitIds, obstacle, cm }}>Cross</Resolve>
      ) : (
        <Prompt>Tap the ants that cross it. Any that you cannot tap stop at its edge.</Prompt>
      )}
    </Bases>
  );
}
