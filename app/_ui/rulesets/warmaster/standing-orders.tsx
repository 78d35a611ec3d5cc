import type { ReactNode } from "react";
import { Do, entriesOf, Likelihood, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import { commandersOf } from "@/lib/rulesets/warmaster/battle";
import { chanceToPass, totalOf } from "@/lib/rulesets/warmaster/command";
import { STANDING_ORDERS, type StandingOrder } from "@/lib/rulesets/warmaster/constants";
import type { Battle } from "@/lib/rulesets/warmaster/schemas";
import { briefingCheck, isFirstBriefing, whyNotMuddled } from "@/lib/rulesets/warmaster/standing-orders";
import { byId, toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { Armies, generalsBands, inWords } from "./armies";

export const EFFECTS: Record<StandingOrder, string> = {
  none: "No bonus and no penalty.",
  manoeuvre: "+1 to orders, but no bonus for charging.",
  hold: "Half moves, but +1 to saves in the first round of combat.",
};

export function StandingOrders({ battle }: { battle: Battle }): ReactNode {
  const commanders = commandersOf(battle, battle.active);
  const [said, revise] = usePicks({
    commanderId: commanders[0]?.id ?? "",
    order: "manoeuvre" as StandingOrder,
    cm: battle.tables.orders.band,
  });
  const commander = byId(commanders, said.commanderId);
  const checked = !isFirstBriefing(battle, commander);
  const items = briefingCheck(battle, commander, said.cm);
  return (
    <>
      <Pick
        question="For"
        options={commanders.map(({ id, name, standing }) => [id, standing === "none" ? name : `${name} (${standing})`])}
        value={said.commanderId}
        onPick={(commanderId) => revise({ commanderId })}
      />
      <Pick
        question="Order"
        options={entriesOf(STANDING_ORDERS)}
        value={said.order}
        onPick={(order) => revise({ order })}
      />
      <Prompt>{EFFECTS[said.order]}</Prompt>
      {checked && !commander.general && (
        <Pick
          question="From the general, cm"
          options={generalsBands(battle)}
          value={said.cm}
          onPick={(cm) => revise({ cm })}
        />
      )}
      {checked && <Likelihood of={inWords(items)} chance={chanceToPass(totalOf(items))} yes="Changed" no="Confusion" />}
      <Resolve action={{ type: "standingOrder", ...said }}>Give the standing order</Resolve>
    </>
  );
}

export function Muddle({ battle, commanderId }: { battle: Battle; commanderId: string }): ReactNode {
  const { name, general } = byId(battle.commanders, commanderId);
  const his = battle.units.filter((unit) => !whyNotMuddled(battle, unit)).map(({ id }) => id);
  const [{ unitIds }, revise] = usePicks({ unitIds: his });
  return (
    <Armies
      battle={battle}
      picked={unitIds}
      onTap={({ id }) => his.includes(id) && (() => revise({ unitIds: toggled(unitIds, id) }))}
    >
      <Prompt>
        Every unit in range of {name} is confused.{" "}
        {general
          ? "He reaches them all."
          : `Tap any that are over ${battle.tables.orders.reach} cm away to spare them.`}
      </Prompt>
      <Do action={{ type: "muddle", unitIds }} main>
        Confuse {counted(unitIds.length, "unit")}
      </Do>
    </Armies>
  );
}
