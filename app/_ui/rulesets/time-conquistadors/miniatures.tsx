import type { ReactNode } from "react";
import {
  box,
  type Figure,
  Figures,
  from,
  inRanks,
  lines,
  type Miniature,
  oval,
  PAINT,
  solid,
  Survivors,
} from "@/app/_ui/table/figures";
import {
  BOLT_THROWER,
  closeOrder,
  fieldGun,
  gun,
  legionary,
  machineGun,
  man,
  openOrder,
  rider,
  rifleman,
  scorpion,
  skirmishLine,
  squadron,
  t26,
  tricolour,
  vehicle,
  warrior,
  withCrew,
} from "@/app/_ui/table/troops";
import type { Arm } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { INCH } from "@/lib/table/geometry";
import type { Field, Point } from "@/lib/table/schemas";

const { ink, cream, gold, red, violet, steel, khaki, olive, darkOlive, wood, brown, blue } = PAINT;
const GREEN = "#5fa05a";

const WHEELS = solid("#4a433b", ...[-250, 210].flatMap((y) => [box(-215, y, 70, 170), box(215, y, 70, 170)]));
const BONNET = [solid(olive, box(0, -280, 250, 220)), lines(ink, 9, ...[-60, 0, 60].map((x) => from(x, -360, "v150")))];

const ARMOURED_CAR: Figure = [
  WHEELS,
  ...BONNET,
  solid(olive, from(-140, -180, "h280l55 90v380l-50 50h-290l-50-50v-380z")),
];
const CAR_TURRET: Figure = [
  solid(cream, box(0, -200, 26, 220)),
  { ...solid(darkOlive, oval(0, 0, 125)), strokeWidth: 12 },
  ...tricolour(-10, 150),
];
const LORRY: Figure = [
  WHEELS,
  ...BONNET,
  solid(darkOlive, box(0, -130, 360, 140)),
  solid(khaki, box(0, 150, 410, 410)),
  lines(wood, 14, ...[30, 110, 190, 270].map((y) => from(-200, y, "h400"))),
];

const MORTAR: Figure = [
  solid(olive, box(0, 70, 200, 150)),
  lines(olive, 22, from(-100, -130, "l100 40 100-40")),
  solid(cream, box(0, -50, 60, 260)),
  solid(ink, oval(0, -180, 24)),
];

const ELEPHANT: Figure = [
  lines(cream, 16, from(-44, -140, "q-16-40-2-72"), from(44, -140, "q16-40 2-72")),
  solid("#a9a9a6", oval(0, 40, 120, 150), oval(-100, -84, 62, 44), oval(100, -84, 62, 44)),
  solid("#bdbdb9", from(-56, -80, "q-6-70 36-84l4-56h32l4 56q42 14 36 84z")),
  { ...solid(red, box(0, 56, 250, 120)), stroke: gold, strokeWidth: 10 },
  solid(wood, box(0, 56, 130, 130)),
  ...man(steel, gold, 52),
];

/** The escort falls as it is hit. */
const elephant: Miniature = {
  figures: (_, strength) => (
    <>
      <Figures figure={ELEPHANT} at={[{ x: 0, y: -10 }]} />
      <Survivors
        figure={warrior(cream, brown, "javelins")}
        places={[-80, 100].flatMap((y) => [-225, 225].map((x) => ({ x, y })))}
        size={0.95}
        strength={strength}
      />
    </>
  ),
};

const CREW = man(khaki, olive);
const rifles = (coat?: string, hat?: string): Miniature => openOrder(rifleman(coat, hat), "bullets");
const spearmen = (figure: Figure): Miniature => inRanks({ figure, ranks: [4, 4], size: 1.24 });

