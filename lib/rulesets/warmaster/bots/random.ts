import { randomMoveOrder } from "@/lib/battle/bot-movement";
import { tableOf } from "@/lib/battle/virtual-table";
import { type Dice, randomBelow, randomItem } from "@/lib/chance/dice";
import { advance } from "@/lib/table/routes";
import { isRefusal } from "@/lib/util/refusal";
import { commandersOf, generalOf, moveCm } from "../battle";
import type { Battle, Pending, Unit } from "../schemas";
import { chargeOnInitiative, workOutCharge } from "../screen/charging";
import { areWithin, baseFor, enemiesOf } from "../screen/measuring";
import { brigadesAmong, commanderMover, commandersFor, moverFor } from "../screen/orders";
import { evasionOnInitiative } from "../screen/play";
import { canShoot, initiativeTargets, targetsOf } from "../screen/situations";
import { freeUnits, marchTo } from "./movement";
import type { BotAction } from "./standard";

const TRIES = 6;

type RandomAction = (battle: Battle, dice: Dice) => BotAction | null;

function answerPending(pending: Pending, dice: Dice): BotAction {
  const yes = randomBelow(dice, 2) === 0;
  if (pending.at === "charged") return { type: yes ? "evade" : "standFirm", unitId: pending.unitIds[0] as string };
  if (pending.at !== "victory") return { type: "portents", reroll: yes };
  return { type: "followUp", choice: randomItem(dice, ["stand", "fallBack", "pursue"] as const) ?? "stand" };
}

const anyInitiative: RandomAction = (battle, dice) => {
  const unit = randomItem(dice, freeUnits(battle));
  const target = unit && randomItem(dice, initiativeTargets(battle, unit));
  if (!unit || !target) return null;
  const charging = randomBelow(dice, 2) === 0;
  const way = charging ? chargeOnInitiative(battle, unit.id, target.id) : evasionOnInitiative(battle, unit.id);
  return isRefusal(way) ? null : { type: "initiative", unitId: unit.id, targetIds: charging ? [target.id] : [] };
};

const anyOrder: RandomAction = (battle, dice) => {
  const free = freeUnits(battle);
  const units = randomItem(dice, randomBelow(dice, 3) === 0 ? brigadesAmong(battle, free) : free.map((unit) => [unit]));
  const commander = units && randomItem(dice, commandersFor(battle, units));
  if (!units || !commander) return null;
  const [first] = units as [Unit];
  const near = enemiesOf(battle, first).filter((enemy) => areWithin(battle, first, enemy, moveCm(battle, first)));
  const target = randomBelow(dice, 2) === 0 && randomItem(dice, near);
  if (!target) {
    const { goal } = randomMoveOrder(baseFor(battle, first), moverFor(battle, first), dice);
    return marchTo(battle, { commander, units }, goal, randomBelow(dice, 241) - 120);
  }
  const unitIds = units.map(({ id }) => id);
  const action = { type: "charge", commanderId: commander.id, unitIds, targetId: target.id } as const;
  return isRefusal(workOutCharge(battle, action)) ? null : action;
};

const anyCommanderMove: RandomAction = (battle, dice) => {
  const commander = randomItem(dice, commandersOf(battle, battle.active));
  if (!commander || commander.moved) return null;
  const { base, mover, goal } = randomMoveOrder(baseFor(battle, commander), commanderMover(battle), dice);
  const move = advance(tableOf(battle), base, mover, goal, base.facing);
  return move && { type: "place", moves: [move] };
};

const anyStandingOrder: RandomAction = (battle, dice) => {
  const commander = randomItem(dice, commandersOf(battle, battle.active));
  const order = randomItem(dice, ["none", "manoeuvre", "hold"] as const);
  if (!commander || !order || commander.briefed || order === commander.standing) return null;
  return generalOf(battle, battle.active).failed
    ? null
    : { type: "standingOrder", commanderId: commander.id, order, cm: 0 };
};

/** Each is listed about as often as it is legal. */
const WEIGHTED_ACTIONS = [
  ...Array<RandomAction>(8).fill(anyOrder),
  ...Array<RandomAction>(5).fill(anyInitiative),
  anyCommanderMove,
  anyStandingOrder,
];

export function random(battle: Battle, _: string, dice: Dice): BotAction {
  if (battle.pending) return answerPending(battle.pending, dice);
  if (battle.phase === "shooting") {
    const unit = randomItem(
      dice,
      battle.units.filter((one) => canShoot(battle, one)),
    ) as Unit;
    return { type: "shoot", unitIds: [unit.id], targetId: (randomItem(dice, targetsOf(battle, unit)) as Unit).id };
  }
  for (let tried = 0; tried < TRIES; tried++) {
    const choice = randomItem(dice, WEIGHTED_ACTIONS)?.(battle, dice);
    if (choice) return choice;
  }
  return { type: "nextPhase" };
}
