import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/battle-layout";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Board } from "@/app/_ui/battle/module/board";
import { destroyedBy, diceInBag, isAlive } from "@/lib/rulesets/antares/battle";
import type { Battle, Squad, Stage, StageAt } from "@/lib/rulesets/antares/schemas";
import { capitalised, counted } from "@/lib/util/words";

export interface StageProps<Name extends Stage["at"]> {
  battle: Battle;
  stage: StageAt<Name>;
}

interface Props {
  battle: Battle;
  picked?: readonly (string | undefined)[];
  card?(squad: Squad): Partial<Card>;
  onCancel?: (() => void) | false;
  children: ReactNode;
}

export function squadNote(squad: Squad): string {
  if (!isAlive(squad)) return "Destroyed";
  const notes = [squad.order && capitalised(squad.order), squad.pins > 0 && counted(squad.pins, "pin")];
  return notes.filter(Boolean).join(", ");
}

export function AntaresBoard({ battle, picked = [], card, onCancel, children }: Props): ReactNode {
  return (
    <Board
      units={battle.units}
      card={(squad) => ({
        state: <HitBoxes hits={squad.raised.length - squad.models.length} strength={squad.raised.length} />,
        note: squadNote(squad),
        lost: !isAlive(squad),
        selected: picked.includes(squad.id),
        ...card?.(squad),
      })}
      standing={(side) => `${diceInBag(battle, side)} to act, ${counted(destroyedBy(battle, side), "kill")}`}
      onCancel={onCancel}
    >
      {children}
    </Board>
  );
}
