import { stockIds } from "@/lib/battle/stocks";
import { type Campaign, isWaiting, openBattle } from "@/lib/campaign/campaign";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { WAYS_OUT } from "@/lib/campaign/history/ways-out";
import { HONOURS } from "@/lib/campaign/interval/constants";
import { missionsOnOffer } from "@/lib/campaign/missions/choose";
import { fightingUnits, suggestedRomans } from "@/lib/campaign/roster/armies";
import { romanTypes } from "@/lib/campaign/roster/collection";
import { statusSchema } from "@/lib/campaign/schemas";
import { FATES } from "@/lib/rulesets/time-conquistadors/battle";
import { PHASES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { flagsOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { scriptedAction } from "@/scripts/scripted-play";

export type Dice = [number, number, number];

const pick = <T>(items: readonly T[], die: number) => items[die % items.length];

/** Any command at all, legal or not, chosen by three numbers. */
export function anyCommand(campaign: Campaign, [what, a, b]: Dice): object {
  const [battle, { units, types }] = [openBattle(campaign), campaign];
  const unitId = pick(units, a).id;
  const offerId = pick(campaign.offers.filter(isWaiting), a)?.id ?? "none";
  const romans = suggestedRomans(campaign);
  const anyTime = [
    { type: "undo" },
    { type: "correctStock", stock: pick(stockIds(campaign), a), change: (b % 41) - 30, reason: "Recount" },
    {
      type: "changeRules",
      rules: { cover: a % 3, shockTiming: pick(["eachClass", "everyShot"], b), stocks: b % 3 ? {} : { fuel: a % 20 } },
    },
    {
      type: "editUnit",
      unitId,
      status: pick(statusSchema.options, b),
      hits: b % 3,
      side: b % 5 ? undefined : pick(SIDES, a),
    },
    { type: "renameUnit", unitId, name: `Unit ${b}` },
    { type: "addUnit", side: pick(SIDES, a), unitType: pick(types, b).id },
    { type: "testDefection", offerId },
    { type: "enlist", offerId },
  ];
  const mission = a % 3 ? undefined : pick(missionsOnOffer(campaign), b).id;
  const between = [
    {
      type: "startBattle",
      attacker: pick(SIDES, a),
      town: pick(["Saguntum", "Valentia", null], b),
      mission,
      unitIds: [...fightingUnits(campaign, "republic").map(({ id }) => id), ...romans.unitIds],
      raise: romans.raise,
    },
    {
      type: "recordBattle",
      winner: pick([...SIDES, "draw"], a),
      town: "Ildum",
      mission,
      spent: { [pick(stockIds(campaign), b)]: a % 30 },
      units: [{ unitId, fate: pick(FATES, b) }],
    },
    { type: "decline", offerId },
    {
      type: a % 5 ? "amendBattle" : "strikeBattle",
      battleId: pick(campaign.results, a)?.id ?? "none",
      waysOut: b % 3 ? WAYS_OUT : [],
      ...(a % 5 &&
        pick(
          [
            { winner: pick(SIDES, b) },
            { spent: { [pick(stockIds(campaign), a)]: b % 30 } },
            { units: [{ unitId, fate: pick(FATES, b), hits: a % 3 }] },
          ],
          b >> 2,
        )),
    },
  ];
  if (!battle) return pick([...anyTime, ...between, ...between], what);
  const [one, other] = [pick(battle.state.units, a).id, pick(battle.state.units, b).id];
  const actions = [
    ...Array(16).fill(scriptedAction(battle.state)),
    { type: "charge", attackerId: one, defenderId: other, flank: true },
    { type: "shoot", firers: [{ unitId: one, fire: 1 + (b % 4) }], targetId: other, cover: a % 2 === 0 },
    { type: "setUnit", unitId: one, hits: b % 6, fate: pick([undefined, "routed"], a) },
    { type: "exit", unitId: one },
    { type: "setHolder", marker: pick(flagsOf(battle.state), a)?.name ?? "Nowhere", side: pick([...SIDES, null], b) },
    { type: "setPhase", turn: 5 + (a % 8), phase: pick(PHASES, b) },
    b % 2
      ? pick(
          [
            { type: "declare", winner: "republic" },
            { type: "concede", side: pick(SIDES, a) },
          ],
          b >> 1,
        )
      : { type: "setBag", side: pick(SIDES, a), bag: { white: a % 2, black: 1 } },
  ];
  const steps = actions.map((action) => ({ type: "act", battleId: battle.id, action }));
  return pick([...anyTime, ...steps, { type: "abandonBattle", battleId: battle.id }], what);
}

/** A correction to any fight, an episode included, in any of its parts. */
export function anyCorrection(campaign: Campaign, [what, a, b]: Dice): object {
  const fight = pick(fightsOf(campaign), a);
  const asked = { battleId: fight?.id ?? "none", waysOut: WAYS_OUT.filter((_, way) => (b >> (2 * way)) % 4) };
  if (what % 6 === 0) return { type: "strikeBattle", ...asked };
  const fought = (fight?.units ?? []).filter((_, place) => (a + place) % 7).map(({ unitId }) => ({ unitId }));
  const changes = [
    { winner: pick([...SIDES, "draw"], b) },
    { town: pick(campaign.towns, b).name },
    { attacker: pick(SIDES, b) },
    { mission: pick(missionsOnOffer(campaign), b).id },
    { spent: { [pick(stockIds(campaign), b)]: a % 60 }, marchFuel: b % 4 },
    { units: fought.map((unit, place) => ((b + place) % 3 ? unit : { ...unit, fate: pick(FATES, a + place) })) },
    { raised: [{ unitType: "cohort", fate: pick(FATES, b) }] },
    { recruits: b % 3 ? { locals: [{ unitType: pick(campaign.types, b).id }] } : null },
  ];
  return { type: "amendBattle", ...asked, ...pick(changes, what) };
}

/** The book-keeping that `anyCommand` leaves out or seldom reaches: defections, the map, the chronicle, unit types, missions and commanders. */
export function anyAdminCommand(campaign: Campaign, [what, a, b]: Dice): object {
  const [unit, town] = [pick(campaign.units, a), pick(campaign.towns, a).name];
  const { id: unitType, name, era, arm, weapon, move, range, fire, melee, morale } = pick(campaign.types, b);
  const profile = { name, era, arm, weapon, move, range, fire, melee, morale, strength: 1 + (a % 8) };
  const playerId = pick(campaign.players, a)?.id ?? "none";
  const noteId = pick(campaign.chronicleNotes, a)?.id ?? "none";
  const place = { latitude: 39.63, longitude: -0.6, people: "Edetani", recruit: "cavalry", terrain: "hills" };
  const offerId = (status: string) => campaign.offers.findLast((offer) => offer.status === status)?.id ?? "none";
  const romans = fightingUnits(campaign, "rome").slice(a % 4, 2 + (a % 4));
  const effects = pick(
    [
      { recruit: unitType },
      { stocksLost: { [campaign.stockList.at(-1).id]: a % 30 } },
      { mission: pick(missionsOnOffer(campaign), b).id },
      { hitsRecovered: 1, shock: 1, budget: (b % 41) - 20 },
    ],
    a >> 2,
  );
  const mission = { ...pick(missionsOnOffer(campaign), a), night: b % 2 === 0, win: effects, loss: effects };
  const chores = [
    { type: "recordBattle", winner: "republic", town, units: romans.map(({ id }) => ({ unitId: id, fate: "routed" })) },
    ...Array(3).fill({ type: "testDefection", offerId: offerId("untested") }),
    ...Array(2).fill({ type: "enlist", offerId: offerId("open") }),
    { type: "testDefections", battleId: campaign.results.at(-1)?.id ?? "none" },
    { type: "addPlayer", side: pick(SIDES, a), name: pick(["Ana", "Joan", "Marc"], b) },
    b % 3
      ? { type: "editPlayer", playerId, name: `Player ${a}`, unitIds: [unit.id] }
      : { type: "removePlayer", playerId },
    { type: "planMarch", town },
    { type: "giveTown", town, side: pick(SIDES, b) },
    { type: "addTown", name: `Town ${b}`, ...place, roadsTo: [town] },
    { type: "addNote", battleId: pick(fightsOf(campaign), a)?.id, text: `Note ${b}`, private: b % 2 === 0 },
    { type: "editNote", noteId, text: `Note ${b}` },
    { type: "removeNote", noteId },
    b % 2
      ? { type: "editReport", battleId: pick(fightsOf(campaign), a)?.id ?? "none", text: pick([`Report ${b}`, ""], a) }
      : { type: "setNextEvening", evening: { startsAt: "2999-01-14T19:30:00Z", place: `Hall ${b}` } },
    { type: "armPrisoners", unitId: (campaign.units.find(({ status }) => status === "prisoner") ?? unit).id },
    { type: "assignCommander", unitIds: [unit.id], commander: pick(["Ana", null], b) },
    { type: "editUnit", unitId: unit.id, ...(a % 2 ? { unitType } : { hidden: true }) },
    { type: "addUnitType", profile: { ...profile, name: `Type ${a}` } },
    { type: "removeUnit", unitId: unit.id },
    { type: "removeUnitType", unitType },
    ...Array(2).fill({ type: "changeCollection", counts: { [unitType]: a % 4, [unit.type]: b % 3 } }),
    {
      type: "addStock",
      name: `Stock ${a}`,
      amount: b % 50,
      ...pick([{ perMarch: 2 }, { weapons: ["machineGun"] }, { unitTypes: ["rifles"] }], b),
    },
    { type: "saveMission", mission: b % 3 ? mission : { ...mission, id: `mission-${a}`, name: `Mission ${a}` } },
    b % 3 ? { type: "removeMission", missionId: mission.id } : { type: "adoptMissions" },
    { type: "removeStock", stock: campaign.stockList.at(-1).id },
    { type: "editUnitType", unitType, ...(a % 3 ? { profile } : { retired: a % 2 === 0 }) },
  ];
  return pick(chores, what);
}

/** Orders, events, honours and Rome's army, legal or not. */
export function anyIntervalCommand(campaign: Campaign, [what, a, b]: Dice): object {
  const { side, id: order } = pick(campaign.orders, a);
  const event = pick(campaign.storyEvents, b);
  const fought = pick(campaign.results.at(-1)?.units ?? [], a)?.unitId ?? "none";
  const answer = { type: "answerEvent", drawnId: campaign.drawnEvents.at(-1)?.id ?? "none", answer: b % 2 };
  const commands = [
    ...Array(6).fill({ type: "giveOrder", side, order }),
    ...Array(3).fill(answer),
    ...Array(2).fill({ type: "honourUnit", unitId: fought, trait: pick(HONOURS, b) }),
    { type: "withdrawOrder", side, order: campaign.intervals.at(-1)?.given[side][0]?.order.id ?? order },
    b % 2 ? { type: "revealOrders" } : { type: "leaveToComputer", side },
    { type: "chooseArmy", counts: { [pick(romanTypes(campaign), a)?.id ?? "cohort"]: b % 4 } },
    { type: "playEvent", eventId: event?.id ?? "none" },
    b % 5
      ? { type: "saveEvent", event: { ...event, off: a % 2 === 0 } }
      : { type: "removeEvent", eventId: event?.id ?? "none" },
  ];
  return pick(commands, what);
}

/** Moves stores between the fights under way, or records another table's result. */
export function anyTableCommand(campaign: Campaign, [what, a, b]: Dice): object {
  const places = [undefined, ...campaign.openFights.map(({ id }) => id)];
  const stocks = { [pick(stockIds(campaign), a)]: b % 12 };
  return what % 4
    ? { type: "moveStores", from: pick(places, a >> 3), to: pick(places, b >> 4), stocks }
    : { type: "recordBattle", winner: pick(SIDES, a), spent: stocks, mission: pick(missionsOnOffer(campaign), b).id };
}
