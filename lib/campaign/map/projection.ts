import { geoMercator } from "d3-geo";
import { BOUNDS } from "./hispania";
import type { Place } from "./towns";

export const MAP_SIZE = { width: 520, height: 578 } as const;

export const projection = geoMercator().fitSize([MAP_SIZE.width, MAP_SIZE.height], {
  type: "MultiPoint",
  coordinates: [
    [BOUNDS.west, BOUNDS.south],
    [BOUNDS.east, BOUNDS.north],
  ],
});

export interface Point {
  x: number;
  y: number;
}

export function pointOf({ longitude, latitude }: Place): Point {
  const [x = 0, y = 0] = projection([longitude, latitude]) ?? [];
  return { x: Math.round(x), y: Math.round(y) };
}

export function placeAt({ x, y }: Point): Place {
  const [longitude = 0, latitude = 0] = projection.invert?.([x, y]) ?? [];
  return { longitude, latitude };
}
