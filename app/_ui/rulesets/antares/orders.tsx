import type { ReactNode } from "react";
import { ChipChoice, entriesOf, NoRollButton, Odds, Prompt, YesNoOdds, zeroTo } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { chanceOf } from "@/lib/chance/dice";
import { diceInBag, enemyOf, whyNoOrder } from "@/lib/rulesets/antares/battle";
import { ADVANCE_INCHES, type Order, ORDERS, RUN_INCHES, SIDE_IDS, SIDES } from "@/lib/rulesets/antares/constants";
import { D10 } from "@/lib/rulesets/antares/rolls";
import { HOLDING_RULE } from "@/lib/rulesets/antares/scenarios";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { objectivesOf } from "@/lib/rulesets/antares/screen/maps";
import { commandFaces, needsTest } from "@/lib/rulesets/antares/turn";
import { capitalised, counted } from "@/lib/util/words";
import { AntaresBoard, type StageProps } from "./board";

export function Bag({ battle }: { battle: Battle }): ReactNode {
  const dice = diceInBag(battle, "algoryn") + diceInBag(battle, "concord");
  const odds = new Map(SIDE_IDS.map((side) => [side, diceInBag(battle, side) / dice]));
  return (
    <AntaresBoard battle={battle}>
      <Odds of={`${dice} dice in the bag`} odds={odds} names={entriesOf(SIDES)} />
      <NoRollButton action={{ type: "draw" }} main>
        Draw a die
      </NoRollButton>
      <div role="group" aria-label="Drawn from my own bag" className="flex items-center gap-2">
        <span className="hint shrink-0">Or I drew</span>
        {SIDE_IDS.map((side) => (
          <NoRollButton key={side} action={{ type: "draw", side }}>
            {SIDES[side]}
          </NoRollButton>
        ))}
      </div>
    </AntaresBoard>
  );
}

const ORDER_HINTS: Record<Order, string> = {
  fire: "It stands and shoots.",
  advance: `It moves up to ${ADVANCE_INCHES}″, then may shoot at −1.`,
  run: `It moves up to ${RUN_INCHES}″, and does not shoot.`,
  rally: "It stands and shakes off pins.",
  down: "It does nothing, and hits on it are rolled again.",
};

function OrderTest({ battle, squad }: { battle: Battle; squad: Squad }): ReactNode {
  const faces = commandFaces(battle, squad);
  return (
    <YesNoOdds
      of={`With ${counted(squad.pins, "pin")} it needs ${faces.length} or less`}
      chance={chanceOf(faces, D10)}
      yes="Obeys"
      no="Goes Down"
    />
  );
}

export function Orders({ battle, stage }: StageProps<"order">): ReactNode {
  const ready = battle.units.filter((squad) => !whyNoOrder(battle, squad));
  const [{ pickedId, order }, revise] = usePicks({ pickedId: "", order: "fire" as Order });
  const squad = ready.find(({ id }) => id === pickedId) ?? ready[0];
  const unitId = squad?.id;
  return (
    <AntaresBoard
      battle={battle}
      picked={[unitId]}
      card={(other) => (ready.includes(other) ? { onTap: () => revise({ pickedId: other.id }) } : {})}
    >
      <Prompt>
        {SIDES[stage.side]} act with <b>{squad?.name}</b>
        {ready.length > 1 && ", or tap another unit"}. {ORDER_HINTS[order]}
      </Prompt>
      <ChipChoice
        question="Order"
        options={ORDERS.map((option) => [option, capitalised(option)])}
        value={order}
        onPick={(picked) => revise({ order: picked })}
      />
      {squad && needsTest(squad, order) && <OrderTest battle={battle} squad={squad} />}
      <RollButton action={{ type: "order", unitId, order }}>Give the order</RollButton>
    </AntaresBoard>
  );
}

export function Objectives({ battle }: { battle: Battle }): ReactNode {
  const [held, revise] = usePicks({ algoryn: 0, concord: 0 });
  const most = objectivesOf(battle).length;
  return (
    <AntaresBoard battle={battle}>
      <Prompt>Time is up. {HOLDING_RULE}</Prompt>
      {SIDE_IDS.map((side) => (
        <ChipChoice
          key={side}
          question={`${SIDES[side]} hold`}
          options={zeroTo(most)}
          value={held[side]}
          onPick={(count) => revise({ [side]: count, [enemyOf(side)]: Math.min(held[enemyOf(side)], most - count) })}
        />
      ))}
      <RollButton action={{ type: "countObjectives", ...held }}>End the battle</RollButton>
    </AntaresBoard>
  );
}
