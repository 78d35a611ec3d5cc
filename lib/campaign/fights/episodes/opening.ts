import type { Context } from "@/lib/battle/decider";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { Stakes } from "@/lib/battle/module/schemas";
import { findScenario, setUpBattle } from "@/lib/battle/module/set-up";
import { filledIn } from "@/lib/battle/sheet";
import type { Campaign } from "@/lib/campaign/campaign";
import type { CommandOf } from "@/lib/campaign/commands";
import { nextTown } from "@/lib/campaign/map/targets";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { MODULES } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";
import { against, allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { prepareFight } from "../taking-the-field";
import { crossOver, defaultScenario, defaultSide, suggestedGuests } from "./guests";
import { recruitableTypes } from "./stakes";

export function changeTables(_: Campaign, { module, tables }: CommandOf<"changeTables">): Decision<CampaignEvent> {
  const checked = filledIn(byId(MODULES, module).tables, tables);
  return isRefusal(checked) ? checked : [{ type: "tablesChanged", moduleId: module, changes: tables }];
}

function whyTermsAreInvalid(
  campaign: Campaign,
  ruleset: ModuleRuleset,
  side: string,
  stakes: Stakes,
  forces: object = {},
): Refusal | null {
  if (!ruleset.republicSides.includes(side)) {
    return against(
      "LK-1",
      `In ${ruleset.name} the Republic can play ${listed(ruleset.republicSides.map((id) => `“${id}”`))}.`,
    );
  }
  const unknownSide = Object.keys(forces).find((id) => !Object.hasOwn(ruleset.sides, id));
  if (unknownSide) return refuse(`${ruleset.name} has no side called “${unknownSide}”.`);
  const known = recruitableTypes(campaign.types).map(({ id }) => id);
  const unknown = [stakes.win.recruit, stakes.loss.recruit].find((id) => id !== undefined && !known.includes(id));
  return unknown ? against("LK-2", `“${unknown}” is not an ancient unit type that this campaign can recruit.`) : null;
}

export function startEpisode(
  campaign: Campaign,
  command: CommandOf<"startEpisode">,
  context: Context,
): Decision<CampaignEvent> {
  const ruleset = byId(MODULES, command.module);
  const scenario = findScenario(ruleset, command.scenario ?? defaultScenario(ruleset).id);
  if (isRefusal(scenario)) return scenario;
  const changes = campaign.tables[ruleset.id];
  const tables = filledIn(ruleset.tables, changes);
  if (isRefusal(tables)) return tables;
  const { side = defaultSide(ruleset, scenario), stakes = scenario.stakes, forces, allowIllegal } = command;
  const { town = stakes.countsAsBattle ? nextTown(campaign) : null } = command;
  const unitIds = command.unitIds ?? suggestedGuests(campaign, ruleset, tables, scenario).map(({ id }) => id);
  const prepared = prepareFight(campaign, { town, unitIds, requests: [] }, context);
  if (isRefusal(prepared)) return prepared;
  const guests =
    whyTermsAreInvalid(campaign, ruleset, side, stakes, forces) ??
    allOrRefusal(prepared.serving.map((unit) => crossOver(campaign, ruleset, tables, side, unit)));
  if (isRefusal(guests)) return guests;
  const setup = setUpBattle(
    ruleset,
    { scenario: scenario.id, tables: changes, forces, allowIllegal, onScreen: command.onScreen },
    { guests, stocks: campaign.stocks },
  );
  if (isRefusal(setup)) return setup;
  const { id, day } = prepared.details;
  const place = {
    day,
    town: prepared.details.town,
    number: campaign.episodes.length + 1,
    battlesBefore: campaign.results.length,
  };
  return [
    { type: "fightBegan", fight: { id, rulesetId: ruleset.id, name: scenario.name, side, stakes, ...place }, setup },
  ];
}
