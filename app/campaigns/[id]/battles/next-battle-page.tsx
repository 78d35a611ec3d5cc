import Link from "next/link";
import { redirect } from "next/navigation";
import { Fragment, type ReactNode } from "react";
import { LapsingEvents, RippleOffers } from "@/app/_ui/campaign/event-card";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { ordersStatus, RevealButton } from "@/app/_ui/campaign/orders-status";
import { type BesidePage, openFightPage } from "@/app/_ui/campaign/paths";
import { RevealedOrders } from "@/app/_ui/campaign/revealed-orders";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { nextDay, nextNumber } from "@/lib/campaign/fights/next-battle";
import { atOneTable, whyNoOtherTable } from "@/lib/campaign/fights/tables";
import { isBattleUnderWay } from "@/lib/campaign/interval/interval";
import { areOrdersPending } from "@/lib/campaign/interval/order-choices";
import { freeStocks } from "@/lib/campaign/stores/shares";
import { MoveStores } from "../_war-room/tables";
import { SameBattle } from "./same-battle";

/** BB-2: in place of a form whose figures the orders would change. */
export function OrdersFirst({ visit: { campaign, home } }: { visit: CampaignVisit }): ReactNode {
  return (
    <div className="max-w-xl space-y-4">
      <Notice>
        The orders come first, since they can change the armies, the bags and the mission. {ordersStatus(campaign)} An
        order that is not given before they are revealed is lost.
      </Notice>
      <div className="flex flex-wrap gap-3">
        <RevealButton className="button-main" />
        <Link href={`${home}/between`} prefetch={false} className="button">
          Give the orders
        </Link>
      </div>
    </div>
  );
}

/** A battle takes all the stores unless it is told otherwise, which leaves a second table nothing. */
function EmptyCamp({ campaign }: { campaign: Campaign }): ReactNode {
  if (campaign.openFights.length === 0 || Object.values(freeStocks(campaign)).some(Boolean)) return null;
  return (
    <div className="mb-6 space-y-2">
      <Notice>The fight under way holds all the stores. Move some to the camp, or this table will have none.</Notice>
      <MoveStores campaign={campaign} className="button-main" />
    </div>
  );
}

interface Props {
  visit: CampaignVisit;
  page: BesidePage;
  verb: "Set up" | "Record";
  children: ReactNode;
}

/** The GM's form for the next battle. While a fight is on the table, that is shown instead, unless this is to go beside it. */
export async function NextBattlePage({ visit, page, verb, children }: Props): Promise<ReactNode> {
  const { campaign, home } = visit;
  const table = await openFightPage(home, campaign, page);
  if (table) redirect(table);
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  // BB-9: a recorded battle ends at once, and so comes before those under way.
  const number = nextNumber(verb === "Record" ? campaign : atOneTable(campaign));
  const whyNot = whyNoOtherTable(campaign, true);
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={`${campaign.name} · ${campaignDate(nextDay(campaign))}`} title={`${verb} battle ${number}`} />
      {whyNot ? (
        <Notice>{whyNot.detail}</Notice>
      ) : (
        <SameBattle number={nextNumber(campaign)}>
          {areOrdersPending(campaign) ? (
            <OrdersFirst visit={visit} />
          ) : (
            <>
              {verb === "Set up" && <EmptyCamp campaign={campaign} />}
              <LapsingEvents visit={visit} />
              <RippleOffers visit={visit} />
              {!isBattleUnderWay(campaign) && <RevealedOrders campaign={campaign} className="mb-6 sm:grid-cols-2" />}
              <Fragment key={nextNumber(campaign)}>{children}</Fragment>
            </>
          )}
        </SameBattle>
      )}
    </Frame>
  );
}
