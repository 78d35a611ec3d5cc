import { clamp, isEqual } from "es-toolkit";
import { useState, useSyncExternalStore } from "react";
import type { Point } from "@/lib/table/schemas";
import { reducedMotion } from "./playback";
import {
  type Box,
  framed,
  type Framing,
  overTheTable,
  type Room,
  scaleToFit,
  showing,
  type View,
  zoomed,
} from "./view";

export const ZOOM_STEP = 1.5;
const GLIDE_MS = 450;
const SETTLE_MS = 120;
/** How far past its usual limits a player may zoom. */
const [FURTHEST_OUT, FURTHEST_IN] = [0.8, 2.5];

/** What a page is drawn from. It does not change while the view only pans. */
export interface CameraState {
  room: Room;
  isPortrait: boolean;
  /** Pixels to a rem, which is larger on the big screen. */
  rem: number;
  /** Pixels to a unit of length. Zero until the first view. */
  scale: number;
  /** The player has panned or zoomed, so the view no longer frames the armies. */
  isManual: boolean;
  /** A finger is on the table, so nothing may move under it. */
  isHeld: boolean;
}

const UNMEASURED: CameraState = {
  room: { width: 0, height: 0 },
  isPortrait: false,
  rem: 16,
  scale: 0,
  isManual: false,
  isHeld: false,
};

/**
 * Moves the drawn table about with a CSS transform, outside React, so that a pan redraws nothing. The table is drawn
 * again at its new scale once a zoom has settled.
 */
export class Camera {
  state = UNMEASURED;
  private view: View | null = null;
  /** Where a glide will end. */
  private goal: View | null = null;
  private limits: { table: Box; mostScale: number } | null = null;
  private world: HTMLElement | null = null;
  private lastRoom = UNMEASURED.room;
  private frame = 0;
  private settling?: ReturnType<typeof setTimeout>;
  private onChange = (): void => {};

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    return () => cancelAnimationFrame(this.frame);
  };

  /** A ref for the element that is moved. Its `--drawn` is the scale that it was drawn at. */
  move = (world: HTMLElement | null): void => {
    this.world = world;
    if (this.view) this.show(this.view);
  };

  /** A ref for the element that marks the room. It starts at the top left corner of its parent, which is the table's. */
  measure = (room: HTMLElement | null): (() => void) | void => {
    if (!room) return;
    const read = (): void => {
      const [{ width, height }, whole] = [room.getBoundingClientRect(), room.parentElement];
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (width > 0 && height > 0 && whole)
        this.update({ room: { width, height }, isPortrait: whole.clientHeight > whole.clientWidth, rem });
    };
    const observer = new ResizeObserver(read);
    observer.observe(room);
    return () => observer.disconnect();
  };

  private update(changes: Partial<CameraState>): void {
    const state = { ...this.state, ...changes };
    if (isEqual(state, this.state)) return;
    this.state = state;
    this.onChange();
  }

  private show(view: View): void {
    this.view = view;
    const { x, y, scale } = view;
    if (this.world)
      this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(calc(${scale} / var(--drawn)))`;
  }

  private stop(): void {
    cancelAnimationFrame(this.frame);
    this.goal = null;
  }

  private glideTo(goal: View, atOnce: boolean): void {
    const [from, began] = [this.view, performance.now()];
    this.stop();
    if (!from || atOnce || reducedMotion().matches) {
      this.show(goal);
      return this.update({ scale: goal.scale });
    }
    this.goal = goal;
    this.update({ scale: Math.min(this.state.scale, goal.scale) });
    const glide = (): void => {
      const share = (1 - Math.cos(Math.PI * Math.min(1, (performance.now() - began) / GLIDE_MS))) / 2;
      if (share === 1) return this.glideTo(goal, true);
      const at = (key: keyof View): number => from[key] + (goal[key] - from[key]) * share;
      this.show({ x: at("x"), y: at("y"), scale: at("scale") });
      this.frame = requestAnimationFrame(glide);
    };
    glide();
  }

  /** With `afresh`, as when the phone has been turned, it forgets the view that it had. */
  look(framing: Framing, table: Box, afresh = false): void {
    const { room, isManual, isHeld } = this.state;
    this.limits = { table, mostScale: framing.mostScale };
    if (room.width === 0 || isHeld) return;
    // A panel grows at once, so whatever it would cover must move at once too.
    if (this.view && framing.inSight && room.height < this.lastRoom.height)
      this.glideTo(showing(this.view, framing.inSight, room), true);
    this.lastRoom = room;
    const from = afresh ? null : (this.goal ?? this.view);
    const next = framed(
      from,
      { ...framing, scene: from ? (isManual ? undefined : framing.scene) : (framing.scene ?? table) },
      room,
    );
    if (next && !isEqual(next, from)) this.glideTo(next, afresh);
  }

  hold(isHeld: boolean): void {
    if (isHeld) this.stop();
    this.update({ isHeld, ...(!isHeld && this.view && { scale: this.view.scale }) });
  }

  /** Goes back to framing the armies. */
  release(): void {
    this.update({ isManual: false });
  }

  private moveByHand(change: (view: View, limits: { table: Box; mostScale: number }) => View): void {
    const { view, limits } = this;
    if (!view || !limits) return;
    this.stop();
    this.show(overTheTable(change(view, limits), limits.table, this.state.room));
    this.update({ isManual: true });
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.view && !this.goal && this.update({ scale: this.view.scale }), SETTLE_MS);
  }

  /** In pixels. */
  panBy({ x, y }: Point): void {
    this.moveByHand((view) => ({ ...view, x: view.x + x, y: view.y + y }));
  }

  /** Keeps the pixel `about` where it is. Left out, it is the middle of the room. */
  zoomBy(factor: number, about?: Point): void {
    const { room } = this.state;
    this.moveByHand((view, { table, mostScale }) => {
      const least = Math.min(view.scale, FURTHEST_OUT * scaleToFit(table, room));
      const scale = clamp(view.scale * factor, least, FURTHEST_IN * mostScale);
      return zoomed(view, scale, about ?? { x: room.width / 2, y: room.height / 2 });
    });
  }

  /** The upright place under a pixel, and how long a pixel is there. */
  placeAt({ x, y }: Point): Point & { pixel: number } {
    const view = this.view ?? { x: 0, y: 0, scale: 1 };
    return { x: (x - view.x) / view.scale, y: (y - view.y) / view.scale, pixel: 1 / view.scale };
  }
}

export function useCamera(): [Camera, CameraState] {
  const [camera] = useState(() => new Camera());
  const state = useSyncExternalStore(
    camera.subscribe,
    () => camera.state,
    () => UNMEASURED,
  );
  return [camera, state];
}
