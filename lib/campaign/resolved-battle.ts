import type { Context } from "@/lib/battle/game";
import { byId } from "@/lib/battle/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/battle/refusal";
import type { Fighter, Setup } from "@/lib/rulesets/time-conquistadors/battle";
import { decide } from "@/lib/rulesets/time-conquistadors/decide";
import { bagsAtDeployment, checkedSetup } from "@/lib/rulesets/time-conquistadors/deployment";
import { after } from "@/lib/rulesets/time-conquistadors/events";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { closeBattle } from "./aftermath";
import {
  type Campaign,
  inBattleOrder,
  isMistrusted,
  type OpenBattle,
  survivorsHits,
  typeOf,
  type Unit,
  type UnitResult,
} from "./campaign";
import type { CommandOf } from "./commands";
import type { CampaignEvent } from "./events";
import { nextBags, nextShock } from "./next-battle";
import { takeTheField } from "./taking-the-field";

export function setupFor(campaign: Campaign, attacker: Side, units: readonly Unit[]): Setup {
  const { rules, stocks } = campaign;
  const prisonersFielded = units.some(isMistrusted);
  return {
    rules,
    attacker,
    bags: bagsAtDeployment(rules, nextBags(campaign), prisonersFielded),
    stocks,
    shock: nextShock(campaign),
    units: inBattleOrder(campaign, units).map((unit) => ({
      id: unit.id,
      name: unit.name,
      side: unit.side,
      profile: typeOf(campaign, unit),
      hits: unit.hits,
    })),
  };
}

export function startBattle(
  campaign: Campaign,
  command: CommandOf<"startBattle">,
  context: Context,
): Decision<CampaignEvent> {
  const levies = (command.raise ?? []).map((unitType) => ({ unitType }));
  const field = takeTheField(campaign, { ...command, levies }, context);
  if (isRefusal(field)) return field;
  const setup = checkedSetup(setupFor(campaign, command.attacker, [...field.serving, ...field.raised]));
  if (isRefusal(setup)) return setup;
  const battle = { ...field.occasion, rules: campaign.rules, raisedIds: field.raised.map((unit) => unit.id) };
  return [
    ...field.raised.map((unit) => ({ type: "unitJoined", unit }) as const),
    { type: "battleBegan", battle, setup },
  ];
}

function battleUnderWay({ battle, results }: Campaign, battleId: string): OpenBattle | Refusal {
  if (battle?.id === battleId) return battle;
  if (results.some((result) => result.id === battleId))
    return refuse("That battle is over. Undo its last step to play on.");
  return refuse("No such battle is being fought.", "notFound");
}

function unitResult(campaign: Campaign, { id, side, hits, fate }: Fighter): UnitResult {
  const unit = byId(campaign.units, id);
  return {
    unitId: id,
    side,
    fate,
    hitsBefore: unit.hits,
    hits: fate === "eliminated" ? hits : survivorsHits(campaign, unit, hits),
  };
}

export function act(
  campaign: Campaign,
  { battleId, action }: CommandOf<"act">,
  context: Context,
): Decision<CampaignEvent> {
  const battle = battleUnderWay(campaign, battleId);
  if (isRefusal(battle)) return battle;
  const events = decide(battle.state, action, context.chance);
  if (isRefusal(events)) return events;
  const step: CampaignEvent = { type: "battleStepped", battleId, events };
  const { outcome, turn, units, spending, weaponsUsed, bags } = after(battle.state, events);
  if (!outcome) return [step];

  const { id, number, day, town, attacker } = battle;
  const fates = units.map((unit) => unitResult(campaign, unit));
  const result = { id, number, day, town, attacker, ...outcome, turns: turn, units: fates, spending, weaponsUsed };
  return [step, ...closeBattle(campaign, result, bags.rome, context)];
}

/** TC-13: no result, and no change to the books. */
export function abandonBattle(campaign: Campaign, { battleId }: CommandOf<"abandonBattle">): Decision<CampaignEvent> {
  const battle = battleUnderWay(campaign, battleId);
  return isRefusal(battle) ? battle : [{ type: "battleAbandoned", battleId, dismissedIds: battle.raisedIds }];
}
