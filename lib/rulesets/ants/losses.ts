import { sum } from "es-toolkit";
import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { choiceField, fields, intField, switchField } from "@/lib/battle/sheet";
import { baseOf } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { type AntsStep, attackersOf, isAlive, isEngaged, isOnTable } from "./battle";
import { type Kind, profileOf, type Side } from "./castes";
import { freshBase } from "./combat";
import { PLACES } from "./constants";
import type { AntsEvent, Base, Battle, Insects } from "./schemas";

export function newBase(id: string, name: string, side: Side, kind: Kind, count?: number): Base {
  const unengaged = { place: "table", mark: null, front: null, carrying: 0, acted: false } as const;
  return { id, name, guest: null, ...freshBase(side, kind, count), ...unengaged };
}

const YOUNG_BASE_SIZE = { width: 2 * INCH, depth: 2 * INCH };

/** AN-14. */
export function dropYoung(step: AntsStep, baseId: string, count: number): void {
  if (count <= 0) return;
  const number = step.battle.units.filter((base) => base.kind === "young").length + 1;
  const young = newBase(`young-${number}`, `Young ${number}`, "termites", "young", count);
  step.emit({ type: "dropped", baseId, young });
  const { screen } = step.battle;
  if (screen)
    step.emit({
      type: "baseAdded",
      base: nearestClear(screen, { ...baseOf(screen, baseId), id: young.id, ...YOUNG_BASE_SIZE }),
    });
}

function dropYoungOfDead(step: AntsStep, baseId: string): void {
  const { carrying, insects } = byId(step.battle.units, baseId);
  dropYoung(step, baseId, carrying - insects.length);
}

export function harm(step: AntsStep, base: Base, insects: Insects): void {
  const hits = sum(base.insects) - sum(insects);
  step.emit({ type: "harmed", baseId: base.id, hits, killed: base.insects.length - insects.length, insects });
  dropYoungOfDead(step, base.id);
}

/** AN-9: a base with nobody to its front turns to face an attacker. */
export function turnToFace(step: AntsStep): void {
  const stays = (base: Base): boolean => isOnTable(base) && isOnTable(byId(step.battle.units, base.front ?? base.id));
  for (const base of step.battle.units) {
    if (base.front && !stays(base)) step.emit({ type: "faced", baseId: base.id, front: null });
  }
  for (const base of step.battle.units) {
    const [attacker] = base.front || base.kind === "young" ? [] : attackersOf(step.battle, base);
    if (attacker) step.emit({ type: "faced", baseId: base.id, front: attacker.id });
  }
}

function partFromMelee(step: AntsStep, base: Base): void {
  for (const { id } of [base, ...attackersOf(step.battle, base)]) step.emit({ type: "faced", baseId: id, front: null });
}

function setBase(step: AntsStep, base: Base, insects: Insects, place: Base["place"], engaged: boolean): Refusal | void {
  if (engaged && !isEngaged(step.battle, base))
    return againstRule("AN-9", "A melee begins with a charge, not by hand.");
  if (!engaged) partFromMelee(step, base);
  step.emit({ type: "baseSet", baseId: base.id, insects, place });
  dropYoungOfDead(step, base.id);
  turnToFace(step);
}

export function editorFor(battle: Battle, base: Base): UnitEditor<Battle, AntsEvent> {
  const { insects, hits } = profileOf(base);
  // The GM may remove young but not add them, since their number decides the game.
  const most = base.kind === "young" ? base.insects.length : insects;
  const sheet = fields(base.name, "Wounds go on as few insects as they can.", {
    hits: [intField("Hits left", 0, most * hits), sum(base.insects)],
    place: [choiceField("Place", PLACES), base.place],
    engaged: [switchField("In melee"), isAlive(base) && isEngaged(battle, base)],
  });
  return unitEditor(sheet, (step, values) => {
    const whole = Array<number>(Math.floor(values.hits / hits)).fill(hits);
    const set = values.hits % hits > 0 ? [values.hits % hits, ...whole] : whole;
    return setBase(step, base, values.hits === sum(base.insects) ? base.insects : set, values.place, values.engaged);
  });
}
