import type { ReactNode } from "react";
import {
  box,
  type Figure,
  Figures,
  from,
  inRanks,
  lines,
  type Miniature,
  type Missile,
  oval,
  PAINT,
  REAR_STRIP,
  solid,
  Survivors,
} from "./figures";

// The troops that more than one game has: the ship's force visits them all, and Romans fight in two.

const { ink, cream, gold, red, violet, steel, khaki, olive, darkOlive, wood, brown } = PAINT;

export function man(coat: string, hat: string, y = 10): Figure {
  return [solid(coat, oval(0, y + 4, 45, 25)), solid(hat, oval(0, y, 20))];
}

const WEAPONS = {
  spear: lines(cream, 7, from(46, 34, "v-108")),
  sword: lines(steel, 9, from(40, 4, "l10-52")),
  javelins: lines(cream, 6, from(42, 30, "l6-92"), from(-40, 28, "l-10-60")),
  sling: lines(cream, 7, from(38, 6, "q34-20 12-52"), oval(44, -52, 5)),
  bow: lines(cream, 7, from(-44, -22, "q44-52 88 0z"), from(0, -8, "v-62")),
  rifle: lines(cream, 11, from(26, 16, "l-12-92")),
};

type Weapon = keyof typeof WEAPONS;

/** Shields are tilted up, as a painter would show them, since from straight above they are only an edge. */
const SHIELDS = {
  square: (paint: string): Figure => [
    { ...solid(paint, from(-46, -56, "q46-12 92 0v46q-46-10-92 0z")), stroke: gold, strokeWidth: 7 },
    solid(gold, oval(0, -38, 11)),
  ],
  oval: (paint: string): Figure => [
    solid(paint, oval(-4, -34, 46, 25)),
    lines(ink, 7, from(-32, -34, "h56"), oval(-4, -34, 5)),
  ],
  round: (paint: string): Figure => [solid(paint, oval(-26, -26, 27)), solid(ink, oval(-26, -26, 6))],
};

type Shield = readonly [shape: keyof typeof SHIELDS, paint: string];

export function warrior(coat: string, hat: string, weapon: Weapon, shield?: Shield): Figure {
  return [WEAPONS[weapon], ...man(coat, hat), ...(shield ? SHIELDS[shield[0]](shield[1]) : [])];
}

export function legionary(shield: string, crest?: string): Figure {
  return [
    ...warrior(steel, gold, "spear", ["square", shield]),
    ...(crest ? [lines(crest, 13, from(0, -4, "v34"))] : []),
  ];
}

export function rifleman(coat = khaki, hat = olive): Figure {
  return warrior(coat, hat, "rifle");
}

export function rider(horse: string, soldier: Figure): Figure {
  return [
    lines(horse, 15, from(0, 92, "q8 18 0 36")),
    solid(horse, oval(0, 22, 38, 78), from(-17, -38, "l4-52-6-10 9 2 3-32h14l3 32 9-2-6 10 4 52z")),
    lines(ink, 8, from(0, -92, "v44")),
    ...soldier,
  ];
}

/** Close order, in a base at least two thirds as deep as it is wide. */
export function closeOrder(figure: Figure): Miniature {
  return inRanks({ figure, ranks: [5, 5], size: 1.16 });
}

export function openOrder(figure: Figure, missile?: Missile): Miniature {
  return inRanks({ figure, ranks: [4, 3], size: 1.46, isLoose: true }, missile);
}

export function skirmishLine(figure: Figure, missile?: Missile): Miniature {
  return inRanks({ figure, ranks: [3], size: 1.55, isLoose: true }, missile);
}

export function squadron(figure: Figure, missile?: Missile): Miniature {
  return inRanks({ figure, ranks: [3], size: 1.6 }, missile);
}

/** A piece that is trained on its target, and a crew behind it who fall as it is hit. `size` 1 suits a square base. */
export function withCrew(piece: Figure, crew: Figure, missile: Missile, size = 1): Miniature {
  function figures(...[depth, strength]: Parameters<Miniature["figures"]>): ReactNode {
    const back = depth / 2 - REAR_STRIP - 60 * size;
    const places = [
      { x: -195, y: back },
      { x: 195, y: back - 20 },
      { x: -215, y: back - 130 * size - 30 },
    ];
    return <Survivors figure={crew} places={places} size={0.75 + size} strength={strength} />;
  }
  return { figures, turret: <Figures figure={piece} size={size} />, missile };
}