// prettier-ignore
const BY_TYPE = new Map<string, Miniature>(Object.entries({
  rifles:           rifles(),
  militia:          rifles(blue, red),
  internationals:   rifles(khaki, steel),
  "assault-guards": rifles(blue, steel),
  dinamiteros:      openOrder([lines(red, 16, from(44, 0, "l8-46")), ...man(steel, brown)], "shell"),
  sharpshooters:    skirmishLine(rifleman(olive, khaki), "bullets"),
  "mounted-troop":  squadron(rider(wood, rifleman()), "bullets"),
  "light-mg":       withCrew([lines(olive, 22, from(-60, -150, "l60-30 60 30")), solid(steel, box(0, -90, 30, 320), oval(0, -30, 50))], CREW, "bullets", 0.75),
  maxim:            machineGun(0.72),
  tank:             t26(),
  "armoured-car":   vehicle(ARMOURED_CAR, CAR_TURRET, "bullets"),
  lorry:            vehicle(LORRY),
  mortar:           withCrew(MORTAR, CREW, "shell"),
  "anti-tank-gun":  withCrew(gun(darkOlive, 380, 22), CREW, "shell", 0.9),
  "field-gun":      fieldGun(),
  howitzer:         withCrew(gun(darkOlive, 250, 64), CREW, "shell"),
  crew:             rifles(cream, blue),
  regulares:        rifles(cream, red),
  cohort:           closeOrder(legionary(red)),
  veterans:         closeOrder(legionary(red, cream)),
  praetorians:      closeOrder(legionary(blue, red)),
  auxiliaries:      spearmen(warrior(steel, gold, "spear", ["oval", GREEN])),
  levy:             openOrder(warrior(cream, brown, "spear", ["oval", wood])),
  slingers:         skirmishLine(warrior(cream, wood, "sling"), "arrows"),
  velites:          skirmishLine(warrior(cream, steel, "javelins", ["round", gold]), "arrows"),
  archers:          skirmishLine(warrior(GREEN, gold, "bow"), "arrows"),
  cavalry:          squadron(rider(cream, warrior(red, gold, "spear"))),
  numidians:        squadron(rider(wood, warrior(cream, brown, "javelins")), "arrows"),
  "gallic-horse":   squadron(rider(steel, warrior(GREEN, gold, "spear", ["round", blue]))),
  elephant,
  scorpion:         scorpion(0.9),
  ballista:         withCrew([...BOLT_THROWER, solid(steel, oval(0, 70, 44))], man(red, gold), "arrows", 1.08),
  scutarii:         spearmen(warrior(cream, red, "spear", ["oval", cream])),
  caetrati:         skirmishLine(warrior(cream, red, "sword", ["round", cream]), "arrows"),
  celtiberians:     spearmen(warrior(steel, gold, "sword", ["oval", gold])),
  lusitanians:      openOrder(warrior(wood, steel, "sword", ["round", gold])),
  "iberian-horse":  squadron(rider(wood, warrior(cream, red, "spear", ["round", cream])), "arrows"),
}));

/** The ready type that stands in for a GM's own. */
const STAND_INS: Record<Arm, Record<UnitType["era"], string>> = {
  foot: { modern: "rifles", ancient: "auxiliaries" },
  skirmisher: { modern: "sharpshooters", ancient: "velites" },
  cavalry: { modern: "mounted-troop", ancient: "cavalry" },
  gun: { modern: "field-gun", ancient: "scorpion" },
  vehicle: { modern: "armoured-car", ancient: "chariot" },
};

const CAR: Figure = [
  solid(brown, box(-100, 10, 18, 120), box(100, 10, 18, 120)),
  solid(red, box(0, 10, 160, 110)),
  ...warrior(steel, gold, "spear"),
];

const CHARIOT: Miniature = {
  figures: () => (
    <>
      <Figures figure={rider(cream, [])} at={[-90, 90].map((x) => ({ x, y: -160 }))} size={2} />
      <Figures figure={CAR} at={[{ x: 0, y: 210 }]} size={2} />
    </>
  ),
};

