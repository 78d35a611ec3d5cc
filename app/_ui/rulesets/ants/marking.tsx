import type { ReactNode } from "react";
import { Prompt } from "@/app/_ui/battle/module/controls";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { facesOf } from "@/lib/chance/dice";
import type { Action } from "@/lib/rulesets/ants/actions";
import { TABLE_FEET } from "@/lib/rulesets/ants/constants";
import { whyCannotMark } from "@/lib/rulesets/ants/movement";
import type { Battle, Mark } from "@/lib/rulesets/ants/schemas";
import { toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { Colonies, EndPhase } from "./colonies";

function Edge({ battle, edge, baseIds }: { battle: Battle; edge: Mark["edge"]; baseIds: string[] }): ReactNode {
  const { act } = usePlay();
  return (
    <div className="grid grid-cols-8">
      {facesOf(TABLE_FEET).map((foot) => {
        const action: Action = { type: "mark", baseIds, edge, foot };
        const here = battle.units.filter(({ mark }) => mark?.edge === edge && mark.foot === foot).length;
        return (
          <ActionButton
            key={foot}
            aria-label={`The ${edge} edge, foot ${foot}: ${counted(here, "base")}`}
            className={`border border-muted px-0 ${here > 0 ? "bg-glow" : "text-muted"}`}
            disabled={baseIds.length === 0}
            onPress={() => act(action)}
          >
            {here > 0 ? `×${here}` : `${foot} ft`}
          </ActionButton>
        );
      })}
    </div>
  );
}

export function Marking({ battle }: { battle: Battle }): ReactNode {
  const [{ picked }, revise, cancel] = usePicks({ picked: [] as string[] });
  const unmarked = battle.units.filter((base) => base.side === "ants" && !base.mark).map((base) => base.id);
  const baseIds = picked.length > 0 ? picked : unmarked;
  return (
    <Colonies
      battle={battle}
      picked={picked}
      onCancel={picked.length > 0 && cancel}
      card={(base) => ({
        note: unmarked.includes(base.id) && "Not marked",
        onTap: !whyCannotMark(battle, base) && (() => revise({ picked: toggled(picked, base.id) })),
      })}
    >
      <Prompt>
        {picked.length > 0 && `Tap the place on the map for ${counted(picked.length, "base")}.`}
        {picked.length === 0 &&
          (unmarked.length > 0
            ? `Termite player, look away. Tap some ants, then their place on the map. With none tapped, all ${unmarked.length} unmarked go there.`
            : "Every base is marked. Tap any to move its mark.")}
      </Prompt>
      <div>
        <Edge battle={battle} edge="left" baseIds={baseIds} />
        <p className="flex justify-between bg-well px-2 py-3 text-sm">
          <span>Termites start here</span> <span>The far edge</span>
        </p>
        <Edge battle={battle} edge="right" baseIds={baseIds} />
      </div>
      {unmarked.length === 0 && (
        <EndPhase battle={battle} main>
          Hide the map
        </EndPhase>
      )}
    </Colonies>
  );
}
