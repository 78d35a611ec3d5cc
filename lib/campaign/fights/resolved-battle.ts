import type { Context } from "@/lib/battle/decider";
import { bagsAtDeployment, checkedSetup } from "@/lib/rulesets/time-conquistadors/deployment";
import type { BattleEvent, Outcome, Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { onScreen } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { against, type Decision, isRefusal } from "@/lib/util/refusal";
import { counted, figure } from "@/lib/util/words";
import { type Campaign, inBattleOrder, isMistrusted, type OpenBattle, typeOf } from "../campaign";
import type { CommandOf } from "../commands";
import { toRecord } from "../history/account";
import { headStartAt, marchFor, marchSpending, mostVehicles } from "../map/march";
import { townNamed } from "../map/towns";
import type { CampaignBattle, CampaignEvent, FightInput, Unit } from "../schemas";
import { nextBags, nextShock } from "./next-battle";
import { type PreparedFight, prepareFight } from "./taking-the-field";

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

/** TC-20: the battle's first step, so that abandoning it gives the fuel back. */
function marchEvents(campaign: Campaign, { details, serving }: PreparedFight): Decision<CampaignEvent> {
  const march = marchFor(campaign, details);
  const spending = marchSpending(campaign, march, serving);
  if (!march || spending.length === 0) return [];
  const most = mostVehicles(campaign, march);
  if (spending.length <= most) {
    const spent: BattleEvent = { type: "spent", spending, onTheMarch: true };
    return [{ type: "fightStepped", fightId: details.id, events: [spent] }];
  }
  return against(
    "TC-20",
    `The march to ${details.town} burns ${march.fuel} fuel a vehicle, and they must arrive able to move. With ${figure(campaign.stocks.fuel)} in the stores, leave ${counted(spending.length - most, "vehicle")} behind.`,
  );
}

export function startBattle(
  campaign: Campaign,
  command: CommandOf<"startBattle">,
  context: Context,
): Decision<CampaignEvent> {
  const requests = (command.raise ?? []).map((unitType) => ({ unitType }));
  const prepared = prepareFight(campaign, { ...command, requests }, context);
  if (isRefusal(prepared)) return prepared;
  const armies = checkedSetup(setupFor(campaign, command.attacker, [...prepared.serving, ...prepared.raised]));
  const { terrain = "plain", name = `open country ${prepared.details.number}` } =
    townNamed(campaign, prepared.details.town) ?? {};
  const ground = { terrain, place: name, headStart: headStartAt(campaign, prepared.details) };
  const setup = isRefusal(armies) || !command.onScreen ? armies : onScreen(armies, ground, command.onScreen);
  if (isRefusal(setup)) return setup;
  const march = marchEvents(campaign, prepared);
  if (isRefusal(march)) return march;
  const fight: CampaignBattle = {
    ...prepared.details,
    rulesetId: "time-conquistadors",
    side: "republic",
    rules: campaign.rules,
    raisedIds: prepared.raised.map((unit) => unit.id),
  };
  return [
    ...prepared.raised.map((unit) => ({ type: "unitJoined", unit }) as const),
    { type: "fightBegan", fight, setup },
    ...march,
  ];
}

/** What a battle that has ended brings to the books. */
export function battleInput(campaign: Campaign, battle: OpenBattle): FightInput {
  const { id, town, attacker, rules, raisedIds, state: ended } = battle;
  const outcome = ended.outcome as Outcome;
  const { weaponsUsed, bags, spending } = ended;
  const units = ended.units.map(({ id, hits, fate }) => ({ unitId: id, hits, fate }));
  const fielded = Object.fromEntries(
    ended.units.map(({ id, profile }) => [id, { hits: byId(campaign.units, id).hits, morale: profile.morale }]),
  );
  return {
    id,
    record: { winner: outcome.winner, town, attacker, ...toRecord(units, spending), weaponsUsed, romeBag: bags.rome },
    raised: [],
    recruits: null,
    play: { turns: ended.turn, rules, fielded },
    resolved: { outcome, raisedIds },
  };
}
