import { keysOf } from "@/lib/util/lists";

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

export const MISSILE_IDS = keysOf(MISSILES);

/** An aircraft brings these, anywhere on the table. */
export const BY_AIR: readonly Missile[] = ["napalm", "spray", "baitSpray"];

export const INCENDIARY: readonly Missile[] = ["petrol", "napalm", "flare"];

const SPOT = [1, 1] as const;
const SQUARE = [2.5, 2.5] as const;
const STRIP = [2.5, 5] as const;

/** TU-13, TU-14: what each covers, in cm. */
export const AREAS: Readonly<Record<Missile, readonly [width: number, length: number]>> = {
  bomb: SQUARE,
  petrol: SPOT,
  gas: SQUARE,
  flare: SPOT,
  napalm: SQUARE,
  insecticide: SQUARE,
  spray: STRIP,
  bait: SQUARE,
  baitSpray: STRIP,
  pheromone: SQUARE,
};

export function areaInWords(missile: Missile): string {
  const [width, length] = AREAS[missile];
  return width === length ? `a ${width} cm square` : `${width} cm by ${length} cm`;
}

/** TU-11: what a pheromone bomb can be set to. */
export const PHEROMONE_SETTINGS = ["PF", "F", "W", "A", "G"] as const;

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
