import type { ReactNode } from "react";
import { Field, NumberField, numberIn, textIn } from "@/app/_ui/common/fields";
import { cellsIn, SheetInputs } from "@/app/_ui/common/sheet-fields";
import type { StockDetails } from "@/lib/battle/schemas";
import { STANDARD_STOCKS } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/schemas";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { BattleRules } from "@/lib/rulesets/time-conquistadors/schemas";
import { BATTLE_OPTIONS } from "@/lib/rulesets/time-conquistadors/tables";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";

export function FieldGroup({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="mb-6 min-w-0 break-inside-avoid">
      <legend className="display mb-3 w-full border-b-2 border-ink pb-1 text-xl tracking-wide">{title}</legend>
      {note && <p className="hint mb-2">{note}</p>}
      <div className="grid grid-cols-2 gap-3">{children}</div>
    </fieldset>
  );
}

export function BagFields({ name, label, bag }: { name: string; label: string; bag: Bag }): ReactNode {
  return (["white", "black"] as const).map((colour) => (
    <NumberField
      key={colour}
      label={`${label}: ${colour}`}
      name={`${name}.${colour}`}
      max={LIMITS.countersOfAColour}
      defaultValue={bag[colour]}
    />
  ));
}

export function bagIn(form: FormData, name: string): Partial<Bag> {
  return { white: numberIn(form, `${name}.white`), black: numberIn(form, `${name}.black`) };
}

interface Props {
  rules: BattleRules;
  stockList?: readonly StockDetails[];
  cargoFixed?: boolean;
  /** A campaign's own settings about shock. */
  moreShock?: ReactNode;
}

export function BattleRuleFields({ rules, stockList = STANDARD_STOCKS, cargoFixed, moreShock }: Props): ReactNode {
  return (
    <>
      <FieldGroup title="The bags">
        {SIDES.map((side) => (
          <BagFields key={side} name={`bags.${side}`} label={SIDE_TITLES[side]} bag={rules.bags[side]} />
        ))}
      </FieldGroup>
      <FieldGroup
        title="The cargo"
        note={cargoFixed ? "Fixed since the first battle began. Correct a stock on the Stores page." : undefined}
      >
        {stockList.map(({ id: stock, name }) => (
          <NumberField
            key={stock}
            label={name}
            name={`stocks.${stock}`}
            max={LIMITS.stock}
            defaultValue={rules.stocks[stock]}
            disabled={cargoFixed}
          />
        ))}
      </FieldGroup>
      <FieldGroup title="Shock">
        <div className="col-span-full">
          <Field
            label="Blacks added, battle by battle"
            hint="the last repeats"
            name="shock"
            defaultValue={rules.shock.join(", ")}
            required
            pattern="[ ,;]*(\d+[ ,;]+)*\d+[ ,;]*"
            title="Whole numbers, with commas between them"
          />
        </div>
        <SheetInputs sheet={BATTLE_OPTIONS} values={rules} row="Shock" />
        {moreShock}
      </FieldGroup>
      {["Supply", "Combat"].map((group) => (
        <FieldGroup key={group} title={group}>
          <SheetInputs sheet={BATTLE_OPTIONS} values={rules} row={group} />
        </FieldGroup>
      ))}
    </>
  );
}

export function battleRulesIn(form: FormData): object {
  const stocks = [...form.keys()].flatMap((name) => name.match(/^stocks\.(.+)/)?.[1] ?? []);
  return {
    ...cellsIn(form, BATTLE_OPTIONS),
    bags: recordOf(SIDES, (side) => bagIn(form, `bags.${side}`)),
    stocks: recordOf(stocks, (stock) => numberIn(form, `stocks.${stock}`)),
    shock: textIn(form, "shock")?.match(/\d+/g)?.map(Number),
  };
}

/** Folded away, since most people take the rules as they come. It opens if a field in it is wrong. */
export function FoldedRules({ children }: { children: ReactNode }): ReactNode {
  return (
    <details onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary className="disclosure">Change the house rules first</summary>
      <div className="@container pt-3">
        <div className="gap-10 @2xl:columns-2 @5xl:columns-3">{children}</div>
      </div>
    </details>
  );
}
