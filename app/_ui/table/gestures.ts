import { type PointerEvent, type RefObject, type SVGProps, useEffect, useRef } from "react";
import { distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { Camera } from "./camera";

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

function within(element: SVGGraphicsElement | null, { x, y }: Point): DOMPoint {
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
  hands: PointerHandlers,
): SVGProps<SVGSVGElement> {
  const fingers = useRef(new Map<number, Point>());
  const gesture = useRef<Gesture | null>(null);

  useEffect(() => {
    const svg = view.current;
    const onWheel = (wheel: WheelEvent): void => {
      // Zoomed right out, the wheel is left to scroll the page.
      if (camera.zoom === 1 && wheel.deltaY > 0) return;
      wheel.preventDefault();
      camera.zoomBy(Math.exp(-wheel.deltaY / 500), within(svg, wheel));
    };
    svg?.addEventListener("wheel", onWheel, { passive: false });
    return () => svg?.removeEventListener("wheel", onWheel);
  }, [view, camera]);

  const pixelOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
  const unitsAPixel = (): number => 1 / (view.current?.getScreenCTM()?.a ?? 1);

  function touchOf(event: PointerEvent): Touch {
    const { x, y } = within(table.current, pixelOf(event));
    const slack = SLACK_PIXELS[event.pointerType === "mouse" ? "mouse" : "touch"] * unitsAPixel();
    return { x: Math.round(x), y: Math.round(y), slack, shiftKey: event.shiftKey };
  }

  function pan(from: Point, to: Point, share: number): void {
    camera.panBy({ x: (from.x - to.x) * share * unitsAPixel(), y: (from.y - to.y) * share * unitsAPixel() });
  }

  function onPointerMove(event: PointerEvent): void {
    const [was, now] = [fingers.current.get(event.pointerId), pixelOf(event)];
    if (!was) return hands.hover?.(touchOf(event));
    fingers.current.set(event.pointerId, now);
    const other = [...fingers.current.values()].find((finger) => finger !== now);
    if (other) {
      camera.zoomBy(distance(now, other) / Math.max(1, distance(was, other)), within(view.current, other));
      return pan(was, now, 0.5);
    }
    const going = gesture.current;
    if (!going || (going.drag === undefined && distance(going.began, now) < TAP_PIXELS)) return;
    if (going.drag === undefined) going.drag = hands.grab?.(going.from) ?? null;
    if (going.drag) going.drag.to(touchOf(event));
    else pan(was, now, 1);
  }

  function end(event: PointerEvent, finish: (going: Gesture) => void): void {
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
      end(event, ({ drag, from }) => (drag === undefined ? hands.tap?.(from) : drag?.drop(touchOf(event)))),
    onPointerCancel: (event) => end(event, ({ drag }) => drag?.cancel()),
    // The click that follows a touch goes to whatever is then under the finger, and a tap can make the panel grow.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onPointerLeave: () => hands.hover?.(null),
  };
}
