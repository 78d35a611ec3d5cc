import { type ArmyList, type Choice, type Entry, type Extra, overBudget } from "@/lib/battle/module/army-lists";
import type { Army, EmptyBattle } from "@/lib/battle/module/module";
import type { Guest, Piece } from "@/lib/battle/module/schemas";
import type { Refusal } from "@/lib/util/refusal";
import { type Side, SIDES } from "./constants";
import type { Battle, Model, Squad } from "./schemas";
import { type Tables, TROOP_NAMES, type Troops, WEAPON_NAMES, type WeaponId } from "./tables";

interface Composition {
  models: number;
  leader?: WeaponId;
  /** What each of the others carries, or what they all serve. */
  weapon: WeaponId;
  crew?: number;
}

const COMPOSITIONS: Record<Troops, Composition> = {
  infantry: { models: 5, leader: "pistol", weapon: "magGun" },
  strike: { models: 5, leader: "carbine", weapon: "carbine" },
  supportTeam: { models: 2, weapon: "support", crew: 2 },
  launcherTeam: { models: 2, weapon: "launcher", crew: 2 },
  cannon: { models: 3, weapon: "compressor", crew: 3 },
  drones: { models: 3, weapon: "carbine" },
  riflemen: { models: 0, leader: "rifle", weapon: "rifle" },
  gunners: { models: 0, weapon: "maxim", crew: 2 },
  spearmen: { models: 0, leader: "javelins", weapon: "javelins" },
};

const LISTS: Record<Side, Troops[]> = {
  algoryn: ["infantry", "supportTeam", "launcherTeam", "cannon"],
  concord: ["strike", "drones", "supportTeam", "launcherTeam"],
};

/** LK-3: models for each point of a campaign unit's strength. */
const MODELS_PER_STRENGTH = 2;

function extrasFor(troops: Troops, { points }: Tables): Extra[] {
  const squad = COMPOSITIONS[troops].leader !== undefined;
  return [
    { id: "trooper", name: "More troopers", points: points.trooper, most: squad ? 3 : 0 },
    { id: "repeater", name: "Mag repeaters", points: points.repeater, most: troops === "infantry" ? 2 : 0 },
    { id: "lance", name: "A plasma lance", points: points.lance, most: squad ? 1 : 0 },
    { id: "inexperienced", name: "Inexperienced", points: -points.inexperienced, most: squad ? 1 : 0 },
  ].filter(({ most }) => most > 0);
}

function entryFor(troops: Troops, tables: Tables): Entry {
  const { res, command, size, points } = tables.troops[troops];
  const { models, leader, weapon } = COMPOSITIONS[troops];
  const who = leader ? `A leader and ${models - 1} troopers` : `${models} models`;
  const note = `${who}. ${WEAPON_NAMES[weapon]}, Res ${res}, command ${command}${size === "medium" ? "" : `, ${size}`}`;
  return { id: troops, name: TROOP_NAMES[troops], points, note, extras: extrasFor(troops, tables) };
}

export function lists(side: string, tables: Tables): ArmyList[] {
  return [{ id: side, name: SIDES[side as Side], entries: LISTS[side as Side].map((id) => entryFor(id, tables)) }];
}

export function faults({ units }: Army, _: string, { points }: Tables): Refusal[] {
  return overBudget("AT-10", units, points.army);
}

function newSquad({ id, name, side, guest }: Piece, troops: Troops, more: number, extras: Choice["extras"]): Squad {
  const { models, leader, weapon, crew } = COMPOSITIONS[troops];
  const specials = (["lance", "repeater"] as const).flatMap((kind) => Array<WeaponId>(extras[kind] ?? 0).fill(kind));
  const armed = leader ? [leader, ...specials] : [];
  const raised = Array.from({ length: models + more }, (_, index): Model => ({
    id: index + 1,
    leader: index === 0 && leader !== undefined,
    weapon: crew ? null : (armed[index] ?? weapon),
  }));
  const served = crew ? { weapon, crew } : null;
  const inexperienced = Boolean(extras.inexperienced);
  return { id, name, side, guest, troops, raised, models: raised, served, inexperienced, pins: 0, order: null };
}

export function deploy(empty: EmptyBattle<Tables>, armies: readonly Army[]): Battle {
  const units = armies.flatMap(({ units: own, guests }) => [
    ...guests.map((unit) =>
      newSquad(unit, unit.guest.as as Troops, (unit.guest.strength - unit.guest.hits) * MODELS_PER_STRENGTH, {}),
    ),
    ...own.map((unit) => newSquad(unit, unit.entry.id as Troops, unit.extras.trooper ?? 0, unit.extras)),
  ]);
  return { ...empty, units, stage: { at: "draw" } };
}

export function rosterHits(squad: Squad, { strength }: Guest): number {
  return strength - Math.ceil(squad.models.length / MODELS_PER_STRENGTH);
}
