import { pick } from "es-toolkit";
import { z } from "zod";
import { GM, type Role, SPECTATOR } from "@/lib/battle/battle";
import { phaseKeyOf } from "@/lib/battle/play";
import { readyIds } from "@/lib/battle/players";
import { stocksSchema } from "@/lib/battle/requests";
import { amountIn, mapStocks } from "@/lib/battle/stocks";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import { sideSchema, winnerSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { STANDARD_WEAPON_CLASSES } from "@/lib/rulesets/time-conquistadors/weapons";
import { recordOf } from "@/lib/util/lists";
import {
  type Campaign,
  currentStocks,
  type DrawnEvent,
  effectsOf,
  type Interval,
  isEpisode,
  isWaiting,
  openBattle,
  type OpenBattle,
  openEpisode,
  type OpenEpisode,
  type OpenFight,
  rosterOf,
} from "./campaign";
import { campaignDate } from "./chronicle/calendar";
import { stakesSchema } from "./effects/schemas";
import { eveningSchema } from "./evenings/schemas";
import { currentDeployment } from "./fights/deployment";
import { nextAttacker, nextBags, streakOf } from "./fights/next-battle";
import { rulesetOf, seatingOf } from "./fights/playing";
import { honoursOf } from "./interval/honours";
import { isEventWaiting, latestInterval, openInterval, ordersDue } from "./interval/interval";
import { describeRevealed } from "./interval/interval-words";
import { orderChoices } from "./interval/order-choices";
import { textOfEvent } from "./interval/story-events";
import { targetKey } from "./interval/targets";
import { nextTown, targets } from "./map/march";
import { holderOf, yieldOf } from "./map/towns";
import { verdictOf } from "./map/verdict";
import { currentReadiness } from "./roster/current-readiness";
import { type Episode, houseRulesSchema, type Offer, statusSchema, type Unit } from "./schemas";
import { seenBy } from "./secrets";
import { stocksHeldBy } from "./stores/shares";

const bag = z.object({ white: z.int(), black: z.int() });

const bags = z.object({ republic: bag, rome: bag });

const missionSchema = z.looseObject({ id: z.string(), name: z.string() });

const todaySchema = z.object({
  move: z.int(),
  fire: z.int(),
  strength: z.int(),
  hits: z.int(),
  fielded: z.boolean().describe("Whether it is on the table, or else in the suggested army"),
  whyNot: z.string().nullable().describe("Why it cannot take the field"),
  notes: z.array(z.string()).describe("What else limits it"),
});

const ordersSchema = z.object({
  choices: z.array(z.string()).describe("The orders that it could give now"),
  given: z.array(z.string()).nullable().describe("Null for another seat's, until they are revealed"),
  due: z.int().describe("How many it gives in this interval"),
  targets: z.record(z.string(), z.array(z.string())).describe("For each choice that is aimed at something"),
  revealed: z.array(z.object({ order: z.string(), outcome: z.string(), words: z.string() })).nullable(),
});

const episodeSchema = z.looseObject({
  id: z.string(),
  moduleId: z.string(),
  name: z.string(),
  side: z.string(),
  stakes: stakesSchema,
});

export const campaignViewSchema = z.object({
  name: z.string(),
  notes: z.string().describe("The GM's own. Empty for any other seat"),
  stocks: stocksSchema.describe("Net of what a battle under way has spent"),
  stockList: z.array(z.looseObject({ id: z.string(), name: z.string() })),
  weaponClasses: z.array(z.object({ id: z.string(), name: z.string(), stock: z.string() })),
  collection: z.record(z.string(), z.int()).nullable().describe("Units owned, by type. Null if they are not counted"),
  streak: z.object({ side: sideSchema, wins: z.int() }).nullable(),
  nextBattle: z
    .object({
      number: z.int(),
      shock: z.int().describe("The highest of `shockByWeapon`"),
      shockByWeapon: z
        .object(
          recordOf(
            STANDARD_WEAPON_CLASSES.map(({ id }) => id),
            () => z.int(),
          ),
        )
        .catchall(z.int()),
      bags: bags.describe("Before any black for fielding the prisoners"),
      attacker: sideSchema,
      targets: z.array(z.string()).describe("The towns that the attacker may pick from"),
      town: z.string().nullable().describe("The one picked, or else the one suggested"),
      mission: missionSchema.extend({ goal: z.string() }).describe("The suggested one, with its plan and its effects"),
      orders: z.object({ republic: ordersSchema, rome: ordersSchema }),
      deployment: z
        .object({
          bags,
          stocks: stocksSchema.describe("With the march paid"),
          units: z.array(
            z.object({
              id: z.string().nullable().describe("Null for one yet to be raised"),
              side: sideSchema,
              type: z.string(),
              reserve: z.boolean(),
            }),
          ),
        })
        .describe("What the battle has with the suggested armies"),
    })
    .describe("While a battle is under way, its shock and bags follow its own rules"),
  units: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      side: sideSchema,
      type: z.string(),
      status: statusSchema,
      origin: z.string(),
      hits: z.int(),
      commander: z.string().nullish(),
      hidden: z.boolean().optional(),
      honours: z.array(z.string()).describe("The traits that it was honoured with"),
      today: todaySchema.describe("In the fight under way, or else in the next battle"),
    }),
  ),
  battles: z.array(
    z.object({
      id: z.string(),
      number: z.int(),
      winner: winnerSchema,
      town: z.string().nullable(),
      date: z.string(),
      playedOn: z.string().nullable().describe("The real day"),
      mission: missionSchema,
    }),
  ),
  players: z.array(z.object({ id: z.string(), name: z.string(), side: sideSchema, away: z.boolean() })),
  missions: z.array(missionSchema).describe("Each as a template has it"),
  unitTypes: z.array(z.looseObject({ id: z.string(), name: z.string() })),
  offers: z
    .array(z.looseObject({ id: z.string(), kind: z.enum(["locals", "waverer"]), status: z.string() }))
    .describe("Recruits and defection draws that wait for an answer"),
  battle: z
    .looseObject({ id: z.string(), number: z.int(), turn: z.int(), phase: z.string() })
    .nullable()
    .describe("The earliest battle under way"),
  underWay: z
    .array(
      z.looseObject({
        id: z.string(),
        kind: z.enum(["battle", "episode"]),
        stocks: stocksSchema,
        phaseKey: z.string(),
        ready: z.array(z.string()).describe("The players who have ticked in this phase"),
      }),
    )
    .describe("Every unfinished fight, as `battle` or `episode` would give it, with its unspent share of the stores"),
  events: z
    .array(
      z.looseObject({
        id: z.string(),
        title: z.string(),
        side: sideSchema,
        answer: z.int().nullable(),
        waiting: z.boolean(),
      }),
    )
    .describe("Those drawn or played so far"),
  episodes: z.array(episodeSchema.extend({ winner: winnerSchema })),
  episode: episodeSchema
    .extend({ state: z.unknown() })
    .nullable()
    .describe("The earliest episode under way, with its battle as this seat may see it"),
  general: z.string().describe("Who leads Rome's armies"),
  towns: z.array(z.looseObject({ name: z.string(), holder: sideSchema })),
  roads: z.array(z.object({ ends: z.array(z.string()).readonly(), km: z.int() })),
  verdict: z.object({ winner: winnerSchema, why: z.string() }).nullable(),
  corrections: z.array(z.looseObject({ battleId: z.string(), title: z.string(), changes: z.array(z.string()) })),
  chronicleNotes: z.array(z.looseObject({ id: z.string(), text: z.string(), private: z.boolean() })),
  nextEvening: eveningSchema.nullable().describe("The last one set, which may be past"),
  rules: houseRulesSchema,
});

