import { guestTable } from "@/lib/battle/module/guests";
import { choiceField, fields, grid, intField, sections, switchField } from "@/lib/battle/sheet";

export const WEAPON_NAMES = {
  pistol: "Mag pistol",
  magGun: "Mag gun",
  repeater: "Mag repeater",
  carbine: "Plasma carbine",
  scatter: "Plasma carbine, two shots",
  lance: "Plasma lance",
  launcher: "X-launcher",
  support: "Mag light support",
  compressor: "Compression cannon",
  rifle: "Rifle",
  maxim: "Maxim gun",
  javelins: "Javelins",
} as const;
export type WeaponId = keyof typeof WEAPON_NAMES;

export const TROOP_NAMES = {
  infantry: "Armoured infantry",
  strike: "Strike squad",
  supportTeam: "Support team",
  launcherTeam: "X-launcher team",
  cannon: "Compression cannon",
  drones: "Gun drones",
  riflemen: "Riflemen of 1938",
  gunners: "Machine gunners of 1938",
  spearmen: "Ancient infantry",
} as const;
export type Troops = keyof typeof TROOP_NAMES;

const { riflemen, gunners, spearmen } = TROOP_NAMES;

// prettier-ignore
export const TABLES = sections({
  weapons: grid(
    "Weapons",
    "Every range is ours, as are the last four weapons. A weapon with a least range fires overhead.",
    {
      least: intField("Least range", 0, 120), range: intField("Range", 1, 120), shots: intField("Shots", 1, 6),
      sv: intField("SV", 0, 10), blast: intField("Blast die", 0, 10),
    },
    {
      pistol:     [WEAPON_NAMES.pistol,      0, 10, 1, 1, 0],
      magGun:     [WEAPON_NAMES.magGun,      0, 30, 1, 1, 0],
      repeater:   [WEAPON_NAMES.repeater,    0, 20, 2, 0, 0],
      carbine:    [WEAPON_NAMES.carbine,     0, 30, 1, 2, 0],
      scatter:    [WEAPON_NAMES.scatter,     0, 20, 2, 0, 0],
      lance:      [WEAPON_NAMES.lance,       0, 30, 1, 4, 0],
      launcher:   [WEAPON_NAMES.launcher,   10, 40, 1, 1, 5],
      support:    [WEAPON_NAMES.support,     0, 40, 3, 2, 0],
      compressor: [WEAPON_NAMES.compressor,  0, 30, 2, 3, 0],
      rifle:      [WEAPON_NAMES.rifle,       0, 30, 1, 0, 0],
      maxim:      [WEAPON_NAMES.maxim,       0, 40, 4, 1, 0],
      javelins:   [WEAPON_NAMES.javelins,    0, 10, 1, 0, 0],
    },
  ),
  troops: grid(
    "Troops",
    "Res includes armour. The Res and command of the first two are from the first edition, and the rest is ours.",
    {
      res: intField("Res", 1, 15), command: intField("Command", 1, 10),
      size: choiceField("Size", { small: "Small", medium: "Medium", large: "Large" }), points: intField("Points", 0, 1000),
    },
    {
      infantry:     [TROOP_NAMES.infantry,     7, 8, "medium",  95],
      strike:       [TROOP_NAMES.strike,       7, 8, "medium", 110],
      supportTeam:  [TROOP_NAMES.supportTeam,  7, 8, "medium",  55],
      launcherTeam: [TROOP_NAMES.launcherTeam, 7, 8, "medium",  45],
      cannon:       [TROOP_NAMES.cannon,       9, 8, "large",   85],
      drones:       [TROOP_NAMES.drones,       6, 8, "small",   60],
      riflemen:     [riflemen,                 5, 7, "medium",   0],
      gunners:      [gunners,                  5, 7, "medium",   0],
      spearmen:     [spearmen,                 5, 7, "medium",   0],
    },
  ),
  points: fields("Points", "All ours.", {
    army: [intField("A force may spend", 50, 5000), 500],
    trooper: [intField("One more trooper", 0, 100), 18],
    repeater: [intField("A mag repeater", 0, 100), 3],
    lance: [intField("A plasma lance", 0, 100), 8],
    inexperienced: [intField("Saved if inexperienced", 0, 40), 20],
  }),
  rules: fields("Rules", "Ours, or from the first edition and not checked against the Heroic one.", {
    extremes: [switchField("A 1 always passes and a 10 always fails"), true],
    svCounts: [switchField("SV is taken off Res"), true],
    pinsAVolley: [intField("Pins for a volley that hits", 0, 3), 1],
    breakAt: [intField("Strength that tests to break", 0, 100, "per cent"), 50],
    rallyDie: [intField("Sides of the Rally die", 2, 10), 5],
    shortRange: [intField("Short range of a compression weapon", 0, 120, "inches"), 10],
    shortRangeSv: [intField("Its extra SV there", 0, 10), 2],
    turns: [intField("Turns in a game", 1, 20), 6],
  }),
  cover: fields("Cover on screen", "What each kind of terrain adds to Res. All ours.", {
    wood: [intField("A wood", 0, 2), 1],
    scrub: [intField("Scrub", 0, 2), 1],
    crops: [intField("Crops", 0, 2), 1],
    ruin: [intField("A ruin", 0, 2), 2],
    wall: [intField("A low wall", 0, 2), 2],
  }),
  crossing: guestTable({ riflemen, gunners, spearmen }, {
    rifles: ["riflemen", 3, 0], crew: ["riflemen", 2, 0], regulares: ["riflemen", 3, 0], maxim: ["gunners", 4, 0],
    cohort: ["spearmen", 0, 0], veterans: ["spearmen", 0, 0], auxiliaries: ["spearmen", 0, 0],
    slingers: ["spearmen", 0, 0], scutarii: ["spearmen", 0, 0], caetrati: ["spearmen", 0, 0],
    celtiberians: ["spearmen", 0, 0],
  }),
});

export type Tables = typeof TABLES.standard;
export type Rules = Tables["rules"];
