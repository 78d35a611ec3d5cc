"use client";

import { createContext, type ReactNode, use, useMemo, useState } from "react";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Orders } from "@/lib/campaign/forecast/autoplay";
import { percentagePoints, type Spread, spreadInWords } from "@/lib/campaign/forecast/estimates";
import { battleTrials, chancesIn, type Outlook, outlookFrom } from "@/lib/campaign/forecast/outlook";
import type { StudyResults } from "@/lib/campaign/forecast/study";
import type { BattleTrial } from "@/lib/campaign/forecast/trials";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { formatNumber } from "@/lib/util/words";
import { Progress, type Run, useStudy } from "./jobs";
import { Chance, PolicyTable } from "./policy-table";

/** For each of the two policies. */
const RUNS = 500;

const ROWS: Record<string, (outlook: Outlook) => ReactNode> = {
  "The Republic wins": ({ chances }) => <Chance of={chances.republic} large />,
  "A draw": ({ chances }) => <Chance of={chances.draw} />,
  "Republican units lost": ({ lost }) => spreadInWords(lost.republic),
  "Roman units lost": ({ lost }) => spreadInWords(lost.rome),
};

function stockRows(campaign: Campaign): typeof ROWS {
  return Object.fromEntries(
    carriedStocks(campaign).map(({ id, name }) => [
      `${name} used`,
      ({ spent }: Outlook) => spreadInWords(spent[id] as Spread),
    ]),
  );
}

type OutlookRun = Run<StudyResults<BattleTrial>>;

/** Until the outlook is asked for, there is only the way to ask. */
const OutlookContext = createContext<OutlookRun | (() => void) | null>(null);

interface Props {
  campaign: Campaign;
  orders: Orders;
  seed?: number;
  /** It keeps every core busy, so a page that is for something else waits to be asked. */
  onRequest?: boolean;
  children: ReactNode;
}

/** Results redraw only the parts inside that show them. Redrawing a whole form would take time from the workers. */
export function OutlookProvider({ campaign, orders, seed = 1, onRequest, children }: Props): ReactNode {
  const asked = JSON.stringify(orders);
  const trials = useMemo(() => battleTrials(campaign, JSON.parse(asked)), [campaign, asked]);
  const [isWanted, setWanted] = useState(!onRequest);
  const run = useStudy({ trials, runs: RUNS, seed }, isWanted);
  return <OutlookContext value={isWanted ? run : () => setWanted(true)}>{children}</OutlookContext>;
}

function winsIn(answer: OutlookRun["answer"]): string[] {
  return answer?.samples.map((some) => `${percentagePoints(chancesIn(some).republic.value)}%`) ?? [];
}

/** The two chances alone, to keep in sight while units are ticked further down the page. */
export function OutlookInBrief(): ReactNode {
  const run = use(OutlookContext);
  if (!run || typeof run === "function") return null;
  const { answer, problem } = run;
  const [freely = "…", thriftily = "…"] = winsIn(answer);
  if (problem) return <p className="text-sm font-semibold">No outlook. {problem}</p>;
  return (
    <p className="text-sm">
      Played by the computer, the Republic wins <b className="figure text-lg">{freely}</b> firing freely and{" "}
      <b className="figure text-lg">{thriftily}</b> saving ammunition.
    </p>
  );
}

/** The last run that finished before this one. */
function useEarlier({ status, answer }: OutlookRun): OutlookRun["answer"] {
  const [[earlier, latest], keep] = useState<OutlookRun["answer"][]>([]);
  if (status === "done" && answer !== latest) keep([latest, answer]);
  return answer === latest ? earlier : latest;
}

function Results({ campaign, run }: { campaign: Campaign; run: OutlookRun }): ReactNode {
  const earlier = useEarlier(run);
  const { samples = [], done = 0 } = run.answer ?? {};
  return (
    <div className="space-y-1">
      <Progress run={run} sofar={`${formatNumber(2 * done)} of ${formatNumber(2 * RUNS)} battles`} />
      <PolicyTable
        caption="The outlook"
        figures={samples.map((some) => outlookFrom(campaign, some))}
        rows={{ ...ROWS, ...stockRows(campaign) }}
      />
      {earlier && <p className="text-sm">Before the last change it won {winsIn(earlier).join(" and ")}.</p>}
      <p className="hint">
        This assumes that the computer plays both sides, on screen. People will do otherwise. Beside a chance is its
        margin of error, and in brackets the range of 8 battles in 10. A routed unit counts as lost.
      </p>
    </div>
  );
}

export function BattleOutlook({ campaign }: { campaign: Campaign }): ReactNode {
  const run = use(OutlookContext);
  if (typeof run !== "function") return run && <Results campaign={campaign} run={run} />;
  return (
    <button type="button" className="button" onClick={run}>
      Work out the chances
    </button>
  );
}
