import type { PointsFormula, Profile } from "./schemas";
import { moraleOf } from "./traits";

/** CO-2: fitted by `npm run fit-points`. A campaign keeps its own copy. */
export const POINTS_FORMULA: PointsFormula = {
  scale: 1,
  meleePower: 1,
  movePower: 0.3,
  missiles: 0.6,
  firearms: 1.6,
  rangePower: 0.5,
  strengthPower: 0.6,
  moralePower: 0.4,
  skirmisher: 1,
  cavalry: 1,
  gun: 1,
  vehicle: 1,
  terrifying: 1.1,
  overhead: 1.1,
  transport: 1,
  armoured: 1.05,
  sureFooted: 1.05,
};

/** What a unit deals, times what it can take, times a factor for its kind and for each trait. */
export function exactPoints(formula: PointsFormula, profile: Profile): number {
  const { move, range, fire, melee, strength, arm, weapon, traits = [] } = profile;
  const inMelee = (melee + 1) ** formula.meleePower * ((move + 1) / 7) ** formula.movePower;
  const atRange = fire * (weapon ? formula.firearms : formula.missiles) * (range / 12) ** formula.rangePower;
  const endurance = strength ** formula.strengthPower * (moraleOf(profile) + 1) ** formula.moralePower;
  const kind = arm === "foot" ? 1 : formula[arm];
  const extras = traits.reduce((factor, trait) => factor * (trait === "steady" ? 1 : formula[trait]), 1);
  return formula.scale * (inMelee + atRange) * endurance * kind * extras;
}

export function unitPoints(formula: PointsFormula, profile: Profile): number {
  return Math.max(1, Math.round(exactPoints(formula, profile)));
}
