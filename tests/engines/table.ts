import { expect } from "@playwright/test";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { bearing, distance, INCH, offset, turnBetween } from "@/lib/table/geometry";
import type { Base, Point } from "@/lib/table/schemas";
import { eventually, type Phone, test } from "./phone";

/**
 * In the page: the pixels at which an SVG group draws these points. It
 * measures painted boxes, since engines differ on whether `getScreenCTM` includes CSS transforms.
 */
function measure(places: Point[], group = "[data-ground]") {
  function pixelOf(parent: Element, { x, y }: Point) {
    const dot = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "circle"));
    for (const [name, value] of Object.entries({ cx: x, cy: y, r: 10 })) dot.setAttribute(name, String(value));
    const { left, top, width, height } = dot.getBoundingClientRect();
    dot.remove();
    return { x: left + width / 2, y: top + height / 2 };
  }
  const parent = document.querySelector(group);
  return places.map((place) => pixelOf(parent, place));
}

export function tableOn({ driver, run }: Phone) {
  // WebKit's driver has no touch.
  const kind = test.info().project.name === "webkit" ? "mouse" : "touch";
  const pointer = new Pointer(kind, kind);
  const to = ({ x, y }: Point) => pointer.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const perform = (...steps) =>
    driver
      .actions({ async: true })
      .insert(pointer, ...steps)
      .perform();

  /** Waits for the view to come to rest with these places in sight. */
  const pixelsOf = (...places: Point[]): Promise<Point[]> =>
    eventually(async () => {
      // The view may move when a step has been shown, or when a late font changes the panel's height.
      const isSettled = () => !document.querySelector("[data-stage]") && document.fonts.status === "loaded";
      expect(await run(isSettled), "The last step has been shown").toBe(true);
      const before = await run(measure, places);
      await run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      expect(await run(measure, places), "The view is still").toEqual(before);
      const isClear = (pixels) => pixels.every(({ x, y }) => document.elementFromPoint(x, y)?.closest(".table-view"));
      expect(await run(isClear, before), `${JSON.stringify(before)} are on the table`).toBe(true);
      return before;
    });

  /** Waits for a group to be painted about this place on the table, pointing along this bearing. */
  const expectPainted = (group: string, { x, y }: Point, facing: number) =>
    eventually(async () => {
      const lineUpFrom = (from: Point) => [from, offset(from, 0, 10 * INCH)];
      const [place, north] = await run(measure, lineUpFrom({ x, y }));
      const [middle, front] = await run(measure, lineUpFrom({ x: 0, y: 0 }), group);
      expect(distance(place, middle), `Pixels from ${group} to its place`).toBeLessThan(1);
      const painted = bearing(middle, front) - bearing(place, north);
      expect(Math.abs(turnBetween(painted, facing)), `Degrees from ${group} to its bearing`).toBeLessThan(1);
    });

  return {
    async tap(place: Point) {
      const [pixel] = await pixelsOf(place);
      await perform(to(pixel), pointer.press(), pointer.release());
    },
    async drag(from: Point, goal: Point) {
      const [start, end] = await pixelsOf(from, goal);
      const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
      await perform(to(start), pointer.press(), to(halfway), to(end), pointer.release());
    },
    expectDrawn: (base: Base) => expectPainted(`[data-unit="${base.id}"]`, base, base.facing),
    expectTurretTowards: (tank: Base, target: Point) =>
      expectPainted(`[data-unit="${tank.id}"] .table-turret`, tank, bearing(tank, target)),
  };
}
