import type { Context } from "@/lib/battle/decider";
import { filledIn } from "@/lib/battle/sheet";
import type { AnyGame } from "@/lib/rulesets/module/game";
import type { Stakes } from "@/lib/rulesets/module/link";
import { findScenario, setUpBattle } from "@/lib/rulesets/module/set-up";
import { MODULES } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";
import { against, allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import type { CampaignEvent } from "../events";
import { nextTown } from "../map/targets";
import { takeTheField } from "../taking-the-field";
import { crossOver, readyEpisode, suggestedGuests, usualSide } from "./guests";
import { recruitable } from "./stakes";

export function changeTables(_: Campaign, { module, tables }: CommandOf<"changeTables">): Decision<CampaignEvent> {
  const checked = filledIn(byId(MODULES, module).game.tables, tables);
  return isRefusal(checked) ? checked : [{ type: "tablesChanged", moduleId: module, changes: tables }];
}

function whyNotOnTheseTerms(
  campaign: Campaign,
  game: AnyGame,
  side: string,
  stakes: Stakes,
  forces: object = {},
): Refusal | null {
  if (!game.republicSides.includes(side)) {
    return against(
      "LK-1",
      `In ${game.name} the Republic can play ${listed(game.republicSides.map((id) => `“${id}”`))}.`,
    );
  }
  const stranger = Object.keys(forces).find((id) => !Object.hasOwn(game.sides, id));
  if (stranger) return refuse(`${game.name} has no side called “${stranger}”.`);
  const known = recruitable(campaign.types).map(({ id }) => id);
  const unknown = [stakes.win.recruit, stakes.loss.recruit].find((id) => id !== undefined && !known.includes(id));
  return unknown ? against("LK-2", `“${unknown}” is not an ancient unit type that this campaign can recruit.`) : null;
}

export function startEpisode(
  campaign: Campaign,
  command: CommandOf<"startEpisode">,
  context: Context,
): Decision<CampaignEvent> {
  const { game } = byId(MODULES, command.module);
  const scenario = findScenario(game, command.scenario ?? readyEpisode(game).id);
  if (isRefusal(scenario)) return scenario;
  const changes = campaign.tables[game.id];
  const tables = filledIn(game.tables, changes);
  if (isRefusal(tables)) return tables;
  const { side = usualSide(game, scenario), stakes = scenario.stakes, forces, allowIllegal } = command;
  const { town = stakes.countsAsBattle ? nextTown(campaign) : null } = command;
  const unitIds = command.unitIds ?? suggestedGuests(campaign, game, tables, scenario).map(({ id }) => id);
  const field = takeTheField(campaign, { town, unitIds, levies: [] }, context);
  if (isRefusal(field)) return field;
  const guests =
    whyNotOnTheseTerms(campaign, game, side, stakes, forces) ??
    allOrRefusal(field.serving.map((unit) => crossOver(campaign, game, tables, side, unit)));
  if (isRefusal(guests)) return guests;
  const setup = setUpBattle(
    game,
    { scenario: scenario.id, tables: changes, forces, allowIllegal, onScreen: command.onScreen },
    { guests, stocks: campaign.stocks },
  );
  if (isRefusal(setup)) return setup;
  const { id, day } = field.occasion;
  const place = {
    day,
    town: field.occasion.town,
    number: campaign.episodes.length + 1,
    battlesBefore: campaign.results.length,
  };
  return [
    { type: "episodeBegan", episode: { id, moduleId: game.id, name: scenario.name, side, stakes, ...place }, setup },
  ];
}
