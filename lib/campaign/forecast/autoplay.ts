import { type Bots, playOut } from "@/lib/battle/bots";
import type { Context } from "@/lib/battle/decider";
import type { Computer, Stocks } from "@/lib/battle/schemas";
import { seededChance } from "@/lib/chance/seeded";
import type { OwnAction } from "@/lib/rulesets/time-conquistadors/actions";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { BOTS } from "@/lib/rulesets/time-conquistadors/bots/bots";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { numberedIds } from "@/lib/util/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Campaign, isWaiting, openBattle, type OpenBattle, raisedForOpenBattles, rosterOf } from "../campaign";
import { campaignAfter, evolveCampaign, withFightBegun } from "../evolve";
import type { BattleOrders } from "../fights/deployment";
import { nextAttacker, nextNumber } from "../fights/next-battle";
import { battleInput, closeFight } from "../fights/results";
import { startBattle } from "../fights/start-battle";
import { atOneTable } from "../fights/tables";
import { computersChoices } from "../interval/computer";
import { intervalEvents } from "../interval/open-interval";
import { revealEvents } from "../interval/orders";
import { nextTown } from "../map/march";
import { verdictOf } from "../map/verdict";
import { fightingUnits, suggestedArmies } from "../roster/armies";
import { decline, enlist, testDefection } from "../roster/recruitment";
import type { JournalEvent } from "../schemas";
import { storesToSpare } from "../stores/stores";

/** How the computer spends the Republic's stores. */
export const POLICIES = { freely: "Firing freely", thriftily: "Saving ammunition" } as const;
export type Policy = keyof typeof POLICIES;
export const POLICY_IDS = Object.keys(POLICIES) as Policy[];

/** Plays the Republic in one battle. It may bring bots of its own. */
export type AutoPlayer = Computer & { bots?: Bots<Battle, OwnAction> };

/** Picks the Republic's player for the next battle. */
export type PlayerPicker = (campaign: Campaign) => AutoPlayer;

export const ROME: Computer = { bot: "standard" };

export function isLastBattle(campaign: Campaign): boolean {
  return nextNumber(campaign) >= campaign.rules.battles;
}

export function playerFor(policy: Policy): AutoPlayer {
  return { bot: "standard", spending: policy === "freely" ? "freely" : "sparingly" };
}

/** Whatever the policy, the last battle is fought with no saving. */
export function playerPickerFor(policy: Policy): PlayerPicker {
  return (campaign) => playerFor(isLastBattle(campaign) ? "freely" : policy);
}

/** The armies and the ground for a battle, as the set-up form sends them. */
export type Orders = BattleOrders & { allotment?: Stocks };

/** Ids that no stored unit has, and seeded chance for the draws between battles. */
export function contextFor(seed: number, stem = "future"): Context {
  return { chance: seededChance(~seed), newId: numberedIds(stem) };
}

/**
 * The campaign as it would be if its open fights were abandoned, without the notes that no rule reads. BB-2: orders
 * that are still secret are left out, even for the seat that gave them.
 */
export function betweenBattles(campaign: Campaign): Campaign {
  const unitIds = raisedForOpenBattles(campaign);
  const blank = { given: { republic: [], rome: [] }, counts: { republic: 0, rome: 0 } };
  return {
    ...evolveCampaign(campaign, { type: "unitsDismissed", unitIds }),
    intervals: campaign.intervals.map((interval) => (interval.revealed ? interval : { ...interval, ...blank })),
    openFights: [],
    chronicleNotes: [],
    notes: "",
  };
}

export function suggestedOrders(campaign: Campaign, town = nextTown(campaign)): Orders {
  return { attacker: nextAttacker(campaign), town, waves: true, ...suggestedArmies(campaign, town) };
}

/** A Republic that saves ammunition takes to each battle only what it can spare from the last. */
function ordersFor(campaign: Campaign, { spending }: AutoPlayer): Orders {
  if (spending !== "sparingly") return suggestedOrders(campaign);
  const allotment = storesToSpare(campaign);
  const orders = suggestedOrders(atOneTable(campaign, allotment));
  const hasAnArmy = orders.unitIds.some((id) => rosterOf(campaign).get(id)?.side === "republic");
  return hasAnArmy ? { ...orders, allotment } : suggestedOrders(campaign);
}

