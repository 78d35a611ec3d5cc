import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { countersIn, describeBag } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { bagName, type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { capitalised, figure } from "@/lib/util/words";
import { type Campaign, isEpisode, typeOf } from "../campaign";
import { nextShock } from "../fights/next-battle";
import type { ChronicleEntry } from "./chronicle";
import { type Combat, combatsIn, luckOf } from "./course";

export type SeriesColour = Side | "attention" | "ink";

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
  series: Series[];
}

function share(part: number, whole: number): number {
  return whole > 0 ? (100 * part) / whole : 0;
}

const STOCK_COLOURS: readonly SeriesColour[] = ["attention", "republic", "rome", "ink"];

/** The books at the landing, and after each fight. */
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
  const series = STOCKS.map((stock, index) => ({
    name: STOCK_NAMES[stock],
    colour: STOCK_COLOURS[index] as SeriesColour,
    points: campaigns.map(({ stocks, rules }) => ({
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
  return { title: "Luck", note: `${note} ${above}`, across, steps, unit: "", series };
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
export function battleCharts({ moments, opening }: Pick<ChronicleEntry, "course" | "opening">): Chart[] {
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
export function tableOf({ series, steps }: Chart): string[][] {
  return [
    ["When", ...series.map(({ name }) => name)],
    ...steps.map(({ words }, step) => [words, ...series.map(({ points }) => points[step]?.words ?? "")]),
  ];
}