export function gun(paint: string, barrel: number, bore: number): Figure {
  return [
    solid(paint, from(-34, 0, "h68l-16 200h24v26h-84v-26h24z")),
    solid(wood, box(-128, -10, 44, 190), box(128, -10, 44, 190)),
    lines(brown, 10, from(-128, -90, "v160"), from(128, -90, "v160")),
    solid(paint, box(0, -10, 220, 30), from(-112, -42, "l20-42h184l20 42z")),
    solid(cream, box(0, 40 - barrel / 2, bore, barrel), box(0, 44, bore + 22, 56), box(0, 48 - barrel, bore + 12, 20)),
  ];
}

const MACHINE_GUN: Figure = [
  lines(olive, 24, from(0, 0, "l-110-70"), from(0, 0, "l110-70"), from(0, 0, "v170")),
  lines(gold, 26, from(20, 20, "q70-6 96 44")),
  solid(steel, box(0, -220, 16, 90), box(0, -100, 60, 180), box(0, 36, 48, 100)),
  solid(olive, box(0, -14, 190, 24)),
];

export const BOLT_THROWER: Figure = [
  solid(wood, box(0, 30, 46, 360), box(0, -70, 170, 56)),
  lines(wood, 26, from(-76, -70, "l-110 54"), from(76, -70, "l110 54")),
  lines(cream, 10, from(-186, -16, "l186 130 186-130"), from(0, 114, "v-340")),
  solid(steel, from(-20, -220, "l20-56 20 56z"), oval(-58, -70, 20), oval(58, -70, 20)),
];

const TRACK_LINKS = Array.from({ length: 12 }, (_, link) => -352 + link * 60);

const T26_HULL: Figure = [
  solid("#4a433b", box(-205, -24, 104, 730), box(205, -24, 104, 730)),
  lines(cream, 9, ...TRACK_LINKS.flatMap((y) => [from(-248, y, "h86"), from(162, y, "h86")])),
  solid(olive, from(-165, -300, "l36-66h258l36 66v620h-330z")),
  solid(darkOlive, box(0, 220, 230, 130), box(70, -270, 110, 70)),
  lines(ink, 9, ...[186, 220, 254].map((y) => from(-90, y, "h180"))),
  solid(wood, box(0, 334, 220, 40)),
];

/** The Republic's three colours, as its tanks wore them. */
export function tricolour(y: number, width: number): Figure {
  return [red, gold, violet].map((paint, stripe) => lines(paint, 26, from(-width / 2, y + 26 * stripe, `h${width}`)));
}

const T26_TURRET: Figure = [
  solid(cream, box(0, -300, 34, 340)),
  { ...solid(olive, from(-128, -20, "a128 128 0 0 1 256 0l-30 170h-196z"), box(0, -150, 96, 56)), strokeWidth: 12 },
  solid(darkOlive, oval(-48, -30, 40), oval(48, -30, 40)),
  ...tricolour(66, 150),
];

const SMOKE: Figure = [
  { ...solid("#211b17b0", oval(-60, 190, 80), oval(50, 250, 100), oval(-20, 310, 70)), stroke: "none" },
];

/** It smokes once half of its strength is gone. Its drawing is for a base 900 deep, and shrinks to suit a shallower. */
export function vehicle(hull: Figure, turret?: Figure, missile?: Missile, size = 1): Miniature {
  return {
    figures: (_, { left, all }) => <Figures figure={left * 2 <= all ? [...hull, ...SMOKE] : hull} size={size} />,
    turret: turret && <Figures figure={turret} size={size} />,
    missile,
  };
}

export const t26 = (size = 1): Miniature => vehicle(T26_HULL, T26_TURRET, "shell", size);
export const fieldGun = (size = 1): Miniature => withCrew(gun(olive, 340, 36), man(khaki, olive), "shell", size);
export const machineGun = (size = 1): Miniature => withCrew(MACHINE_GUN, man(khaki, olive), "bullets", size);
export const scorpion = (size = 1): Miniature => withCrew(BOLT_THROWER, man(red, gold), "arrows", size);
