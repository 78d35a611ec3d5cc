import { LIMITS } from "@/lib/util/limits";
import { distinctNamer } from "@/lib/util/names";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { capitalised, listed } from "@/lib/util/words";
import { virtualTableFor } from "../play";
import type { OnScreen } from "../requests";
import { sidesOf } from "../ruleset";
import { type Cells, parseCells } from "../sheet";
import type { HasStocks } from "../stocks";
import { choicesIn, type Entry, type Force, numberRepeats } from "./army-lists";
import type { Army, ModuleRuleset, Scenario } from "./module";
import type { ModuleBattle } from "./schemas";

export interface BattleRequest {
  scenario?: string;
  forces?: Partial<Record<string, Force>>;
  tables?: Cells;
  allowIllegal?: boolean;
  onScreen?: OnScreen;
}

/** What a campaign brings to an episode. */
interface CampaignForces extends HasStocks {
  guests: Army["guests"];
}

export function findScenario(ruleset: ModuleRuleset, id: string | undefined): Scenario | Refusal {
  const found = ruleset.scenarios.find((scenario) => id === undefined || scenario.id === id);
  const known = listed(ruleset.scenarios.map((scenario) => `“${scenario.id}”`));
  return found ?? refuse(`${ruleset.name} has no scenario “${id}”. It has ${known}.`, "notFound");
}

export function armyOf(
  ruleset: ModuleRuleset,
  side: string,
  force: Force,
  tables: unknown,
  guests: Army["guests"] = [],
): Army | Refusal {
  const list = ruleset.lists(side, tables).find(({ id }) => id === force.list);
  if (!list) return refuse(`${ruleset.sides[side]} cannot be chosen from a list called “${force.list}”.`);
  const choices = choicesIn(list, force.lines);
  if (isRefusal(choices)) return choices;
  const names = numberRepeats(choices.map(({ entry }) => entry.name));
  const units = choices.map((choice, index) => ({
    ...choice,
    id: `${side}-${index + 1}`,
    name: names[index] ?? "",
    side,
    guest: null,
  }));
  const size = units.length + guests.length;
  if (size === 0) return refuse(`There must be at least one unit for ${ruleset.sides[side]}.`);
  return size > LIMITS.army
    ? refuse(`An army is ${LIMITS.army} units at most.`)
    : { side, list: list.id, units, guests };
}

/** Where both armies field the same kind of unit, its name says whose it is. Campaign units keep theirs. */
function withDistinctNames(armies: readonly Army[]): Army[] {
  const isShared = ({ name }: Entry): boolean =>
    armies.every(({ units }) => units.some(({ entry }) => entry.name === name));
  const nameFor = distinctNamer(armies.flatMap(({ guests }) => guests.map(({ name }) => name)));
  return armies.map((army) => ({
    ...army,
    units: army.units.map((unit) => ({
      ...unit,
      name: nameFor(isShared(unit.entry) ? `${capitalised(army.side)} ${unit.name}` : unit.name),
    })),
  }));
}

function withVirtualTable(ruleset: ModuleRuleset, battle: ModuleBattle, asked: OnScreen): ModuleBattle | Refusal {
  const layOut = ruleset.screen?.layOut(battle) ?? refuse(`${ruleset.name} is played only at a real table.`);
  const screen = virtualTableFor(ruleset, layOut, asked);
  return isRefusal(screen) ? screen : { ...battle, screen };
}

export function setUpBattle(
  ruleset: ModuleRuleset,
  request: BattleRequest,
  campaign?: CampaignForces,
): ModuleBattle | Refusal {
  const scenario = findScenario(ruleset, request.scenario);
  if (isRefusal(scenario)) return scenario;
  if (scenario.episodeOnly && !campaign)
    return refuse(`${scenario.name} is an episode. Open it from a campaign’s war room.`);
  const tables = parseCells(ruleset.tables, request.tables);
  if (isRefusal(tables)) return tables;
  const armies = allOrRefusal(
    sidesOf(ruleset).map((side) => {
      const guests = campaign?.guests.filter((guest) => guest.side === side);
      return armyOf(ruleset, side, request.forces?.[side] ?? (scenario.forces[side] as Force), tables, guests);
    }),
  );
  if (isRefusal(armies)) return armies;
  const [fault] = request.allowIllegal ? [] : armies.flatMap((army) => ruleset.faults(army, scenario.id, tables));
  const stores = campaign ? { stockList: campaign.stockList, stocks: campaign.stocks, spending: [] } : null;
  const battle =
    fault ??
    ruleset.deploy(
      { scenario: scenario.id, tables, turn: 1, units: [], stores, outcome: null },
      withDistinctNames(armies),
    );
  return isRefusal(battle) || !request.onScreen ? battle : withVirtualTable(ruleset, battle, request.onScreen);
}
