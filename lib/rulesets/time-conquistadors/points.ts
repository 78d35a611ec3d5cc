import type { PointsFormula, Profile } from "./schemas";
import { moraleOf } from "./traits";

/** CO-2: fitted by `npm run fit-points`. A campaign keeps its own copy. */
export const POINTS_FORMULA: PointsFormula = {
  scale: 2.09,
  weaponClass: 0.17,
  meleePower: 3.27,
  movePower: 0.9,
  missiles: 1.02,
  firearms: 0.89,
  firePower: 0.26,
  rangePower: 1.72,
  strengthPower: 0.63,
  moralePower: 0.37,
  skirmisher: 0.79,
  cavalry: 0.64,
  gun: 0.71,
  vehicle: 0.67,
  terrifying: 1.12,
  overhead: 1,
  transport: 1,
  armoured: 1,
  sureFooted: 1,
};

/** What a unit deals, times what it can take, times a factor for its kind and for each trait. */
export function exactPoints(formula: PointsFormula, profile: Profile): number {
  const { move, range, fire, melee, strength, arm, weapon, traits = [] } = profile;
  const inMelee = ((melee + 1) / 4) ** formula.meleePower * ((move + 1) / 7) ** formula.movePower;
  const atRange =
    fire > 0
      ? (fire / 3) ** formula.firePower *
        (weapon ? formula.firearms : formula.missiles) *
        (range / 12) ** formula.rangePower
      : 0;
  const endurance = strength ** formula.strengthPower * (moraleOf(profile) + 1) ** formula.moralePower;
  const kind = arm === "foot" ? 1 : formula[arm];
  const extras = traits.reduce((factor, trait) => factor * (trait === "steady" ? 1 : formula[trait]), 1);
  return formula.scale * (inMelee + atRange) * endurance * kind * extras;
}

export function unitPoints(formula: PointsFormula, profile: Profile): number {
  return Math.max(1, Math.round(exactPoints(formula, profile)));
}

/** TC-8: each class of 1938 weapon adds its own shock, which helps the whole army. */
export function shockFactor(formula: PointsFormula, army: readonly Profile[]): number {
  return 1 + formula.weaponClass * new Set(army.flatMap(({ weapon }) => weapon ?? [])).size;
}
