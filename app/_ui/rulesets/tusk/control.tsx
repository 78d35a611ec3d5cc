import type { ReactNode } from "react";
import { entriesOf, Pick } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import { type Reaction, REACTIONS } from "@/lib/rulesets/tusk/ants";
import { controlCost } from "@/lib/rulesets/tusk/control";
import type { Battle } from "@/lib/rulesets/tusk/schemas";
import { counted } from "@/lib/util/words";

export function Control({ battle, unitId, targetId }: { battle: Battle; unitId: string; targetId: string }): ReactNode {
  const [{ cm, order }, revise] = usePicks({ cm: 0, order: undefined as Reaction | undefined });
  const band = battle.tables.rules.controlBand;
  const bands = Array.from(
    { length: battle.points ?? 1 },
    (_, index) => [index * band, `${(index + 1) * band} cm`] as const,
  );
  return (
    <>
      <Pick question="Nearer than" options={bands} value={cm} onPick={(to) => revise({ cm: to })} />
      <Pick
        question="Order"
        options={[[undefined, "None"], ...entriesOf(REACTIONS)]}
        value={order}
        onPick={(to) => revise({ order: to })}
      />
      <Resolve action={{ type: "control", unitId, targetId, cm, order }}>
        Control it for {counted(controlCost(battle, cm, order !== undefined), "point")}
      </Resolve>
    </>
  );
}
