import Link from "next/link";
import type { ReactNode } from "react";
import { isEpisode, type OpenFight } from "@/lib/campaign/campaign";
import { nextNumber } from "@/lib/campaign/fights/next-battle";
import { seatingOf } from "@/lib/campaign/fights/playing";
import { whyNoSplit } from "@/lib/campaign/fights/tables";
import { honoursToGive } from "@/lib/campaign/interval/honours";
import { openInterval } from "@/lib/campaign/interval/interval";
import { currentPlan } from "@/lib/campaign/map/march";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { intervalStep, isAwaitedIn, owesAnAnswer, owesATown, picksTheTown } from "@/lib/campaign/waiting";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { fightPage } from "./paths";
import type { CampaignVisit } from "./visit";

function Step({ href, main, children }: { href: string; main: boolean; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className={`button text-xl ${main ? "button-main max-sm:order-first max-sm:w-full" : ""}`}
    >
      {children}
    </Link>
  );
}

function ToTheTables({ visit: { campaign, home, seat } }: { visit: CampaignVisit }): ReactNode {
  const { openFights } = campaign;
  const nameOf = (fight: OpenFight): string =>
    openFights.length === 1 ? "the table" : isEpisode(fight) ? fight.name : (fight.town ?? `battle ${fight.number}`);
  const own = openFights.filter((fight) => seatingOf(campaign, fight).players.some(({ id }) => id === seat.player?.id));
  return openFights.map((fight) => (
    <Step key={fight.id} href={fightPage(home, fight)} main={own.length === 0 || own.includes(fight)}>
      To {nameOf(fight)}:{" "}
      {isAwaitedIn(campaign, fight, seat.role, seat.player?.id) ? "your move" : `turn ${fight.state.turn}`}
    </Step>
  ));
}

function PlayersStep({ visit: { campaign, home }, side }: { visit: CampaignVisit; side: Side }): ReactNode {
  const between = intervalStep(campaign, [side]);
  const [isChoosing, isUndecided] = [picksTheTown(campaign, side), owesATown(campaign, side)];
  const step = between ?? (!isUndecided && honoursToGive(campaign, side).length > 0 && "Honour a unit");
  const hasOffers = owesAnAnswer(campaign, side);
  return (
    <>
      {isChoosing && (
        <Step href={`${home}#map`} main={isUndecided && !step}>
          {currentPlan(campaign) ? "See your march" : "Pick the next town"}
        </Step>
      )}
      {hasOffers && (
        <Step href={`${home}#what-next`} main={!step && !isUndecided}>
          Answer the offers
        </Step>
      )}
      {step && (
        <Step href={`${home}/between`} main>
          {step}
        </Step>
      )}
    </>
  );
}

function GmsStep({ visit: { campaign, home } }: { visit: CampaignVisit }): ReactNode {
  const over = verdictOf(campaign) !== null;
  // Once the orders are revealed, the GM's next job is the battle.
  const between = !over && openInterval(campaign) && intervalStep(campaign, SIDES);
  return (
    <>
      <Step href={`${home}/battles/record`} main={false}>
        Record a result
      </Step>
      <Step href={`${home}/battles/new`} main={!over && !between}>
        {over ? "Play on" : `Fight battle ${nextNumber(campaign)}`}
      </Step>
      {(over || between) && (
        <Step href={`${home}/${over ? "chronicle" : "between"}`} main>
          {over ? "Read the chronicle" : between}
        </Step>
      )}
    </>
  );
}

/** The one main button: into the battle under way, to what waits for this seat, or on to the next battle. */
export function NextStep({ visit }: { visit: CampaignVisit }): ReactNode {
  const side = SIDES.find((one) => one === visit.seat.role);
  if (visit.campaign.openFights.length > 0) return <ToTheTables visit={visit} />;
  return visit.isGm ? <GmsStep visit={visit} /> : side && <PlayersStep visit={visit} side={side} />;
}

/** The rarer ways on, as plain links. `children` are the page's own. */
export function OtherSteps({
  visit: { campaign, home, isGm },
  children,
}: {
  visit: CampaignVisit;
  children?: ReactNode;
}): ReactNode {
  const mayBegin = isGm && campaign.openFights.length === 0;
  return (
    <div className="flex flex-wrap items-center empty:hidden max-sm:order-last max-sm:-my-2 max-sm:w-full max-sm:justify-center">
      {children}
      {mayBegin && (
        <Link href={`${home}/episodes/new`} prefetch={false} className="button button-quiet">
          Play another game
        </Link>
      )}
      {mayBegin && !whyNoSplit(campaign, 1) && (
        <Link href={`${home}/battles/split`} prefetch={false} className="button button-quiet">
          Two tables
        </Link>
      )}
    </div>
  );
}
