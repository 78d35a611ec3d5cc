import { minBy } from "es-toolkit";
import type { KeyboardEvent } from "react";
import { baseOf, shapeOf } from "@/lib/table/field";
import { bearing, distance, INCH, middleOf, offset, passesWithin } from "@/lib/table/geometry";
import type { Base, Point } from "@/lib/table/schemas";
import { ZOOM_STEP } from "./camera";
import type { Viewing } from "./framing";
import type { Drag, PointerHandlers, Touch } from "./gestures";
import { NO_PENDING_MOVE, shiftBetween, turnableBases } from "./move-plan";
import type { Orders } from "./orders";
import { KNOB_RADIUS, turnKnobOf } from "./overlays";
import { scaleOf, type TableModel } from "./table-model";

function baseUnder(bases: readonly Base[], touch: Touch): Base | undefined {
  const near = bases.filter((base) => passesWithin(shapeOf(base), touch, touch, touch.slack));
  return minBy(near, (base) => distance(base, touch));
}

/** A drag that shows what it would do as it goes, and does it when let go. */
function orderDrag(orders: Orders, asked: (touch: Touch) => Parameters<Orders["revise"]>[0]): Drag {
  return {
    to: (touch) => orders.follow(asked(touch)),
    drop: (touch) => orders.release(asked(touch)),
    cancel: () => orders.revise({ pendingMove: NO_PENDING_MOVE, targetId: null }),
  };
}

function lassoDrag(orders: Orders, bases: readonly Base[], from: Point): Drag {
  const spans = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;
  return {
    to: (to) => orders.follow({ lasso: { from, to } }),
    drop(to) {
      orders.pick(
        bases
          .filter(({ id, x, y }) => orders.isOwn(id) && spans(x, from.x, to.x) && spans(y, from.y, to.y))
          .map(({ id }) => id),
      );
      orders.setSeveral(false);
    },
    cancel: () => orders.revise({ lasso: null }),
  };
}

const TURN_SNAP = 5;

/** What a finger or the mouse does on the table. `bases` are those that this player can see. */
export function pointerHandlersFor(model: TableModel, bases: readonly Base[], orders: Orders): PointerHandlers {
  const picked = orders.pickedIds.filter(orders.isOwn).map((id) => baseOf(model.screen, id));
  const moving = model.activity === "moving";
  const draggedWith = (held: Base): string[] =>
    picked.some(({ id }) => id === held.id) ? orders.pickedIds : [held.id];

  function baseDrag(held: Base, from: Touch): Drag {
    const pickedIds = draggedWith(held);
    const isTarget = ({ id }: Base): boolean =>
      model.screen.deploying.length === 0 &&
      !pickedIds.includes(id) &&
      model.engage(pickedIds, id, orders.act) !== null;
    return orderDrag(orders, (touch) => {
      const under = baseUnder(bases, { ...touch, slack: 0.01 + touch.slack / 2 });
      return {
        pickedIds,
        pointedId: null,
        targetId: under && isTarget(under) ? under.id : null,
        pendingMove: { shift: shiftBetween(from, touch), turn: 0 },
      };
    });
  }

  /** It only lines the shot up, since ammunition is spent by a button. */
  function shotDrag(held: Base): Drag {
    const pickedIds = draggedWith(held);
    function asked(touch: Touch): Parameters<Orders["revise"]>[0] {
      const under = baseUnder(bases, touch);
      return { pickedIds, pointedId: null, targetId: under && under.side !== held.side ? under.id : null };
    }
    return { ...orderDrag(orders, asked), drop: (touch) => orders.revise(asked(touch)) };
  }

  const { aim } = orders;
  if (aim) {
    const point = ({ x, y }: Touch): void => orders.revise({ aim: { ...aim, at: { x, y } } });
    const aiming: Drag = {
      to: ({ x, y }) => orders.follow({ aim: { ...aim, at: { x, y } } }),
      drop: point,
      cancel: () => orders.revise({ aim }),
    };
    const isOnIt = (touch: Touch): boolean => distance(touch, aim.at) <= INCH + touch.slack;
    return { tap: point, grab: (from) => (isOnIt(from) ? aiming : null) };
  }

  return {
    tap(touch) {
      const base = baseUnder(bases, touch);
      if (base) orders.choose(base.id, touch.shiftKey);
      else if (moving && picked.length > 0)
        orders.revise({
          targetId: null,
          pendingMove: { ...orders.pendingMove, shift: shiftBetween(middleOf(picked), touch) },
        });
      else orders.pick([]);
    },
    hover(touch) {
      const pointedId = (touch && picked.length > 0 && baseUnder(bases, touch)?.id) || null;
      if (pointedId !== orders.pointedId) orders.revise({ pointedId });
    },
    grab(from) {
      const handle = moving && !orders.plan && turnKnobOf(turnableBases(model, orders), scaleOf(model));
      if (handle && distance(handle.knob, from) <= KNOB_RADIUS * scaleOf(model) + from.slack / 2) {
        const turnTo = (touch: Touch): number =>
          TURN_SNAP * Math.round(bearing(handle.pivot, touch) / TURN_SNAP) - handle.facing;
        return orderDrag(orders, (touch) => ({
          targetId: null,
          pointedId: null,
          pendingMove: { ...NO_PENDING_MOVE, turn: turnTo(touch) },
        }));
      }
      const base = baseUnder(bases, from);
      if (base && moving && orders.isOwn(base.id)) return baseDrag(base, from);
      if (base && model.activity === "shooting" && orders.readyIds.includes(base.id)) return shotDrag(base);
      return from.shiftKey || orders.several ? lassoDrag(orders, bases, from) : null;
    },
  };
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
const TURNS: Readonly<Record<string, number>> = { "[": -15, "]": 15 };
const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const PAN_PIXELS = 60;

export function unitAt({ target }: { target: EventTarget }): string | undefined {
  return target instanceof SVGElement ? target.dataset.unit : undefined;
}

/** Returns whether the key was handled. */
export function handleKey(
  event: KeyboardEvent,
  model: TableModel,
  orders: Orders,
  { camera, turned }: Viewing,
): boolean {
  const { key, shiftKey } = event;
  const { pendingMove, pickedIds, aim } = orders;
  const stride = (shiftKey ? INCH / 4 : INCH) * scaleOf(model);
  const steering = model.activity === "moving" && pickedIds.length > 0 && pickedIds.every(orders.isOwn);
  const [way, turn, zoom, unitId] = [ARROWS[key], TURNS[key], ZOOMS[key], unitAt(event)];
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (aim && (way !== undefined || turn))
    orders.revise({
      aim: { ...aim, at: offset(aim.at, (way ?? 0) - turned, turn ? 0 : stride), turn: aim.turn + (turn ?? 0) },
    });
  else if (way !== undefined && steering)
    orders.revise({
      targetId: null,
      pendingMove: { ...pendingMove, shift: offset(pendingMove.shift, way - turned, stride) },
    });
  else if (way !== undefined) camera.panBy(offset({ x: 0, y: 0 }, way, -PAN_PIXELS));
  else if (turn && steering && !model.allRound)
    orders.revise({ targetId: null, pendingMove: { ...pendingMove, turn: pendingMove.turn + turn } });
  else if (zoom) camera.zoomBy(zoom);
  else if (key === "0") camera.release();
  else if (key === "Escape") orders.pick([]);
  else if (
    key === "Enter" &&
    (orders.plan || aim || (orders.targetId && orders.targetId === (unitId ?? orders.targetId)))
  )
    orders.commit();
  else if ((key === "Enter" || key === " ") && unitId) orders.choose(unitId, shiftKey);
  else return false;
  return true;
}
