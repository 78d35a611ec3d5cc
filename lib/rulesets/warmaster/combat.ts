import { sum } from "es-toolkit";
import { DRAW, requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { combine, type Distribution, mapOutcomes } from "@/lib/chance/distribution";
import { connectedTo, firstRepeat, recordOf } from "@/lib/util/lists";
import { againstRule, allOrRefusal, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf, Stance } from "./actions";
import {
  fateOf,
  findCommander,
  hasTrait,
  isConfused,
  isEngaged,
  standingOrderOn,
  unitsById,
  type WarmasterStep,
  whyNotFree,
  whyNotNow,
} from "./battle";
import { itemised, type RollItem, totalOf } from "./command-rolls";
import { type Fate, MOST_ROUNDS, type Side, SIDE_IDS, type StandingOrder, TO_HIT } from "./constants";
import { hitOdds, hurt, rollStrike, type Strike } from "./hits";
import type { Battle, Commander, Unit } from "./schemas";

/** A unit in a round of combat, with its stance. */
interface Fighter extends Omit<Stance, "joinedBy" | "near"> {
  unit: Unit;
  commander: Commander | null;
  under: StandingOrder;
}

export interface Attack extends Strike {
  unit: Unit;
  targetId: string;
  commander: Commander | null;
  items: RollItem[];
}

export interface Round {
  attacks: Attack[];
  support: Record<Side, number>;
}

/** Everyone joined to a unit through a chain of enemies. */
export function meleeOf(battle: Battle, unit: Unit): Unit[] {
  const joined = connectedTo(unit, battle.units, ({ foes }, { id }) => foes.includes(id));
  return battle.units.filter(({ id }) => joined.some((one) => one.id === id));
}

export function whyCannotFight(_: Battle, unit: Unit): RuleViolation | null {
  if (!isEngaged(unit)) return ["WM-6", "is not in melee"];
  return unit.done >= MOST_ROUNDS ? ["WM-6", "has fought its rounds for this phase"] : null;
}

export function whyCannotSupport(_: Battle, unit: Unit): RuleViolation | null {
  if (unit.arm !== "infantry") return ["WM-6", "is not infantry"];
  return whyNotFree(unit) ?? (isConfused(unit) ? ["WM-5", "is confused"] : null);
}

function fighterFrom(battle: Battle, unit: Unit, { joinedBy, near, ...stance }: Stance = {}): Fighter | Refusal {
  const commander = joinedBy ? findCommander(battle, joinedBy, unit.side) : null;
  if (commander && isRefusal(commander)) return commander;
  const nearest = commander ?? (near ? findCommander(battle, near, unit.side) : null);
  if (nearest && isRefusal(nearest)) return nearest;
  if (commander?.joined && commander.joined !== unit.id) {
    return againstRule("WM-6", `${commander.name} has fought with another unit this phase.`);
  }
  if (stance.targetId && !unit.foes.includes(stance.targetId)) {
    return againstRule("WM-6", `${unit.name} can strike only an enemy that it touches.`);
  }
  const under = nearest?.allied === unit.allied ? standingOrderOn(unit, nearest) : unit.movedUnder;
  return { ...stance, unit, commander, under };
}

/** WM-6, WM-7 and WM-19 */
function attackDice({ tables }: Battle, { unit, commander, under, flanked }: Fighter, target: Fighter): RollItem[] {
  const charging = unit.impetus === "charging" && (target.position ?? "open") === "open" && under !== "manoeuvre";
  const { fighting } = tables;
  return itemised(
    ["Attack", unit.attack],
    ["Charging", charging ? fighting.charging : 0],
    ["Pursuing", unit.impetus === "pursuing" ? fighting.pursuing : 0],
    ["Shock", unit.impetus && hasTrait(unit, "shock") ? 1 : 0],
    ["Flanked", flanked ? -fighting.flanked : 0],
    ["Confused", isConfused(unit) ? -fighting.confused : 0],
    [commander?.name ?? "", commander?.bonus ?? 0],
  );
}

/** Unless told otherwise, friends who share their enemies take one each, as a line does. */
export function defaultTarget(battle: Battle, { id, foes }: Unit): string {
  const place = unitsById(battle, foes)[0]?.foes.indexOf(id) ?? 0;
  return foes[place % foes.length] as string;
}

function attackBy(battle: Battle, fighter: Fighter, all: readonly Fighter[]): Attack {
  const { unit, commander, targetId = defaultTarget(battle, unit) } = fighter;
  const target = all.find((other) => other.unit.id === targetId) as Fighter;
  const items = attackDice(battle, fighter, target);
  const holding = target.under === "hold" && !target.unit.hasFought;
  const save = Math.max(2, target.unit.save - Number(holding));
  const toHit = TO_HIT[target.position ?? "open"];
  return { unit, commander, targetId, items, name: unit.name, dice: Math.max(1, totalOf(items)), toHit, save };
}

/** WM-6 and WM-7 */
function supportFor(battle: Battle, side: Side, fighters: readonly Fighter[], supporters: readonly Unit[]): number {
  const legions = fighters.map(
    ({ unit, flanked }) => unit.side === side && hasTrait(unit, "legion") && !unit.hasFought && !flanked,
  );
  const friends = supporters.filter((unit) => unit.side === side);
  return sum(legions.map(Number)) + friends.length * battle.tables.fighting.support;
}

export function workOutRound(battle: Battle, { unitId, stances, supporters = [] }: ActionOf<"fight">): Round | Refusal {
  const unit = whyNotNow(battle, "combat") ?? requireUnit(battle, unitId, "fight", whyCannotFight);
  if (isRefusal(unit)) return unit;
  const fighters = allOrRefusal(meleeOf(battle, unit).map((one) => fighterFrom(battle, one, stances?.[one.id])));
  if (isRefusal(fighters)) return fighters;
  const twice = firstRepeat(fighters.flatMap(({ commander }) => commander ?? []));
  if (twice) return againstRule("WM-6", `${twice.name} can fight with one unit only.`);
  const helping = requireUnits(battle, supporters, "give support", whyCannotSupport);
  if (isRefusal(helping)) return helping;
  return {
    attacks: fighters.map((fighter) => attackBy(battle, fighter, fighters)),
    support: recordOf(SIDE_IDS, (side) => supportFor(battle, side, fighters, helping)),
  };
}

export function winnerOf({ red, blue }: Record<Side, number>): Side | typeof DRAW {
  if (red === blue) return DRAW;
  return red > blue ? "red" : "blue";
}

export function winnerOdds({ attacks, support }: Round): Distribution<Side | typeof DRAW> {
  const hitsBy = (side: Side): Distribution<number> => hitOdds(attacks.filter(({ unit }) => unit.side === side));
  return combine(hitsBy("red"), hitsBy("blue"), (red, blue) =>
    winnerOf({ red: red + support.red, blue: blue + support.blue }),
  );
}

export function harmOdds({ attacks }: Round, unit: Unit): Distribution<Fate> {
  return mapOutcomes(hitOdds(attacks.filter(({ targetId }) => targetId === unit.id)), (hits) =>
    fateOf(unit.hits + hits),
  );
}

/** A drawn melee waits for the next combat phase. */
function conclude(step: WarmasterStep, unitIds: string[], winner: string): void {
  const locked = unitsById(step.battle, unitIds).filter(isEngaged);
  if (winner === DRAW) {
    step.emit({ type: "locked", unitIds, done: MOST_ROUNDS });
  } else if (locked.length > 0) {
    const winners = locked.filter(({ side }) => side === winner).map(({ id }) => id);
    step.emit({ type: "asked", pending: { at: "victory", side: winner, unitIds: winners } });
  }
}

export function fight(step: WarmasterStep, action: ActionOf<"fight">): Refusal | void {
  const round = workOutRound(step.battle, action);
  if (isRefusal(round)) return round;
  for (const { commander, unit } of round.attacks) {
    if (commander && !commander.joined) step.emit({ type: "joined", commanderId: commander.id, unitId: unit.id });
  }
  const blows = round.attacks.map((attack) => ({ ...attack, hits: rollStrike(step, attack, "WM-6") }));
  const hitsOf = (those: typeof blows): number => sum(those.map(({ hits }) => hits));
  const scores = recordOf(
    SIDE_IDS,
    (side) => round.support[side] + hitsOf(blows.filter(({ unit }) => unit.side === side)),
  );
  const unitIds = blows.map(({ unit }) => unit.id);
  for (const id of unitIds) hurt(step, id, hitsOf(blows.filter(({ targetId }) => targetId === id)));
  step.emit({ type: "fought", unitIds, scores });
  conclude(step, unitIds, winnerOf(scores));
}

export function followUp(step: WarmasterStep, { choice }: ActionOf<"followUp">): Refusal | void {
  const { pending } = step.battle;
  if (pending?.at !== "victory") return againstRule("WM-6", "No round of combat has just been won.");
  const { unitIds } = pending;
  step.emit({ type: "asked", pending: null });
  step.emit(choice === "pursue" ? { type: "pursued", unitIds } : { type: "parted", unitIds, how: choice });
}
