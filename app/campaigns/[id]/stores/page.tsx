import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { stocksToday } from "@/lib/campaign/campaign";
import { entriesOf } from "@/lib/campaign/history/history";
import { ledger } from "@/lib/campaign/stores/ledger";
import { StockCorrectionForm } from "./correction-form";
import { LedgerTable } from "./ledger-table";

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
            <StockCorrectionForm stocks={stocksToday(campaign)} />
          </Dialog>
        )}
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-[1fr_2fr]">
        <Section title="In hand" aside="never replaced">
          <StockGauges campaign={campaign} className="space-y-3" />
        </Section>
        <Section title="Ledger" aside="every point, by battle and unit">
          <LedgerTable home={visit.home} entries={ledger(campaign, entriesOf(visit.history))} />
        </Section>
      </div>
    </Frame>
  );
}
