import { type HTMLAttributes, type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import type { Viewing } from "./framing";
import { upright } from "./view";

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

const TAP_PIXELS = { touch: 9, mouse: 5 };
const SLACK_PIXELS = { touch: 20, mouse: 5 };

function pixelIn(
  { left, top }: Pick<DOMRect, "left" | "top">,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  return { x: clientX - left, y: clientY - top };
}

function kindOf({ pointerType }: PointerEvent): "mouse" | "touch" {
  return pointerType === "mouse" ? "mouse" : "touch";
}

interface Gesture {
  began: Point;
  from: Touch;
  /** Undefined until it has gone too far to be a tap. */
  drag?: Drag | null;
}

/** One finger taps or drags, two pan and zoom, and the wheel zooms. */
export function useGestures(
  table: RefObject<HTMLElement | null>,
  { camera, turned }: Viewing,
  handlers: PointerHandlers,
): HTMLAttributes<HTMLElement> {
  const fingers = useRef(new Map<number, Point>());
  const gesture = useRef<Gesture | null>(null);
  // Read once for a gesture, since reading it makes the browser lay the page out.
  const corner = useRef({ left: 0, top: 0 });

  useEffect(() => {
    const element = table.current;
    const onWheel = (wheel: WheelEvent): void => {
      // On a page that scrolls, the wheel is left to do so. A pinch on a touchpad comes with Ctrl.
      if (!wheel.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
      wheel.preventDefault();
      camera.zoomBy(
        Math.exp(-wheel.deltaY / (wheel.ctrlKey ? 150 : 500)),
        pixelIn((wheel.currentTarget as Element).getBoundingClientRect(), wheel),
      );
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, [table, camera]);

  function touchAt(pixel: Point, event: PointerEvent): Touch {
    const place = camera.placeAt(pixel);
    return { ...upright(place, -turned), slack: SLACK_PIXELS[kindOf(event)] * place.pixel, shiftKey: event.shiftKey };
  }

  function pan(from: Point, to: Point, share: number): void {
    camera.panBy({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
  }

  function onPointerMove(event: PointerEvent): void {
    const was = fingers.current.get(event.pointerId);
    if (!was) return handlers.hover?.(touchAt(pixelIn(event.currentTarget.getBoundingClientRect(), event), event));
    const now = pixelIn(corner.current, event);
    fingers.current.set(event.pointerId, now);
    const other = [...fingers.current.values()].find((finger) => finger !== now);
    if (other) {
      camera.zoomBy(distance(now, other) / Math.max(1, distance(was, other)), other);
      return pan(was, now, 0.5);
    }
    const current = gesture.current;
    if (!current || (current.drag === undefined && distance(current.began, now) < TAP_PIXELS[kindOf(event)])) return;
    if (current.drag === undefined) current.drag = handlers.grab?.(current.from) ?? null;
    if (current.drag) current.drag.to(touchAt(now, event));
    else pan(was, now, 1);
  }

  function end(event: PointerEvent, finish: (current: Gesture) => void): void {
    fingers.current.delete(event.pointerId);
    if (gesture.current) finish(gesture.current);
    gesture.current = null;
    if (fingers.current.size === 0) camera.hold(false);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      corner.current = event.currentTarget.getBoundingClientRect();
      const began = pixelIn(corner.current, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      camera.hold(true);
      fingers.current.set(event.pointerId, began);
      gesture.current?.drag?.cancel();
      gesture.current = fingers.current.size === 1 ? { began, from: touchAt(began, event) } : null;
    },
    onPointerMove,
    onPointerUp: (event) =>
      end(event, ({ drag, from }) =>
        drag === undefined ? handlers.tap?.(from) : drag?.drop(touchAt(pixelIn(corner.current, event), event)),
      ),
    onPointerCancel: (event) => end(event, ({ drag }) => drag?.cancel()),
    // The click that follows a touch goes to whatever is then under the finger, and a tap can make the panel grow.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onPointerLeave: () => handlers.hover?.(null),
  };
}
