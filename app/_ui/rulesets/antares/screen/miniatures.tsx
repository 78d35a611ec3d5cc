import {
  box,
  type Figure,
  from,
  inRanks,
  lines,
  type Miniature,
  type Missile,
  oval,
  PAINT,
  solid,
} from "@/app/_ui/table/figures";
import { machineGun, rifleman, warrior, withCrew } from "@/app/_ui/table/troops";
import type { Squad } from "@/lib/rulesets/antares/schemas";
import type { Troops } from "@/lib/rulesets/antares/tables";
import { memoizeByObject } from "@/lib/util/memoize";

const { ink, cream, gold, steel, olive, red } = PAINT;
const PLASMA = "#7fe0ff";

function trooper(armour: string, trim: string): Figure {
  return [
    lines(steel, 17, from(28, 10, "l-8-76")),
    lines(PLASMA, 7, from(23, -36, "l-3-28")),
    solid(trim, box(0, 34, 50, 26), oval(-34, 12, 19), oval(34, 12, 19)),
    solid(armour, oval(0, 10, 26)),
    lines(ink, 7, from(-14, -2, "q14-12 28 0")),
  ];
}

const [ALGORYN, CONCORD] = [trooper(gold, olive), trooper(cream, "#7ccf9a")];

const DRONE: Figure = [
  lines(steel, 12, from(0, -20, "v-50")),
  solid(cream, oval(0, 0, 46, 38)),
  solid("#7ccf9a", oval(0, 4, 22)),
  solid(PLASMA, oval(0, -24, 9)),
];

function heavyWeapon(barrels: readonly number[], length: number): Figure {
  return [
    lines(steel, 30, from(0, 0, "l-120 130"), from(0, 0, "l120 130"), from(0, 0, "v-120")),
    solid(cream, ...barrels.map((x) => box(x, -length / 2, 44, length)), oval(0, 10, 90, 80)),
    lines(PLASMA, 14, ...barrels.map((x) => from(x, 20 - length, "v120")), oval(0, 10, 34)),
  ];
}

/** A figure for each model that it began with. */
function squadOf(figure: Figure, missile: Missile, { length }: Squad["raised"]): Miniature {
  const across = Math.ceil(Math.sqrt(length));
  const ranks = Array.from({ length: Math.ceil(length / across) }, (_, rank) =>
    Math.min(across, length - rank * across),
  );
  return inRanks({ figure, ranks, size: Math.min(1.9, 5.2 / across), isLoose: length > 1 }, missile);
}

export const miniatureOf = memoizeByObject(({ troops, side, raised }: Squad): Miniature => {
  const crew = side === "algoryn" ? ALGORYN : CONCORD;
  const makers: Record<Troops, () => Miniature> = {
    infantry: () => squadOf(ALGORYN, "bullets", raised),
    strike: () => squadOf(CONCORD, "beam", raised),
    supportTeam: () => withCrew(heavyWeapon([0], 270), crew, "beam"),
    launcherTeam: () => withCrew(heavyWeapon([-50, 0, 50], 170), crew, "shell"),
    cannon: () => withCrew(heavyWeapon([-24, 24], 300), crew, "beam"),
    drones: () => squadOf(DRONE, "beam", raised),
    riflemen: () => squadOf(rifleman(), "bullets", raised),
    gunners: () => machineGun(),
    spearmen: () => squadOf(warrior(cream, red, "spear", ["oval", cream]), "arrows", raised),
  };
  return makers[troops]();
});
