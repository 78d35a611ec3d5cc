import { guestTable } from "@/lib/battle/module/guests";
import { choiceField, fields, grid, intField, sections, type Sheet } from "@/lib/battle/sheet";
import { CASTES, REACTION_IDS, REACTIONS, type Result, type Situation, SITUATIONS, SIZES } from "./ants";
import { FLAMETHROWER, HUNTERS } from "./party";

const RESULTS = Object.fromEntries(
  REACTION_IDS.flatMap((id) => [
    [id, REACTIONS[id]],
    [`${id}+`, `${REACTIONS[id]} +`],
  ]),
) as Record<Result, string>;

export type ReactionTable = Record<string, Record<Situation, Result>>;

/** Each line is one score of the die: its results, from the gravest situation to the mildest. */
function reactionTable(title: string, lines: readonly string[]): Sheet<ReactionTable> {
  const column = (situation: Situation): ReturnType<typeof choiceField<Result>> =>
    choiceField(SITUATIONS[situation], RESULTS);
  return grid(
    title,
    "Our stand-in. A + also emits a pheromone.",
    { fire: column("fire"), melee: column("melee"), shot: column("shot"), near: column("near"), calm: column("calm") },
    Object.fromEntries(lines.map((line, index) => [index + 1, [String(index + 1), ...line.split(/ +/)] as const])),
  );
}

const { riflemen, spearmen, machineGun, fieldGun, tank, flamethrower } = HUNTERS;

