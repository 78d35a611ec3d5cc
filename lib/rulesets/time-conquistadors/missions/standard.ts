import type { PieceKind } from "./constants";
import type { Area, MissionArmy, MissionTerms, Piece } from "./schemas";

// The attacker comes from the south. See docs/developers/balance.md before changing a figure.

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
      ["road", 14, 24, 2, 48], ["river", 24, 27, 48, 3], ["bridge", 14, 27, 5, 3], ["ford", 35, 27, 5, 3],
      ["town", 7, 19, 9, 5], ["hill", 24, 18, 12, 6], ["wood", 42, 18, 9, 7], ["scrub", 6, 33, 8, 4], ["scrub", 25, 33, 8, 4],
    ),
    markers: [
      { kind: "flag", name: "The bridgehead", x: 14, y: 17 },
      { kind: "flag", name: "The far side of the ford", x: 35, y: 17 },
    ],
    attacker: army("south", [[24, 43.5, 48, 9]]),
    defender: army("north", [[24, 13.5, 48, 21]], { mostUnits: 6 }),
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
      ["road", 24, 30, 2, 36], ["battlements", 24, 25.75, 48, 3.5], ["town", 13, 14, 10, 7], ["town", 35, 14, 10, 7], ["town", 24, 9, 8, 4],
      ["crops", 10, 35, 9, 4], ["scrub", 38, 35, 8, 4],
    ),
    markers: [
      { kind: "gate", name: "The gate", x: 24, y: 27, hits: 18 },
      { kind: "flag", name: "The forum", x: 24, y: 19 },
    ],
    attacker: army("south", [[24, 43.5, 48, 9]]),
    defender: army("north", [[24, 16.5, 48, 21]], { mostUnits: 5 }),
    turnLimit: 8,
    objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
  },
  pass: {
    id: "pass",
    name: "The pass",
    briefing:
      "The road climbs between two crags, and the enemy is somewhere behind them. There is no need to beat him. Get enough of the column through by nightfall and the town beyond will open its doors. Every halt to shoot is a stretch of road not marched.",
    ...USUAL,
    terrain: pieces(
      ["road", 24, 24, 2, 48], ["stone", 6.5, 33, 12, 12], ["stone", 41.5, 33, 12, 12],
      ["hill", 15, 11, 10, 7], ["wood", 34, 11, 9, 7], ["scree", 7, 23, 9, 5], ["scrub", 30, 23, 6, 4],
    ),
    attacker: army("south", [[24, 36, 21, 12]], { mostUnits: 16 }),
    defender: army("east", [[9, 7.5, 18, 15], [39, 7.5, 18, 15]], { mostUnits: 6 }),
    turnLimit: 7,
    objective: { kind: "exit", by: "attacker", edge: "north", units: "formed", percent: 33 },
  },
  convoy: {
    id: "convoy",
    name: "The convoy",
    briefing:
      "The column is strung out among olive groves, with the heavy gear in the middle and the town almost in sight. Then the birds go up on both sides of the road. A gun that stops to fire is a gun that is not getting away, so somebody else must buy it the time.",
    ...USUAL,
    terrain: pieces(
      ["road", 24, 24, 2, 48], ["hill", 12, 20, 8, 20], ["wood", 36, 20, 6, 20], ["scrub", 17, 8, 6, 4], ["crops", 31, 7, 6, 5],
    ),
    attacker: army("south", [[24, 24, 11, 18]], { mostUnits: 16 }),
    defender: army("east", [[3.75, 20, 7.5, 18], [44.25, 20, 7.5, 18]], { mostUnits: 8 }),
    turnLimit: 8,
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
      { kind: "stores", name: "The fuel drums", x: 13, y: 16, hits: 5 },
      { kind: "stores", name: "The shell dump", x: 24, y: 14, hits: 5 },
      { kind: "stores", name: "The cartridge boxes", x: 35, y: 16, hits: 5 },
    ],
    attacker: army("south", [[24, 42, 48, 12]], { mostUnits: 6 }),
    defender: army("north", [[24, 15, 34, 18]], { reserve: { percent: 50, turn: 4 } }),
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
      ["wood", 11, 22, 7, 9], ["scrub", 38, 33, 8, 4], ["crops", 20, 35, 8, 4], ["hill", 41, 22, 8, 6],
    ),
    attacker: army("south", [[24, 44.5, 48, 7], [3.5, 20, 7, 7]], { mostUnits: 6 }),
    defender: army("north", [[28, 28.5, 25, 9]], { mostUnits: 16 }),
    turnLimit: 8,
    objective: { kind: "exit", by: "defender", edge: "north", units: "troops", percent: 50 },
  },
  pitched: PITCHED,
  lastAssault: {
    id: "last-assault",
    name: "The last assault",
    briefing:
      "The governor has brought every cohort that the province can feed, and his sappers have brought down a stretch of the wall. His men have heard the guns before, and have learned to count the silences between them. There is nothing left to save the shells for.",
    ...USUAL,
    terrain: pieces(
      ["road", 14, 30, 2, 36], ["battlements", 11, 19.75, 22, 3.5], ["battlements", 44, 19.75, 8, 3.5],
      ["town", 24, 5, 12, 7], ["earthworks", 34, 16, 9, 2], ["wood", 41, 31, 9, 6], ["crops", 24, 31, 9, 4],
    ),
    markers: [
      { kind: "gate", name: "The gate", x: 14, y: 21, hits: 18 },
      { kind: "flag", name: "The forum", x: 14, y: 11 },
      { kind: "flag", name: "The granary", x: 35, y: 10 },
    ],
    attacker: army("south", [[24, 37, 48, 12]], { mostUnits: 12 }),
    defender: army("north", [[24, 10.5, 48, 21]]),
    turnLimit: 9,
    objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
  },
} satisfies Record<string, MissionTerms>;

/** BB-8: the last battle of a campaign, for a Republic that holds no town. It is no one-off battle. */
// prettier-ignore
export const THE_BEACH: MissionTerms = {
  id: "beach",
  name: "The beach",
  briefing:
    "It ends where it began. There is no wall to stand on and no town to fall back to, only the boats and a strip of sand. The dunes hide the legions until they are almost in javelin range, and this time they know what the noise is.",
  ...USUAL,
  terrain: pieces(
    ["sand", 24, 5.5, 48, 9], ["sea", 24, 0.5, 48, 1],
    ["hill", 8, 15, 15, 5], ["hill", 24, 15, 15, 5], ["hill", 40, 15, 15, 5],
  ),
  markers: [{ kind: "flag", name: "The boats", x: 15, y: 5 }, { kind: "flag", name: "The dump", x: 33, y: 5 }],
  attacker: army("south", [[24, 22.5, 48, 9]]),
  defender: army("north", [[24, 5.5, 48, 9]]),
  turnLimit: 10,
  objective: { kind: "hold", by: "attacker", count: 1, turns: 1 },
};
