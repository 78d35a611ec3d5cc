"use client";

import { minBy } from "es-toolkit";
import { createContext, type KeyboardEvent, type ReactNode, use, useId, useState } from "react";
import type { Point } from "@/lib/campaign/map/projection";
import { distance, distanceToLine } from "@/lib/table/geometry";
import { pointTapped } from "./pointer";
import { TownCard } from "./town-card";
import type { TownFacts } from "./town-facts";

export interface TownMarker extends Point {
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
    const next = way ? towards(markers, from, way) : event.key.length === 1 && nextStartingWith(markers, from, event.key);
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
          minBy(markers, (marker) => Math.min(distance(tap, marker), distanceToLine(tap, ...marker.nameLine)))?.name ?? town,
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