// prettier-ignore
export const TABLES = sections({
  workers: reactionTable("Reactions of workers and soldiers", [
    "PF+ F+ F+ W  S",
    "PF  W  F  S  S",
    "F+  W  W  G  G",
    "F   A  W+ A  G",
    "F   A  A  A  G",
    "W+  A+ A  A+ G+",
    "W   A+ A+ A+ A",
    "W   A+ A+ A+ A",
    "A   A+ A+ A+ A+",
  ]),
  queens: reactionTable("Reactions of queens", [
    "PF+ F+ W+ S  S",
    "F+  W+ W  S  S",
    "F+  A+ S  S  S",
    "F   A+ A+ W  S",
    "W+  A+ A+ A+ G",
    "W   A+ A+ A+ G+",
  ]),
  drones: reactionTable("Reactions of drones", [
    "PF+ PF PF F  S",
    "PF  F+ F+ W  S",
    "PF  F  F  W  G",
    "F+  W  F  S  G",
    "F   A  W  G  G",
    "F   A  A  A  G",
  ]),
  brood: reactionTable("Reactions of larvae, pupae and repletes", [
    "PF+ F+ S  S  S",
    "F+  W  S  S  S",
    "F+  S  S  S  S",
    "F   S  W  S  S",
    "W   A+ A+ S  G",
    "S   A+ A+ A+ G",
  ]),
  sizes: grid("Sizes of ant", "Our stand-in, for a median worker. A regular base is a whole swarm: slow, and hard to stamp out.", {
    kill: intField("Killed on", 2, 18), bite: intField("Bonus to its kill roll", -6, 6), move: intField("Move, cm", 1, 60), base: intField("Base, cm", 1, 30),
  }, {
    regular: [SIZES.regular, 10, -2, 3, 2], small: [SIZES.small, 7, -1, 6, 1], medium: [SIZES.medium, 8, 0, 8, 2],
    large: [SIZES.large, 10, 1, 9, 4], huge: [SIZES.huge, 12, 3, 10, 8],
  }),
  castes: grid("Castes and stages", "Our stand-in. Added to the figures for the size.", {
    kill: intField("Killed on", -6, 6), bite: intField("Bonus to its kill roll", -6, 6), move: intField("Move, cm", -10, 10),
  }, {
    queen: [CASTES.queen, 2, 1, -2], drone: [CASTES.drone, -1, -2, 0], soldier: [CASTES.soldier, 1, 2, -1],
    major: [CASTES.major, 1, 1, 0], median: [CASTES.median, 0, 0, 0], minor: [CASTES.minor, -1, -1, 2],
    larva: [CASTES.larva, -3, 0, -4], pupa: [CASTES.pupa, -2, 0, 0], replete: [CASTES.replete, -2, 0, 0], egg: [CASTES.egg, -3, 0, 0],
  }),
  hunters: grid("The party", "Our stand-in, but for the flamethrower’s points, move and range.", {
    points: intField("Points", 0, 50), move: intField("Move, cm", 0, 60), range: intField("Range, cm", 0, 120),
    shot: intField("Bonus to shoot", -6, 6), melee: intField("Bonus in melee", -6, 6), kill: intField("Killed on", 2, 18),
  }, {
    adventurer: [HUNTERS.adventurer, 4, 5, 10, 0, 1, 9], riflemen: [riflemen, 3, 5, 20, 0, 0, 9],
    bigGame: [HUNTERS.bigGame, 5, 5, 25, 2, 0, 9], spearmen: [spearmen, 1, 6, 0, 0, 1, 9],
    machineGun: [machineGun, 6, 3, 30, 2, -1, 9], fieldGun: [fieldGun, 8, 2, 60, 4, -2, 9], tank: [tank, 12, 8, 40, 3, 2, 13],
    flamethrower: [flamethrower, FLAMETHROWER.points, FLAMETHROWER.move, FLAMETHROWER.range, 0, 0, 9],
    radio: [HUNTERS.radio, 2, 5, 0, 0, -1, 8], scientist: [HUNTERS.scientist, 3, 5, 0, 0, -1, 8],
    girl: [HUNTERS.girl, 0, 6, 0, 0, -2, 8], alien: [HUNTERS.alien, 0, 6, 0, 0, 0, 11],
  }),
  bombs: fields("Bombs and fire", "Our stand-in.", {
    thrown: [intField("Range of a thrown bomb, cm", 1, 60), 8],
    flare: [intField("Range of a flare pistol, cm", 1, 60), 15],
    bonus: [intField("A bomb’s bonus to kill", -6, 6), 1],
    napalm: [intField("Napalm’s bonus to kill", -6, 6), 1],
    gas: [intField("Gas knocks out on", 1, 6), 4],
    goesOut: [intField("A fire goes out on up to", 0, 3), 2],
    spreads: [intField("A fire spreads on", 4, 7, "7 is never"), 5],
    burns: [intField("A base caught by fire dies on", 1, 6), 4],
    bombPoints: [intField("Points for a bomb, a gas bomb or two flares", 0, 10), 1],
    pheromonePoints: [intField("Points for a pheromone bomb", 0, 10), 2],
  }),
  rules: fields("Distances, control and the game", "Our stand-in.", {
    near: [intField("Fire or humans are near within, cm", 1, 60), 15],
    flight: [intField("A flying move, cm", 1, 60), 15],
    controlBand: [intField("Control costs one more point for each full, cm", 1, 120), 15],
    order: [intField("Further points to give an order", 0, 6), 1],
    budget: [intField("Points for a party", 1, 500), 30],
    turns: [intField("Turns in a game", 1, 60), 20],
    petrolFuel: [intField("Campaign fuel for a petrol bomb", 0, 100), 2],
    flameFuel: [intField("Campaign fuel for a burst of flame", 0, 100), 4],
  }),
  crossing: guestTable({ riflemen, spearmen, machineGun, fieldGun, tank, flamethrower }, {
    rifles: ["riflemen", 3, 0], crew: ["riflemen", 2, 0], regulares: ["riflemen", 3, 0], maxim: ["machineGun", 4, 0],
    tank: ["tank", 1, 1], "field-gun": ["fieldGun", 1, 0], cohort: ["spearmen", 0, 0], veterans: ["spearmen", 0, 0],
    auxiliaries: ["spearmen", 0, 0], slingers: ["spearmen", 0, 0], cavalry: ["spearmen", 0, 0],
    scutarii: ["spearmen", 0, 0], caetrati: ["spearmen", 0, 0], celtiberians: ["spearmen", 0, 0],
  }),
});

export type Tables = typeof TABLES.standard;
