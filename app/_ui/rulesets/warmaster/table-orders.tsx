import { type ReactNode, useState } from "react";
import { ChipChoice, Odds, YesNoOdds } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act, Engagement } from "@/app/_ui/table/table-model";
import { fuelFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import type { Action, ActionOf } from "@/lib/rulesets/warmaster/actions";
import { commandersOf, ordersAreOver, unitsById } from "@/lib/rulesets/warmaster/battle";
import { type Round, winnerOdds } from "@/lib/rulesets/warmaster/combat";
import { chanceOfOrder } from "@/lib/rulesets/warmaster/command-rolls";
import type { ItemisedOrder } from "@/lib/rulesets/warmaster/orders";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import type { Battle, Manoeuvre, Unit } from "@/lib/rulesets/warmaster/schemas";
import { chargeOnInitiative, workOutCharge } from "@/lib/rulesets/warmaster/screen/charging";
import { baseFor } from "@/lib/rulesets/warmaster/screen/measuring";
import { likeliestFirst, workOutMarch } from "@/lib/rulesets/warmaster/screen/orders";
import { roundsAfter } from "@/lib/rulesets/warmaster/screen/previews";
import { edgeTowards } from "@/lib/table/contact";
import { afterMove } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { listed, percent } from "@/lib/util/words";
import { describeItems } from "./armies";
import { AttackSummary, WINNERS, WINNERS_FILLS } from "./combat";
import { withoutArmy } from "./tokens";

/** One way to have a move made: on a commander's order, or with none. */
interface MoveOption {
  by: string;
  action: Action;
  manoeuvre: Manoeuvre;
  worked?: ItemisedOrder;
}

export function Cost({ battle: { stores }, spending }: { battle: Battle; spending: Spending[] }): ReactNode {
  return (
    stores &&
    spending.length > 0 && <p className="text-sm font-semibold">Costs {describeSpending(stores, spending)}.</p>
  );
}

export function RoundOdds({ battle, round, of }: { battle: Battle; round: Round; of: string }): ReactNode {
  const { attacks, support } = round;
  const names = (side: string): string =>
    listed(attacks.filter(({ unit }) => unit.side === side).map(({ name }) => name));
  return (
    <div>
      <Odds
        of={`${of}: ${names("red")} against ${names("blue")}`}
        odds={winnerOdds(round)}
        names={WINNERS}
        fills={WINNERS_FILLS}
      />
      <details className="text-sm leading-snug">
        <summary className="cursor-pointer py-1 underline">The dice and the risks</summary>
        {attacks.map(({ unit }) => (
          <p key={unit.id}>
            <b className="font-semibold">{unit.name}</b>
            <AttackSummary battle={battle} round={round} unit={unit} />
          </p>
        ))}
        <p>
          Support: red {support.red}, blue {support.blue}.
        </p>
      </details>
    </div>
  );
}

function chanceOf({ worked }: MoveOption): number {
  return worked ? chanceOfOrder(worked.order.needed) : 1;
}

function MoveOptions({
  battle,
  options,
  act,
}: {
  battle: Battle;
  options: [MoveOption, ...MoveOption[]];
  act: Act;
}): ReactNode {
  const [by, setBy] = useState("");
  const option = options.find((one) => one.by === by) ?? options[0];
  const { worked, manoeuvre } = option;
  const rounds = roundsAfter(battle, manoeuvre, worked?.order.under);
  const units = unitsById(battle, worked?.order.unitIds ?? manoeuvre.moves.map(({ unitId }) => unitId));
  return (
    <>
      {options.length > 1 && (
        <ChipChoice
          question="By"
          options={options.map((one) => [one.by, `${one.by}, ${percent(chanceOf(one))}`])}
          value={option.by}
          onPick={setBy}
        />
      )}
      {worked && (
        <YesNoOdds
          of={`${options.length > 1 ? "" : `${option.by}. `}${describeItems(worked.items)}: ${worked.order.needed} or less`}
          chance={chanceOf(option)}
          yes="Obeyed"
          no={`Fails, ending ${byId(battle.commanders, worked.order.commanderId).general ? "all" : "his"} orders`}
        />
      )}
      {rounds.length > 0 && (
        <div tabIndex={0} className="max-h-[18dvh] overflow-y-auto lg:max-h-[52dvh]">
          {rounds.map((round) => (
            <RoundOdds key={round.attacks[0]?.unit.id} battle={battle} round={round} of="First round" />
          ))}
        </div>
      )}
      <Cost battle={battle} spending={units.flatMap((unit) => fuelFor(unit))} />
      <ActionButton className="button-main w-full" onPress={() => act(option.action)}>
        {!worked ? "Charge on initiative" : rounds.length > 0 ? "Order the charge" : "Give the order"}
      </ActionButton>
    </>
  );
}

/** The same order from each commander who could give it, the likeliest first, or why the first cannot. */
function orderOptions<OrderAction extends ActionOf<"march" | "charge">>(
  battle: Battle,
  actionBy: (commanderId: string) => OrderAction,
  workOut: (battle: Battle, action: OrderAction) => ItemisedOrder | Refusal,
): MoveOption[] | Refusal {
  const active = commandersOf(battle, battle.active).filter(({ failed }) => !failed);
  const tries = active
    .toSorted((a, b) => Number(b.general) - Number(a.general))
    .map(({ id }) => workOut(battle, actionBy(id)));
  const options = likeliestFirst(battle, tries).map((worked) => ({
    by: withoutArmy(byId(battle.commanders, worked.order.commanderId).name),
    action: actionBy(worked.order.commanderId),
    manoeuvre: worked.order.manoeuvre as Manoeuvre,
    worked,
  }));
  return options.length > 0
    ? options
    : (tries.find(isRefusal) ?? againstRule("WM-2", "No commander can give another order this turn."));
}

function engagementFor(battle: Battle, options: MoveOption[], act: Act): Omit<Engagement, "label" | "summary"> {
  const [{ action, manoeuvre }] = options as [MoveOption];
  const details = <MoveOptions battle={battle} options={options as [MoveOption]} act={act} />;
  return { action, moves: manoeuvre.moves, details, hasOwnButton: true, needsConfirming: true };
}

/** WM-4: a commander who moves gives no more orders, so one who still could is asked first. */
function commanderMoveEngagement(battle: Battle, moves: Move[]): Engagement | null {
  if (!battle.commanders.some(({ id, failed }) => !failed && moves.some(({ unitId }) => unitId === id))) return null;
  return {
    label: "Move, and give no more orders",
    summary: "",
    action: { type: "place", moves },
    moves,
    needsConfirming: true,
  };
}

export function marchEngagement(battle: Battle, moves: Move[], act: Act): Engagement | Refusal | null {
  const commanderMoves = moves.filter(({ unitId }) => battle.commanders.some(({ id }) => id === unitId));
  if (commanderMoves.length === moves.length) return commanderMoveEngagement(battle, moves);
  if (commanderMoves.length > 0)
    return againstRule("WM-4", "A commander moves by himself, once he has given his orders.");
  const options = orderOptions(battle, (commanderId) => ({ type: "march", commanderId, moves }), workOutMarch);
  if (isRefusal(options)) return options;
  return {
    label: "Give the order",
    summary: `${percent(chanceOf(options[0] as MoveOption))} to be obeyed`,
    ...engagementFor(battle, options, act),
  };
}

function initiativeOptions(battle: Battle, unitId: string, targetId: string): MoveOption[] | Refusal {
  const action: Action = { type: "initiative", unitId, targetIds: [targetId] };
  const manoeuvre = chargeOnInitiative(battle, unitId, targetId);
  return isRefusal(manoeuvre)
    ? manoeuvre
    : (whyRefused(ruleset, battle, action) ?? [{ by: "Initiative", action, manoeuvre }]);
}

export function chargeEngagement(battle: Battle, unitIds: string[], target: Unit, act: Act): Engagement | Refusal {
  const targetId = target.id;
  const orders = orderOptions(
    battle,
    (commanderId) => ({ type: "charge", commanderId, unitIds, targetId }),
    workOutCharge,
  );
  const alone = unitIds.length === 1 ? initiativeOptions(battle, unitIds[0] as string, targetId) : [];
  const options = [alone, orders].flatMap((some) => (isRefusal(some) ? [] : some));
  const [option] = options;
  if (!option) {
    return (ordersAreOver(battle) && isRefusal(alone) ? alone : orders) as Refusal;
  }
  const lead = option.manoeuvre.moves[0] as Move;
  const { face } = edgeTowards(baseFor(battle, target), afterMove(baseFor(battle, { id: lead.unitId }), lead));
  const [round] = roundsAfter(battle, option.manoeuvre, option.worked?.order.under) as [Round];
  const obeyed = option.worked ? `${percent(chanceOf(option))} to be obeyed` : "on initiative";
  return {
    label: `Charge the ${face}`,
    summary: `Charge the ${face}: ${obeyed}, ${percent(winnerOdds(round).get(battle.active) ?? 0)} to win the round`,
    bystanderIds: option.manoeuvre.charges.map((charge) => charge.targetId),
    ...engagementFor(battle, options, act),
  };
}
