import { scaleLinear, scalePoint } from "d3-scale";
import { line } from "d3-shape";
import type { Element } from "hast";
import { h, s } from "hastscript";
import { type Chart, type Series, tableOf } from "./charts";

const FRAME = { width: 360, height: 200, left: 40, right: 350, top: 8, bottom: 164 };
const ROOM_FOR_A_TICK = 20;
const MOST_DOTS = 16;

// Lines differ in pattern as well as colour.
const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

function strokeOf({ colour }: Series, index: number): object {
  return { stroke: `var(--color-${colour})`, strokeWidth: 2.5, strokeDasharray: DASHES[index], fill: "none" };
}

function plot({ title, steps, series, unit, across }: Chart): Element {
  const values = series.flatMap(({ points }) => points.map(({ value }) => value));
  const x = scalePoint(steps.keys(), [FRAME.left, FRAME.right]).padding(0.2);
  const y = scaleLinear([Math.min(0, ...values), Math.max(1, ...values)], [FRAME.bottom, FRAME.top]).nice(4);
  const at = (step: number, value: number): [number, number] => [Math.round(x(step) ?? 0), Math.round(y(value))];
  const ticks = steps.reduce<{ tick: string; step: number }[]>((shown, { tick }, step) => {
    const crowded = shown.some((other) => at(step, 0)[0] - at(other.step, 0)[0] < ROOM_FOR_A_TICK);
    return tick && !crowded ? [...shown, { tick, step }] : shown;
  }, []);
  return s(
    "svg",
    {
      viewBox: `0 0 ${FRAME.width} ${FRAME.height}`,
      role: "img",
      ariaLabel: `${title}: a chart of the table below`,
      style: "display: block; width: 100%; font-size: 13px; fill: var(--color-muted)",
    },
    y.ticks(4).flatMap((value) => [
      s("line", {
        x1: FRAME.left,
        x2: FRAME.right,
        y1: y(value),
        y2: y(value),
        stroke: `var(--color-${value === 0 ? "muted" : "line"})`,
      }),
      s("text", { x: FRAME.left - 5, y: y(value) + 4, textAnchor: "end" }, `${value}${unit}`.replace("-", "−")),
    ]),
    ticks.map(({ tick, step }) => s("text", { x: x(step), y: FRAME.bottom + 16, textAnchor: "middle" }, tick)),
    s("text", { x: FRAME.right, y: FRAME.height - 3, textAnchor: "end" }, across),
    series.flatMap((one, index) => {
      const points = one.points.map(({ value }, step) => at(step, value));
      const dots = points.length > MOST_DOTS ? [] : points;
      return [
        s("path", { d: line()(points), ...strokeOf(one, index) }),
        ...dots.map(([cx, cy]) => s("circle", { cx, cy, r: 3, fill: `var(--color-${one.colour})` })),
      ];
    }),
  );
}

function legend({ series }: Chart): Element {
  const swatch = (one: Series, index: number): Element =>
    s(
      "svg",
      { width: 26, height: 10, ariaHidden: "true", style: "display: inline" },
      s("path", { d: "M0 5H26", ...strokeOf(one, index) }),
    );
  return h(
    "p",
    { style: "display: flex; flex-wrap: wrap; gap: 0 1em" },
    series.map((one, index) => h("span", swatch(one, index), ` ${one.name}`)),
  );
}

function htmlTable(chart: Chart): Element {
  const [heads = [], ...rows] = tableOf(chart);
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      rows.map(([when, ...cells]) =>
        h(
          "tr",
          h("th", { scope: "row" }, when),
          cells.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );
}

export function drawChart(chart: Chart): Element {
  return h(
    "figure.chart",
    h("figcaption", h("b", chart.title), ` ${chart.note}`),
    plot(chart),
    legend(chart),
    h("details", h("summary", "As a table"), htmlTable(chart)),
  );
}