/** The campaign with that battle deployed on a virtual table, and its march paid for. */
export function deployBattle(
  campaign: Campaign,
  orders: Orders,
  context: Context,
): { campaign: Campaign; battle: OpenBattle } | Refusal {
  const events = startBattle(campaign, { type: "startBattle", ...orders, onScreen: {} }, context);
  if (isRefusal(events)) return events;
  const begun = withFightBegun(campaign, events, () => ruleset);
  return { campaign: begun, battle: openBattle(begun) as OpenBattle };
}

export function autoplayBattle(
  battle: Battle,
  { bots = BOTS, ...republic }: AutoPlayer,
  seed: number,
): Battle | Refusal {
  const { state, finished, refusal } = playOut({ ...ruleset, bots }, battle, [republic, ROME], seed);
  return finished ? state : (refusal ?? refuse("Under these rules a battle does not come to an end."));
}

/** Every waverer is tested, and all who offer are taken. */
function withRecruits(campaign: Campaign, context: Context): Campaign {
  const offer = campaign.offers.find(isWaiting);
  if (!offer) return campaign;
  const offerId = offer.id;
  const answer: Decision<JournalEvent> =
    offer.status === "untested"
      ? testDefection(campaign, { type: "testDefection", offerId }, context)
      : enlist(
          campaign,
          { type: "enlist", offerId, unitType: offer.kind === "locals" ? offer.types[0] : undefined },
          context,
        );
  const events = isRefusal(answer) ? decline(campaign, { type: "decline", offerId }) : answer;
  return isRefusal(events) ? campaign : withRecruits(campaignAfter(campaign, events), context);
}

/** TC-16: the prisoners are armed once the Republic is ashore and outnumbered. */
function withPrisoners(campaign: Campaign): Campaign {
  const { unitIds, raise } = suggestedOrders(campaign);
  const own = fightingUnits(campaign, "republic").filter(({ id }) => unitIds.includes(id)).length;
  if (own > 0 && (campaign.results.length === 0 || 2 * own >= unitIds.length + raise.length)) return campaign;
  const prisoners = campaign.units.filter(({ side, status }) => side === "republic" && status === "prisoner");
  return campaignAfter(
    campaign,
    prisoners.map(({ id }) => ({ type: "prisonersArmed", unitId: id })),
  );
}

/** Makes the choices between two battles. The tuning has others than the computer's. */
export type IntervalPlayer = (campaign: Campaign, context: Context) => Campaign;

/** The computer answers the events, honours the units and gives both sides' orders. */
export const playInterval: IntervalPlayer = (before, { chance }) => {
  const campaign = SIDES.reduce((now, side) => campaignAfter(now, computersChoices(now, side)), before);
  return campaignAfter(campaign, revealEvents(campaign, chance, { computer: SIDES }));
};

/** A forecast looks no further ahead, so that a campaign of a thousand battles still has one. */
export const MOST_BATTLES_AHEAD = 20;

/** The campaign after each battle to come, with the computer playing both sides. Time ripples are left out. */
export function autoplayCampaign(
  today: Campaign,
  pickPlayer: PlayerPicker,
  seed: number,
  between = playInterval,
): Campaign[] | Refusal {
  const context = contextFor(seed);
  const afterEachBattle: Campaign[] = [];
  let campaign = withRecruits(today, context);
  while (!verdictOf(campaign) && afterEachBattle.length < MOST_BATTLES_AHEAD) {
    campaign = withPrisoners(withRecruits(between(campaign, context), context));
    const player = pickPlayer(campaign);
    const orders = ordersFor(campaign, player);
    // Only dry tanks are left, and they cannot attack.
    if (!campaign.units.some(({ id, side }) => side === "republic" && orders.unitIds.includes(id))) break;
    const begun = deployBattle(campaign, orders, context);
    if (isRefusal(begun)) return begun;
    const ended = autoplayBattle(begun.battle.state, player, seed * MOST_BATTLES_AHEAD + afterEachBattle.length);
    const fightEntry = isRefusal(ended)
      ? ended
      : closeFight(begun.campaign, battleInput(begun.campaign, { ...begun.battle, state: ended }));
    if (isRefusal(fightEntry)) return fightEntry;
    campaign = campaignAfter(begun.campaign, fightEntry);
    campaign = withRecruits(
      campaignAfter(campaign, intervalEvents(campaign, [begun.battle.id], [], context.chance)),
      context,
    );
    afterEachBattle.push(campaign);
  }
  return afterEachBattle;
}
