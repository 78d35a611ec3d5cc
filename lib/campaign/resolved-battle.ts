import type { Context } from "@/lib/battle/decider";
import { type Battle, begin, type Outcome, type Setup } from "@/lib/rulesets/time-conquistadors/battle";
import { decide } from "@/lib/rulesets/time-conquistadors/decide";
import { bagsAtDeployment, checkedSetup } from "@/lib/rulesets/time-conquistadors/deployment";
import { after } from "@/lib/rulesets/time-conquistadors/events";
import { onScreen } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { against, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, figure } from "@/lib/util/words";
import { type Campaign, inBattleOrder, isMistrusted, type OpenBattle, typeOf, type Unit } from "./campaign";
import type { CommandOf } from "./commands";
import type { CampaignEvent, EventOf, FightEntry } from "./events";
import { asRecorded, type FightInput } from "./history/account";
import { book } from "./history/booking";
import { headStartAt, marchFor, marchSpending, mostVehicles } from "./map/march";
import { townNamed } from "./map/towns";
import { nextBags, nextShock } from "./next-battle";
import { type Field, takeTheField } from "./taking-the-field";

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
function marching(campaign: Campaign, { occasion, serving }: Field): Decision<CampaignEvent> {
  const march = marchFor(campaign, occasion);
  const spending = marchSpending(campaign, march, serving);
  if (!march || spending.length === 0) return [];
  const most = mostVehicles(campaign, march);
  if (spending.length <= most) {
    return [{ type: "battleStepped", battleId: occasion.id, events: [{ type: "spent", spending, onTheMarch: true }] }];
  }
  return against(
    "TC-20",
    `The march to ${occasion.town} burns ${march.fuel} fuel a vehicle, and they must arrive able to move. With ${figure(campaign.stocks.fuel)} in the stores, leave ${counted(spending.length - most, "vehicle")} behind.`,
  );
}

export function startBattle(
  campaign: Campaign,
  command: CommandOf<"startBattle">,
  context: Context,
): Decision<CampaignEvent> {
  const levies = (command.raise ?? []).map((unitType) => ({ unitType }));
  const field = takeTheField(campaign, { ...command, levies }, context);
  if (isRefusal(field)) return field;
  const armies = checkedSetup(setupFor(campaign, command.attacker, [...field.serving, ...field.raised]));
  const { terrain = "plain", name = `open country ${field.occasion.number}` } =
    townNamed(campaign, field.occasion.town) ?? {};
  const ground = { terrain, place: name, headStart: headStartAt(campaign, field.occasion) };
  const setup = isRefusal(armies) || !command.onScreen ? armies : onScreen(armies, ground, command.onScreen);
  if (isRefusal(setup)) return setup;
  const march = marching(campaign, field);
  if (isRefusal(march)) return march;
  const battle = { ...field.occasion, rules: campaign.rules, raisedIds: field.raised.map((unit) => unit.id) };
  return [
    ...field.raised.map((unit) => ({ type: "unitJoined", unit }) as const),
    { type: "battleBegan", battle, setup },
    ...march,
  ];
}

function battleUnderWay({ battle, results }: Campaign, battleId: string): OpenBattle | Refusal {
  if (battle?.id === battleId) return battle;
  if (results.some((result) => result.id === battleId))
    return refuse("That battle is over. Undo its last step to play on.");
  return refuse("No such battle is being fought.", "notFound");
}

function accountOf(campaign: Campaign, battle: OpenBattle, ended: Battle, outcome: Outcome): FightInput {
  const { id, town, attacker, rules, raisedIds } = battle;
  const { weaponsUsed, bags, spending } = ended;
  const units = ended.units.map(({ id, hits, fate }) => ({ unitId: id, hits, fate }));
  const fielded = Object.fromEntries(
    ended.units.map(({ id, profile }) => [id, { hits: byId(campaign.units, id).hits, morale: profile.morale }]),
  );
  return {
    id,
    record: { winner: outcome.winner, town, attacker, ...asRecorded(units, spending), weaponsUsed, romeBag: bags.rome },
    raised: [],
    recruits: null,
    play: { turns: ended.turn, rules, fielded },
    resolved: { outcome, raisedIds },
  };
}

export function bookIfOver(campaign: Campaign, battle: OpenBattle, state: Battle): Decision<FightEntry> {
  return state.outcome ? book(campaign, accountOf(campaign, battle, state, state.outcome)) : [];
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
  const closing = bookIfOver(campaign, battle, after(battle.state, events));
  return isRefusal(closing) ? closing : [{ type: "battleStepped", battleId, events }, ...closing];
}

/** TC-13: no result, and no change to the books. */
export function abandonBattle(campaign: Campaign, { battleId }: CommandOf<"abandonBattle">): Decision<CampaignEvent> {
  const battle = battleUnderWay(campaign, battleId);
  if (isRefusal(battle)) return battle;
  return [
    { type: "battleAbandoned", battleId },
    { type: "unitsDismissed", unitIds: battle.raisedIds },
  ];
}

export function evolveBattle(
  battle: OpenBattle | null,
  event: EventOf<"battleBegan" | "battleStepped" | "battleAbandoned">,
): OpenBattle | null {
  if (event.type === "battleBegan") return { ...event.battle, state: begin(event.setup) };
  return battle && event.type === "battleStepped" ? { ...battle, state: after(battle.state, event.events) } : null;
}
