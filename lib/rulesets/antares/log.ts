import { group } from "d3-array";
import type { LogLine } from "@/lib/battle/ruleset";
import { GROUNDS } from "@/lib/table/grounds";
import { byId } from "@/lib/util/lists";
import { capitalised, counted, listed, percent, signed } from "@/lib/util/words";
import { isAlive } from "./battle";
import { resOf } from "./casualties";
import { type Modifier, MODIFIERS, MOVE_INCHES, type Order, SIDES } from "./constants";
import { heroicOdds, secondEditionOdds } from "./odds";
import type { AntaresEvent, Battle, EventOf, Model, Sighting, Squad, Stage } from "./schemas";
import { WEAPON_NAMES } from "./tables";

/** AT-3: "2.5″ of the wood −1". */
export function describeModifier(modifier: Modifier, squad: Squad, { terrain, through }: Sighting): string {
  const [name, by] = MODIFIERS[modifier];
  const causes: Partial<Record<Modifier, string>> = {
    pinned: counted(squad.pins, "pin"),
    obscured: `${terrain}″ of ${listed(through.map((kind) => GROUNDS[kind].name))}`,
    crewShort: `${squad.models.length} of ${squad.served?.crew} crew`,
  };
  return `${causes[modifier] ?? name.toLowerCase()} ${signed(by)}`;
}

/** AT-9: "+2 Res from the ruin". */
export function describeCover({ cover, shelter }: Pick<Sighting, "cover" | "shelter">): string | null {
  return shelter && `${signed(cover)} Res from ${GROUNDS[shelter].name}`;
}

export function modelName({ leader, weapon }: Model): string {
  return leader ? "Leader" : weapon ? WEAPON_NAMES[weapon] : "Crew";
}

export function condition(squad: Squad): string | null {
  if (!isAlive(squad)) return "destroyed";
  return squad.models.length < squad.raised.length ? `${squad.models.length} of ${squad.raised.length} left` : null;
}

const ORDER_VERBS: Record<Order, string> = {
  fire: "stands and fires",
  advance: "advances",
  run: "runs",
  rally: "rallies",
  down: "goes Down",
};

function describeOrder({ screen }: Battle, { name }: Squad, { order, failed }: EventOf<"ordered">): LogLine {
  if (failed) return { text: `${name} fails its order test and goes Down.`, headline: "The order fails" };
  const inches = screen ? undefined : MOVE_INCHES[order];
  return {
    text: `${name} ${ORDER_VERBS[order]}${inches ? `: move it up to ${inches}″` : ""}.`,
    isInstruction: Boolean(inches),
  };
}

function describeDestruction({ screen }: Battle, what: string, headline: string): LogLine {
  return { text: `${what}.${screen ? "" : " Remove it."}`, headline, isInstruction: true };
}

function describeCasualties(battle: Battle, squad: Squad, modelIds: readonly number[]): LogLine {
  if (!isAlive(squad)) return describeDestruction(battle, `${squad.name} is wiped out`, `${squad.name} wiped out`);
  const fallen = group(
    squad.raised.filter(({ id }) => modelIds.includes(id)),
    modelName,
  );
  const who = listed([...fallen].map(([name, { length }]) => `${length} × ${name}`));
  return {
    text: battle.screen ? `${squad.name} loses ${who}.` : `Remove from ${squad.name}: ${who}.`,
    headline: `${counted(modelIds.length, "model")} lost`,
    isInstruction: true,
  };
}

function describeBreakTest(battle: Battle, { name }: Squad, { result }: EventOf<"breakTested">): LogLine {
  if (result === "holds") return { text: `${name} passes its break test.`, headline: `${name} holds` };
  if (result === "down") return { text: `${name} fails its break test and goes Down.`, headline: `${name} goes Down` };
  return describeDestruction(battle, `${name} breaks`, `${name} breaks`);
}

function describeAim({ units }: Battle, { unitId, targetId, sighting, modifiers }: EventOf<"aimed">): LogLine {
  const [squad, target] = [byId(units, unitId), byId(units, targetId)];
  const causes = modifiers.map((modifier) => describeModifier(modifier, squad, sighting));
  const cover = describeCover(sighting);
  return `The range is ${sighting.inches}″. ${causes.length > 0 ? `To hit: ${causes.join(", ")}. ` : ""}${cover ? `${target.name} has ${cover}.` : ""}`.trim();
}

/** AT-8: on screen nobody is asked to roll the Res tests, so the log compares the editions before they are. */
function compareEditions(battle: Battle, stage: Stage): LogLine {
  if (!battle.screen || stage.at !== "res") return null;
  const target = { res: resOf(battle, stage), models: byId(battle.units, stage.targetId).models.length };
  if (stage.hits.length <= target.models) return null;
  const [heroic, second] = [heroicOdds, secondEditionOdds].map((odds) =>
    percent(odds(battle.tables.rules, stage.hits, target).get(target.models) ?? 0),
  );
  return `The chance that every model falls is ${heroic}. In the second edition it would be ${second}.`;
}

export function describe(battle: Battle, event: AntaresEvent): LogLine {
  const { units } = battle;
  const nameOf = (id: string): string => byId(units, id).name;
  switch (event.type) {
    case "stageSet":
      return compareEditions(battle, event.stage);
    case "aimed":
      return describeAim(battle, event);
    case "turnBegan":
      return `Turn ${event.turn} begins. Every order die goes back in the bag.`;
    case "drawn":
      if (event.by === "default") return `Only ${SIDES[event.side]} dice are left in the bag.`;
      return `The die drawn${event.by === "table" ? " at the table" : ""} is ${SIDES[event.side]}.`;
    case "ordered":
      return describeOrder(battle, byId(units, event.unitId), event);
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
      return describeCasualties(battle, byId(units, event.unitId), event.modelIds);
    case "pinsSet":
      return `${nameOf(event.unitId)} ${event.change > 0 ? "takes" : "loses"} ${counted(Math.abs(event.change), "pin")}, and has ${event.pins}.`;
    case "breakTested":
      return describeBreakTest(battle, byId(units, event.unitId), event);
    default:
      return null;
  }
}
