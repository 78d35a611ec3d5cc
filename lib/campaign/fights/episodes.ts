import { omit } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import type { Context } from "@/lib/battle/decider";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { findScenario, setUpBattle } from "@/lib/battle/module/set-up";
import { parseCells } from "@/lib/battle/sheet";
import { MODULES } from "@/lib/rulesets/registry";
import type { Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { byId } from "@/lib/util/lists";
import { againstRule, allOrRefusal, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type Campaign, type OpenEpisode, typeOf } from "../campaign";
import type { CommandOf } from "../commands";
import { whyEffectsAreInvalid } from "../effects/check-effects";
import type { Stakes } from "../effects/schemas";
import { nextTown } from "../map/march";
import type { CampaignEvent, FightInput } from "../schemas";
import { crossOver, defaultScenario, defaultSide, hitsSoFar, suggestedGuests } from "./episode-guests";
import { toRecord } from "./results";
import { prepareFight } from "./start-battle";
import { atOneTable } from "./tables";

export function changeTables(_: Campaign, { module, tables }: CommandOf<"changeTables">): Decision<CampaignEvent> {
  const checked = parseCells(byId(MODULES, module).tables, tables);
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
    return againstRule(
      "LK-1",
      `In ${ruleset.name} the Republic can play ${listed(ruleset.republicSides.map((id) => `“${id}”`))}.`,
    );
  }
  const unknownSide = Object.keys(forces).find((id) => !Object.hasOwn(ruleset.sides, id));
  if (unknownSide) return refuse(`${ruleset.name} has no side called “${unknownSide}”.`);
  return whyEffectsAreInvalid(campaign, stakes.win) ?? whyEffectsAreInvalid(campaign, stakes.loss);
}

export function startEpisode(
  whole: Campaign,
  command: CommandOf<"startEpisode">,
  context: Context,
): Decision<CampaignEvent> {
  const { allotment } = command;
  const campaign = atOneTable(whole, allotment);
  const ruleset = byId(MODULES, command.module);
  const scenario = findScenario(ruleset, command.scenario ?? defaultScenario(ruleset).id);
  if (isRefusal(scenario)) return scenario;
  const changes = campaign.tables[ruleset.id];
  const tables = parseCells(ruleset.tables, changes);
  if (isRefusal(tables)) return tables;
  const { side = defaultSide(ruleset, scenario), stakes = scenario.stakes, forces, allowIllegal } = command;
  const { town = stakes.countsAsBattle ? nextTown(campaign) : null } = command;
  const unitIds = command.unitIds ?? suggestedGuests(campaign, ruleset, tables, scenario).map(({ id }) => id);
  const prepared = prepareFight(
    whole,
    { town, unitIds, requests: [], allotment, countsAsBattle: stakes.countsAsBattle },
    context,
  );
  if (isRefusal(prepared)) return prepared;
  const guests =
    whyTermsAreInvalid(campaign, ruleset, side, stakes, forces) ??
    allOrRefusal(prepared.serving.map((unit) => crossOver(campaign, ruleset, tables, side, unit)));
  if (isRefusal(guests)) return guests;
  const setup = setUpBattle(
    ruleset,
    { scenario: scenario.id, tables: changes, forces, allowIllegal, onScreen: command.onScreen },
    { guests, stockList: campaign.stockList, stocks: campaign.stocks },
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

function winnerOf({ state, side }: OpenEpisode): Winner {
  if (state.outcome?.winner === DRAW) return "draw";
  return state.outcome?.winner === side ? "republic" : "rome";
}

/** LK-4: the input for `closeFight`, from an episode that was played to its end. */
export function episodeInput(campaign: Campaign, ruleset: ModuleRuleset, open: OpenEpisode): FightInput {
  const { state } = open;
  const episode = omit(open, ["state", "endedBeside"]);
  const guests = state.units.flatMap((piece) => {
    if (!piece.guest) return [];
    const unit = byId(campaign.units, piece.id);
    const hits = hitsSoFar(ruleset, piece, piece.guest);
    return [
      {
        unit,
        brought: piece.guest.hits,
        hits,
        fate: hits >= piece.guest.strength ? ("eliminated" as const) : ("standing" as const),
      },
    ];
  });
  const units = guests.map(({ unit, hits, fate }) => ({ unitId: unit.id, hits, fate }));
  const fielded = Object.fromEntries(
    guests.map(({ unit, brought }) => [unit.id, { hits: brought, morale: moraleOf(typeOf(campaign, unit)) }]),
  );
  return {
    id: episode.id,
    record: { winner: winnerOf(open), town: episode.town, ...toRecord(units, state.stores?.spending ?? []) },
    raised: [],
    recruits: null,
    play: { turns: state.turn, rules: campaign.rules, fielded },
    episode,
  };
}
