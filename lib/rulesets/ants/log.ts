import { sum, uniq } from "es-toolkit";
import type { LogLine } from "@/lib/battle/ruleset";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { isAlive, youngSaved } from "./battle";
import { profileOf } from "./castes";
import type { AntsEvent, Base, Battle, EventOf, Mark } from "./schemas";

export function describeMark({ edge, foot }: Mark): string {
  return `${edge} edge, foot ${foot}`;
}

export function condition(base: Base): string | null {
  if (base.kind === "young") return `${base.insects.length || "none"} left on the ground`;
  if (!isAlive(base)) return "destroyed";
  const { insects, hits } = profileOf(base);
  const wounded = base.insects.filter((left) => left < hits).length;
  if (wounded === 0 && base.insects.length === insects) return null;
  return `${base.insects.length} of ${insects} left${wounded > 0 ? `, ${wounded} wounded` : ""}`;
}

function describeHarm({ screen }: Battle, base: Base, { hits, killed }: EventOf<"harmed">): LogLine {
  if (hits === 0) return `${base.name}: unharmed.`;
  if (!isAlive(base)) {
    return {
      text: `${base.name}: destroyed.${screen ? "" : " Remove the base."}`,
      headline: `${base.name} destroyed`,
      isInstruction: true,
    };
  }
  return `${base.name}: ${counted(hits, "hit")}, ${killed} killed; ${condition(base)}.`;
}

function describeEntry(bases: readonly Base[]): LogLine {
  const placeOf = ({ mark }: Base): string => (mark ? describeMark(mark) : "table’s edge");
  const groups = uniq(bases.map(placeOf)).map(
    (place) => `at the ${place}: ${listed(bases.filter((base) => placeOf(base) === place).map((base) => base.name))}`,
  );
  return { text: `Entering ${groups.join("; ")}.`, headline: "Ants!", isInstruction: true };
}

export function describe(battle: Battle, event: AntsEvent): LogLine {
  const base = (id: string): Base => byId(battle.units, id);
  const name = (id: string): string => base(id).name;
  switch (event.type) {
    case "phaseBegan":
    case "baseSet":
      return null;
    case "marked":
      // Both sides read the log, so it never says where.
      return battle.screen ? null : `The ants mark ${counted(event.baseIds.length, "base")} on their map.`;
    case "entered":
      if (!battle.screen) return describeEntry(event.baseIds.map(base));
      return { text: `Out of hiding: ${listed(event.baseIds.map(name))}.`, headline: "Ants!" };
    case "moved":
      return `${event.baseIds.length > 3 ? counted(event.baseIds.length, "base") : listed(event.baseIds.map(name))} move.`;
    case "fled":
      return `${name(event.baseId)} must get their young away from the ants.`;
    case "left": {
      const young = sum(event.baseIds.map((id) => base(id).carrying));
      return `${listed(event.baseIds.map(name))} leave by the far edge${young > 0 ? ` with ${young} young, making ${youngSaved(battle)} saved` : ""}.`;
    }
    case "charged":
      return `${name(event.baseId)} charge ${name(event.targetId)}.`;
    case "faced":
      if (battle.screen) return event.front && `${name(event.baseId)} turn to face ${name(event.front)}.`;
      return event.front && { text: `Turn ${name(event.baseId)} to face ${name(event.front)}.`, isInstruction: true };
    case "dropped": {
      const text = `${name(event.baseId)} drop ${event.young.insects.length} young.`;
      return battle.screen
        ? text
        : { text: `${text} Put a marker there for “${event.young.name}”.`, isInstruction: true };
    }
    case "pickedUp":
      return `${name(event.baseId)} pick up ${event.count} from ${name(event.youngId)}.`;
    case "squirted":
      return {
        text: `${name(event.baseId)} squirt at ${name(event.targetId)}.`,
        blows: [{ from: event.baseId, to: event.targetId }],
      };
    case "roundBegan":
      return {
        text: event.round > 1 ? `Round ${event.round}.` : `${listed(event.baseIds.map(name))} fight.`,
        blows: event.baseIds.map(base).flatMap(({ id, front }) => (front ? { from: id, to: front, melee: true } : [])),
      };
    case "harmed":
      return describeHarm(battle, base(event.baseId), event);
  }
}
