import { type Figure, Figures, from, inRanks, lines, type Miniature, PAINT, solid } from "@/app/_ui/table/figures";
import {
  fieldGun,
  gun,
  legionary,
  machineGun,
  man,
  rider,
  rifleman,
  scorpion,
  t26,
  warrior,
  withCrew,
} from "@/app/_ui/table/troops";
import { hasTrait } from "@/lib/rulesets/warmaster/battle";
import type { Unit } from "@/lib/rulesets/warmaster/schemas";
import { memoizeByObject } from "@/lib/util/memoize";

const { cream, gold, red, steel, wood, brown, blue } = PAINT;

/** A base here is twice as wide as it is deep. */
const PIECE_SIZE = 0.6;

function foot(figure: Figure, missile?: Miniature["missile"]): Miniature {
  return inRanks({ figure, ranks: [6, 6], size: 0.88 }, missile);
}

function infantryOf(unit: Unit, paint: string): Miniature {
  if (unit.guest && unit.shots > 0 && hasTrait(unit, "piercing"))
    return hasTrait(unit, "slow")
      ? machineGun(PIECE_SIZE)
      : inRanks({ figure: rifleman(), ranks: [6], size: 1.05, isLoose: true }, "bullets");
  if (hasTrait(unit, "skirmishers")) {
    const hasGuns = hasTrait(unit, "piercing");
    const figure = warrior(cream, wood, hasGuns ? "rifle" : "javelins");
    return inRanks({ figure, ranks: [5], size: 1, isLoose: true }, hasGuns ? "bullets" : "arrows");
  }
  if (hasTrait(unit, "legion")) return foot(legionary(paint));
  if (hasTrait(unit, "shock")) return foot(warrior(steel, steel, "sword", ["round", paint]));
  const isArchers = unit.shots > 0 && hasTrait(unit, "flexible");
  return foot(isArchers ? warrior(cream, steel, "bow") : warrior(cream, gold, "spear", ["oval", paint]), "arrows");
}

/** A unit keeps its figures but not its type, so it is drawn by its arm and its traits. */
export const miniatureOf = memoizeByObject((unit: Unit): Miniature => {
  const paint = unit.side === "blue" ? blue : red;
  if (unit.arm === "infantry") return infantryOf(unit, paint);
  if (unit.arm === "tank") return t26(0.54);
  if (unit.arm === "cavalry") {
    const isLoose = hasTrait(unit, "skirmishers");
    const figure = rider(hasTrait(unit, "shock") ? steel : wood, warrior(paint, steel, isLoose ? "javelins" : "spear"));
    return inRanks({ figure, ranks: [isLoose ? 4 : 5], size: 1.25, isLoose }, "arrows");
  }
  if (!hasTrait(unit, "heavy")) return scorpion(PIECE_SIZE);
  return unit.guest ? fieldGun(PIECE_SIZE) : withCrew(gun(brown, 260, 60), man(paint, steel), "shell", PIECE_SIZE);
});

/** A general rides a white horse, under a gold banner. */
export function commanderMiniature(isGeneral: boolean): Miniature {
  const banner = [
    lines(cream, 7, from(46, 30, "v-110")),
    solid(isGeneral ? gold : cream, from(46, -80, "h56l-16 22 16 22h-56z")),
  ];
  return {
    figures: () => <Figures figure={rider(isGeneral ? cream : wood, [...banner, ...man(red, gold)])} size={2} />,
  };
}
