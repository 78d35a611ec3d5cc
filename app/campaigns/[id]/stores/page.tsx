import { pick } from "es-toolkit";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { fightPage } from "@/app/_ui/campaign/paths";
import { StockGauges } from "@/app/_ui/campaign/stock-gauges";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { CommandButton } from "@/app/_ui/common/buttons";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import type { Stocks } from "@/lib/battle/schemas";
import {
  amountIn,
  describeAmounts,
  type HasStockList,
  isStandardStock,
  stockIds,
  stockName,
} from "@/lib/battle/stocks";
import { currentSupply, hasBegun } from "@/lib/campaign/campaign";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { entriesOf } from "@/lib/campaign/history/history";
import { ownedTypes } from "@/lib/campaign/roster/collection";
import { ledger } from "@/lib/campaign/stores/ledger";
import { suggestedCargo } from "@/lib/campaign/template/change-collection";
import { byId } from "@/lib/util/lists";
import { formatNumber, signed } from "@/lib/util/words";
import { AddStockForm } from "./add-stock-form";
import { StockCorrectionForm } from "./correction-form";

interface RowProps {
  game: HasStockList;
  stocks: Stocks;
  show(amount: number): string;
  className: string;
  children: ReactNode;
}

function Row({ game, stocks, show, className, children }: RowProps): ReactNode {
  return (
    <tr className={className}>
      <th scope="row" className="min-w-24 px-1.5 py-1 text-left [font-weight:inherit] wrap-anywhere">
        {children}
      </th>
      {stockIds(game).map((stock) => (
        <td key={stock} className="px-1.5 text-right tabular-nums">
          {show(amountIn(stocks, stock))}
        </td>
      ))}
    </tr>
  );
}

const unlessNothing = (amount: number): string => (amount === 0 ? "" : formatNumber(amount));
const asChange = (amount: number): string => (amount === 0 ? "" : signed(amount));

function LedgerTable({ visit: { campaign, history, home } }: { visit: CampaignVisit }): ReactNode {
  const fights = [...fightsOf(campaign), ...campaign.openFights];
  const entries = ledger(campaign, entriesOf(history));
  const game = { stockList: campaign.stockList.filter(({ id }) => entries.some(({ change }) => change[id])) };
  return (
    <table className="w-full max-sm:text-sm">
      <thead>
        <tr className="align-bottom text-xs text-muted sm:text-sm">
          <th scope="col" className="px-1.5 text-left font-normal">
            Entry
          </th>
          {game.stockList.map(({ id: stock, name }) => (
            <th key={stock} scope="col" className="w-1/8 px-1.5 text-right font-normal">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {entries.map(({ title, fightId, change, byUnit, balance }, index) => (
        <tbody key={index} className="border-t border-muted">
          <Row game={game} stocks={change} show={asChange} className="font-semibold">
            {fightId ? (
              <Link href={fightPage(home, byId(fights, fightId))} prefetch={false} className="link">
                {title}
              </Link>
            ) : (
              title
            )}
          </Row>
          {byUnit.map(({ name, spent }, order) => (
            <Row
              game={game}
              key={order}
              stocks={spent}
              show={unlessNothing}
              className="border-t border-well text-sm *:first:pl-4"
            >
              {name}
            </Row>
          ))}
          {index > 0 && (
            <Row game={game} stocks={balance} show={formatNumber} className="bg-card">
              Left
            </Row>
          )}
        </tbody>
      ))}
    </table>
  );
}

/** CO-2, CO-5: what the GM can still change before the first fight. */
function CargoTools({ visit: { campaign, home } }: { visit: CampaignVisit }): ReactNode {
  const suggested = suggestedCargo(campaign);
  const differs = Object.entries(suggested).some(([stock, amount]) => campaign.rules.stocks[stock] !== amount);
  return (
    <div className="mt-4 space-y-2 border-t border-line pt-3">
      <p className="hint">
        {differs && `For this starting force, we suggest ${describeAmounts(campaign, suggested)}. `}
        Until the first battle, you can set the cargo in{" "}
        <Link href={`${home}/rules/edit`} prefetch={false} className="link">
          the house rules
        </Link>
        .
      </p>
      <div className="flex flex-wrap gap-2">
        {differs && (
          <CommandButton sends={{ type: "changeRules", rules: { stocks: suggested } }}>
            Use the suggested cargo
          </CommandButton>
        )}
        {campaign.stockList
          .filter(({ id }) => !isStandardStock(id))
          .map(({ id }) => (
            <CommandButton key={id} className="button-quiet" sends={{ type: "removeStock", stock: id }}>
              Remove the {stockName(campaign, id)}
            </CommandButton>
          ))}
      </div>
    </div>
  );
}

export const metadata: Metadata = { title: "Stores" };

export default async function Stores(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const canChangeStocks = visit.isGm && !hasBegun(campaign);
  return (
    <Frame visit={visit} tab="Stores">
      <PageTitle above={campaign.name} title="Stores">
        <a href={`${visit.seat.api}/ledger.csv`} download className="button button-quiet">
          Download CSV
        </a>
        {canChangeStocks && (
          <Dialog opener="Add a stock" title="Add a stock">
            <AddStockForm
              weaponClasses={campaign.weaponClasses}
              types={ownedTypes(campaign).filter(({ weapon }) => weapon)}
            />
          </Dialog>
        )}
        {visit.isGm && (
          <Dialog opener="Correct a stock" title="Correct a stock">
            <StockCorrectionForm stores={pick(currentSupply(campaign), ["stockList", "stocks"])} />
          </Dialog>
        )}
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 lg:grid-cols-[1fr_2fr]">
        <Section title="In hand" aside="never replaced">
          <StockGauges campaign={campaign} className="space-y-3" />
          {canChangeStocks && <CargoTools visit={visit} />}
        </Section>
        <Section title="Ledger" aside="every point, by battle and unit">
          <div role="group" aria-label="The ledger’s table" tabIndex={0} className="overflow-x-auto">
            <LedgerTable visit={visit} />
          </div>
        </Section>
      </div>
    </Frame>
  );
}
