import { countBy, minBy, sum, uniq } from "es-toolkit";
import type { Point } from "@/lib/table/schemas";
import { type Box, centreOf } from "./view";

/** Something on the table that has a name. */
export interface Named {
  id: string;
  name: string;
  box: Box;
  /** Its name goes above it if it can, which is behind a unit that faces down the screen. */
  prefersAbove?: boolean;
}

interface Label extends Point {
  id: string;
  /** Each is drawn at exactly this width, so that no typeface can make two labels meet. */
  lines: { text: string; width: number }[];
  box: Box;
}

/** In ems of the condensed lettering. */
export function widthOf(text: string): number {
  return sum(
    [...text].map((letter) => {
      if (/[ iIjl1.,'’]/.test(letter)) return 0.23;
      if (/[frt“”-]/.test(letter)) return 0.31;
      if (/[mwMW]/.test(letter)) return 0.63;
      return letter > "\u2e7f" ? 1 : 0.45;
    }),
  );
}

const NUMBER = /^(\d+|[IVXLC]+)$/;

/** The name on one line, and on two that are as even as may be. */
function wrappings(name: string): string[][] {
  const words = name.split(" ");
  const splits = words.slice(1).map((_, cut) => [words.slice(0, cut + 1).join(" "), words.slice(cut + 1).join(" ")]);
  const even = minBy(
    splits.filter(([, rest = ""]) => !NUMBER.test(rest)),
    (lines) => Math.max(...lines.map(widthOf)),
  );
  return even ? [[name], even] : [[name]];
}

/** From the whole name to the least that still tells a unit from its like. No word is ever cut. */
export function shortenings(name: string): string[] {
  const words = name.split(" ");
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const quoted = name.match(/“(.+)”/)?.[1];
  if (quoted) return [name, quoted];
  return uniq(NUMBER.test(last) ? [name, words.slice(-2).join(" "), last] : [name, first === "The" ? last : first]);
}

function overlap(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Behind it, before it, and to each side. */
function placings({ id, box, prefersAbove }: Named, texts: readonly string[], size: number): Label[] {
  const lines = texts.map((text) => ({ text, width: widthOf(text) * size }));
  const [across, down] = [Math.max(...lines.map(({ width }) => width)) / 2 + size * 0.25, (lines.length * size) / 2];
  const [middle, gap] = [centreOf(box), size * 0.15];
  const above = { x: middle.x, y: box.top - gap - down };
  const below = { x: middle.x, y: box.bottom + gap + down };
  const beside = [box.right + gap + across, box.left - gap - across].map((x) => ({ x, y: middle.y }));
  return [...(prefersAbove ? [above, below] : [below, above]), ...beside].map(({ x, y }) => ({
    ...{ id, x, y, lines },
    box: { left: x - across, right: x + across, top: y - down, bottom: y + down },
  }));
}

/**
 * Gives each name the fullest form for which there is room, clear of every other name and of everything named. One with
 * no room at all is left out. `size` is the height of the lettering. All lengths are in the boxes' units.
 */
export function placeNames(all: readonly Named[], size: number, screenWidth: number): Label[] {
  const [left, right] = [Math.min(...all.map(({ box }) => box.left)), Math.max(...all.map(({ box }) => box.right))];
  // So that a name on a flank is not cut off when the armies fill the screen.
  const spare = Math.max(1.5 * size, (screenWidth - (right - left)) / 2);
  const placed = new Map<string, Label>();
  function place(one: Named, forms: readonly string[]): void {
    const taken = [...all, ...placed.values()].filter((other) => other !== placed.get(one.id));
    const label = forms
      .flatMap(wrappings)
      .flatMap((texts) => placings(one, texts, size))
      .find(
        ({ box }) =>
          box.left >= left - spare && box.right <= right + spare && !taken.some((other) => overlap(other.box, box)),
      );
    if (label) placed.set(one.id, label);
  }
  // A bare "I" says nothing where three units would have it.
  const uses = countBy(
    all.flatMap(({ name }) => shortenings(name)),
    (form) => form,
  );
  const formsOf = ({ name }: Named): string[] => shortenings(name).filter((form) => form === name || uses[form] === 1);
  // Each takes its shortest form first, so that a long name cannot take a neighbour's only place.
  for (const one of all) place(one, formsOf(one).slice(-1));
  // One that moves to a fuller form may leave room for another, so they go round twice.
  for (const one of [...all, ...all]) place(one, formsOf(one));
  return all.flatMap(({ id }) => placed.get(id) ?? []);
}
