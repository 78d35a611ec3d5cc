"use client";

import { minBy } from "es-toolkit";
import Link from "next/link";
import { createContext, type KeyboardEvent, type ReactNode, use, useId, useState } from "react";
import { pointTapped } from "@/app/_ui/campaign/map-pointer";
import { briefingPage } from "@/app/_ui/campaign/paths";
import { CommandButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { type DraftField, useDraft } from "@/app/_ui/common/draft";
import { Checkbox } from "@/app/_ui/common/fields";
import { Notice, Section } from "@/app/_ui/common/page-parts";
import { GM } from "@/lib/battle/battle";
import type { Point } from "@/lib/campaign/map/projection";
import { enemyOf, type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { distance, distanceToLine } from "@/lib/table/geometry";
import { counted, formatNumber } from "@/lib/util/words";

export interface MarchProps {
  town: string;
  /** Whether these are the orders that stand. */
  chosen: boolean;
  vehicles: { id: string; name: string }[];
  leftAtFirst: string[];
  /** The price a vehicle, what the stores hold, and how many vehicles that would bring. */
  fuel: { each: number; held: number; most: number };
}

function MarchOrders({ town, chosen, vehicles, leftAtFirst, fuel }: MarchProps): ReactNode {
  const draft = useDraft(`march on ${town}`, { editing: true });
  const stays = (id: string): DraftField<boolean> => draft.field(id, leftAtFirst.includes(id));
  const left = vehicles.map(({ id }) => id).filter((id) => stays(id).value);
  const going = vehicles.filter(({ id }) => !left.includes(id)).length;
  const given = chosen && vehicles.every(({ id }) => stays(id).value === stays(id).saved);
  const price = going * fuel.each;
  return (
    <div className="space-y-2">
      {vehicles.length > 0 && (
        <div>
          {vehicles.map(({ id, name }) => (
            <Checkbox
              key={id}
              checked={!left.includes(id)}
              disabled={left.includes(id) && going >= fuel.most}
              onChange={() => stays(id).set(!left.includes(id))}
            >
              Take {name}
            </Checkbox>
          ))}
          <p>
            <span className="figure text-xl">{formatNumber(price)} fuel</span>, leaving{" "}
            {formatNumber(fuel.held - price)}.{" "}
            {fuel.most < vehicles.length && `There is fuel to bring ${counted(fuel.most, "vehicle")}.`}
          </p>
        </div>
      )}
      {given ? (
        <Notice>The next battle is here.{price > 0 && " The fuel is burnt when it begins."}</Notice>
      ) : (
        <CommandButton
          className="button-main w-full"
          sends={{ type: "planMarch", town, leftBehind: left }}
          options={{ onSent: draft.markSent }}
        >
          {chosen ? "Change the march" : `March on ${town}`}
        </CommandButton>
      )}
      {!given && !chosen && <p className="hint">Until you press it, you are only looking at {town}.</p>}
    </div>
  );
}

const QUIET = "button-quiet -ml-2 text-sm";

function TownCard({
  town: { name, standing, holder, briefing, ground, gives, mission, recruit, attack },
}: {
  town: TownFacts;
}): ReactNode {
  const { seat } = useCommands();
  const orders = attack?.orders;
  const facts = {
    "The ground": ground,
    "The mission": mission,
    "Who might join": recruit,
    [holder === "rome" ? "The garrison" : "Rome’s army"]: attack?.romans,
    "It gives": gives,
    "The march": attack?.march,
  };
  return (
    <Section title={name} aside={standing} className="space-y-2">
      {briefing && <p>{briefing}</p>}
      <dl className="space-y-1 text-sm">
        {Object.entries(facts).map(
          ([what, words]) =>
            words && (
              <div key={what} className="*:inline">
                <dt className="font-semibold">{what}.</dt> <dd>{words}</dd>
              </div>
            ),
        )}
      </dl>
      {typeof orders === "string" && <p className="font-semibold">{orders}</p>}
      {typeof orders === "object" && <MarchOrders key={`${orders.chosen} ${orders.leftAtFirst}`} {...orders} />}
      {attack && (
        <div className="flex flex-wrap gap-x-4">
          <Link href={briefingPage(seat.page, name)} prefetch={false} className={`button ${QUIET}`}>
            See the table plan
          </Link>
          <Link
            href={`${seat.page}/forecast/battle?${new URLSearchParams({ town: name })}`}
            prefetch={false}
            className={`button ${QUIET}`}
          >
            What are the chances here?
          </Link>
        </div>
      )}
      {seat.role === GM && (
        <details>
          <summary className="disclosure text-sm">Change the map by hand</summary>
          <CommandButton className={QUIET} sends={{ type: "giveTown", town: name, side: enemyOf(holder) }}>
            Give {name} to {SIDE_NAMES[enemyOf(holder)]}, with no battle
          </CommandButton>
          <Link href={`${seat.page}/map`} prefetch={false} className={`button ${QUIET}`}>
            Add a town, or change the campaign’s terms
          </Link>
        </details>
      )}
    </Section>
  );
}

/** What a town's card says. The page is sent these for every town, and draws only the one that is picked. */
export interface TownFacts {
  name: string;
  standing: string;
  holder: Side;
  briefing: string;
  ground: string;
  /** Null for a town that gives nothing. */
  gives: string | null;
  /** Null in a campaign without missions. */
  mission: string | null;
  recruit: string;
  /** For a town that the next attacker may pick. */
  attack?: { romans: string; march: string | null; orders: string | MarchProps };
}

interface TownMarker extends Point {
  name: string;
  /** For a screen reader. */
  description: string;
  open: boolean;
  nameLine: [Point, Point];
}

const Chosen = createContext<[string, (town: string) => void]>(["", () => undefined]);

/** The town that the map and its card are showing. It follows `next` until someone picks another. */
export function TownChoice({
  next,
  towns,
  children,
}: {
  next: string;
  towns: string[];
  children: ReactNode;
}): ReactNode {
  const [picked, pick] = useState({ town: next, instead: next });
  const town = picked.instead === next && towns.includes(picked.town) ? picked.town : next;
  return <Chosen value={[town, (other) => pick({ town: other, instead: next })]}>{children}</Chosen>;
}

const CARD = "chosen-town";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The nearest town that way, with a preference for straight ahead. */
function towards(markers: readonly TownMarker[], from: TownMarker, way: Point): TownMarker | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
  return minBy(
    markers.filter((marker) => ahead(marker) > 0),
    (marker) => ahead(marker) + 2 * aside(marker),
  );
}

function nextStartingWith(markers: readonly TownMarker[], from: TownMarker, letter: string): TownMarker | undefined {
  const named = markers.filter(({ name }) => name.toLowerCase().startsWith(letter.toLowerCase()));
  return named[(named.indexOf(from) + 1) % named.length];
}

/** Lies over the drawing. Towns are too close together for a thumb, so a tap picks the nearest town or name. */
export function TownPicker({ markers, viewBox }: { markers: readonly TownMarker[]; viewBox: string }): ReactNode {
  const [town, choose] = use(Chosen);
  const id = useId();
  const index = markers.findIndex(({ name }) => name === town);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [from, way] = [markers[index] as TownMarker, ARROWS[event.key]];
    const next = way
      ? towards(markers, from, way)
      : event.key.length === 1 && nextStartingWith(markers, from, event.key);
    if (way) event.preventDefault();
    if (event.key === "Enter") document.getElementById(CARD)?.focus();
    if (next) choose(next.name);
  }

  return (
    <svg
      viewBox={viewBox}
      role="listbox"
      tabIndex={0}
      aria-label="Towns. Use the arrow keys or a first letter, then Enter for its card"
      aria-activedescendant={id + index}
      className="absolute inset-0 size-full cursor-pointer touch-manipulation"
      onKeyDown={onKeyDown}
      onClick={(click) => {
        const tap = pointTapped(click);
        choose(
          minBy(markers, (marker) => Math.min(distance(tap, marker), distanceToLine(tap, ...marker.nameLine)))?.name ??
            town,
        );
      }}
    >
      {markers.map(({ name, description, x, y, open }, place) => (
        <circle
          key={name}
          id={id + place}
          role="option"
          aria-label={description}
          aria-selected={name === town}
          cx={x}
          cy={y}
          r={13}
          strokeWidth={name === town ? 4 : 3}
          className={`fill-transparent ${name === town ? "stroke-ink" : open ? "stroke-attention" : ""}`}
        />
      ))}
    </svg>
  );
}

export function TownChip({ town, children }: { town: string; children: ReactNode }): ReactNode {
  const [chosen, choose] = use(Chosen);
  return (
    <button type="button" className="chip" aria-pressed={town === chosen} onClick={() => choose(town)}>
      {children}
    </button>
  );
}

export function ChosenCard({ towns }: { towns: readonly TownFacts[] }): ReactNode {
  const [chosen] = use(Chosen);
  const town = towns.find(({ name }) => name === chosen);
  return (
    <div id={CARD} tabIndex={-1} aria-live="polite">
      {town && <TownCard key={chosen} town={town} />}
    </div>
  );
}
