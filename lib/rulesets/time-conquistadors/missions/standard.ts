import type { PieceKind } from "./constants";
import type { Area, MissionArmy, MissionTerms, Piece } from "./schemas";

// The attacker comes from the south. See docs/balance.md before changing a figure.

type AreaRow = [x: number, y: number, width: number, depth: number];

const area = ([x, y, width, depth]: AreaRow): Area => ({ x, y, width, depth });

export function pieces(...rows: [PieceKind, ...AreaRow][]): Piece[] {
  return rows.map(([kind, ...row]) => ({ kind, ...area(row) }));
}

function army(edge: MissionArmy["edge"], zones: AreaRow[], more: Partial<MissionArmy> = {}): MissionArmy {
  return { zones: zones.map(area), edge, mostUnits: null, reserve: null, ...more };
}

const USUAL = {
  special: "",
  markers: [],
  attacker: army("south", [[24, 42.5, 48, 11]]),
  defender: army("north", [[24, 5.5, 48, 11]]),
  night: false,
};

/** What any mission becomes when it lacks what it needs. */
export const PITCHED: MissionTerms = {
  id: "pitched",
  name: "A pitched battle",
  briefing:
    "Both armies have been in sight of each other since dawn, and neither can march away with the other at its back. There is no gate to take and no road to open. By dusk one line will have run, and the quartermaster will want to know what it cost.",
  ...USUAL,
  terrain: null,
  turnLimit: null,
  objective: null,
};

