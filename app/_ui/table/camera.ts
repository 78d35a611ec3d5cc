import { useState, useSyncExternalStore } from "react";
import { INCH, offset } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { TableGame } from "./table-game";

const MOST_ZOOM = 5;
const NARROW = "(max-width: 640px)";

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(NARROW);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

export interface Camera {
  /** Degrees that the table is turned on the screen. */
  turned: number;
  zoom: number;
  narrow: boolean;
  /** Width over height. */
  shape: number;
  viewBox: string;
  /** From the table's own coordinates to the view's. */
  transform: string;
  /** In the view's units. */
  panBy(shift: Point): void;
  /** Keeps `about`, a point of the view, where it is. */
  zoomBy(factor: number, about?: Point): void;
}

/** A player sits behind their own army, and a long table is stood on end for a phone. */
export function useCamera({ screen: { width, depth, zones }, closeUp }: TableGame, side?: string): Camera {
  const narrow = useSyncExternalStore(
    watchWidth,
    () => matchMedia(NARROW).matches,
    () => false,
  );
  const [{ zoom, x, y }, look] = useState({ zoom: 1, x: 0, y: 0 });
  const onEnd = narrow && width > depth * 1.3;
  const [own, ...others] = zones[side ?? ""] ?? [];
  const turned = onEnd ? -90 : own?.facing === 180 && others.length === 0 ? 180 : 0;
  const margin = Math.max(INCH / 2, ...Object.values(zones).flatMap((all) => all.map((zone) => INCH / 2 - zone.y)));
  const [across, down] = (onEnd ? [depth, width] : [width, depth]).map((length) => length + 2 * margin) as [
    number,
    number,
  ];

  function within(next: { zoom: number } & Point): typeof next {
    const held = (value: number, length: number): number => {
      const most = (length / 2) * (1 - 1 / next.zoom);
      return Math.max(-most, Math.min(most, value));
    };
    return { zoom: next.zoom, x: held(next.x, across), y: held(next.y, down) };
  }

  const subject = narrow && closeUp ? `${closeUp.at.x} ${closeUp.at.y}` : "";
  const [followed, follow] = useState("");
  if (subject !== followed) {
    follow(subject);
    const middle = closeUp && offset({ x: 0, y: 0 }, turned, depth / 2 - closeUp.at.y, closeUp.at.x - width / 2);
    if (subject && middle) look(within({ zoom: followed ? zoom : Math.max(1, across / closeUp.across), ...middle }));
  }

  return {
    turned,
    zoom,
    narrow,
    shape: across / down,
    viewBox: `${x - across / zoom / 2} ${y - down / zoom / 2} ${across / zoom} ${down / zoom}`,
    transform: `rotate(${turned}) translate(${-width / 2} ${-depth / 2})`,
    panBy: (shift) => look((was) => within({ zoom: was.zoom, x: was.x + shift.x, y: was.y + shift.y })),
    zoomBy: (factor, about) =>
      look((was) => {
        const next = Math.max(1, Math.min(MOST_ZOOM, was.zoom * factor));
        const [still, kept] = [about ?? was, was.zoom / next];
        return within({ zoom: next, x: still.x + (was.x - still.x) * kept, y: still.y + (was.y - still.y) * kept });
      }),
  };
}