type CampaignView = z.infer<typeof campaignViewSchema>;

function todayOf(campaign: Campaign, unit: Unit): z.infer<typeof todaySchema> {
  const { today, hits, fielded, whyNot, notes } = currentReadiness(campaign, unit);
  return { move: today.move, fire: today.fire, strength: today.strength, hits, fielded, whyNot, notes };
}

// Each field that the API gives is named here, so that a new field of the state stays private until it is added.

function offerView(offer: Offer): CampaignView["offers"][number] {
  const common = pick(offer, ["id", "battleId", "kind", "status", "unitId"]);
  if (offer.kind === "locals") return { ...common, ...pick(offer, ["types", "people"]) };
  return { ...common, ...pick(offer, ["bag", "count", "morale", "defectorsMost", "blacks", "stated"]) };
}

function battleView(battle: OpenBattle): NonNullable<CampaignView["battle"]> {
  const { id, number, town, state } = battle;
  return { id, number, town, turn: state.turn, phase: state.phase, ...rulesetOf(battle).toApi(state) };
}

function episodeView(episode: Episode): z.infer<typeof episodeSchema> {
  const terms = pick(episode, ["id", "number", "name", "side", "stakes", "day", "town", "battlesBefore"]);
  return { ...terms, moduleId: episode.rulesetId };
}

