import Link from "next/link";
import type { ReactNode } from "react";
import type { Stocks } from "@/lib/battle/schemas";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import type { LedgerEntry } from "@/lib/campaign/stores/ledger";
import { figure, signed } from "@/lib/util/words";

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

const unlessNothing = (amount: number): string => (amount === 0 ? "" : figure(amount));
const asChange = (amount: number): string => (amount === 0 ? "" : signed(amount));

export function LedgerTable({ home, entries }: { home: string; entries: readonly LedgerEntry[] }): ReactNode {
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
      {entries.map(({ title, page, change, byUnit, balance }, index) => (
        <tbody key={index} className="border-t border-muted">
          <Row stocks={change} show={asChange} className="font-semibold">
            {page ? (
              <Link href={home + page} prefetch={false} className="link">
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
            <Row stocks={balance} show={figure} className="bg-card">
              Left
            </Row>
          )}
        </tbody>
      ))}
    </table>
  );
}
