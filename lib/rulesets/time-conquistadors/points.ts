import type { PointsFormula, Profile } from "./schemas";
import { moraleOf } from "./traits";

/** CO-2: fitted by `npm run fit-points`. A campaign keeps its own copy. */
export const POINTS_FORMULA: PointsFormula = {
  scale: 2.53,
  meleePower: 3.14,
  movePower: 0.91,
  missiles: 1.07,
  firearms: 1.28,
  firePower: 0.59,
  rangePower: 1.34,
  strengthPower: 0.54,
  moralePower: 0.34,
  skirmisher: 1,
  cavalry: 0.71,
  gun: 0.97,
  vehicle: 0.82,
  terrifying: 1.17,
  overhead: 1,
  transport: 1,
  armoured: 1.03,
  sureFooted: 1,
};

/** What a unit deals, times what it can take, times a factor for its kind and for each trait. */
export function exactPoints(formula: PointsFormula, profile: Profile): number {
  const { move, range, fire, melee, strength, arm, weapon, traits = [] } = profile;
  const inMelee = ((melee + 1) / 4) ** formula.meleePower * ((move + 1) / 7) ** formula.movePower;
  const atRange = fire > 0 ? (fire / 3) ** formula.firePower * (weapon ? formula.firearms : formula.missiles) * (range / 12) ** formula.rangePower : 0;
  const endurance = strength ** formula.strengthPower * (moraleOf(profile) + 1) ** formula.moralePower;
  const kind = arm === "foot" ? 1 : formula[arm];
  const extras = traits.reduce((factor, trait) => factor * (trait === "steady" ? 1 : formula[trait]), 1);
  return formula.scale * (inMelee + atRange) * endurance * kind * extras;
}

export function unitPoints(formula: PointsFormula, profile: Profile): number {
  return Math.max(1, Math.round(exactPoints(formula, profile)));
}