function openEpisodeView(episode: OpenEpisode): NonNullable<CampaignView["episode"]> {
  return { ...episodeView(episode), state: rulesetOf(episode).toApi(episode.state) };
}

function underWayView(campaign: Campaign, fight: OpenFight): CampaignView["underWay"][number] {
  const stocks = mapStocks(campaign, (stock) => amountIn(stocksHeldBy(fight), stock));
  const ruleset = rulesetOf(fight);
  const table = {
    stocks,
    phaseKey: phaseKeyOf(ruleset, fight.state),
    ready: [...readyIds(ruleset, seatingOf(campaign, fight))],
  };
  return isEpisode(fight)
    ? { ...openEpisodeView(fight), kind: "episode", ...table }
    : { ...battleView(fight), kind: "battle", ...table };
}

function ordersView(campaign: Campaign, role: Role, side: Side): z.infer<typeof ordersSchema> {
  const interval = latestInterval(campaign);
  const revealed = interval?.revealed?.filter(({ order }) => order.side === side);
  const mayKnow = role === GM || role === side || (interval && !openInterval(campaign));
  const given = revealed ?? (mayKnow ? (interval?.given[side] ?? []) : null);
  const choices = orderChoices(campaign, side).filter(({ whyNot }) => !whyNot);
  const aimed = choices.filter(({ order }) => order.about);
  return {
    choices: choices.map(({ order }) => order.id),
    given: given && given.map(({ order }) => order.id),
    due: interval ? ordersDue(campaign, interval, side) : 0,
    targets: Object.fromEntries(aimed.map(({ order, targets }) => [order.id, targets.map(targetKey)])),
    revealed:
      revealed?.map((one) => ({
        order: one.order.id,
        outcome: one.outcome,
        words: describeRevealed(campaign, interval as Interval, one),
      })) ?? null,
  };
}

function eventView(campaign: Campaign, drawn: DrawnEvent): CampaignView["events"][number] {
  const { id, event, answer, battlesBefore, misfit } = drawn;
  const told = { ...pick(event, ["title", "side", "answers"]), text: textOfEvent(campaign, drawn) };
  return { id, eventId: event.id, ...told, answer, waiting: isEventWaiting(campaign, drawn), battlesBefore, misfit };
}

/** What came of its stakes. */
function stakesView(campaign: Campaign, { id }: Episode): object {
  const { effects, recovered } = effectsOf(campaign, id);
  return {
    effects,
    recovered,
    stocksLost: mapStocks(campaign, (stock) => amountIn(effects.stocksLost, stock)),
    counters: recordOf(SIDES, (side) => ({ white: 0, black: 0, ...effects.counters?.[side] })),
  };
}

