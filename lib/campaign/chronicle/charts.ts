import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { countersIn, describeBag } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { bagName, type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { capitalised, figure } from "@/lib/util/words";
import { type Campaign, isEpisode, typeOf } from "../campaign";
import { nextShock } from "../fights/next-battle";
import type { Dispatch } from "./chronicle";
import { type Clash, clashesIn, luckOf } from "./course";

export type Ink = Side | "attention" | "ink";

export interface Series {
  name: string;
  ink: Ink;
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
  series: Series[];
}

function share(part: number, whole: number): number {
  return whole > 0 ? (100 * part) / whole : 0;
}

const STOCK_INKS: readonly Ink[] = ["attention", "republic", "rome", "ink"];

/** The books at the landing, and after each fight. */
function milestones(dispatches: readonly Dispatch[]): { steps: Chart["steps"]; books: Campaign[] } {
  const fights = dispatches.map(({ fight }) => {
    const number = isEpisode(fight) ? fight.stakes.countsAsBattle && fight.battlesBefore + 1 : fight.number;
    return number
      ? { tick: `${number}`, words: `After battle ${number}` }
      : { tick: "E", words: `After episode ${fight.number}` };
  });
  return {
    steps: [{ tick: "0", words: "The landing" }, ...fights],
    books: dispatches.flatMap(({ chapter }, index) =>
      index === 0 ? [chapter.before, chapter.after] : [chapter.after],
    ),
  };
}

function stocksChart(dispatches: readonly Dispatch[]): Chart {
  const { steps, books } = milestones(dispatches);
  const series = STOCKS.map((stock, index) => ({
    name: STOCK_NAMES[stock],
    ink: STOCK_INKS[index] as Ink,
    points: books.map(({ stocks, rules }) => ({
      value: share(stocks[stock], rules.stocks[stock]),
      words: figure(stocks[stock]),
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

function shockChart(dispatches: readonly Dispatch[]): Chart {
  const { steps, books } = milestones(dispatches);
  const shocks = books.map((campaign) => Math.max(...Object.values(nextShock(campaign))));
  const ancient = books.map((campaign) => {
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
      { name: "Shock", ink: "ink", points: terror },
      { name: "Ancient troops", ink: "republic", points: ancient },
    ],
  };
}

function luckChart(across: string, steps: Chart["steps"], groups: readonly (readonly Clash[])[], note: string): Chart {
  const series = SIDES.map((side) => ({
    name: capitalised(SIDE_NAMES[side]),
    ink: side,
    points: groups.map((clashes) => {
      const { drawn, expected } = luckOf(clashes, side);
      const value = Number((expected - drawn).toFixed(1));
      return { value, words: `${drawn} black, against ${expected.toFixed(1)} expected` };
    }),
  }));
  const above =
    "Black counters hurt the side whose bag they come from. The lines show how many fewer each drew than the odds said, so up is lucky.";
  return { title: "Luck", note: `${note} ${above}`, across, steps, unit: "", series };
}

export function campaignCharts(dispatches: readonly Dispatch[]): Chart[] {
  if (dispatches.length === 0) return [];
  const drawn = dispatches.filter(({ course }) => clashesIn(course).length > 0);
  const steps = milestones(drawn)
    .steps.slice(1)
    .map(({ tick }) => ({ tick, words: `Battle ${tick}` }));
  const clashes = drawn.map(({ course }) => clashesIn(course));
  const luck = drawn.length > 0 ? [luckChart("Battle", steps, clashes, "In each battle resolved here.")] : [];
  return [stocksChart(dispatches), shockChart(dispatches), ...luck];
}

/** None for a battle with no draws. */
export function battleCharts({ course, opening }: Pick<Dispatch, "course" | "opening">): Chart[] {
  const clashes = clashesIn(course);
  if (!opening || clashes.length === 0) return [];
  const steps = [
    { tick: "", words: "At the start" },
    ...clashes.map(({ turn }, index) => ({
      tick: turn === clashes[index - 1]?.turn ? "" : `${turn}`,
      words: `Turn ${turn}, draw ${index + 1}`,
    })),
  ];
  const point = (bag: Bag): Series["points"][number] => ({
    value: share(bag.black, countersIn(bag)),
    words: describeBag(bag),
  });
  const series = SIDES.map((side) => ({
    name: capitalised(bagName(side)),
    ink: side,
    points: [opening, ...clashes.map(({ battle }) => battle.bags)].map((bags) => point(bags[side])),
  }));
  const soFar = steps.map((_, index) => clashes.slice(0, index));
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
export function tableOf({ series, steps }: Chart): string[][] {
  return [
    ["When", ...series.map(({ name }) => name)],
    ...steps.map(({ words }, step) => [words, ...series.map(({ points }) => points[step]?.words ?? "")]),
  ];
}
