import { STANDARD_STOCKS } from "@/lib/battle/stocks";
import { withBlacks } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { recordOf } from "@/lib/util/lists";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { shockAfter } from "./combat";
import { type Side, SIDE_NAMES, SIDES } from "./constants";
import { numeralNamer, SHIPS_FORCE } from "./forces";
import { hasWhatItNeeds, withMission } from "./missions/armies";
import { PITCHED } from "./missions/standard";
import { ONE_OFF_SITE, SCENARIOS } from "./scenarios";
import type { BattleRequest, BattleRules, DeployedUnit, Setup } from "./schemas";
import { withVirtualTable } from "./screen/lay-out";
import { missionAt } from "./screen/maps";
import { whyUnsupplied } from "./supply";
import { BATTLE_RULES, withRuleChanges } from "./tables";
import { typeToRaise, UNIT_TYPES } from "./unit-types";
import { STANDARD_WEAPON_CLASSES, weaponIds } from "./weapons";

/** TC-16: mistrust adds blacks to the Republic's bag while the prisoners are fielded. */
export function bagsAtDeployment(
  rules: BattleRules,
  bags: Record<Side, Bag>,
  prisonersFielded: boolean,
): Record<Side, Bag> {
  return prisonersFielded ? { ...bags, republic: withBlacks(bags.republic, rules.mistrust) } : bags;
}

export function checkedSetup(setup: Setup): Setup | Refusal {
  const absent = SIDES.find((side) => !setup.units.some((unit) => unit.side === side));
  if (absent) return refuse(`${capitalised(SIDE_NAMES[absent])} needs at least one unit on the table.`);
  for (const unit of setup.units) {
    const why = whyUnsupplied(unit.profile, setup, unit.side !== setup.attacker);
    if (why) return refuse(`${unit.name} cannot take the field. ${why}`);
  }
  return setup;
}

function deployedUnits(
  side: Side,
  typeIds: readonly string[],
  nameFor: (stem: string) => string,
): DeployedUnit[] | Refusal {
  const types = allOrRefusal(typeIds.map((id) => typeToRaise(UNIT_TYPES, id, side)));
  if (isRefusal(types)) return types;
  const unused = [...SHIPS_FORCE];
  return types.map((profile, index) => {
    const place = unused.findIndex((unit) => unit.type === profile.id);
    const name = place >= 0 ? unused.splice(place, 1)[0]?.name : undefined;
    return { id: `${side}-${index + 1}`, name: name ?? nameFor(profile.unitName), side, profile, hits: 0 };
  });
}

/** A battle with no campaign: fresh units, a full cargo, and the first figure of the shock list. */
export function setUpOneOff(request: BattleRequest): Setup | Refusal {
  const scenario = SCENARIOS[request.scenario ?? "landing"];
  const rules = withRuleChanges({ ...BATTLE_RULES, shock: [scenario.shock] }, request.rules);
  const typeIds = { ...scenario.armies, ...request.armies };
  const nameFor = numeralNamer([]);
  const armies = allOrRefusal(SIDES.map((side) => deployedUnits(side, typeIds[side], nameFor)));
  if (isRefusal(armies)) return armies;
  const prisonersFielded = SHIPS_FORCE.some((unit) => unit.prisoners && typeIds.republic.includes(unit.type));
  const setup = checkedSetup({
    rules,
    attacker: request.attacker ?? scenario.attacker,
    bags: bagsAtDeployment(rules, rules.bags, prisonersFielded),
    stockList: STANDARD_STOCKS,
    stocks: rules.stocks,
    weaponClasses: STANDARD_WEAPON_CLASSES,
    shock: recordOf(weaponIds({ weaponClasses: STANDARD_WEAPON_CLASSES }), () => shockAfter(rules, 0)),
    units: armies.flat(),
  });
  if (isRefusal(setup)) return setup;
  const isPlayable = hasWhatItNeeds({ ...setup, mission: scenario.mission }, setup.units);
  const mission = missionAt(isPlayable ? scenario.mission : PITCHED, ONE_OFF_SITE);
  const briefed = withMission(setup, mission);
  return request.onScreen ? withVirtualTable(briefed, mission, request.onScreen) : briefed;
}
