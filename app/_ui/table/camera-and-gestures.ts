import {
  type PointerEvent,
  type RefObject,
  type SVGProps,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { distance, INCH, offset } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { TableModel } from "./table-model";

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

/** A player sits behind their own army, and a long table is turned by 90° on a phone. */
export function useCamera({ screen: { width, depth, zones }, closeUp }: TableModel, side?: string): Camera {
  const narrow = useSyncExternalStore(
    watchWidth,
    () => matchMedia(NARROW).matches,
    () => false,
  );
  const [{ zoom, x, y }, setView] = useState({ zoom: 1, x: 0, y: 0 });
  const onEnd = narrow && width > depth * 1.3;
  const [own, ...others] = zones[side ?? ""] ?? [];
  const turned = onEnd ? -90 : own?.facing === 180 && others.length === 0 ? 180 : 0;
  const margin = Math.max(INCH / 2, ...Object.values(zones).flatMap((all) => all.map((zone) => INCH / 2 - zone.y)));
  const [across, down] = (onEnd ? [depth, width] : [width, depth]).map((length) => length + 2 * margin) as [
    number,
    number,
  ];

  function clamped(next: { zoom: number } & Point): typeof next {
    const clamp = (value: number, length: number): number => {
      const most = (length / 2) * (1 - 1 / next.zoom);
      return Math.max(-most, Math.min(most, value));
    };
    return { zoom: next.zoom, x: clamp(next.x, across), y: clamp(next.y, down) };
  }

  const subject = narrow && closeUp ? `${closeUp.at.x} ${closeUp.at.y}` : "";
  const [followed, follow] = useState("");
  if (subject !== followed) {
    follow(subject);
    const middle = closeUp && offset({ x: 0, y: 0 }, turned, depth / 2 - closeUp.at.y, closeUp.at.x - width / 2);
    if (subject && middle)
      setView(clamped({ zoom: followed ? zoom : Math.max(1, across / closeUp.across), ...middle }));
  }

  return {
    turned,
    zoom,
    narrow,
    shape: across / down,
    viewBox: `${x - across / zoom / 2} ${y - down / zoom / 2} ${across / zoom} ${down / zoom}`,
    transform: `rotate(${turned}) translate(${-width / 2} ${-depth / 2})`,
    panBy: (shift) => setView((was) => clamped({ zoom: was.zoom, x: was.x + shift.x, y: was.y + shift.y })),
    zoomBy: (factor, about) =>
      setView((was) => {
        const next = Math.max(1, Math.min(MOST_ZOOM, was.zoom * factor));
        const [anchor, ratio] = [about ?? was, was.zoom / next];
        return clamped({
          zoom: next,
          x: anchor.x + (was.x - anchor.x) * ratio,
          y: anchor.y + (was.y - anchor.y) * ratio,
        });
      }),
  };
}

/** A place on the table under a finger or the mouse. */
export interface Touch extends Point {
  /** How far off it may be, in the table's units. */
  slack: number;
  shiftKey: boolean;
}

export interface Drag {
  to(touch: Touch): void;
  drop(touch: Touch): void;
  cancel(): void;
}

export interface PointerHandlers {
  tap?(touch: Touch): void;
  hover?(touch: Touch | null): void;
  /** Null leaves the drag to pan the table. */
  grab?(from: Touch): Drag | null;
}

const TAP_PIXELS = 6;
const SLACK_PIXELS = { touch: 20, mouse: 5 };

function pointIn(element: SVGGraphicsElement | null, { x, y }: Point): DOMPoint {
  return new DOMPoint(x, y).matrixTransform(element?.getScreenCTM()?.inverse());
}

interface Gesture {
  began: Point;
  from: Touch;
  /** Undefined until it has gone too far to be a tap. */
  drag?: Drag | null;
}

/** One finger taps or drags, two pan and zoom, and the wheel zooms. */
export function useGestures(
  view: RefObject<SVGSVGElement | null>,
  table: RefObject<SVGGElement | null>,
  camera: Camera,
  handlers: PointerHandlers,
): SVGProps<SVGSVGElement> {
  const fingers = useRef(new Map<number, Point>());
  const gesture = useRef<Gesture | null>(null);

  useEffect(() => {
    const svg = view.current;
    const onWheel = (wheel: WheelEvent): void => {
      // Zoomed right out, the wheel is left to scroll the page.
      if (camera.zoom === 1 && wheel.deltaY > 0) return;
      wheel.preventDefault();
      camera.zoomBy(Math.exp(-wheel.deltaY / 500), pointIn(svg, wheel));
    };
    svg?.addEventListener("wheel", onWheel, { passive: false });
    return () => svg?.removeEventListener("wheel", onWheel);
  }, [view, camera]);

  const pixelOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
  const unitsAPixel = (): number => 1 / (view.current?.getScreenCTM()?.a ?? 1);

  function touchOf(event: PointerEvent): Touch {
    const { x, y } = pointIn(table.current, pixelOf(event));
    const slack = SLACK_PIXELS[event.pointerType === "mouse" ? "mouse" : "touch"] * unitsAPixel();
    return { x: Math.round(x), y: Math.round(y), slack, shiftKey: event.shiftKey };
  }

  function pan(from: Point, to: Point, share: number): void {
    camera.panBy({ x: (from.x - to.x) * share * unitsAPixel(), y: (from.y - to.y) * share * unitsAPixel() });
  }

  function onPointerMove(event: PointerEvent): void {
    const [was, now] = [fingers.current.get(event.pointerId), pixelOf(event)];
    if (!was) return handlers.hover?.(touchOf(event));
    fingers.current.set(event.pointerId, now);
    const other = [...fingers.current.values()].find((finger) => finger !== now);
    if (other) {
      camera.zoomBy(distance(now, other) / Math.max(1, distance(was, other)), pointIn(view.current, other));
      return pan(was, now, 0.5);
    }
    const current = gesture.current;
    if (!current || (current.drag === undefined && distance(current.began, now) < TAP_PIXELS)) return;
    if (current.drag === undefined) current.drag = handlers.grab?.(current.from) ?? null;
    if (current.drag) current.drag.to(touchOf(event));
    else pan(was, now, 1);
  }

  function end(event: PointerEvent, finish: (current: Gesture) => void): void {
    fingers.current.delete(event.pointerId);
    if (gesture.current) finish(gesture.current);
    gesture.current = null;
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, pixelOf(event));
      gesture.current?.drag?.cancel();
      gesture.current = fingers.current.size === 1 ? { began: pixelOf(event), from: touchOf(event) } : null;
    },
    onPointerMove,
    onPointerUp: (event) =>
      end(event, ({ drag, from }) => (drag === undefined ? handlers.tap?.(from) : drag?.drop(touchOf(event)))),
    onPointerCancel: (event) => end(event, ({ drag }) => drag?.cancel()),
    // The click that follows a touch goes to whatever is then under the finger, and a tap can make the panel grow.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onPointerLeave: () => handlers.hover?.(null),
  };
}
