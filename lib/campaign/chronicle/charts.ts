import { scaleLinear, scalePoint } from "d3-scale";
import { line } from "d3-shape";
import type { Element } from "hast";
import { h, s } from "hastscript";
import { amountIn } from "@/lib/battle/stocks";
import { countersIn, describeBag } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { bagName, type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { capitalised, formatNumber } from "@/lib/util/words";
import { type Campaign, isEpisode, typeOf } from "../campaign";
import { nextShock } from "../fights/next-battle";
import type { ChronicleEntry } from "./chronicle";
import { type Combat, combatsIn, luckOf } from "./turning-points";

type SeriesColour = Side | "attention" | "ink";

export interface Series {
  name: string;
  colour: SeriesColour;
  /** One for each of the chart's steps: where it is drawn, and how the table gives it. */
  points: { value: number; words: string }[];
}

export interface Chart {
  title: string;
  note: string;
  /** What the steps are. */
  across: string;
  steps: { tick: string; words: string }[];
  unit: "%" | "";
  /** It is for the curious, and is shown when asked for. */
  isFolded?: true;
  series: Series[];
}

function share(part: number, whole: number): number {
  return whole > 0 ? (100 * part) / whole : 0;
}

const STOCK_COLOURS: readonly SeriesColour[] = ["attention", "republic", "rome", "ink"];

/** The campaign at the landing, and after each fight. */
function milestones(entries: readonly ChronicleEntry[]): { steps: Chart["steps"]; campaigns: Campaign[] } {
  const fights = entries.map(({ fight }) => {
    const number = isEpisode(fight) ? fight.stakes.countsAsBattle && fight.battlesBefore + 1 : fight.number;
    return number
      ? { tick: `${number}`, words: `After battle ${number}` }
      : { tick: "E", words: `After episode ${fight.number}` };
  });
  return {
    steps: [{ tick: "0", words: "The landing" }, ...fights],
    campaigns: entries.flatMap(({ snapshot }, index) =>
      index === 0 ? [snapshot.before, snapshot.after] : [snapshot.after],
    ),
  };
}

function stocksChart(entries: readonly ChronicleEntry[]): Chart {
  const { steps, campaigns } = milestones(entries);
  const series = carriedStocks(campaigns[0] as Campaign).map(({ id: stock, name }, index) => ({
    name,
    colour: STOCK_COLOURS[index % STOCK_COLOURS.length] as SeriesColour,
    points: campaigns.map(({ stocks, rules }) => ({
      value: share(amountIn(stocks, stock), amountIn(rules.stocks, stock)),
      words: formatNumber(amountIn(stocks, stock)),
    })),
  }));
  return {
    title: "The stores run down",
    note: "What is left of the ship’s cargo.",
    across: "After battle",
    steps,
    unit: "%",
    series,
  };
}

function shockChart(entries: readonly ChronicleEntry[]): Chart {
  const { steps, campaigns } = milestones(entries);
  const shocks = campaigns.map((campaign) => Math.max(...Object.values(nextShock(campaign))));
  const ancient = campaigns.map((campaign) => {
    const army = campaign.units.filter((unit) => unit.side === "republic" && unit.status === "ready");
    const count = army.filter((unit) => typeOf(campaign, unit).era === "ancient").length;
    return { value: share(count, army.length), words: `${count} of ${army.length}` };
  });
  const terror = shocks.map((blacks) => ({ value: share(blacks, Math.max(...shocks)), words: `${blacks} black` }));
  return {
    title: "Terror fades, allies come",
    note: "How much of their first terror the weapons of 1938 keep, and how much of the Republic’s army is from 63 BC.",
    across: "After battle",
    steps,
    unit: "%",
    series: [
      { name: "Shock", colour: "ink", points: terror },
      { name: "Ancient troops", colour: "republic", points: ancient },
    ],
  };
}

function luckChart(across: string, steps: Chart["steps"], groups: readonly (readonly Combat[])[], note: string): Chart {
  const series = SIDES.map((side) => ({
    name: capitalised(SIDE_NAMES[side]),
    colour: side,
    points: groups.map((combats) => {
      const { drawn, expected } = luckOf(combats, side);
      const value = Number((expected - drawn).toFixed(1));
      return { value, words: `${drawn} black, against ${expected.toFixed(1)} expected` };
    }),
  }));
  const above =
    "Black counters hurt the side whose bag they come from. The lines show how many fewer each drew than the odds said, so up is lucky.";
  return { title: "Luck", note: `${note} ${above}`, across, steps, unit: "", isFolded: true, series };
}

export function campaignCharts(entries: readonly ChronicleEntry[]): Chart[] {
  if (entries.length === 0) return [];
  const drawn = entries.filter(({ moments }) => combatsIn(moments).length > 0);
  const steps = milestones(drawn)
    .steps.slice(1)
    .map(({ tick }) => ({ tick, words: `Battle ${tick}` }));
  const combats = drawn.map(({ moments }) => combatsIn(moments));
  const luck = drawn.length > 0 ? [luckChart("Battle", steps, combats, "In each battle resolved here.")] : [];
  return [stocksChart(entries), shockChart(entries), ...luck];
}

/** None for a battle with no draws. */
export function battleCharts({ moments, opening }: Pick<ChronicleEntry, "moments" | "opening">): Chart[] {
  const combats = combatsIn(moments);
  if (!opening || combats.length === 0) return [];
  const steps = [
    { tick: "", words: "At the start" },
    ...combats.map(({ turn }, index) => ({
      tick: turn === combats[index - 1]?.turn ? "" : `${turn}`,
      words: `Turn ${turn}, draw ${index + 1}`,
    })),
  ];
  const point = (bag: Bag): Series["points"][number] => ({
    value: share(bag.black, countersIn(bag)),
    words: describeBag(bag),
  });
  const series = SIDES.map((side) => ({
    name: capitalised(bagName(side)),
    colour: side,
    points: [opening, ...combats.map(({ battle }) => battle.bags)].map((bags) => point(bags[side])),
  }));
  const soFar = steps.map((_, index) => combats.slice(0, index));
  return [
    {
      title: "The bags darken",
      note: "The share of black counters after each draw.",
      across: "Turn",
      steps,
      unit: "%",
      series,
    },
    luckChart("Turn", steps, soFar, "Added up through the battle."),
  ];
}

/** Its heading row first. */
export function chartRows({ series, steps }: Chart): string[][] {
  return [
    ["When", ...series.map(({ name }) => name)],
    ...steps.map(({ words }, step) => [words, ...series.map(({ points }) => points[step]?.words ?? "")]),
  ];
}

const FRAME = { width: 360, height: 200, left: 40, right: 350, top: 8, bottom: 164 };
const ROOM_FOR_A_TICK = 20;
const MOST_DOTS = 16;

// Lines differ in pattern as well as colour.
const DASHES = ["none", "7 4", "2 4", "10 4 2 4", "14 3"];

function strokeOf({ colour }: Series, index: number): object {
  return {
    stroke: `var(--color-${colour})`,
    strokeWidth: 2.5,
    strokeDasharray: DASHES[index % DASHES.length],
    fill: "none",
  };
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
  const [heads = [], ...rows] = chartRows(chart);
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
  const figure = h(
    "figure.chart",
    h("figcaption", h("b", chart.title), ` ${chart.note}`),
    plot(chart),
    legend(chart),
    h("details", h("summary", "As a table"), htmlTable(chart)),
  );
  return chart.isFolded ? h("details.chart", h("summary", "Who had the luck?"), figure) : figure;
}
