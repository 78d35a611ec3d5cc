import { type ReactNode, useState } from "react";
import {
  Chip,
  ChipChoice,
  entriesOf,
  NoRollButton,
  Prompt,
  Question,
  YesNoOdds,
} from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { fuelFor } from "@/lib/battle/module/guests";
import type { ActionOf } from "@/lib/rulesets/warmaster/actions";
import { commandersOf, ordersAreOver, unitsById } from "@/lib/rulesets/warmaster/battle";
import { chanceOfOrder, chanceToPass, totalOf } from "@/lib/rulesets/warmaster/command-rolls";
import { CLOSE_CM, STANDING_ORDERS, type StandingOrder } from "@/lib/rulesets/warmaster/constants";
import {
  whyCannotBeAttacked,
  whyCannotEvade,
  whyCannotMove,
  whyCannotUseInitiative,
} from "@/lib/rulesets/warmaster/movement";
import { isFirstStandingOrder, standingOrderCheck, whyNotMuddled, workOutOrder } from "@/lib/rulesets/warmaster/orders";
import type { Battle, Commander, Order, Unit } from "@/lib/rulesets/warmaster/schemas";
import { byId, toggled } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { Armies, bandsTo, describeItems, generalsBands } from "./armies";

export const STANDING_ORDER_EFFECTS: Record<StandingOrder, string> = {
  none: "No bonus and no penalty.",
  manoeuvre: "+1 to orders, but no bonus for charging.",
  hold: "Half moves, but +1 to saves in the first round of combat.",
};

function StandingOrders({ battle }: { battle: Battle }): ReactNode {
  const commanders = commandersOf(battle, battle.active);
  const [picks, revise] = usePicks({
    commanderId: commanders[0]?.id ?? "",
    order: "manoeuvre" as StandingOrder,
    cm: battle.tables.orders.band,
  });
  const commander = byId(commanders, picks.commanderId);
  const checked = !isFirstStandingOrder(battle, commander);
  const items = standingOrderCheck(battle, commander, picks.cm);
  return (
    <>
      <ChipChoice
        question="For"
        options={commanders.map(({ id, name, standing }) => [id, standing === "none" ? name : `${name} (${standing})`])}
        value={picks.commanderId}
        onPick={(commanderId) => revise({ commanderId })}
      />
      <ChipChoice
        question="Order"
        options={entriesOf(STANDING_ORDERS)}
        value={picks.order}
        onPick={(order) => revise({ order })}
      />
      <Prompt>{STANDING_ORDER_EFFECTS[picks.order]}</Prompt>
      {checked && !commander.general && (
        <ChipChoice
          question="From the general, cm"
          options={generalsBands(battle)}
          value={picks.cm}
          onPick={(cm) => revise({ cm })}
        />
      )}
      {checked && (
        <YesNoOdds of={describeItems(items)} chance={chanceToPass(totalOf(items))} yes="Changed" no="Confusion" />
      )}
      <RollButton action={{ type: "standingOrder", ...picks }}>Give the standing order</RollButton>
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
      <NoRollButton action={{ type: "muddle", unitIds }} main>
        Confuse {counted(unitIds.length, "unit")}
      </NoRollButton>
    </Armies>
  );
}

type OrderConditions = Required<Omit<ActionOf<"order">, "type" | "commanderId" | "unitIds" | "targetIds" | "enemy">> & {
  enemy: ActionOf<"order">["enemy"];
};

interface Picked {
  battle: Battle;
  units: Unit[];
  targetIds: string[];
}

export function OrderOdds({ needed, of }: { needed: number; of: string }): ReactNode {
  return <YesNoOdds of={`${of}: ${needed} or less`} chance={chanceOfOrder(needed)} yes="Obeyed" no="Fails" />;
}

function OrderForm({ battle, units, targetIds, commander }: Picked & { commander: Commander }): ReactNode {
  // Most charges start within one infantry move of the enemy.
  const usually = targetIds.length > 0 ? "near" : "far";
  const [picks, revise] = usePicks<OrderConditions>({
    cm: 0,
    enemy: usually,
    dense: false,
    sharpTurn: false,
    nearer: "",
  });
  const bands = commander.general ? generalsBands(battle) : bandsTo(battle, battle.tables.orders.reach);
  const cm = bands.find(([band]) => band >= picks.cm)?.[0] ?? 0;
  const rivals = commandersOf(battle, battle.active).filter(({ standing }) => standing !== commander.standing);
  const nearer = rivals.find(({ id }) => id === picks.nearer)?.id;
  const unitIds = units.map(({ id }) => id);
  const action = { type: "order", ...picks, cm, nearer, commanderId: commander.id, unitIds, targetIds } as const;
  const worked = workOutOrder(battle, action);
  const enemyChip = (enemy: OrderConditions["enemy"], words: string): ReactNode => (
    <Chip on={picks.enemy === enemy} onTap={() => revise({ enemy: picks.enemy === enemy ? "far" : enemy })}>
      {words}
    </Chip>
  );
  return (
    <>
      <ChipChoice question="From him, cm" options={bands} value={cm} onPick={(band) => revise({ cm: band })} />
      <Question question={`Enemy in ${CLOSE_CM} cm`}>
        {enemyChip("near", "Ahead")}
        {enemyChip("flank", "Flank or rear")}
      </Question>
      <Question question="Also">
        <Chip on={picks.dense} onTap={() => revise({ dense: !picks.dense })}>
          Dense terrain
        </Chip>
        <Chip on={picks.sharpTurn} onTap={() => revise({ sharpTurn: !picks.sharpTurn })}>
          Turns over 90°
        </Chip>
        {rivals.map(({ id, name }) => (
          <Chip key={id} on={id === nearer} onTap={() => revise({ nearer: id === nearer ? "" : id })}>
            {name} is nearer, in {CLOSE_CM} cm
          </Chip>
        ))}
      </Question>
      {!isRefusal(worked) && <OrderOdds needed={worked.order.needed} of={describeItems(worked.items)} />}
      <RollButton action={action} cost={units.flatMap((unit) => fuelFor(unit))}>
        {targetIds.length > 0 ? "Order the charge" : "Give the order"}
      </RollButton>
    </>
  );
}

