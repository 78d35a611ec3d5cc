import { tableOf } from "@/lib/battle/virtual-table";
import { withMoves } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { unitsById } from "../battle";
import { type Round, workOutRound } from "../combat";
import { MOST_ROUNDS, type StandingOrder } from "../constants";
import { evolve } from "../events";
import type { Battle, Manoeuvre, Unit, WarmasterEvent } from "../schemas";
import { pursuitMove } from "./automatic-moves";
import { measuredFight } from "./situations";

function afterMoves(battle: Battle, moves: readonly Move[]): Battle {
  return { ...battle, screen: withMoves(tableOf(battle), moves) };
}

function atNextCombat(battle: Battle): Battle {
  return evolve(
    { ...battle, pending: null },
    { type: "phaseBegan", turn: battle.turn, active: battle.active, phase: "combat" },
  );
}

function roundOf(battle: Battle, unitId: string): Round | null {
  const round = workOutRound(battle, measuredFight(battle, byId(battle.units, unitId)));
  return isRefusal(round) ? null : round;
}

/** The first round of each melee that these charges would start, if nothing else changed. */
export function roundsAfter(battle: Battle, { moves, charges }: Manoeuvre, under: StandingOrder = "none"): Round[] {
  const events: WarmasterEvent[] = [
    { type: "moved", unitIds: moves.map(({ unitId }) => unitId), under, charging: true },
    ...charges.map(({ unitId, targetId }) => ({ type: "charged" as const, unitIds: [unitId], targetIds: [targetId] })),
  ];
  const met = atNextCombat(events.reduce(evolve, afterMoves(battle, moves)));
  const rounds: Round[] = [];
  for (const { unitId } of charges) {
    const round = !rounds.some(({ attacks }) => attacks.some(({ unit }) => unit.id === unitId)) && roundOf(met, unitId);
    if (round) rounds.push(round);
  }
  return rounds;
}

export function roundIfItStands(battle: Battle, { id }: Unit): Round | null {
  return roundOf(atNextCombat(battle), id);
}

/** The round that these winners would fight if they pursued, taking it that they all regain contact. */
export function roundAfterPursuit(battle: Battle, unitIds: string[]): Round | null {
  const winners = unitsById(battle, unitIds);
  const pursued = evolve({ ...battle, pending: null }, { type: "pursued", unitIds });
  const met = winners.reduce((table, unit) => afterMoves(table, [pursuitMove(table, unit) ?? []].flat()), pursued);
  return roundOf(winners.some(({ done }) => done >= MOST_ROUNDS) ? atNextCombat(met) : met, unitIds[0] as string);
}
