import type { OnScreen } from "@/lib/battle/screen-schemas";
import { type Cells, filledIn } from "@/lib/battle/sheet";
import type { Stocks } from "@/lib/battle/stocks";
import { LIMITS } from "@/lib/util/limits";
import { distinctNamer } from "@/lib/util/namesakes";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { capitalised, listed } from "@/lib/util/words";
import type { ModuleBattle } from "./battle";
import { choicesIn, type Entry, type Force, numbered } from "./forces";
import { type AnyGame, type Army, sidesOf } from "./game";
import type { Scenario } from "./scenario";
import { whyNotSeated } from "./screen";

export interface BattleRequest {
  scenario?: string;
  forces?: Partial<Record<string, Force>>;
  tables?: Cells;
  allowIllegal?: boolean;
  onScreen?: OnScreen;
}

/** What a campaign brings to an episode. */
export interface Visitors {
  guests: Army["guests"];
  stocks: Stocks;
}

export function findScenario(game: AnyGame, id: string | undefined): Scenario | Refusal {
  const found = game.scenarios.find((scenario) => id === undefined || scenario.id === id);
  const known = listed(game.scenarios.map((scenario) => `“${scenario.id}”`));
  return found ?? refuse(`${game.name} has no scenario “${id}”. It has ${known}.`, "notFound");
}

export function armyOf(
  game: AnyGame,
  side: string,
  force: Force,
  tables: unknown,
  guests: Army["guests"] = [],
): Army | Refusal {
  const list = game.lists(side, tables).find(({ id }) => id === force.list);
  if (!list) return refuse(`${game.sides[side]} cannot be chosen from a list called “${force.list}”.`);
  const choices = choicesIn(list, force.lines);
  if (isRefusal(choices)) return choices;
  const names = numbered(choices.map(({ entry }) => entry.name));
  const units = choices.map((choice, index) => ({
    ...choice,
    id: `${side}-${index + 1}`,
    name: names[index] ?? "",
    side,
    guest: null,
  }));
  const size = units.length + guests.length;
  if (size === 0) return refuse(`There must be at least one unit for ${game.sides[side]}.`);
  return size > LIMITS.army
    ? refuse(`An army is ${LIMITS.army} units at most.`)
    : { side, list: list.id, units, guests };
}

/** Where both armies field the same kind of unit, its name says whose it is. Campaign units keep theirs. */
function toldApart(armies: readonly Army[]): Army[] {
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

function onScreen(game: AnyGame, battle: ModuleBattle, { computer = {} }: OnScreen): ModuleBattle | Refusal {
  const [stranger] = Object.keys(computer).flatMap((side) => whyNotSeated(game, side) ?? []);
  if (stranger) return stranger;
  const table = game.screen?.layOut(battle) ?? refuse(`${game.name} is played only at a real table.`);
  return isRefusal(table) ? table : { ...battle, screen: { ...table, computer } };
}

export function setUpBattle(game: AnyGame, request: BattleRequest, visitors?: Visitors): ModuleBattle | Refusal {
  const scenario = findScenario(game, request.scenario);
  if (isRefusal(scenario)) return scenario;
  if (scenario.ripple && !visitors)
    return refuse(`${scenario.name} is an episode. Open it from a campaign’s war room.`);
  const tables = filledIn(game.tables, request.tables);
  if (isRefusal(tables)) return tables;
  const armies = allOrRefusal(
    sidesOf(game).map((side) => {
      const guests = visitors?.guests.filter((guest) => guest.side === side);
      return armyOf(game, side, request.forces?.[side] ?? (scenario.forces[side] as Force), tables, guests);
    }),
  );
  if (isRefusal(armies)) return armies;
  const [fault] = request.allowIllegal ? [] : armies.flatMap((army) => game.faults(army, scenario.id, tables));
  const stores = visitors ? { stocks: visitors.stocks, spending: [] } : null;
  const battle =
    fault ??
    game.deploy({ scenario: scenario.id, tables, turn: 1, units: [], stores, outcome: null }, toldApart(armies));
  return isRefusal(battle) || !request.onScreen ? battle : onScreen(game, battle, request.onScreen);
}
