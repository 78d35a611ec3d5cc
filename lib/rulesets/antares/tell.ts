import { group } from "d3-array";
import type { LogLine } from "@/lib/battle/ruleset";
import { byId } from "@/lib/util/lists";
import { capitalised, counted, listed, percent } from "@/lib/util/words";
import { isAlive } from "./battle";
import { resOf } from "./casualties";
import { MOVE_INCHES, type Order, SIDES } from "./constants";
import { heroicOdds, secondEditionOdds } from "./odds";
import type { AntaresEvent, Battle, EventOf, Model, Squad, Stage } from "./schemas";
import { causeOf, coverIn } from "./screen/causes";
import { WEAPON_NAMES } from "./tables";

export function modelName({ leader, weapon }: Model): string {
  return leader ? "Leader" : weapon ? WEAPON_NAMES[weapon] : "Crew";
}

export function condition(squad: Squad): string | null {
  if (!isAlive(squad)) return "destroyed";
  return squad.models.length < squad.raised.length ? `${squad.models.length} of ${squad.raised.length} left` : null;
}

const CARRIED_OUT: Record<Order, string> = {
  fire: "stands and fires",
  advance: "advances",
  run: "runs",
  rally: "rallies",
  down: "goes Down",
};

function tellOrder({ screen }: Battle, { name }: Squad, { order, failed }: EventOf<"ordered">): LogLine {
  if (failed) {
    const harm = `${name} fails its order test and goes Down`;
    return { text: `${harm}.`, headline: "The order fails", harm };
  }
  const inches = screen ? undefined : MOVE_INCHES[order];
  return {
    text: `${name} ${CARRIED_OUT[order]}${inches ? `: move it up to ${inches}″` : ""}.`,
    isInstruction: Boolean(inches),
  };
}

function tellLoss({ screen }: Battle, what: string, headline: string): LogLine {
  return { text: `${what}.${screen ? "" : " Remove it."}`, headline, harm: what, isInstruction: true };
}

function tellFall(battle: Battle, squad: Squad, modelIds: readonly number[]): LogLine {
  if (!isAlive(squad)) return tellLoss(battle, `${squad.name} is wiped out`, `${squad.name} wiped out`);
  const fallen = group(
    squad.raised.filter(({ id }) => modelIds.includes(id)),
    modelName,
  );
  const who = listed([...fallen].map(([name, { length }]) => `${length} × ${name}`));
  return {
    text: battle.screen ? `${squad.name} loses ${who}.` : `Remove from ${squad.name}: ${who}.`,
    harm: `${squad.name} loses ${counted(modelIds.length, "model")}`,
    headline: `${counted(modelIds.length, "model")} lost`,
    isInstruction: true,
  };
}

function tellBreak(battle: Battle, { name }: Squad, { result }: EventOf<"breakTested">): LogLine {
  if (result === "holds") return { text: `${name} passes its break test.`, headline: `${name} holds` };
  if (result === "down") return { text: `${name} fails its break test and goes Down.`, headline: `${name} goes Down` };
  return tellLoss(battle, `${name} breaks`, `${name} breaks`);
}

function tellAim({ units }: Battle, { unitId, targetId, sighting, modifiers }: EventOf<"aimed">): LogLine {
  const [squad, target] = [byId(units, unitId), byId(units, targetId)];
  const causes = modifiers.map((modifier) => causeOf(modifier, squad, sighting));
  const cover = coverIn(sighting);
  return `The range is ${sighting.inches}″. ${causes.length > 0 ? `To hit: ${causes.join(", ")}. ` : ""}${cover ? `${target.name} has ${cover}.` : ""}`.trim();
}

/** AT-8: on screen nobody is asked to roll the Res tests, so the log compares the editions before they are. */
function tellEditions(battle: Battle, stage: Stage): LogLine {
  if (!battle.screen || stage.at !== "res") return null;
  const target = { res: resOf(battle, stage), models: byId(battle.units, stage.targetId).models.length };
  if (stage.hits.length <= target.models) return null;
  const [heroic, second] = [heroicOdds, secondEditionOdds].map((odds) =>
    percent(odds(battle.tables.rules, stage.hits, target).get(target.models) ?? 0),
  );
  return `The chance that every model falls is ${heroic}. In the second edition it would be ${second}.`;
}

export function tell(battle: Battle, event: AntaresEvent): LogLine {
  const { units } = battle;
  const nameOf = (id: string): string => byId(units, id).name;
  switch (event.type) {
    case "stageSet":
      return tellEditions(battle, event.stage);
    case "aimed":
      return tellAim(battle, event);
    case "turnBegan":
      return `Turn ${event.turn} begins. Every order die goes back in the bag.`;
    case "drawn":
      if (event.by === "default") return `Only ${SIDES[event.side]} dice are left in the bag.`;
      return `The die drawn${event.by === "table" ? " at the table" : ""} is ${SIDES[event.side]}.`;
    case "ordered":
      return tellOrder(battle, byId(units, event.unitId), event);
    case "heldFire":
      return `${nameOf(event.unitId)} holds its fire.`;
    case "shot": {
      const headline =
        event.hits === 0 ? "No hits" : counted(event.hits, "hit") + (event.critical ? ", with a critical" : "");
      return {
        text: `${nameOf(event.unitId)} shoots at ${nameOf(event.targetId)}: ${headline.toLowerCase()}.`,
        headline,
        blows: [{ from: event.unitId, to: event.targetId }],
      };
    }
    case "criticalChosen": {
      const model = byId(units, event.targetId).raised.find(({ id }) => id === event.on);
      return model ? `The critical is placed on: ${modelName(model)}.` : "The critical is taken as one more hit.";
    }
    case "resisted": {
      const failed = event.failed === 0 ? "no Res test" : counted(event.failed, "Res test");
      return { text: `${nameOf(event.targetId)} fails ${failed}.`, headline: `${capitalised(failed)} failed` };
    }
    case "toughTried":
      return event.saved
        ? { text: "The Tough re-roll saves a model.", headline: "A model is saved" }
        : { text: "The Tough re-roll fails, so the leader must fall.", headline: "The leader falls" };
    case "fell":
      return tellFall(battle, byId(units, event.unitId), event.modelIds);
    case "pinsSet":
      return `${nameOf(event.unitId)} ${event.change > 0 ? "takes" : "loses"} ${counted(Math.abs(event.change), "pin")}, and has ${event.pins}.`;
    case "breakTested":
      return tellBreak(battle, byId(units, event.unitId), event);
    default:
      return null;
  }
}
