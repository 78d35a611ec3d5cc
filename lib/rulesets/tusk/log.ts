import type { LogLine } from "@/lib/battle/ruleset";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { type Reaction, REACTIONS, SITUATIONS } from "./ants";
import { isAlive } from "./battle";
import { type Obstacle, PHASES } from "./constants";
import { areaInWords, MISSILES } from "./party";
import type { Ant, Battle, Cause, EventOf, Hunter, Task, TuskEvent, Unit, Weapon } from "./schemas";

const CAUSES: Readonly<Record<Cause, string>> = {
  ...SITUATIONS,
  pheromone: "Following the pheromone",
  order: "Under orders",
  repellent: "Repelled",
  confusion: "Confused",
};

function reactionInstruction(reaction: Reaction, cm: number, foe: string): string {
  return {
    A: `attacks: move it up to ${cm} cm at the nearest ${foe}`,
    W: `withdraws ${cm} cm, facing the danger`,
    F: `flees ${cm} cm from the danger`,
    PF: `panics, and runs ${cm} cm from the danger`,
    G: `grazes: move it ${cm} cm towards the nearest greenery`,
    S: "stays still",
  }[reaction];
}

/** On screen the ant is seen to move, so there is no distance to give. */
const REACTIONS_ON_SCREEN: Readonly<Record<Reaction, string>> = {
  A: "attacks",
  W: "withdraws",
  F: "flees",
  PF: "panics",
  G: "grazes",
  S: "stays still",
};

function describeReaction({ screen }: Battle, ant: Ant, { reaction, cause, cm, leapt }: EventOf<"reacted">): LogLine {
  const does = screen
    ? REACTIONS_ON_SCREEN[reaction]
    : reactionInstruction(reaction, cm, ant.control ? "enemy" : "human");
  return { text: `${CAUSES[cause]}: ${ant.name} ${leapt ? "leaps and " : ""}${does}.`, isInstruction: cm > 0 };
}

function describeAttack(
  { screen }: Battle,
  attacker: string,
  weapon: Weapon,
  targets: string,
): { text: string; isInstruction?: boolean } {
  if (weapon === "melee") return { text: `${attacker} fights ${targets}.` };
  if (weapon === "shot") return { text: `${attacker} shoots at ${targets}.` };
  if (weapon === "flame") return { text: `${attacker} turns the flame on ${targets}.` };
  const text = `${MISSILES[weapon]} from ${attacker}${targets && `, on ${targets}`}.`;
  const stays = ["insecticide", "spray", "bait", "baitSpray"].includes(weapon);
  return stays && !screen ? { text: `${text} Mark ${areaInWords(weapon)}.`, isInstruction: true } : { text };
}

/** The instruction is shown only at a real table. */
function withInstruction(
  { screen }: Battle,
  news: string,
  instruction: string,
): { text: string; isInstruction: boolean } {
  return { text: screen ? news : `${news} ${instruction}`, isInstruction: true };
}

function describeHit(battle: Battle, unit: Unit): LogLine {
  if (isAlive(unit)) return { text: `${unit.name} takes a hit.`, headline: "A hit" };
  return {
    ...withInstruction(battle, `${unit.name} is killed.`, "Take the base off."),
    headline: "Killed",
  };
}

function describeCrossing({ tables }: Battle, names: string, obstacle: Obstacle): string {
  return {
    water: `${names}: across the water, at half speed if swimming.`,
    drop: `${names}: through the air for up to ${tables.rules.flight} cm, from high ground to low.`,
    gap: `${names}: the chain holds, and all cross.`,
    insecticide: `${names}: into the insecticide.`,
    bait: `${names}: at the bait.`,
  }[obstacle];
}

