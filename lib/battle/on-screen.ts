import { type Base, type Field, findBase } from "@/lib/table/field";
import { CM, INCH } from "@/lib/table/geometry";
import { afterMove, type Fault, faultInMove, type Move, type Mover, withMoves } from "@/lib/table/moves";
import { type Feature, groundOf } from "@/lib/table/terrain";
import { faultInDeploying, type Zone } from "@/lib/table/zones";
import type { Computer } from "./computer";
import { firstRepeat } from "./lists";
import { against, isRefusal, type Refusal, refuse } from "./refusal";

/** A battle's virtual table. A battle at a real one has none. */
export interface Screen extends Field {
  zones: Readonly<Record<string, readonly Zone[]>>;
  /** The sides that have yet to deploy, in order. */
  deploying: readonly string[];
  /** The sides that the computer plays. */
  computer: Readonly<Partial<Record<string, Computer>>>;
}

/** What every game can do on screen, beside its own actions. */
export type ScreenAction =
  | { type: "place"; moves: Move[] }
  | { type: "ready"; moves?: Move[] }
  | { type: "handOver"; side: string; computer: Computer | null };

export const SCREEN_SUMMARIES: Readonly<Record<ScreenAction["type"], string>> = {
  place: "the move",
  ready: "the end of deployment",
  handOver: "the change of player",
};

export type ScreenEvent =
  | { type: "placed"; moves: Move[] }
  | { type: "baseAdded"; base: Base }
  | { type: "lifted"; unitIds: string[] }
  | { type: "terrainChanged"; added: Feature[]; /** By their places in the list. */ removed: number[] }
  | { type: "sideReady"; side: string }
  | { type: "handedOver"; side: string; computer: Computer | null };

const SCREEN_EVENTS = new Set<string>([
  "placed",
  "baseAdded",
  "lifted",
  "terrainChanged",
  "sideReady",
  "handedOver",
] satisfies ScreenEvent["type"][]);

export function isScreenEvent(event: { type: string }): event is ScreenEvent {
  return SCREEN_EVENTS.has(event.type);
}

export function evolveScreen(screen: Screen, event: ScreenEvent): Screen {
  switch (event.type) {
    case "placed":
      return withMoves(screen, event.moves);
    case "baseAdded":
      return { ...screen, bases: [...screen.bases, event.base] };
    case "lifted":
      return { ...screen, bases: screen.bases.filter(({ id }) => !event.unitIds.includes(id)) };
    case "terrainChanged":
      return {
        ...screen,
        terrain: [...screen.terrain.filter((_, place) => !event.removed.includes(place)), ...event.added],
      };
    case "sideReady":
      return { ...screen, deploying: screen.deploying.filter((side) => side !== event.side) };
    case "handedOver":
      return { ...screen, computer: { ...screen.computer, [event.side]: event.computer ?? undefined } };
  }
}

export const NOT_ON_SCREEN = refuse("This battle is on a real table, so the app does not place its units.");
export const NOT_BY_HAND = refuse("On screen the app does the measuring and keeps the count. Use Undo to go back.");
export const STILL_DEPLOYING = refuse("The armies are still deploying.");

/** Rounded up, so that a move which is too long never reads as if it were allowed. */
export function inches(length: number): string {
  return `${Math.ceil((10 * length) / INCH - 0.05) / 10}″`;
}

export function centimetres(length: number): string {
  return `${Math.ceil((10 * length) / CM - 0.05) / 10} cm`;
}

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
  const called = (what: Base | Feature): string => ("id" in what ? nameOf(what.id) : groundOf(what).name);
  switch (fault.kind) {
    case "tooFar":
      return `can move ${measure(fault.allowance)}, not ${measure(fault.cost)}${fault.rough ? ", with rough ground counting double" : ""}`;
    case "offTable":
      return "would be off the table";
    case "outsideZone":
      return "would be outside its deployment zone";
    case "blocked":
      return `cannot get past ${called(fault.what)}`;
    case "controlled":
      return `cannot cross the zone of control of ${called(fault.what)}`;
    case "overlaps":
      return "id" in fault.what ? `would overlap ${called(fault.what)}` : `cannot enter ${called(fault.what)}`;
    case "tooClose":
      return `would be within ${measure(fault.standOff)} of ${called(fault.what)}`;
  }
}

export function refusalFor(unitId: string, fault: Fault, mover: Mover, rules: MoveRules): Refusal {
  return against(rules.rule(fault, mover), `${rules.nameOf(unitId)} ${describeFault(fault, rules)}.`);
}

/** The bases move as one: each is judged with the others already where they are going. */
export function whyNotPlaced(screen: Screen, moves: readonly Move[], rules: MoveRules): Refusal | null {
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

/** The ids of those that go somewhere, as against only turning. */
export function travellers(moves: readonly Move[]): string[] {
  return moves.filter(({ path }) => path.length > 0).map(({ unitId }) => unitId);
}

/** Takes off the table every base whose unit is no longer on it. */
export function lifting({ bases }: Screen, stays: (unitId: string) => boolean): ScreenEvent[] {
  const unitIds = bases.filter(({ id }) => !stays(id)).map(({ id }) => id);
  return unitIds.length > 0 ? [{ type: "lifted", unitIds }] : [];
}

export function tellScreen(event: ScreenEvent, sideName: (side: string) => string): string | null {
  if (event.type === "sideReady") return `${sideName(event.side)}: deployed.`;
  if (event.type !== "handedOver") return null;
  return `${sideName(event.side)}: now played by ${event.computer ? "the computer" : "a person"}.`;
}
