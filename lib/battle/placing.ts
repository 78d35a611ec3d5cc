import { baseOf, findBase, gapBetween } from "@/lib/table/field";
import { CM, INCH } from "@/lib/table/geometry";
import { afterMove, type Fault, faultInMove, type Mover, withMoves } from "@/lib/table/moves";
import type { Base, Feature, Field, Move } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { groundOf } from "@/lib/table/terrain";
import { faultInDeploying } from "@/lib/table/zones";
import { firstRepeat } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { VirtualTable } from "./schemas";

/** A game's own part in judging a move. */
export interface MoveRules {
  /** A length in the game's own unit. */
  measure(length: number): string;
  /** The rule that a bad move breaks. */
  rule(fault: Fault, mover: Mover): string;
  nameOf(unitId: string): string;
  /** `going` is false for a base that only turns, or that is being deployed. `groupIds` are all that go together. */
  moverOf(unitId: string, going: boolean, groupIds?: readonly string[]): Mover | Refusal;
}

/** In words that follow the unit's name. */
function describeFault(fault: Fault, { nameOf, measure }: MoveRules): string {
  const nameOfObstacle = (what: Base | Feature): string => ("id" in what ? nameOf(what.id) : groundOf(what).name);
  switch (fault.kind) {
    case "tooFar":
      return `can move ${measure(fault.allowance)}, not ${measure(fault.cost)}${fault.rough ? ", with rough ground counting double" : ""}`;
    case "offTable":
      return "would be off the table";
    case "outsideZone":
      return "would be outside its deployment zone";
    case "blocked":
      return `cannot get past ${nameOfObstacle(fault.what)}`;
    case "controlled":
      return `cannot cross the zone of control of ${nameOfObstacle(fault.what)}`;
    case "overlaps":
      return "id" in fault.what
        ? `would overlap ${nameOfObstacle(fault.what)}`
        : `cannot enter ${nameOfObstacle(fault.what)}`;
    case "tooClose":
      return `would be within ${measure(fault.standOff)} of ${nameOfObstacle(fault.what)}`;
  }
}

export function refusalFor(unitId: string, fault: Fault, mover: Mover, rules: MoveRules): Refusal {
  return againstRule(rules.rule(fault, mover), `${rules.nameOf(unitId)} ${describeFault(fault, rules)}.`);
}

/** The bases move as one: each is judged with the others already where they are going. */
export function whyNotPlaced(screen: VirtualTable, moves: readonly Move[], rules: MoveRules): Refusal | null {
  const after = withMoves(screen, moves);
  const [deploying] = screen.deploying;
  for (const move of moves) {
    const { unitId } = move;
    const mover = rules.moverOf(unitId, !deploying && move.path.length > 0);
    if (isRefusal(mover)) return mover;
    const base = findBase(screen, unitId);
    if (!base) return refuse(`${rules.nameOf(unitId)} is not on the table.`);
    if (deploying && base.side !== deploying)
      return refuse(`${rules.nameOf(unitId)} must wait for its side to deploy.`);
    const fault = deploying
      ? faultInDeploying(after, screen.zones[deploying] ?? [], afterMove(base, move), mover)
      : faultInMove(after, base, move, mover);
    if (fault) return refusalFor(unitId, fault, mover, rules);
  }
  const twice = firstRepeat(moves.map(({ unitId }) => unitId));
  return twice ? refuse(`${rules.nameOf(twice)} is named twice.`) : null;
}

/** Leaves out units that only turn. */
export function movedUnitIds(moves: readonly Move[]): string[] {
  return moves.filter(({ path }) => path.length > 0).map(({ unitId }) => unitId);
}

interface Named {
  id: string;
  name: string;
}

/** Rounded up, so that a move which is too long never reads as if it were allowed. */
export function inches(length: number): string {
  return `${Math.ceil((10 * length) / INCH - 0.05) / 10}″`;
}

export function centimetres(length: number): string {
  return `${Math.ceil((10 * length) / CM - 0.05) / 10} cm`;
}

/** Names the terrain that hides a target, if any does. */
export function whyHidden(field: Field, firer: Named, target: Named): string | null {
  const blocker = sightBlocker(field, baseOf(field, firer.id), baseOf(field, target.id));
  return blocker ? `${firer.name} cannot see ${target.name} past ${groundOf(blocker).name}.` : null;
}

/** For a target already found to be beyond a range of so many inches. */
export function outOfRange(field: Field, firer: Named, target: Named, range: number): string {
  const gap = gapBetween(baseOf(field, firer.id), baseOf(field, target.id));
  return `${target.name} is ${inches(gap)} from ${firer.name}, whose range is ${range}″.`;
}
