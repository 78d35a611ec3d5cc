import { sum } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import { combine, type Distribution, mapOutcomes } from "@/lib/chance/distribution";
import { recordOf } from "@/lib/util/lists";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { fateOf, isEngaged, unitsOf, type WarmasterStep } from "./battle";
import { type Fate, MOST_ROUNDS, type Side, SIDE_IDS } from "./constants";
import { hitOdds, hurt, rollStrike } from "./harm";
import { type Round, workOutRound } from "./melee";
import type { Unit } from "./schemas";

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
  const locked = unitsOf(step.battle, unitIds).filter(isEngaged);
  if (winner === DRAW) {
    step.emit({ type: "locked", unitIds, done: MOST_ROUNDS });
  } else if (locked.length > 0) {
    const winners = locked.filter(({ side }) => side === winner).map(({ id }) => id);
    step.emit({ type: "asked", pending: { at: "victory", side: winner, unitIds: winners } });
  }
}

export function fight(step: WarmasterStep, asked: ActionOf<"fight">): Refusal | void {
  const round = workOutRound(step.battle, asked);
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
  if (pending?.at !== "victory") return against("WM-6", "No round of combat has just been won.");
  const { unitIds } = pending;
  step.emit({ type: "asked", pending: null });
  step.emit(choice === "pursue" ? { type: "pursued", unitIds } : { type: "parted", unitIds, how: choice });
}
