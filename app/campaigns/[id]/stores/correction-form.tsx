"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Choice, Field, NumberField, numberIn, Select, textIn } from "@/app/_ui/common/fields";
import { amountIn, type HasStocks } from "@/lib/battle/stocks";
import { LIMITS } from "@/lib/util/limits";
import { formatNumber } from "@/lib/util/words";

function read(form: FormData): object {
  const change = (numberIn(form, "amount") ?? 0) * (textIn(form, "way") === "remove" ? -1 : 1);
  return { type: "correctStock", stock: textIn(form, "stock"), change, reason: textIn(form, "reason") };
}

export function StockCorrectionForm({ stores: { stockList, stocks } }: { stores: HasStocks }): ReactNode {
  return (
    <CommandForm submit="Enter it in the ledger" read={read} options={{ anyVersion: true }}>
      <Select
        label="Stock"
        name="stock"
        options={
          new Map(stockList.map(({ id, name }) => [id, `${name} (${formatNumber(amountIn(stocks, id))} in hand)`]))
        }
      />
      <Choice legend="Which way" name="way" options={{ remove: "Remove", add: "Add" }} />
      <NumberField label="Amount" name="amount" min={1} max={LIMITS.stock} />
      <Field label="Reason" hint="everyone can read it" name="reason" maxLength={LIMITS.reason} required />
    </CommandForm>
  );
}
