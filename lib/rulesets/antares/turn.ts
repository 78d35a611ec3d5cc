import { DRAW, requireUnit } from "@/lib/battle/battle";
import { fuelFor, pay } from "@/lib/battle/module/guests";
import { endBattle } from "@/lib/battle/module/module";
import { NOT_ON_SCREEN } from "@/lib/battle/virtual-table";
import { rollDie } from "@/lib/chance/dice";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import type { ActionOf } from "./actions";
import { type AntaresStep, destroyedBy, diceInBag, isAlive, whyNoOrder } from "./battle";
import { type Order, SIDE_IDS, SIDES } from "./constants";
import { changePins, passesCommand } from "./morale";
import { OBJECTIVES } from "./scenarios";
import type { Battle, Squad } from "./schemas";
import { awaited, goTo } from "./stages";

/** AT-9. */
export function draw(step: AntaresStep, { side }: ActionOf<"draw">): Refusal | void {
  const stage = awaited(step.battle, "draw");
  if (isRefusal(stage)) return stage;
  if (side) return step.emit({ type: "drawn", side, by: "table" });
  const bag = { white: diceInBag(step.battle, "algoryn"), black: diceInBag(step.battle, "concord") };
  step.emit({ type: "drawn", side: step.draw(bag, 1).blacks > 0 ? "concord" : "algoryn", by: "app" });
}

/** A failed test puts a unit Down, so that order needs none. */
export function needsTest(squad: Squad, order: Order): boolean {
  return squad.pins > 0 && order !== "down";
}

export function toBeOrdered(battle: Battle, unitId: string): Squad | Refusal {
  const stage = awaited(battle, "order");
  return isRefusal(stage) ? stage : requireUnit(battle, unitId, "be given an order", whyNoOrder);
}

export function order(step: AntaresStep, action: ActionOf<"order">): Refusal | void {
  const squad = toBeOrdered(step.battle, action.unitId);
  if (isRefusal(squad)) return squad;
  const failed = needsTest(squad, action.order) && !passesCommand(step, squad, "order test", "AT-9");
  const given = failed ? "down" : action.order;
  const unpaid = pay(step, given === "advance" || given === "run" ? fuelFor(squad) : []);
  if (unpaid) return unpaid;
  step.emit({ type: "ordered", unitId: squad.id, order: given, failed });
  if (given === "rally" && squad.pins > 0) {
    changePins(step, squad, -rollDie(step, "Pins shaken off", "AT-10", step.battle.tables.rules.rallyDie));
  }
  goTo(step, given === "fire" || given === "advance" ? { at: "shoot", unitId: squad.id } : { at: "draw" });
}

/** At a real table the players move the models, and a volley waits for its range. */
export function statedOrder(step: AntaresStep, action: ActionOf<"order">): Refusal | void {
  return action.path || action.targetId ? NOT_ON_SCREEN : order(step, action);
}

function sidesInBag({ battle }: AntaresStep): (typeof SIDE_IDS)[number][] {
  return SIDE_IDS.filter((side) => diceInBag(battle, side) > 0);
}

export function settle(step: AntaresStep): void {
  const { units, stage, turn, tables } = step.battle;
  const [first, second] = new Set(units.filter(isAlive).map(({ side }) => side));
  if (!second) return endBattle(step, first ?? DRAW, "The enemy has no unit left.");
  if (stage.at !== "draw") return;
  if (sidesInBag(step).length === 0) {
    if (turn >= tables.rules.turns) return goTo(step, { at: "objectives" });
    step.emit({ type: "turnBegan", turn: turn + 1 });
  }
  const [side, other] = sidesInBag(step);
  if (side && !other) step.emit({ type: "drawn", side, by: "default" });
}

/** AT-10: objectives held, then enemy units destroyed. */
export function countObjectives(
  step: AntaresStep,
  { algoryn = 0, concord = 0 }: ActionOf<"countObjectives">,
): Refusal | void {
  const { battle } = step;
  const stage = awaited(battle, "objectives");
  if (isRefusal(stage)) return stage;
  const most = OBJECTIVES[battle.scenario] ?? 0;
  if (algoryn + concord > most) return against("AT-10", `This table has ${counted(most, "objective")}.`);
  const [byAlgoryn, byConcord] = [destroyedBy(battle, "algoryn"), destroyedBy(battle, "concord")];
  const lead = algoryn - concord || byAlgoryn - byConcord;
  const objectives = `${SIDES.algoryn} hold ${counted(algoryn, "objective")}, and ${SIDES.concord} ${concord}.`;
  const kills = algoryn === concord ? ` They destroyed ${byAlgoryn} and ${counted(byConcord, "unit")}.` : "";
  endBattle(step, lead === 0 ? DRAW : lead > 0 ? "algoryn" : "concord", objectives + kills);
}
