import { DRAW, requireUnit } from "@/lib/battle/battle";
import { fuelFor, pay } from "@/lib/battle/module/guests";
import { endBattle } from "@/lib/battle/module/module";
import { NOT_ON_SCREEN } from "@/lib/battle/virtual-table";
import { chanceOf, rollDie, successes } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import type { ActionOf } from "./actions";
import { destroyedBy, diceInBag, isAlive, profileOf, requireStage, setStage, type Step, whyNoOrder } from "./battle";
import { type Order, type Side, SIDE_IDS, SIDES } from "./constants";
import { D10, d10s, passingFaces } from "./rolls";
import type { Battle, Squad } from "./schemas";
import { objectivesOf } from "./screen/maps";

/** AT-9, AT-10: command, less one a pin. */
export function commandFaces(battle: Battle, squad: Squad): number[] {
  return passingFaces(battle.tables.rules, profileOf(battle, squad).command - squad.pins);
}

/** AT-9: only a pinned unit is tested. */
export function chanceToObey(battle: Battle, squad: Squad): number {
  return squad.pins > 0 ? chanceOf(commandFaces(battle, squad), D10) : 1;
}

function passesCommand(step: Step, squad: Squad, test: string, rule: string): boolean {
  return successes(step, d10s(1, `${squad.name}, ${test}`, rule, commandFaces(step.battle, squad))) > 0;
}

export function isAtHalfStrength({ tables }: Battle, squad: Squad): boolean {
  return squad.models.length * 100 <= squad.raised.length * tables.rules.breakAt;
}

function changePins(step: Step, squad: Squad, by: number): void {
  const pins = Math.max(0, squad.pins + by);
  if (pins !== squad.pins) step.emit({ type: "pinsSet", unitId: squad.id, pins, change: pins - squad.pins });
}

/** AT-10: the pin for being hit, and the break test if one is due. */
export function afterVolley(step: Step, unitId: string, tookCasualties: boolean): void {
  const hit = byId(step.battle.units, unitId);
  if (!isAlive(hit)) return setStage(step, { at: "draw" });
  changePins(step, hit, step.battle.tables.rules.pinsAVolley);
  const squad = byId(step.battle.units, unitId);
  const tests = (tookCasualties && isAtHalfStrength(step.battle, squad)) || squad.pins >= squad.models.length;
  setStage(step, tests ? { at: "break", unitId } : { at: "draw" });
}

export function breakTest(step: Step): Refusal | void {
  const stage = requireStage(step.battle, "break");
  if (isRefusal(stage)) return stage;
  const squad = byId(step.battle.units, stage.unitId);
  const failure = isAtHalfStrength(step.battle, squad) ? "destroyed" : "down";
  const result = passesCommand(step, squad, "break test", "AT-10") ? "holds" : failure;
  step.emit({ type: "breakTested", unitId: squad.id, result });
  setStage(step, { at: "draw" });
}

/** AT-9. */
export function draw(step: Step, { side }: ActionOf<"draw">): Refusal | void {
  const stage = requireStage(step.battle, "draw");
  if (isRefusal(stage)) return stage;
  if (side) return step.emit({ type: "drawn", side, by: "table" });
  const bag = { white: diceInBag(step.battle, "algoryn"), black: diceInBag(step.battle, "concord") };
  step.emit({ type: "drawn", side: step.draw(bag, 1).blacks > 0 ? "concord" : "algoryn", by: "app" });
}

/** A failed test puts a unit Down, so that order needs none. */
export function needsTest(squad: Squad, order: Order): boolean {
  return squad.pins > 0 && order !== "down";
}

export function requireOrderable(battle: Battle, unitId: string): Squad | Refusal {
  const stage = requireStage(battle, "order");
  return isRefusal(stage) ? stage : requireUnit(battle, unitId, "be given an order", whyNoOrder);
}

export function order(step: Step, action: ActionOf<"order">): Refusal | void {
  const squad = requireOrderable(step.battle, action.unitId);
  if (isRefusal(squad)) return squad;
  const failed = needsTest(squad, action.order) && !passesCommand(step, squad, "order test", "AT-9");
  const given = failed ? "down" : action.order;
  const unpaid = pay(step, given === "advance" || given === "run" ? fuelFor(squad) : []);
  if (unpaid) return unpaid;
  step.emit({ type: "ordered", unitId: squad.id, order: given, failed });
  if (given === "rally" && squad.pins > 0) {
    changePins(step, squad, -rollDie(step, "Pins shaken off", "AT-10", step.battle.tables.rules.rallyDie));
  }
  setStage(step, given === "fire" || given === "advance" ? { at: "shoot", unitId: squad.id } : { at: "draw" });
}

/** At a real table the players move the models, and a volley waits for its range. */
export function tabletopOrder(step: Step, action: ActionOf<"order">): Refusal | void {
  return action.path || action.targetId ? NOT_ON_SCREEN : order(step, action);
}

function sidesInBag({ battle }: Step): Side[] {
  return SIDE_IDS.filter((side) => diceInBag(battle, side) > 0);
}

export function settle(step: Step): void {
  const { units, stage, turn, tables } = step.battle;
  const [first, second] = new Set(units.filter(isAlive).map(({ side }) => side));
  if (!second) return endBattle(step, first ?? DRAW, "The enemy has no unit left.");
  if (stage.at !== "draw") return;
  if (sidesInBag(step).length === 0) {
    if (turn >= tables.rules.turns) return setStage(step, { at: "objectives" });
    step.emit({ type: "turnBegan", turn: turn + 1 });
  }
  const [side, other] = sidesInBag(step);
  if (side && !other) step.emit({ type: "drawn", side, by: "default" });
}

/** AT-10: objectives held, then enemy units destroyed. */
export function countObjectives(step: Step, { algoryn = 0, concord = 0 }: ActionOf<"countObjectives">): Refusal | void {
  const { battle } = step;
  const stage = requireStage(battle, "objectives");
  if (isRefusal(stage)) return stage;
  const most = objectivesOf(battle).length;
  if (algoryn + concord > most) return againstRule("AT-10", `This table has ${counted(most, "objective")}.`);
  const [byAlgoryn, byConcord] = [destroyedBy(battle, "algoryn"), destroyedBy(battle, "concord")];
  const lead = algoryn - concord || byAlgoryn - byConcord;
  const objectives = `${SIDES.algoryn} hold ${counted(algoryn, "objective")}, and ${SIDES.concord} ${concord}.`;
  const kills = algoryn === concord ? ` They destroyed ${byAlgoryn} and ${counted(byConcord, "unit")}.` : "";
  endBattle(step, lead === 0 ? DRAW : lead > 0 ? "algoryn" : "concord", objectives + kills);
}
