import { guestTable } from "@/lib/battle/module/guests";
import { choiceField, fields, grid, intField, sections, switchField } from "@/lib/battle/sheet";

export const NO_SAVE = 7;

const TROOP_COLUMNS = {
  attack: intField("Attack", 1, 12),
  range: intField("Range", 0, 200),
  shots: intField("Shots", 0, 12),
  save: intField("Save", 2, NO_SAVE),
  least: intField("Least", 0, 20),
  most: intField("Most", 0, 20),
  points: intField("Points", 5, 500),
};

const COMMANDER_COLUMNS = {
  command: intField("Command", 2, 12),
  bonus: intField("Attack bonus", 0, 4),
  most: intField("Most", 0, 20),
  points: intField("Points", 0, 500),
};

const HOW_TO_READ =
  "A save of 7 is none, and a most of 0 is no limit. Least and most count for each full 1,000 points.";

// prettier-ignore
export const SWEDISH_TROOPS = grid(
  "Medieval Swedes, 1280–1523",
  `Each has 3 hits and size 3, but the artillery has size 1. ${HOW_TO_READ}`,
  TROOP_COLUMNS,
  {
    footKnights: ["Knights on foot", 3,  0, 0, 4, 0, 2,  75],
    poleArms:    ["Pole-armed men",  3,  0, 0, 5, 0, 2,  65],
    allmoge:     ["Allmoge",         2, 15, 1, 5, 4, 0,  65],
    archers:     ["Archers",         2, 30, 1, 6, 0, 2,  55],
    ambushers:   ["Ambushers",       1, 15, 1, 7, 0, 2,  35],
    handGunners: ["Hand-gunners",    1, 15, 1, 7, 0, 2,  45],
    knights:     ["Knights",         3,  0, 0, 4, 0, 1, 125],
    smasvenner:  ["Småsvenner",      3,  0, 0, 5, 0, 1, 110],
    skyttar:     ["Skyttar",         2, 15, 1, 6, 0, 2,  60],
    artillery:   ["Artillery",       1, 60, 3, 7, 0, 1,  75],
  },
);

export const SWEDISH_COMMANDERS = grid("Swedish commanders", "The general’s portents cost 10.", COMMANDER_COLUMNS, {
  swedishGeneral: ["General", 8, 2, 1, 100],
  noble: ["Noble", 8, 1, 2, 40],
  swedishLeader: ["Leader", 7, 1, 2, 30],
});

export const BLUNDERS = {
  nothing: "Nothing worse",
  confused: "Confused",
  back: "Half a move back",
  forward: "A full move forward",
} as const;

// prettier-ignore
const TROOPS = {
  veterans:    ["Veteran legion",          4,  0, 0, 5, 0, 2,  90],
  legion:      ["Legion",                  3,  0, 0, 5, 4, 0,  80],
  auxiliaries: ["Auxiliaries",             3,  0, 0, 7, 0, 8,  35],
  romanScreen: ["Roman skirmishers",       1, 15, 1, 7, 0, 4,  30],
  romanHorse:  ["Roman cavalry",           3,  0, 0, 5, 0, 2,  80],
  warriors:    ["Warriors",                2, 15, 1, 7, 8, 0,  40],
  hillScreen:  ["Celtiberian skirmishers", 1, 15, 1, 7, 4, 0,  30],
  hillHorse:   ["Celtiberian cavalry",     2, 15, 1, 6, 0, 4,  60],
  scorpion:    ["Scorpion",                1, 40, 1, 7, 0, 0,  40],
  riflemen:    ["Riflemen of 1938",        2, 40, 2, 7, 0, 0,  90],
  gunners:     ["Machine gunners of 1938", 1, 50, 4, 7, 0, 0, 130],
  tank:        ["Tank of 1938",            4, 50, 2, 3, 0, 0, 220],
  fieldGun:    ["Field gun of 1938",       1, 90, 3, 7, 0, 0, 150],
} as const;

const PROFILE_NAMES = Object.fromEntries(Object.entries(TROOPS).map(([id, [name]]) => [id, name]));