export function campaignView(whole: Campaign, role: Role = SPECTATOR): CampaignView {
  const campaign = seenBy(whole, role);
  const { name, notes, results, rules } = campaign;
  const [battle, episode] = [openBattle(campaign), openEpisode(campaign)];
  const next = currentDeployment(campaign);
  return {
    name,
    notes,
    stocks: currentStocks(campaign),
    stockList: [...campaign.stockList],
    weaponClasses: [...campaign.weaponClasses],
    collection: campaign.collection,
    streak: streakOf(results),
    nextBattle: {
      number: next.number,
      shock: Math.max(...Object.values(next.shock)),
      shockByWeapon: next.shock,
      bags: nextBags({ ...campaign, rules: next.rules }),
      attacker: nextAttacker(campaign),
      targets: targets(campaign),
      town: nextTown(campaign),
      mission: {
        ...next.plan,
        ...(next.stakes && pick(next.stakes, ["aim", "win", "loss"])),
        goal: describeGoal(next),
      },
      orders: recordOf(SIDES, (side) => ordersView(campaign, role, side)),
      deployment: {
        bags: next.bags,
        stocks: next.stocks,
        units: next.units.map(({ id, side, profile, reserve }) => ({
          id: rosterOf(campaign).has(id) ? id : null,
          side,
          type: profile.id,
          reserve: reserve ?? false,
        })),
      },
    },
    units: campaign.units.map((unit) => ({
      ...pick(unit, [
        "id",
        "name",
        "side",
        "type",
        "origin",
        "status",
        "hits",
        "commander",
        "hidden",
        "joinedAfter",
        "traits",
      ]),
      honours: honoursOf(campaign, unit.id).map(({ trait }) => trait),
      today: todayOf(campaign, unit),
    })),
    battles: results.map(({ id, number, winner, town, day, mission = pick(PITCHED, ["id", "name"]) }) => ({
      id,
      number,
      winner,
      town,
      date: campaignDate(day),
      playedOn: campaign.playedOn[id] ?? null,
      mission,
    })),
    players: [...campaign.players],
    missions: [...campaign.missions],
    unitTypes: campaign.types.map((type) => ({
      ...pick(type, ["id", "name", "unitName", "era", "arm", "weapon", "retired"]),
      ...pick(type, ["move", "range", "fire", "melee", "morale", "strength"]),
      ...pick(type, ["special", "local", "symbol"]),
      traits: type.traits ?? [],
      points: unitPoints(campaign.pointsFormula, type),
    })),
    offers: campaign.offers.filter(isWaiting).map(offerView),
    battle: battle && battleView(battle),
    episodes: campaign.episodes.map((played) => ({
      ...episodeView(played),
      ...pick(played, ["winner", "turns", "units", "spending"]),
      ...stakesView(campaign, played),
      playedOn: campaign.playedOn[played.id] ?? null,
    })),
    episode: episode && openEpisodeView(episode),
    underWay: campaign.openFights.map((fight) => underWayView(campaign, fight)),
    events: campaign.drawnEvents.map((drawn) => eventView(campaign, drawn)),
    general: campaign.general,
    towns: campaign.towns.map((town) => ({
      ...pick(town, ["name", "today", "latitude", "longitude", "people", "recruit", "terrain", "briefing"]),
      holder: holderOf(campaign, town.name),
      yield: yieldOf(campaign, town.name) ?? null,
    })),
    roads: campaign.roads.map(({ ends, km }) => ({ ends, km })),
    verdict: verdictOf(campaign),
    corrections: campaign.corrections.map((one) => pick(one, ["battleId", "title", "changes", "reason"])),
    chronicleNotes: campaign.chronicleNotes.map((note) => ({
      ...pick(note, ["id", "battleId", "text", "private", "photoIds", "author"]),
      photoId: note.photoIds[0] ?? null,
    })),
    nextEvening: campaign.nextEvening,
    rules,
  };
}
