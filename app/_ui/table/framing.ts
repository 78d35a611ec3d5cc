import { median } from "es-toolkit";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { shapeOf } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import type { Base, Point, Size } from "@/lib/table/schemas";
import { type Camera, type CameraState, useCamera } from "./camera";
import { scaleOf, type TableModel } from "./table-model";
import { type Box, boxAround } from "./view";

/** The width of a usual base, in rem: the least that a thumb can pick, and the most that the view chooses by itself. */
const BASE_REMS = { least: 1.4, closeUp: 4, most: 6 };

const SMALL_BASE = 2.4 * INCH;

/** What matters on the table now, in its own coordinates. */
export interface Interest {
  /** It fills the screen. Left out, the view stays as it is. */
  scene?: readonly Point[];
  /** The scene is a fight, to be seen from close by. */
  isCloseUp?: boolean;
  /** Where the screen is too small for the scene, the part that the player needs. */
  subject?: readonly Point[];
  /** It must be clear of the panels. */
  inSight?: readonly Point[];
}

/** The camera, and how it shows the table. */
export interface Viewing extends CameraState {
  camera: Camera;
  /** Degrees that the table is turned on the screen. */
  turned: number;
}

export function cornersOf(bases: readonly Base[]): Point[] {
  return bases.flatMap((base) => shapeOf(base).corners);
}

function cornersOfArea({ x = 0, y = 0, width, depth }: Size & Partial<Point>): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + depth },
  ];
}

export function tableBox({ screen }: TableModel, turned: number, margin = 0): Box {
  return boxAround(cornersOfArea(screen), turned, margin);
}

/** Both armies and what they are fighting for. While a side deploys, all the ground that it may use. */
export function battlefieldOf({ screen, landmarks = [] }: TableModel, bases: readonly Base[]): Point[] {
  const zones = screen.zones[screen.deploying[0] ?? ""] ?? [];
  return [...cornersOf(bases), ...landmarks, ...zones.flatMap(cornersOfArea)];
}

/** A player sits behind their own army, and a long table is turned by 90° on an upright screen. */
export function useViewing({ screen: { width, depth, zones } }: TableModel, side?: string): Viewing {
  const [camera, state] = useCamera();
  const [own, ...others] = zones[side ?? ""] ?? [];
  const isOnEnd = state.isPortrait && width > depth * 1.3;
  return { ...state, camera, turned: isOnEnd ? -90 : own?.facing === 180 && others.length === 0 ? 180 : 0 };
}

/** Looks again when the interest or the room changes, but never under a finger. */
export function useFraming(viewing: Viewing, model: TableModel, interest: Interest): void {
  const { camera, turned, room, rem, isHeld, isManual } = viewing;
  const baseWidth = Math.max(median(model.screen.bases.map(({ width }) => width)) || 0, SMALL_BASE * scaleOf(model));
  const boxOf = (points: readonly Point[] = [], bases = 0): Box | undefined =>
    points.length > 0 ? boxAround(points, turned, bases * baseWidth) : undefined;
  const framing = {
    scene: boxOf(interest.scene, interest.isCloseUp ? 0.8 : 0.3),
    subject: boxOf(interest.subject, 2),
    inSight: boxOf(interest.inSight),
    leastScale: (BASE_REMS.least * rem) / baseWidth,
    mostScale: (BASE_REMS[viewing.isPortrait ? "closeUp" : "most"] * rem) / baseWidth,
  };
  const look = useEffectEvent((afresh: boolean) => camera.look(framing, tableBox(model, turned), afresh));
  const key = JSON.stringify([framing, room]);
  const way = `${turned} ${viewing.isPortrait}`;
  const last = useRef({ way, key: "" });
  useLayoutEffect(() => {
    // A pan or a zoom by hand is left as it is, until something changes.
    if (isHeld || (isManual && last.current.key === key)) return;
    look(last.current.way !== way);
    last.current = { way, key };
  }, [key, way, isHeld, isManual]);
}
