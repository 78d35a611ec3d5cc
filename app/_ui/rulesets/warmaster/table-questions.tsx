import { type ReactNode, useState } from "react";
import { ChipChoice, entriesOf, Prompt, YesNoOdds } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act } from "@/app/_ui/table/table-model";
import { whyRefused } from "@/lib/battle/play";
import type { Action } from "@/lib/rulesets/warmaster/actions";
import { generalOf, moveCm, unitsById } from "@/lib/rulesets/warmaster/battle";
import { chanceToPass, totalOf } from "@/lib/rulesets/warmaster/command-rolls";
import { MOST_ROUNDS, STANDING_ORDERS } from "@/lib/rulesets/warmaster/constants";
import { isFirstStandingOrder, standingOrderCheck } from "@/lib/rulesets/warmaster/orders";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import type { Battle, Commander, Pending } from "@/lib/rulesets/warmaster/schemas";
import { cmBetween } from "@/lib/rulesets/warmaster/screen/measuring";
import { unitsInRangeOf } from "@/lib/rulesets/warmaster/screen/play";
import { roundAfterPursuit, roundIfItStands } from "@/lib/rulesets/warmaster/screen/previews";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { describeItems } from "./armies";
import { OrderOdds, STANDING_ORDER_EFFECTS } from "./command";
import { RoundOdds } from "./table-orders";

interface Props {
  battle: Battle;
  act: Act;
}

/** A button is highlighted only if it is the only one, so that the app does not steer the choice. */
function Answers({ act, answers }: { act: Act; answers: Record<string, Action> }): ReactNode {
  return (
    <div className="flex gap-2">
      {Object.entries(answers).map(([words, action], _, all) => (
        <ActionButton
          key={words}
          className={`grow ${all.length === 1 ? "button-main" : ""}`}
          onPress={() => act(action)}
        >
          {words}
        </ActionButton>
      ))}
    </div>
  );
}

function EvadeQuestion({ battle, unitId, act }: Props & { unitId: string }): ReactNode {
  const unit = byId(battle.units, unitId);
  const round = roundIfItStands(battle, unit);
  return (
    <>
      <Prompt>
        {unit.name} is charged, and may evade {moveCm(battle, unit)} cm.
      </Prompt>
      {round && <RoundOdds battle={battle} round={round} of="If it stands" />}
      <Answers act={act} answers={{ Stand: { type: "standFirm", unitId }, Evade: { type: "evade", unitId } }} />
    </>
  );
}

function FollowUpQuestion({ battle, unitIds, act }: Props & { unitIds: string[] }): ReactNode {
  const winners = unitsById(battle, unitIds);
  const round = roundAfterPursuit(battle, unitIds);
  const later = winners.some(({ done }) => done >= MOST_ROUNDS);
  return (
    <>
      <Prompt>
        The round goes to {listed(winners.map(({ name }) => name))}.
        {later && " A pursuit now is fought in the next combat phase."}
      </Prompt>
      {round && <RoundOdds battle={battle} round={round} of="After a pursuit" />}
      <Answers
        act={act}
        answers={{
          Stand: { type: "followUp", choice: "stand" },
          "Fall back": { type: "followUp", choice: "fallBack" },
          Pursue: { type: "followUp", choice: "pursue" },
        }}
      />
    </>
  );
}

export function Question({ battle, pending, act }: Props & { pending: Pending }): ReactNode {
  if (pending.at === "charged")
    return <EvadeQuestion battle={battle} unitId={pending.unitIds[0] as string} act={act} />;
  if (pending.at === "victory") return <FollowUpQuestion battle={battle} unitIds={pending.unitIds} act={act} />;
  return (
    pending.at === "portents" && (
      <>
        <OrderOdds needed={pending.order.needed} of="One re-roll in the battle" />
        <Answers
          act={act}
          answers={{
            "Let it fail": { type: "portents", reroll: false },
            "Read the portents": { type: "portents", reroll: true },
          }}
        />
      </>
    )
  );
}

export function StandingOrderForm({ battle, commander, act }: Props & { commander: Commander }): ReactNode {
  const [order, setOrder] = useState(commander.standing);
  const cm = cmBetween(battle, generalOf(battle, commander.side), commander);
  const action: Action = { type: "standingOrder", commanderId: commander.id, order, cm };
  const [items, refusal] = [standingOrderCheck(battle, commander, cm), whyRefused(ruleset, battle, action)];
  const atRisk = counted(unitsInRangeOf(battle, commander).length, "unit");
  return (
    <div className="w-full space-y-1.5">
      <ChipChoice question="Standing order" options={entriesOf(STANDING_ORDERS)} value={order} onPick={setOrder} />
      {order !== commander.standing && (
        <>
          <Prompt>{refusal?.detail ?? STANDING_ORDER_EFFECTS[order]}</Prompt>
          {!refusal && !isFirstStandingOrder(battle, commander) && (
            <YesNoOdds
              of={describeItems(items)}
              chance={chanceToPass(totalOf(items))}
              yes="Changed"
              no={`${atRisk} confused`}
            />
          )}
          {!refusal && <Answers act={act} answers={{ "Give the standing order": action }} />}
        </>
      )}
    </div>
  );
}