function Initiative({ battle, units: [unit], targetIds }: Picked): ReactNode {
  const action = { type: "initiative", unitId: unit?.id, targetIds };
  return (
    <>
      <Prompt>It must see an enemy within {battle.tables.orders.initiative} cm.</Prompt>
      <RollButton action={action}>{targetIds.length > 0 ? "Charge" : "Evade"}</RollButton>
    </>
  );
}

const INITIATIVE = "initiative";

function MoveForm({ by, onBy, ...picked }: Picked & { by: string; onBy(id: string): void }): ReactNode {
  const { battle, units, targetIds } = picked;
  const available = commandersOf(battle, battle.active).filter(({ failed }) => !failed);
  const alone = units.length === 1 && units.every((unit) => !whyCannotUseInitiative(battle, unit));
  const options = available.map(({ id, name }): [string, string] => [id, name]);
  if (alone) options.push([INITIATIVE, "Initiative"]);
  const [{ unordered }, revise] = usePicks({ unordered: false });
  const chosen = options.find(([id]) => id === (unordered ? INITIATIVE : by))?.[0] ?? options[0]?.[0];
  function pick(id: string): void {
    revise({ unordered: id === INITIATIVE });
    if (id !== INITIATIVE) onBy(id);
  }
  const commander = available.find(({ id }) => id === chosen);
  if (!chosen) return <Prompt>The orders are over. Only a single unit can still use its initiative.</Prompt>;
  return (
    <>
      <p className="hint">
        {targetIds.length > 0
          ? "A charge may not cross the ground just ahead of another formed enemy."
          : "Tap an enemy to charge it. Move in straight legs, measuring the furthest corner. A base fits a gap of its depth, and is on a road if its centre is."}
      </p>
      <ChipChoice question="By" options={options} value={chosen} onPick={pick} />
      {commander ? <OrderForm {...picked} commander={commander} /> : <Initiative {...picked} />}
    </>
  );
}

function CommandPrompt({ battle, onBrief }: { battle: Battle; onBrief(): void }): ReactNode {
  const over = ordersAreOver(battle);
  return (
    <>
      <Prompt>
        {over
          ? `The orders are over. Move each commander up to ${battle.tables.moves.commander} cm.`
          : `Tap a unit to move it, or up to ${battle.tables.orders.brigade} touching units as a brigade.`}
      </Prompt>
      {!over && <Chip onTap={onBrief}>Standing orders</Chip>}
      <NoRollButton action={{ type: "nextPhase" }} main={over}>
        End the command phase
      </NoRollButton>
    </>
  );
}

/** WM-7: the choice is the charged side's. */
function Evasion({ battle }: { battle: Battle }): ReactNode {
  const { controls } = usePlay();
  const evaders = battle.units.filter((unit) => !whyCannotEvade(battle, unit));
  return evaders.map(({ id, name, side }) =>
    controls(side) ? (
      <NoRollButton key={id} action={{ type: "evade", unitId: id }}>
        Evade with {name}
      </NoRollButton>
    ) : (
      <Prompt key={id}>{name} may evade. Let its player choose before the phase ends.</Prompt>
    ),
  );
}

export function Command({ battle }: { battle: Battle }): ReactNode {
  const [draft, revise, cancel] = usePicks({ unitIds: [] as string[], targetIds: [] as string[], briefing: false });
  // A commander usually gives several orders running.
  const [by, setBy] = useState("");
  const { unitIds, targetIds, briefing } = draft;
  const moving = unitIds.length > 0;
  const onTap = (unit: Unit): (() => void) | false => {
    if (briefing) return false;
    if (!(ordersAreOver(battle) ? whyCannotUseInitiative : whyCannotMove)(battle, unit))
      return () => revise({ unitIds: toggled(unitIds, unit.id) });
    return moving && !whyCannotBeAttacked(battle, unit) && (() => revise({ targetIds: toggled(targetIds, unit.id) }));
  };
  return (
    <Armies
      battle={battle}
      picked={moving ? [...unitIds, ...targetIds] : []}
      onTap={onTap}
      onCancel={(moving || briefing) && cancel}
      outOfTurn={<Evasion battle={battle} />}
    >
      {briefing && <StandingOrders battle={battle} />}
      {moving && (
        <MoveForm battle={battle} units={unitsById(battle, unitIds)} targetIds={targetIds} by={by} onBy={setBy} />
      )}
      {!briefing && !moving && (
        <CommandPrompt battle={battle} onBrief={() => revise({ briefing: true, unitIds: [] })} />
      )}
    </Armies>
  );
}

export function Portents({ battle, order }: { battle: Battle; order: Order }): ReactNode {
  return (
    <Armies battle={battle} picked={order.unitIds}>
      <OrderOdds needed={order.needed} of="One re-roll in the battle" />
      <RollButton action={{ type: "portents", reroll: true }}>Read the portents</RollButton>
      <NoRollButton action={{ type: "portents", reroll: false }}>Let the order fail</NoRollButton>
    </Armies>
  );
}
