import { countBy, difference, mapValues, sumBy } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import { amountIn, mapStocks } from "@/lib/battle/stocks";
import { firstRepeat } from "@/lib/util/lists";
import { againstRule, allOrRefusal, type Decision, isRefusal } from "@/lib/util/refusal";
import { type Campaign, type OtherTables, republicanUnits, rosterOf } from "../campaign";
import type { CommandOf } from "../commands";
import { withFightBegun } from "../evolve";
import { nextTown } from "../map/march";
import { findPlayer } from "../players";
import { suggestedArmies } from "../roster/armies";
import { owned, romanTypes } from "../roster/collection";
import type { CampaignEvent, Unit } from "../schemas";
import { whyNotFree } from "../stores/shares";
import { startEpisode } from "./episodes";
import { nextAttacker } from "./next-battle";
import { rulesetOf } from "./playing";
import { startBattle } from "./start-battle";
import { atOneTable, pointsOfUnits } from "./tables";

type Table = CommandOf<"splitArmy">["tables"][number];

/** Rome's budget and its miniatures are split in proportion to the Republic's points at each table. */
function withRomans(campaign: Campaign, table: Table, [earlier, later]: [Table[], Table[]]): CommandOf<"startBattle"> {
  const unitsAt = (tables: Table[]): Unit[] =>
    tables.flatMap(({ unitIds }) => unitIds.flatMap((id) => rosterOf(campaign).get(id) ?? []));
  const pointsAt = (...tables: Table[]): number => Math.max(1, pointsOfUnits(campaign, unitsAt(tables)));
  const alone = atOneTable(campaign, table.allotment);
  const others = alone.otherTables as OtherTables;
  const laterBattles = later.filter(({ module }) => !module);
  const keptBack = laterBattles.length > 0 ? 1 - pointsAt(table) / pointsAt(table, ...laterBattles) : 0;
  const toCome = countBy(unitsAt(later), ({ type }) => type);
  const miniatures = {
    ...others.miniatures,
    ...mapValues(toCome, (count, id) => count + (others.miniatures[id] ?? 0)),
  };
  for (const { id } of campaign.collection ? romanTypes(alone) : [])
    miniatures[id] = (miniatures[id] ?? 0) + Math.floor(owned(alone, id) * keptBack);
  const notHere = difference(republicanUnits(campaign.units), unitsAt([table])).map(({ id }) => id);
  const share = Math.round((100 * pointsAt(table)) / pointsAt(...earlier, table, ...later));
  const here = { ...alone, otherTables: { ...others, miniatures, share, unitIds: [...others.unitIds, ...notHere] } };
  const { town = nextTown(here), allotment, onScreen } = table;
  const [attacker, mission] = [nextAttacker(campaign), campaign.missions.find(({ id }) => id === table.mission)];
  const { unitIds, raise } = suggestedArmies(here, town, attacker, mission);
  const romanIds = unitIds.filter((id) => rosterOf(campaign).get(id)?.side === "rome");
  const armies = { unitIds: [...table.unitIds, ...romanIds], raise, waves: true };
  return { type: "startBattle", attacker, town, mission: table.mission, allotment, onScreen, ...armies };
}

function begin(campaign: Campaign, tables: Table[], place: number, context: Context): Decision<CampaignEvent> {
  const table = tables[place] as Table;
  const { playerIds } = table;
  const seated = allOrRefusal((playerIds ?? []).map((id) => findPlayer(campaign, id)));
  if (isRefusal(seated)) return seated;
  const events = table.module
    ? startEpisode(campaign, { type: "startEpisode", ...table, module: table.module }, context)
    : startBattle(campaign, withRomans(campaign, table, [tables.slice(0, place), tables.slice(place + 1)]), context);
  if (isRefusal(events) || !playerIds) return events;
  return events.map((event) =>
    event.type === "fightBegan" ? { ...event, fight: { ...event.fight, playerIds } } : event,
  );
}

/** BB-9: all of these fights begin, or none. */
export function splitArmy(
  before: Campaign,
  { tables }: CommandOf<"splitArmy">,
  context: Context,
): Decision<CampaignEvent> {
  const twice = rosterOf(before).get(firstRepeat(tables.flatMap(({ unitIds }) => unitIds)) ?? "");
  if (twice) return againstRule("LK-5", `${twice.name} cannot be in two fights at once.`);
  const town = firstRepeat(tables.flatMap((table) => table.town ?? []));
  if (town) return againstRule("BB-9", `Two tables cannot both be at ${town}. Pick another town for one of them.`);
  const total = mapStocks(before, (stock) => sumBy(tables, ({ allotment }) => amountIn(allotment, stock)));
  const overspent = whyNotFree(before, total, "That split");
  if (overspent) return overspent;
  const events: CampaignEvent[] = [];
  let campaign = before;
  for (const place of tables.keys()) {
    const begun = begin(campaign, tables, place, context);
    if (isRefusal(begun)) return { ...begun, detail: `Table ${place + 1}: ${begun.detail}` };
    campaign = withFightBegun(campaign, begun, rulesetOf);
    events.push(...begun);
  }
  return events;
}
