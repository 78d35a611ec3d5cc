"use client";

import { orderBy } from "es-toolkit";
import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { type Draft, useDraft } from "@/app/_ui/common/draft";
import { NumberField, Select } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import type { Stock } from "@/lib/battle/schemas";
import { amountIn, mapStocks } from "@/lib/battle/stocks";
import { type Campaign, inBattleOrder, typeOf } from "@/lib/campaign/campaign";
import { nextAttacker, nextNumber } from "@/lib/campaign/fights/next-battle";
import { pointsOfUnits, whyNoSplit } from "@/lib/campaign/fights/tables";
import { openRipples } from "@/lib/campaign/interval/interval";
import { marchFor, nextTown, targets } from "@/lib/campaign/map/march";
import { missionFor } from "@/lib/campaign/missions/choose";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { leads, presentPlayers } from "@/lib/campaign/players";
import { fightingUnits } from "@/lib/campaign/roster/armies";
import { owned } from "@/lib/campaign/roster/collection";
import type { Player, Unit } from "@/lib/campaign/schemas";
import { demandFor } from "@/lib/campaign/template/change-collection";
import { SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { recordOf } from "@/lib/util/lists";
import { capitalised, counted, formatNumber } from "@/lib/util/words";

/** What can be played at a table. With no `module`, a battle of the campaign's own game. */
export interface Game {
  module?: string;
  name: string;
  stakes?: string;
  countsAsBattle: boolean;
  /** The units that can cross into it. Left out, any. */
  guestIds?: string[];
  /** The sides that the computer would play. */
  opponents: string[];
}

const BATTLE: Game = { name: "A battle against Rome", countsAsBattle: true, opponents: ["rome"] };
const TABLES = [0, 1] as const;
const CAMP = -1;
const BOTH = -2;
const WHERE = {
  table: "At a real table",
  people: "On screen, between people",
  computer: "On screen, against the computer",
};

interface Table {
  game: Game;
  town: string | null;
  where: string;
}

/** A time ripple that is open goes to the second table. */
function suggestedGame(campaign: Campaign, place: number): string {
  return (place === 1 && openRipples(campaign)[0]) || "";
}

function tablesIn(campaign: Campaign, draft: Draft, games: Game[]): Table[] {
  const first = nextTown(campaign);
  const towns = [first, targets(campaign).find((town) => town !== first)];
  return TABLES.map((place) => ({
    game:
      games.find(({ module = "" }) => module === draft.field(`game ${place}`, suggestedGame(campaign, place)).value) ??
      BATTLE,
    town: draft.field(`town ${place}`, towns[place] ?? "").value || null,
    where: draft.field(`where ${place}`, "table").value,
  }));
}

function takes({ game }: Table, unit: Unit): boolean {
  return game.guestIds?.includes(unit.id) ?? true;
}

/** A side's players take the tables in turn, and one who is alone has both. */
function suggestedSeats(campaign: Campaign): Map<Player, number> {
  return new Map(
    SIDES.flatMap((side) =>
      presentPlayers(campaign, side).map((player, place, all) => [player, all.length > 1 ? place % 2 : BOTH] as const),
    ),
  );
}

/**
 * Two battles get half of each type, as far as the miniatures go. An episode gets about a fifth of the points. Units
 * go with their players, if that leaves neither table empty.
 */
function suggestedPlaces(
  campaign: Campaign,
  units: readonly Unit[],
  tables: Table[],
  seats: Map<Player, number>,
): Map<string, number> {
  const playersTable = (unit: Unit): number | undefined => [...seats].find(([player]) => leads(player, unit))?.[1];
  const followPlayers = TABLES.every((place) => units.some((unit) => playersTable(unit) === place));
  const isAway = (unit: Unit, place: number): number => Number(followPlayers && playersTable(unit) !== place);
  const armies: Unit[][] = [[], []];
  const areBothBattles = tables.every(({ game }) => !game.module);
  const weight = (place: number): number =>
    tables[place]?.game.module
      ? 4 * pointsOfUnits(campaign, armies[place] ?? [])
      : pointsOfUnits(campaign, armies[place] ?? []);
  return new Map(
    orderBy(units, [(unit) => pointsOfUnits(campaign, [unit])], ["desc"]).map((unit) => {
      const hasMiniatures = armies.flat().filter(({ type }) => type === unit.type).length < owned(campaign, unit.type);
      const open = TABLES.filter(
        (place) =>
          hasMiniatures &&
          takes(tables[place] as Table, unit) &&
          (armies[place]?.length ?? 0) < campaign.rules.mostOnTable,
      );
      const alike = (place: number): number =>
        areBothBattles ? (armies[place]?.filter(({ type }) => type === unit.type).length ?? 0) : 0;
      const [place = CAMP] = open.toSorted(
        (a, b) => isAway(unit, a) - isAway(unit, b) || alike(a) - alike(b) || weight(a) - weight(b),
      );
      armies[place]?.push(unit);
      return [unit.id, place];
    }),
  );
}

/** In proportion to how fast each army would use it. */
function suggestedShare(campaign: Campaign, armies: Unit[][], stock: Stock): number {
  const demands = armies.map((army) => demandFor(campaign, army, stock));
  const [first = 0, second = 0] = demands.some(Boolean) ? demands : armies.map(({ length }) => length);
  return Math.round((amountIn(campaign.stocks, stock) * first) / Math.max(1, first + second));
}

/** An order or an event that names the next mission applies only to the first battle. */
function missionAt(campaign: Campaign, tables: Table[], place: number, army: Unit[]): Mission | undefined {
  const { game, town } = tables[place] as Table;
  if (game.module) return undefined;
  const isFirst = tables.slice(0, place).every((table) => table.game.module);
  const here = isFirst ? campaign : { ...campaign, recentEffects: [] };
  return missionFor(here, { attacker: nextAttacker(campaign), town }, [...army, ...fightingUnits(campaign, "rome")]);
}

function TableFields({
  campaign,
  games,
  table,
  place,
  army,
  mission,
}: {
  campaign: Campaign;
  games: Game[];
  table: Table;
  place: number;
  army: Unit[];
  mission?: Mission;
}): ReactNode {
  const { game, town } = table;
  const attacker = nextAttacker(campaign);
  const march = marchFor(campaign, { attacker, town });
  const open = targets(campaign);
  const towns = new Map([["", "Open country"], ...open.map((name): [string, string] => [name, name])]);
  const saved = place === 0 ? nextTown(campaign) : open.find((name) => name !== nextTown(campaign));
  return (
    <Section title={`Table ${place + 1}`} aside={counted(army.length, "Republican unit")} className="space-y-3">
      <Select
        label="Game"
        name={`game ${place}`}
        defaultValue={suggestedGame(campaign, place)}
        options={new Map(games.map(({ module = "", name }) => [module, name]))}
      />
      {game.countsAsBattle && <Select label="Town" name={`town ${place}`} options={towns} defaultValue={saved ?? ""} />}
      <Select label="Where it is fought" name={`where ${place}`} options={WHERE} />
      <p className="text-sm">
        {game.stakes ??
          `${capitalised(SIDE_NAMES[attacker])} attacks: ${mission?.name}. ${march ? `The march takes ${march.fuel} fuel for each vehicle.` : ""}`}
      </p>
    </Section>
  );
}

const PLACE_NAMES: Readonly<Record<number, string>> = { [CAMP]: "Camp", [BOTH]: "Both" };

interface PlaceRowProps {
  name: string;
  /** The third choice, after the two tables. */
  other: number;
  chosen: number;
  isOpen?(place: number): boolean;
  onChoose(place: number): void;
  children: ReactNode;
}

function PlaceRow({ name, other, chosen, isOpen, onChoose, children }: PlaceRowProps): ReactNode {
  return (
    <div role="group" aria-label={name} className="flex items-center justify-between gap-2 py-1">
      <span className="flex min-w-0 flex-wrap items-center gap-x-2 leading-tight">{children}</span>
      <span className="flex shrink-0 gap-1">
        {[...TABLES, other].map((place) => (
          <button
            key={place}
            type="button"
            className="chip disabled:opacity-40"
            aria-label={place === other ? undefined : `Table ${place + 1}`}
            aria-pressed={chosen === place}
            disabled={place !== other && isOpen?.(place) === false}
            onClick={() => onChoose(place)}
          >
            {PLACE_NAMES[place] ?? place + 1}
          </button>
        ))}
      </span>
    </div>
  );
}

export function SplitForm({ campaign, episodes }: { campaign: Campaign; episodes: Game[] }): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft(`split ${nextNumber(campaign)}`);
  const games = [BATTLE, ...episodes];
  const tables = tablesIn(campaign, draft, games);
  const units = inBattleOrder(campaign, fightingUnits(campaign, "republic", nextAttacker(campaign) === "rome"));
  const seatFields = [...suggestedSeats(campaign)].map(([player, place]) => ({
    player,
    ...draft.field(`player ${player.id}`, place),
  }));
  const seats = new Map(seatFields.map(({ player, value }) => [player, value]));
  const suggested = suggestedPlaces(campaign, units, tables, seats);
  const placeOf = (unit: Unit): number => {
    const place = draft.field(`unit ${unit.id}`, suggested.get(unit.id) ?? CAMP).value;
    return place !== CAMP && takes(tables[place] as Table, unit) ? place : CAMP;
  };
  const armies = TABLES.map((place) => units.filter((unit) => placeOf(unit) === place));
  const missions = armies.map((army, place) => missionAt(campaign, tables, place, army));
  const first = mapStocks(campaign, (stock) =>
    Number(draft.field(`share ${stock}`, String(suggestedShare(campaign, armies, stock))).value),
  );
  const shares = [
    first,
    mapStocks(campaign, (stock) => Math.max(0, amountIn(campaign.stocks, stock) - amountIn(first, stock))),
  ];
  const read = (): object => ({
    type: "splitArmy",
    tables: tables.map(({ game, town, where }, place) => ({
      module: game.module,
      town: game.countsAsBattle ? town : null,
      mission: missions[place]?.id,
      unitIds: armies[place]?.map(({ id }) => id),
      playerIds:
        seats.size > 0 ? [...seats].flatMap(([{ id }, at]) => (at === place || at === BOTH ? id : [])) : undefined,
      allotment: shares[place],
      onScreen:
        where === "table"
          ? undefined
          : { computer: recordOf(where === "computer" ? game.opponents : [], () => ({ bot: "standard" })) },
    })),
  });
  const battles = tables.filter(({ game }) => game.countsAsBattle).length;
  return (
    <CommandForm
      draft={draft}
      submit="Begin both"
      sticky
      read={read}
      whyNot={whyNoSplit(campaign, battles)?.replace(/$/, " Only one of these can count as a battle now.")}
      options={{ goTo: seat.page }}
      className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2"
    >
      {tables.map((table, place) => (
        <TableFields
          key={place}
          campaign={campaign}
          games={games}
          table={table}
          place={place}
          army={armies[place] ?? []}
          mission={missions[place]}
        />
      ))}
      {seats.size > 0 && (
        <Section title="The players" aside="who sits at which table" className="md:col-span-2">
          <div className="grid gap-x-10 md:grid-cols-2">
            {seatFields.map(({ player, value, set }) => (
              <PlaceRow key={player.id} name={player.name} other={BOTH} chosen={value} onChoose={set}>
                <b className="font-semibold">{player.name}</b>{" "}
                <span className="hint">for {SIDE_NAMES[player.side]}</span>
              </PlaceRow>
            ))}
          </div>
        </Section>
      )}
      <Section title="The units" aside="Rome’s budget is split by their points">
        <div className="divide-y divide-line">
          {units.map((unit) => (
            <PlaceRow
              key={unit.id}
              name={unit.name}
              other={CAMP}
              chosen={placeOf(unit)}
              isOpen={(place) => takes(tables[place] as Table, unit)}
              onChoose={draft.field(`unit ${unit.id}`, suggested.get(unit.id) ?? CAMP).set}
            >
              <UnitName unit={unit} /> <HitBoxes strength={typeOf(campaign, unit).strength} hits={unit.hits} />
              {unit.commander && <span className="hint">led by {unit.commander}</span>}
            </PlaceRow>
          ))}
        </div>
      </Section>
      <Section title="The stores" aside="each table returns what it does not spend" className="space-y-3">
        {carriedStocks(campaign).map(({ id, name }) => (
          <div key={id} className="grid grid-cols-2 items-end gap-3">
            <NumberField
              label={`${name} at table 1`}
              name={`share ${id}`}
              max={campaign.stocks[id]}
              defaultValue={suggestedShare(campaign, armies, id)}
            />
            <p className="pb-2">
              <span className="figure text-xl">{formatNumber(amountIn(shares[1], id))}</span> at table 2
            </p>
          </div>
        ))}
        <p className="hint">The orders, and anything else that lasts for one battle, go to the first battle listed.</p>
      </Section>
    </CommandForm>
  );
}