function describeFires({ screen }: Battle, { out, spread }: EventOf<"firesRolled">): LogLine {
  const text = [
    out > 0 &&
      (screen
        ? `${counted(out, "fire goes", "fires go")} out.`
        : `Take off ${counted(out, "fire")}, where the dice fell low.`),
    spread > 0 &&
      (screen
        ? `${counted(spread, "fire spreads", "fires spread")} downwind.`
        : `Add ${counted(spread, "fire")} downwind, where they fell high.`),
  ].filter(Boolean);
  return text.length > 0 ? { text: text.join(" "), isInstruction: true } : "The fires burn on where they are.";
}

function describeTask(name: string, task: Task): LogLine {
  return task.kind === "pheromone" ? `${name} emits a pheromone: ${REACTIONS[task.reaction].toLowerCase()}.` : null;
}

export function describe(battle: Battle, event: TuskEvent): LogLine {
  const unit = (id: string): Unit => byId(battle.units, id);
  const name = (id: string): string => unit(id).name;
  const names = (ids: readonly string[]): string => (ids.length > 0 ? listed(ids.map(name)) : "");
  switch (event.type) {
    case "phaseBegan":
      return event.phase === "party" ? `Turn ${event.turn} begins.` : `${PHASES[event.phase]}.`;
    case "pointsRolled": {
      const points = counted(event.points, battle.phase === "party" ? "action point" : "control point");
      return {
        text: `The ${battle.phase === "party" ? "party has" : "aliens have"} ${points}.`,
        headline: battle.screen ? undefined : points,
      };
    }
    case "moved":
      if (battle.screen) return `${name(event.unitId)} moves.`;
      return `${name(event.unitId)} moves up to ${battle.tables.hunters[(unit(event.unitId) as Hunter).type].move} cm.`;
    case "attacked":
      return {
        ...describeAttack(battle, name(event.unitId), event.weapon, names(event.targetIds)),
        blows: event.targetIds.map((to) => ({
          from: event.unitId,
          to,
          ...(event.weapon === "melee" && { melee: true }),
        })),
      };
    case "struck":
      return {
        text: `${name(event.unitId)} ${event.spit ? "spits at" : "bites"} ${name(event.targetId)}.`,
        blows: [{ from: event.unitId, to: event.targetId, ...(!event.spit && { melee: true }) }],
      };
    case "hit":
      return describeHit(battle, unit(event.unitId));
    case "unharmed":
      return `No harm to ${names(event.unitIds)}.`;
    case "stunned":
      return { text: `${name(event.unitId)} is stunned until the end of turn ${event.until}.`, headline: "Stunned" };
    case "fireLit":
      return withInstruction(battle, "A fire starts there.", "Mark it.");
    case "firesRolled":
      return describeFires(battle, event);
    case "controlled":
      return `${name(event.unitId)} is under control this turn${event.order ? `, and is ordered: ${REACTIONS[event.order].toLowerCase()}` : ""}.`;
    case "reacted":
      return describeReaction(battle, unit(event.unitId) as Ant, event);
    case "ignored":
      return `${name(event.unitId)} ignores it.`;
    case "repellentTested":
      return `${name(event.unitId)}’s repellent ${event.worked ? "works" : "fails"}.`;
    case "crossed":
      return describeCrossing(battle, names(event.unitIds), event.obstacle);
    case "reached":
      return withInstruction(
        battle,
        `${name(event.unitId)} has ${name(event.prizeId)}.`,
        "Move the two together from now on.",
      ).text;
    case "scented": {
      const { length } = event.scent.to;
      const headline =
        length > 0 ? `${counted(length, "ant follows", "ants follow")} the scent` : "The scent is ignored";
      return { text: `${headline}.`, headline };
    }
    case "antArrived":
      return `${event.ant.name} comes to take its place.`;
    case "baitTaken":
      return "An ant carries the bait home to the nest.";
    case "taskSet":
      return describeTask(name(event.task.unitId), event.task);
    case "pointsSpent":
    case "chained":
    case "dropped":
    case "unitSet":
    case "taskDone":
      return null;
  }
}

export function condition(unit: Unit): string | null {
  if (!isAlive(unit)) return "Killed";
  return unit.kind === "hunter" && unit.hits > 0 ? counted(unit.hits, "hit") : null;
}