const GATE: Miniature = {
  figures: (depth, { left, all }) => {
    const planks = Array.from({ length: 10 }, (_, plank) => box(-243 + plank * 54, -20, 54, Math.max(40, depth - 90)));
    const whole = Math.ceil((planks.length * left) / all);
    // It is broken from the middle.
    const standing = planks.filter((_, plank) => Math.abs(plank - 4.5) * 2 >= planks.length - whole - 0.5);
    return <Figures figure={[solid(wood, ...standing)]} />;
  },
};

const CRATE: Figure = [solid(wood, box(0, 0, 100, 100)), lines(brown, 8, from(-42, -42, "l84 84m0-84l-84 84"))];
const STORES = inRanks({ figure: CRATE, ranks: [3, 3], size: 1.5, isLoose: true });

/** A GM's type has the miniatures of the ready type whose symbol it borrows, if that one fits its base. */
export function miniatureOf({ id, symbol, arm, era }: UnitType, fixture?: "gate" | "stores"): Miniature {
  if (fixture) return fixture === "gate" ? GATE : STORES;
  const ready = UNIT_TYPES.find((type) => type.id === (symbol ?? id) && type.arm === arm);
  return BY_TYPE.get(ready?.id ?? STAND_INS[arm][era]) ?? CHARIOT;
}

const SHIP: Figure = [
  lines("#e3f0ee", 40, from(-2000, 150, "q1000 620 2200 480t1500-260")),
  {
    ...solid(ink, from(-1850, 0, "q60-370 560-390h2300q640 40 960 390-320 350-960 390h-2300q-500-20-560-390z")),
    stroke: cream,
    strokeWidth: 30,
  },
  solid("#d8b377", from(-1750, 0, "q60-290 480-310h2260q540 40 830 310-290 270-830 310h-2260q-420-20-480-310z")),
  { ...solid(brown, box(-1180, 0, 400, 330), box(560, 0, 400, 330), box(1130, 0, 360, 290)), strokeWidth: 16 },
  {
    ...solid(cream, box(-330, 0, 860, 480), box(130, 0, 150, 680), oval(-430, -270, 190, 52), oval(-430, 270, 190, 52)),
    strokeWidth: 18,
  },
  { ...solid(red, oval(-400, 0, 170, 135)), strokeWidth: 18 },
  solid(ink, oval(-400, 0, 105, 80), oval(850, 0, 44), oval(-890, 0, 44)),
  lines(ink, 26, from(850, 0, "l330-420"), from(850, 0, "l-380 60"), from(-890, 0, "l-400-80")),
  ...[red, gold, violet].map((paint, stripe) => lines(paint, 72, from(-2080, -72 + 72 * stripe, "h300"))),
];

const BOAT: Figure = [
  { ...solid(cream, from(0, -260, "q150 170 95 480h-190q-55-310 95-480z")), strokeWidth: 18 },
  lines(wood, 40, from(-70, -20, "h140"), from(-76, 110, "h152")),
];

/** Where the ship lies at anchor, if the table has a shore along its north or south edge. */
export function anchorageOf({ terrain, width, depth }: Field): Point | undefined {
  const sea = terrain.find(({ kind, shape }) => kind === "sea" && shape.corners.some(({ y }) => y <= 0 || y >= depth));
  return (
    sea && {
      x: Math.min(width - 8 * INCH, sea.shape.x + 11 * INCH),
      y: sea.shape.y > depth / 2 ? depth + 2.4 * INCH : -2.4 * INCH,
    }
  );
}

export function Ship({ at: { x, y } }: { at: Point }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${y < 0 ? -1 : 1})`} strokeLinejoin="round">
      <Figures
        figure={BOAT}
        at={[-3250, -2800, -2350].map((along, boat) => ({ x: along, y: -480 + 70 * (boat % 2) }))}
      />
      <g transform="rotate(-3) scale(.85)">
        <Figures figure={SHIP} />
      </g>
    </g>
  );
}
