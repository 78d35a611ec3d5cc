import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import type { ModuleBattle, Piece } from "@/lib/battle/module/schemas";
import type { Base, Point } from "@/lib/table/schemas";
import { against, type Refusal } from "@/lib/util/refusal";
import { type Caste, placeInOrder, type Reaction, type Size, type Trait } from "./ants";
import type { TuskEvent } from "./events";
import type { HunterType, Missile } from "./party";
import type { Tables } from "./tables";

export const SIDES = { humans: "The party", ants: "The ants" } as const;
export type Side = keyof typeof SIDES;

export const PHASES = { party: "The party acts", fire: "Fire spreads", ants: "The ants act" } as const;
export type Phase = keyof typeof PHASES;

/** Any base that is not an ant, the aliens included. */
export interface Hunter extends Piece {
  kind: "hunter";
  type: HunterType;
  /** One kill removes a base. A campaign unit takes a hit instead, until it has no strength left. */
  hits: number;
  strength: number;
  missiles: Partial<Record<Missile, number>>;
  /** The bombs that it never runs out of. */
  endless: Missile[];
  repellent: boolean;
  attacked: boolean;
  repellentTested: boolean;
}

export interface Ant extends Piece {
  kind: "ant";
  size: Size;
  caste: Caste;
  traits: Trait[];
  dead: boolean;
  baited: boolean;
  /** The last turn that it lies stunned. */
  stunnedUntil: number;
  /** What it did this turn, once it has acted. */
  reaction: Reaction | null;
  /** The worst that was done to it this turn. */
  suffered: "shot" | "fire" | null;
  control: { by: Side; order: Reaction | null } | null;
}

export type Unit = Hunter | Ant;

/** Something to settle on the table before play goes on. */
export type Task =
  | { kind: "pheromone"; unitId: string; reaction: Reaction }
  | { kind: "repellent"; unitId: string }
  | { kind: "move"; unitId: string; reaction: Reaction; cm: number; leapt: boolean }
  | { kind: "strike"; unitId: string }
  | { kind: "place"; unitId: string; hour: number };

/** One link of a pheromone chain on screen: where its emitter stood, and where those stood that followed it. */
export interface Scent {
  reaction: Reaction;
  from: Base;
  to: Point[];
}

export interface Battle extends ModuleBattle {
  units: Unit[];
  tables: Tables;
  phase: Phase;
  /** The party's action points, or in the ants' phase the aliens'. Null until they are rolled. */
  points: number | null;
  fires: number;
  firesRolled: boolean;
  /** Whether any such patch is marked on the table. */
  marked: { insecticide: boolean; bait: boolean };
  /** Who has the girl or the egg with them. */
  carrying: { unitId: string; prizeId: string } | null;
  tasks: Task[];
  /** Those since the party last ended its turn. */
  scents: Scent[];
}

export type Step = ModuleStep<Battle, TuskEvent>;

export function isAlive(unit: Unit): boolean {
  return unit.kind === "ant" ? !unit.dead : unit.hits < unit.strength;
}

export function antsOf({ units }: Battle): Ant[] {
  return units.filter((unit): unit is Ant => unit.kind === "ant" && !unit.dead);
}

export function huntersOf({ units }: Battle, side: Side): Hunter[] {
  return units.filter((unit): unit is Hunter => unit.kind === "hunter" && unit.side === side && isAlive(unit));
}

export function isStunned({ turn }: Battle, ant: Ant): boolean {
  return ant.stunnedUntil >= turn;
}

/** Those that have yet to act this turn, in the order of TU-4. */
export function antsWaiting(battle: Battle): Ant[] {
  return antsOf(battle)
    .filter((ant) => !ant.reaction && ant.caste !== "egg" && !isStunned(battle, ant))
    .sort((a, b) => placeInOrder(a.caste) - placeInOrder(b.caste));
}

export function inPlay({ phase, tasks, screen }: Battle): Side[] {
  // The ants run themselves, so the party may roll for them.
  return screen || (phase === "party" && tasks.length === 0) ? ["humans"] : ["ants", "humans"];
}

const TASKS: Record<Task["kind"], [rule: string, first: string]> = {
  pheromone: ["TU-8", "Say which ants the pheromone reaches first."],
  repellent: ["TU-16", "Say which ants the repellent drives off first."],
  move: ["TU-5", "The ants must move first."],
  strike: ["TU-7", "Settle the ant’s attack first."],
  place: ["TU-17", "Place the new ant first."],
};

export function whyBusy({ tasks: [task] }: Battle): Refusal | null {
  return task ? against(...TASKS[task.kind]) : null;
}

export function whyNotNow(battle: Battle, phase: Phase): Refusal | null {
  const wrong = against("TU-1", `That belongs to “${PHASES[phase]}”, and this is “${PHASES[battle.phase]}”.`);
  return whyBusy(battle) ?? (battle.phase === phase ? null : wrong);
}

type WhyNot<Kind> = (battle: Battle, unit: Kind) => RuleViolation | null;

const DEAD: RuleViolation = ["TU-2", "is dead"];

export function livingHunter(battle: Battle, id: string, doing: string, whyNot?: WhyNot<Hunter>): Hunter | Refusal {
  return requireUnit(battle, id, doing, (_, unit: Unit) => {
    if (unit.kind === "ant") return ["TU-1", "is an ant"];
    return isAlive(unit) ? (whyNot?.(battle, unit) ?? null) : DEAD;
  }) as Hunter | Refusal;
}

function asAnt(whyNot?: WhyNot<Ant>): WhyNot<Unit> {
  return (battle, unit) => {
    if (unit.kind !== "ant") return ["TU-1", "is not an ant"];
    return unit.dead ? DEAD : (whyNot?.(battle, unit) ?? null);
  };
}

export function livingAnt(battle: Battle, id: string, doing: string, whyNot?: WhyNot<Ant>): Ant | Refusal {
  return requireUnit(battle, id, doing, asAnt(whyNot)) as Ant | Refusal;
}

export function whyDead(_: Battle, unit: Unit): RuleViolation | null {
  return isAlive(unit) ? null : DEAD;
}

export function livingAnts(
  battle: Battle,
  ids: readonly string[],
  doing: string,
  whyNot?: WhyNot<Ant>,
): Ant[] | Refusal {
  return requireUnits(battle, ids, doing, asAnt(whyNot)) as Ant[] | Refusal;
}