// prettier-ignore
export const STANDARD_TERMS = {
  landing: {
    id: "landing",
    name: "The landing",
    briefing:
      "The last crate is still in the surf when trumpets sound inland. The garrison has seen pirates before, and means to burn the boats and be home by noon. It has never heard a rifle. Between its shields and the sand lies half a mile of open ground.",
    ...USUAL,
    terrain: pieces(
      ["sand", 24, 42.5, 48, 9], ["sea", 24, 47.5, 48, 1],
      ["scrub", 11, 35, 11, 4], ["scrub", 37, 35, 10, 4], ["wood", 43, 16, 8, 7], ["hill", 5, 15, 8, 7],
    ),
    markers: [{ kind: "flag", name: "The boats", x: 24, y: 46 }],
    turnLimit: 8,
    objective: { kind: "hold", by: "defender", count: 1, turns: 1 },
  },
  bridge: {
    id: "bridge",
    name: "The bridge",
    briefing:
      "One stone bridge carries the road, and the far bank is held. Men can wade the river anywhere, slowly and in full view. Anything on wheels or tracks needs the bridge or the ford. Fire can clear a bank, but somebody still has to walk across and stand on it.",
    ...USUAL,
    terrain: pieces(
      ["road", 18, 24, 2, 48], ["river", 24, 24, 48, 3], ["bridge", 18, 24, 5, 3], ["ford", 38, 24, 5, 3],
      ["town", 10, 16, 8, 5], ["wood", 27, 15, 9, 6], ["scrub", 8, 30, 8, 4], ["scrub", 29, 30, 8, 4],
    ),
    markers: [{ kind: "flag", name: "The bridgehead", x: 18, y: 16 }],
    defender: army("north", [[24, 10.5, 48, 21]]),
    turnLimit: 8,
    objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
  },
  gate: {
    id: "gate",
    name: "The gate",
    briefing:
      "The town has shut its gate and manned its wall. The timbers are oak, a hand thick and bound with iron. Shells would open them in a morning, and no shell fired here will ever be fired again. Axes would do it too, with stones coming down on the men who swing them.",
    ...USUAL,
    terrain: pieces(
      ["road", 24, 28, 2, 40], ["battlements", 24, 19.75, 48, 3.5], ["town", 12, 8, 12, 8], ["town", 36, 8, 12, 8],
      ["crops", 10, 32, 9, 5], ["scrub", 38, 31, 8, 4],
    ),
    markers: [
      { kind: "gate", name: "The gate", x: 24, y: 21, hits: 4 },
      { kind: "flag", name: "The forum", x: 24, y: 11 },
    ],
    attacker: army("south", [[24, 42, 48, 12]]),
    defender: army("north", [[24, 10.5, 48, 21]]),
    turnLimit: 9,
    objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
  },
  pass: {
    id: "pass",
    name: "The pass",
    briefing:
      "The road climbs between two crags, and the enemy is somewhere behind them. There is no need to beat him. Get enough of the column through by nightfall and the town beyond will open its doors. Every halt to shoot is a stretch of road not marched.",
    ...USUAL,
    terrain: pieces(
      ["road", 24, 24, 2, 48], ["stone", 9, 21, 12, 9], ["stone", 39, 19, 12, 9],
      ["hill", 17, 13, 9, 6], ["wood", 31, 11, 8, 6], ["scree", 2.5, 22, 5, 9], ["scree", 46, 20, 4, 9], ["scrub", 30, 26, 6, 4],
    ),
    attacker: army("south", [[24, 38, 28, 12]], { mostUnits: 16 }),
    defender: army("north", [[24, 7.5, 48, 15]]),
    turnLimit: 8,
    objective: { kind: "exit", by: "attacker", edge: "north", units: "formed", percent: 33 },
  },
  convoy: {
    id: "convoy",
    name: "The convoy",
    briefing:
      "The column is strung out among olive groves, with the heavy gear in the middle and the town almost in sight. Then the birds go up on both sides of the road. A gun that stops to fire is a gun that is not getting away, so somebody else must buy it the time.",
    ...USUAL,
    terrain: pieces(
      ["road", 24, 24, 2, 48], ["wood", 11, 12, 7, 10], ["wood", 37, 14, 7, 10], ["hill", 10, 28, 7, 9], ["crops", 36, 31, 8, 6],
    ),
    attacker: army("south", [[24, 26, 11, 18]], { mostUnits: 16 }),
    defender: army("north", [[3.5, 15, 7, 24], [44.5, 15, 7, 24]], { mostUnits: 16 }),
    turnLimit: 9,
    objective: { kind: "exit", by: "attacker", edge: "north", units: "gunsAndVehicles", percent: 66 },
  },
  raid: {
    id: "raid",
    name: "The night raid",
    briefing:
      "A deserter has told Rome where the thunder is kept: in boxes, under canvas, behind a ditch. There is no moon. The raiders have blacked their helmets and carry fire in clay pots. Half of the camp is asleep, and the sentries cannot hit what they cannot see.",
    ...USUAL,
    terrain: pieces(
      ["earthworks", 24, 23, 20, 2], ["town", 24, 6, 10, 5], ["wood", 6, 29, 8, 7], ["scrub", 41, 29, 8, 5],
    ),
    markers: [
      { kind: "stores", name: "The fuel drums", x: 12, y: 17, hits: 3 },
      { kind: "stores", name: "The shell dump", x: 24, y: 15, hits: 3 },
      { kind: "stores", name: "The cartridge boxes", x: 36, y: 17, hits: 3 },
    ],
    attacker: army("south", [[24, 42, 48, 12]]),
    defender: army("north", [[24, 15, 34, 18]], { reserve: { percent: 50, turn: 3 } }),
    night: true,
    turnLimit: 7,
    objective: { kind: "destroyMarkers", by: "attacker", count: 2 },
  },
  rearguard: {
    id: "rearguard",
    name: "The rearguard",
    briefing:
      "The army has been caught a mile outside its own town, with a stream to cross and horsemen already working round the flank. If enough of it gets home, the town can be held. Somebody has to turn round and face the pursuit, and everybody knows it.",
    ...USUAL,
    terrain: pieces(
      ["road", 28, 24, 2, 48], ["river", 24, 14, 48, 3], ["bridge", 28, 14, 5, 3],
      ["wood", 11, 24, 7, 8], ["scrub", 38, 33, 8, 4], ["crops", 20, 35, 8, 4], ["hill", 41, 22, 8, 6],
    ),
    attacker: army("south", [[24, 45, 48, 6], [3.5, 9, 7, 18]], { mostUnits: 16 }),
    defender: army("north", [[28, 28.5, 25, 9]], { mostUnits: 16 }),
    turnLimit: 8,
    objective: { kind: "exit", by: "defender", edge: "north", units: "formed", percent: 50 },
  },
  pitched: PITCHED,
  lastAssault: {
    id: "last-assault",
    name: "The last assault",
    briefing:
      "The governor has brought every cohort that the province can feed, and his sappers have brought down a stretch of the wall. His men have heard the guns before, and have learned to count the silences between them. There is nothing left to save the shells for.",
    ...USUAL,
    terrain: pieces(
      ["road", 14, 30, 2, 36], ["battlements", 14, 19.75, 28, 3.5], ["battlements", 44, 19.75, 8, 3.5],
      ["town", 24, 5, 12, 7], ["earthworks", 34, 16, 9, 2], ["wood", 41, 31, 9, 6], ["crops", 24, 31, 9, 4],
    ),
    markers: [
      { kind: "gate", name: "The gate", x: 14, y: 21, hits: 4 },
      { kind: "flag", name: "The forum", x: 14, y: 11 },
      { kind: "flag", name: "The granary", x: 35, y: 10 },
    ],
    attacker: army("south", [[24, 42, 48, 12]]),
    defender: army("north", [[24, 10.5, 48, 21]]),
    turnLimit: 9,
    objective: { kind: "hold", by: "attacker", count: 1, turns: 2 },
  },
} satisfies Record<string, MissionTerms>;
