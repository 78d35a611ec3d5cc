import { sortBy } from "es-toolkit";
import { type ComponentProps, type KeyboardEvent, type PointerEvent, type ReactNode, useId, useState } from "react";
import { MARGIN, PlanDrawing } from "@/app/_ui/rulesets/time-conquistadors/missions/plan-drawing";
import type { Mission } from "@/lib/campaign/missions/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { planOf } from "../plan-of";
import type { PlanEditing } from "./plan-editing";
import { grownBy, movedBy, STEP, type Thing, thingsOf, without, withPlaced } from "./things";

/** In pixels. A finger that moves less than this has only tapped. */
const TAP_SLOP = 5;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

interface Drag {
  thing: Thing;
  reshape: typeof movedBy;
  pointerId: number;
  /** In pixels. */
  from: Point;
  /** Pixels to the inch. */
  scale: number;
  /** In inches. Null until it is more than a tap. */
  by: Point | null;
}

const across = (inches: number): string => `${(100 * inches) / TABLE.width}%`;
const down = (inches: number): string => `${(100 * inches) / TABLE.depth}%`;

function afterDrag(mission: Mission, drag: Drag | null): Mission {
  return drag?.by ? withPlaced(mission, drag.thing, drag.reshape(drag.thing.area, drag.by)) : mission;
}

/** The plan, under a clear button for each thing on it. A drag changes the mission only when it ends. */
export function PlanBoard({
  attacker,
  mission,
  selected,
  select,
  onChange,
}: PlanEditing & { attacker: Side }): ReactNode {
  const helpId = useId();
  const [drag, setDrag] = useState<Drag | null>(null);
  const shown = afterDrag(mission, drag);
  const things = thingsOf(shown);
  // The smaller lies on top, so that a zone does not hide what is in it.
  const stacked = sortBy(things, [({ area }) => -area.width * area.depth]);
  const resizable = things.find(({ key, list }) => key === selected?.key && list !== "markers");

  /** Zones cover most of a plan, so a finger on one scrolls the page until it has been tapped. */
  function scrolls({ key, list }: Thing): boolean {
    return list !== "terrain" && list !== "markers" && key !== selected?.key;
  }

  function followed({ clientX: x, clientY: y, pointerId }: PointerEvent): Drag | null {
    if (drag?.pointerId !== pointerId) return drag;
    if (!drag.by && distance(drag.from, { x, y }) < TAP_SLOP) return drag;
    return { ...drag, by: { x: (x - drag.from.x) / drag.scale, y: (y - drag.from.y) / drag.scale } };
  }

  function dragging(thing: Thing, reshape: Drag["reshape"]): ComponentProps<"span"> & ComponentProps<"button"> {
    return {
      onPointerDown({
        currentTarget,
        pointerId,
        pointerType,
        clientX: x,
        clientY: y,
        button,
        isPrimary,
      }: PointerEvent) {
        if (button !== 0 || !isPrimary || (pointerType !== "mouse" && scrolls(thing))) return;
        currentTarget.setPointerCapture(pointerId);
        select(thing.key);
        const scale = (currentTarget.parentElement as Element).clientWidth / TABLE.width;
        setDrag({ thing, reshape, pointerId, from: { x, y }, scale, by: null });
      },
      onPointerMove: (event: PointerEvent) => setDrag(followed(event)),
      onPointerUp(event: PointerEvent) {
        if (drag?.pointerId !== event.pointerId) return;
        onChange(afterDrag(mission, followed(event)));
        setDrag(null);
      },
      onPointerCancel: () => setDrag(null),
    };
  }

  function onKey(event: KeyboardEvent, thing: Thing): void {
    const by = ARROWS[event.key];
    if (by) {
      const reshape = event.shiftKey && thing.list !== "markers" ? grownBy : movedBy;
      select(thing.key);
      onChange(withPlaced(mission, thing, reshape(thing.area, by)));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      onChange(without(mission, thing));
      select("");
      event.currentTarget.parentElement?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <div>
      <div className="relative overflow-clip select-none">
        <PlanDrawing plan={planOf(shown)} attacker={attacker} labelled />
        <div
          role="group"
          aria-label="The plan"
          aria-describedby={helpId}
          tabIndex={-1}
          className="absolute isolate outline-none"
          style={{ inset: `${(100 * MARGIN) / (TABLE.width + 2 * MARGIN)}%` }}
          onClick={({ target, currentTarget }) => target === currentTarget && select("")}
        >
          {things.map((thing) => {
            const { key, name, area } = thing;
            return (
              <button
                key={key}
                type="button"
                aria-label={name}
                title={name}
                aria-pressed={key === selected?.key}
                className={`absolute min-h-11 min-w-11 -translate-1/2 cursor-move outline-offset-0 hover:bg-chalk/20 focus-visible:outline-night ${scrolls(thing) ? "" : "touch-none"}`}
                style={{
                  left: across(area.x),
                  top: down(area.y),
                  width: across(area.width),
                  height: down(area.depth),
                  zIndex: stacked.indexOf(thing),
                }}
                onClick={() => select(key)}
                onKeyDown={(event) => onKey(event, thing)}
                {...dragging(thing, movedBy)}
              />
            );
          })}
          {things
            .filter(({ key }) => key === selected?.key)
            .map(({ key, area }) => (
              <span
                key={key}
                className={`pointer-events-none absolute z-100 -translate-1/2 border-2 border-chalk outline-2 outline-night ${resizable ? "" : "min-h-11 min-w-11 rounded-full"}`}
                style={{ left: across(area.x), top: down(area.y), width: across(area.width), height: down(area.depth) }}
              />
            ))}
          {resizable && (
            // It lies mostly outside the corner, so that a small piece can still be picked up.
            <span
              title="Drag to resize"
              className="absolute z-100 size-11 -translate-2.5 cursor-nwse-resize touch-none"
              style={{
                left: across(resizable.area.x + resizable.area.width / 2),
                top: down(resizable.area.y + resizable.area.depth / 2),
              }}
              {...dragging(resizable, grownBy)}
            >
              <span className="block size-5 border-2 border-night bg-attention" />
            </span>
          )}
        </div>
      </div>
      <p id={helpId} className="hint text-center">
        Drag a thing to move it, and its yellow corner to resize it.{" "}
        <span className="pointer-coarse:hidden">Or use the arrow keys.</span>
        <span className="not-pointer-coarse:hidden">To move a zone, tap it first.</span>
      </p>
    </div>
  );
}