// prettier-ignore
export const TABLES = sections({
  troops: grid("Romans, Celtiberians and campaign units", `The last five are ours. ${HOW_TO_READ}`, TROOP_COLUMNS, TROOPS),
  commanders: grid("Roman and Celtiberian commanders", "An army has one general. The Celtiberians may have twice as many leaders.", COMMANDER_COLUMNS, {
    general: ["General", 9, 2, 1, 125],
    leader: ["Leader", 8, 1, 2, 80],
  }),
  moves: fields("Moves", "From Warmaster Revolution, and not confirmed for Ancients. The tank’s is ours.", {
    infantry: [intField("Infantry", 1, 100, "cm"), 20],
    cavalry: [intField("Cavalry", 1, 100, "cm"), 30],
    artillery: [intField("Artillery", 1, 100, "cm"), 10],
    tank: [intField("Tank", 1, 100, "cm"), 20],
    commander: [intField("Commander", 1, 200, "cm"), 60],
  }),
  orders: fields("Orders", "From Warmaster Revolution, and not confirmed for Ancients.", {
    initiative: [intField("Initiative reaches", 0, 60, "cm"), 20],
    band: [intField("Distance for each −1", 10, 60, "cm"), 20],
    reach: [intField("A leader reaches", 10, 200, "cm"), 60],
    dense: [intField("Penalty in dense terrain", 0, 3), 1],
    brigade: [intField("Units in a brigade", 1, 8), 4],
  }),
  fighting: fields("Shooting and combat", "From Warmaster Revolution, and not confirmed for Ancients.", {
    driveBack: [switchField("Shooting drives back"), true],
    confuses: [intField("Drive-back die that confuses", 2, 7, "7 is never"), 6],
    confused: [intField("Attacks lost when confused", 0, 3), 1],
    charging: [intField("Attacks for charging in the open", 0, 3), 1],
    pursuing: [intField("Attacks for pursuing", 0, 3), 1],
    flanked: [intField("Attacks lost when flanked", 0, 3), 1],
    support: [intField("Score for each supporting unit", 0, 3), 1],
  }),
  blunders: grid("Blunders", "Ours. One die, after a double 6.", { result: choiceField("Result", BLUNDERS) }, {
    1: ["1", "confused"], 2: ["2", "confused"], 3: ["3", "back"], 4: ["4", "forward"], 5: ["5", "nothing"], 6: ["6", "nothing"],
  }),
  rules: fields("Skirmishers and game length", "Ours.", {
    trainedBonus: [intField("Trained skirmishers’ bonus to hit", 0, 2), 1],
    trained: [intField("Points for trained skirmishers", 0, 50), 10],
    light: [intField("Points for light infantry", 0, 50), 5],
    turns: [intField("Turns in a game", 1, 20), 6],
  }),
  crossing: guestTable(PROFILE_NAMES, {
    rifles: ["riflemen", 3, 0], crew: ["riflemen", 2, 0], regulares: ["riflemen", 3, 0], maxim: ["gunners", 4, 0],
    tank: ["tank", 1, 1], "field-gun": ["fieldGun", 1, 0], cohort: ["legion", 0, 0], veterans: ["veterans", 0, 0],
    auxiliaries: ["auxiliaries", 0, 0], slingers: ["romanScreen", 0, 0], cavalry: ["romanHorse", 0, 0],
    scorpion: ["scorpion", 0, 0], scutarii: ["warriors", 0, 0], caetrati: ["hillScreen", 0, 0],
    celtiberians: ["warriors", 0, 0],
  }),
});

export type Tables = typeof TABLES.standard;

export type TroopId = keyof typeof TROOPS | keyof typeof SWEDISH_TROOPS.standard;
export type CommanderId = keyof Tables["commanders"] | keyof typeof SWEDISH_COMMANDERS.standard;

const ROWS = [...TABLES.fields, ...SWEDISH_TROOPS.fields, ...SWEDISH_COMMANDERS.fields];

export function nameOf(id: TroopId | CommanderId): string {
  return ROWS.find(({ path }) => `.${path}`.endsWith(`.${id}.points`))?.row ?? id;
}

export function troopRow(tables: Tables, id: TroopId): Tables["troops"]["legion"] {
  return { ...tables.troops, ...SWEDISH_TROOPS.standard }[id];
}

export function commanderRow(tables: Tables, id: CommanderId, list: string): Tables["commanders"]["general"] {
  const row = { ...tables.commanders, ...SWEDISH_COMMANDERS.standard }[id];
  return id === "leader" && list === "celtiberian" ? { ...row, most: 2 * row.most } : row;
}
