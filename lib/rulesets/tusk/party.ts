export const HUNTERS = {
  adventurer: "Adventurer",
  riflemen: "Riflemen",
  bigGame: "Big-game hunter",
  spearmen: "Spearmen",
  machineGun: "Machine gun",
  fieldGun: "Field gun",
  tank: "Tank",
  flamethrower: "Flamethrower",
  radio: "Radio operator",
  scientist: "Scientist",
  girl: "The girl",
  alien: "Alien controller",
} as const;

export const MISSILES = {
  bomb: "Bomb",
  petrol: "Petrol bomb",
  gas: "Gas bomb",
  flare: "Flare",
  napalm: "Napalm",
  insecticide: "Insecticide bomb",
  spray: "Insecticide spray",
  bait: "Bait bomb",
  baitSpray: "Bait spray",
  pheromone: "Pheromone bomb",
} as const;

export type HunterType = keyof typeof HUNTERS;
export type Missile = keyof typeof MISSILES;

export const MISSILE_IDS = Object.keys(MISSILES) as Missile[];

/** An aircraft brings these, anywhere on the table. */
export const BY_AIR: readonly Missile[] = ["napalm", "spray", "baitSpray"];

export const INCENDIARY: readonly Missile[] = ["petrol", "napalm", "flare"];

export const AREAS: Readonly<Record<Missile, string>> = {
  bomb: "a 2.5 cm square",
  petrol: "a 1 cm square",
  gas: "a 2.5 cm square",
  flare: "the spot where it lands",
  napalm: "2.5 cm by 5 cm",
  insecticide: "a 2.5 cm square",
  spray: "2.5 cm by 5 cm",
  bait: "a 2.5 cm square",
  baitSpray: "2.5 cm by 5 cm",
  pheromone: "a 2.5 cm square",
};

/** TU-2 */
export const MELEE_CM = 2;

/** TU-7 */
export const SPIT = { cm: 4, kills: 12 } as const;

/** TU-12 */
export const FLAMETHROWER = { points: 6, range: 10, move: 4, kills: 6 } as const;

/** TU-10 */
export function isController(type: HunterType): boolean {
  return type === "scientist" || type === "alien";
}
