import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { fightPage } from "@/app/_ui/campaign/paths";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import type { Stocks } from "@/lib/battle/schemas";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { currentStocks } from "@/lib/campaign/campaign";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { entriesOf } from "@/lib/campaign/history/history";
import { ledger } from "@/lib/campaign/stores/ledger";
import { byId } from "@/lib/util/lists";
import { formatNumber, signed } from "@/lib/util/words";
import { StockCorrectionForm } from "./correction-form";

interface RowProps {
  stocks: Stocks;
  show(amount: number): string;
  className: string;
  children: ReactNode;
}

function Row({ stocks, show, className, children }: RowProps): ReactNode {
  return (
    <tr className={className}>
      <th scope="row" className="px-1.5 py-1 text-left [font-weight:inherit] wrap-anywhere">
        {children}
      </th>
      {STOCKS.map((stock) => (
        <td key={stock} className="px-1.5 text-right tabular-nums">
          {show(stocks[stock])}
        </td>
      ))}
    </tr>
  );
}

const unlessNothing = (amount: number): string => (amount === 0 ? "" : formatNumber(amount));
const asChange = (amount: number): string => (amount === 0 ? "" : signed(amount));

function LedgerTable({ visit: { campaign, history, home } }: { visit: CampaignVisit }): ReactNode {
  const fights = [...fightsOf(campaign), ...campaign.openFights];
  return (
    <table className="w-full max-sm:text-sm">
      <thead>
        <tr className="align-bottom text-xs text-muted sm:text-sm">
          <th scope="col" className="px-1.5 text-left font-normal">
            Entry
          </th>
          {STOCKS.map((stock) => (
            <th key={stock} scope="col" className="w-1/8 px-1.5 text-right font-normal">
              {STOCK_NAMES[stock]}
            </th>
          ))}
        </tr>
      </thead>
      {ledger(campaign, entriesOf(history)).map(({ title, fightId, change, byUnit, balance }, index) => (
        <tbody key={index} className="border-t border-muted">
          <Row stocks={change} show={asChange} className="font-semibold">
            {fightId ? (
              <Link href={fightPage(home, byId(fights, fightId))} prefetch={false} className="link">
                {title}
              </Link>
            ) : (
              title
            )}
          </Row>
          {byUnit.map(({ name, spent }, order) => (
            <Row key={order} stocks={spent} show={unlessNothing} className="border-t border-well text-sm *:first:pl-4">
              {name}
            </Row>
          ))}
          {index > 0 && (
            <Row stocks={balance} show={formatNumber} className="bg-card">
              Left
            </Row>
          )}
        </tbody>
      ))}
    </table>
  );
}

export const metadata: Metadata = { title: "Stores" };

export default async function Stores(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  return (
    <Frame visit={visit} tab="Stores">
      <PageTitle above={campaign.name} title="Stores">
        <a href={`${visit.seat.api}/ledger.csv`} download className="button button-quiet">
          Download CSV
        </a>
        {visit.isGm && (
          <Dialog opener="Correct a stock" title="Correct a stock">
            <StockCorrectionForm stocks={currentStocks(campaign)} />
          </Dialog>
        )}
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-[1fr_2fr]">
        <Section title="In hand" aside="never replaced">
          <StockGauges campaign={campaign} className="space-y-3" />
        </Section>
        <Section title="Ledger" aside="every point, by battle and unit">
          <LedgerTable visit={visit} />
        </Section>
      </div>
    </Frame>
  );
}
