import { maxBy, sum } from "es-toolkit";
import { movesFor, wandering } from "@/lib/battle/manoeuvres";
import type { CommonAction } from "@/lib/battle/requests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { Dice } from "@/lib/chance/dice";
import { anyOf, below } from "@/lib/chance/picks";
import type { Action } from "../actions";
import { huntersOf } from "../battle";
import type { Battle } from "../schemas";
import { hunterMover } from "../screen/movers";
import { blowsBy } from "./blows";
import { canMarch, marchesOf } from "./marching";
import { worthOfKilling } from "./worth";

type Choice = Action | CommonAction;

const END_TURN: Choice = { type: "nextPhase" };
const WORTH_DOING = 0.02;

/** Does whatever gains most for each action point. */
export function standard(battle: Battle): Choice {
  const worths = new Map<string, number>();
  const options = huntersOf(battle, "humans").flatMap((hunter): { action: Choice; gain: number }[] => [
    ...blowsBy(battle, hunter).map(({ action, chances }) => {
      for (const [target] of chances) if (!worths.has(target.id)) worths.set(target.id, worthOfKilling(battle, target));
      return { action, gain: sum(chances.map(([{ id }, chance]) => chance * (worths.get(id) ?? 0))) };
    }),
    // Of two moves that are as good for their points, the longer saves a step.
    ...marchesOf(battle, hunter).map(({ move, gain, points }) => ({
      action: { type: "place" as const, moves: [move] },
      gain: gain / points ** 0.8,
    })),
  ]);
  const best = maxBy(options, ({ gain }) => gain);
  return best && best.gain > WORTH_DOING ? best.action : END_TURN;
}

export function random(battle: Battle, _side: string, dice: Dice): Choice {
  const party = huntersOf(battle, "humans");
  const blow =
    below(dice, 2) === 0 &&
    anyOf(
      dice,
      party.flatMap((hunter) => blowsBy(battle, hunter)),
    );
  if (blow) return blow.action;
  const hunter = anyOf(
    dice,
    party.filter((one) => canMarch(battle, one)),
  );
  const moves = hunter
    ? movesFor(tableOf(battle), [wandering(placeOf(battle, hunter), hunterMover(battle, hunter, 1), dice)])
    : [];
  return moves.length > 0 ? { type: "place", moves } : END_TURN;
}
