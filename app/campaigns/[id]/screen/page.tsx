import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { LatestDraw } from "@/app/_ui/battle/battle-log";
import { BattleScreen } from "@/app/_ui/battle/battle-screen";
import { BagOfCounters } from "@/app/_ui/battle/counters";
import { StocksStrip } from "@/app/_ui/battle/gauges";
import { ordersStatus } from "@/app/_ui/campaign/orders-status";
import { RevealedOrders } from "@/app/_ui/campaign/revealed-orders";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { CommandsProvider } from "@/app/_ui/common/commands";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { SPECTATOR } from "@/lib/battle/battle";
import { replayBattle, type Report } from "@/lib/battle/report";
import {
  battleTitle,
  type Campaign,
  currentSupply,
  isEpisode,
  openBattle,
  rulesInForce,
  withFightFirst,
} from "@/lib/campaign/campaign";
import { currentBags, currentDeployment } from "@/lib/campaign/fights/deployment";
import { fightsOf, fightTitle, fightVerdict } from "@/lib/campaign/fights/fights";
import { stepEnvelope } from "@/lib/campaign/fights/playing";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { hasMoreToFight, verdictHeadline, verdictOf } from "@/lib/campaign/map/verdict";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import { seenBy } from "@/lib/campaign/secrets";
import { phaseName } from "@/lib/rulesets/time-conquistadors/battle";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal, describeScore } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { carriedStores } from "@/lib/rulesets/time-conquistadors/supply";
import { formatNumber } from "@/lib/util/words";

export const metadata: Metadata = { title: "Big screen" };

function headingOf(campaign: Campaign): string {
  const [fight] = campaign.openFights;
  if (fight && isEpisode(fight)) return `${fight.name} · turn ${fight.state.turn}`;
  if (fight) return `${battleTitle(fight)} · turn ${fight.state.turn} · ${phaseName(fight.state)}`;
  const verdict = verdictOf(campaign);
  if (verdict) return verdictHeadline(verdict);
  const last = fightsOf(campaign).at(-1);
  return last ? `${fightTitle(last)} · ${fightVerdict(last)}` : "The landing";
}

/** The latest step that drew or rolled, in the fight under way or else the last one. */
function lastDraw(campaign: Campaign, events: readonly CampaignEvent[]): Report | undefined {
  const fight = campaign.openFights[0] ?? fightsOf(campaign).at(-1);
  const recording = fight && fightRecordings(campaign, events).get(fight.id);
  const story = recording && replayBattle(recording.ruleset, recording);
  return story?.log.findLast(({ draws, lines }) => draws.length > 0 || lines.some((line) => typeof line !== "string"));
}

function Bags({ campaign }: { campaign: Campaign }): ReactNode {
  const bags = currentBags(campaign);
  const { number, town, marchSpent, stocks } = currentDeployment(campaign);
  return (
    <>
      <div className="grid gap-x-10 gap-y-3 sm:grid-cols-2">
        {SIDES.map((side) => (
          <div key={side} className="space-y-1.5">
            <h2 className="flex flex-wrap items-baseline justify-between gap-x-3 text-xl">
              <SideName side={side} />{" "}
              <span className="display text-3xl">
                {bags[side].white} white · {bags[side].black} black
              </span>
            </h2>
            <BagOfCounters bag={bags[side]} usual={rulesInForce(campaign).bags[side]} />
          </div>
        ))}
      </div>
      {!openBattle(campaign) && (
        <p className="hint">
          The bags for battle {number}.{" "}
          {marchSpent.fuel > 0 && `The march to ${town} will leave ${formatNumber(stocks.fuel)} fuel.`}
        </p>
      )}
    </>
  );
}

function Goal({ campaign }: { campaign: Campaign }): ReactNode {
  const battle = openBattle(campaign)?.state;
  if (!battle?.mission) return null;
  return (
    <p className="flex flex-wrap items-baseline justify-between gap-x-6">
      <span>
        <b className="font-semibold">{battle.mission.name}.</b> {describeGoal(battle)}
      </span>{" "}
      <span className="display text-2xl leading-none">{describeScore(battle)}</span>
    </p>
  );
}

/** Between battles the room watches for the orders. */
function Orders({ campaign }: { campaign: Campaign }): ReactNode {
  if (campaign.openFights.length > 0) return null;
  return (
    <>
      <p className="text-xl empty:hidden">{ordersStatus(campaign)}</p>
      <RevealedOrders campaign={campaign} className="sm:grid-cols-2" />
    </>
  );
}

function OtherTables({ campaign: { openFights }, home }: { campaign: Campaign; home: string }): ReactNode {
  return openFights.slice(1).map((fight) => (
    <Link key={fight.id} href={`${home}/screen?table=${fight.id}`} prefetch={false} className="link hint">
      Show {fightTitle(fight)}, turn {fight.state.turn}
    </Link>
  ));
}

export default async function BigScreen(
  props: CampaignPage & { searchParams: Promise<{ table?: string }> },
): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  // The whole room sees this, whoever opened it.
  const campaign = withFightFirst(seenBy(visit.campaign, SPECTATOR), (await props.searchParams).table);
  const [fight] = campaign.openFights;
  const links = (
    <>
      <OtherTables campaign={campaign} home={visit.home} />
      <Link href={visit.home} prefetch={false} className="link hint">
        {campaign.name}
      </Link>
    </>
  );
  if (fight?.state.screen)
    return (
      <CommandsProvider seat={visit.seat} fight={visit.viewOfFight(fight.id)}>
        <main className="big-screen big-table p-5">
          <BattleScreen key={fight.id} title={fightTitle(fight)} commandFields={stepEnvelope(fight)} isForTheRoom>
            <div className="flex flex-wrap gap-x-6">{links}</div>
          </BattleScreen>
        </main>
      </CommandsProvider>
    );
  const draw = lastDraw(campaign, visit.steps.flat());
  return (
    <CommandsProvider seat={visit.seat}>
      <main className="big-screen flex min-h-dvh flex-col gap-3 p-5">
        <h1 className="display border-b-2 border-ink pb-1 text-3xl leading-none">{headingOf(campaign)}</h1>
        <Goal campaign={campaign} />
        <Orders campaign={campaign} />
        {hasMoreToFight(campaign) ? (
          <Bags campaign={campaign} />
        ) : (
          <p className="text-xl">{verdictOf(campaign)?.why}</p>
        )}
        <section aria-label="The last draw" aria-live="polite" className="card grid grow place-content-center p-3">
          {draw ? (
            <LatestDraw key={JSON.stringify(draw)} report={draw} />
          ) : (
            <p className="text-muted">
              {hasMoreToFight(campaign) ? "The next draw will show here." : "The campaign is over."}
            </p>
          )}
        </section>
        <div className="flex flex-wrap items-center justify-between gap-x-6 *:mb-0">
          <StocksStrip stores={carriedStores(openBattle(campaign)?.state ?? currentSupply(campaign))} />
          {links}
        </div>
      </main>
    </CommandsProvider>
  );
}
