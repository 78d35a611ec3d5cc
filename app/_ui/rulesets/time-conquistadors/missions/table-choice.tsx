import type { ReactNode } from "react";
import { Field, Select } from "@/app/_ui/common/fields";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import { TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import {
  describeLength,
  type LengthUnit,
  PER_INCH,
  TABLE_SIDE,
  type TableSize,
  typedSize,
} from "@/lib/rulesets/time-conquistadors/missions/measure";

const TABLE_NAMES = { usual: "4 × 4 feet", small: "3 × 3 feet", large: "6 × 4 feet", own: "Another size" };
const SIZES = { usual: TABLE, small: { width: 36, depth: 36 }, large: { width: 72, depth: 48 } };
const UNIT_NAMES: Record<LengthUnit, string> = { inches: "Inches", centimetres: "Centimetres" };

interface TableChoice {
  table: keyof typeof TABLE_NAMES;
  unit: LengthUnit;
  /** Of the club's own table, as typed. */
  width: string;
  depth: string;
}

const USUAL: TableChoice = { table: "usual", unit: "inches", width: "60", depth: "48" };

function useTableChoice(): [TableChoice, (change: Partial<TableChoice>) => void] {
  const [stored, store] = useStoredValue<TableChoice>("real table");
  const choice = stored ?? USUAL;
  return [choice, (change) => store({ ...choice, ...change })];
}

/** The table that this browser's user plays on. */
export function useRealTable(): { size: TableSize; unit: LengthUnit } {
  const [{ table, unit, width, depth }] = useTableChoice();
  return { size: table === "own" ? (typedSize(width, depth, unit) ?? TABLE) : SIZES[table], unit };
}

/** It names no form, so that Enter in these fields does not send the one that the plan stands in. */
const NO_FORM = "none";

export function TableChoiceFields(): ReactNode {
  const [choice, change] = useTableChoice();
  const { table, unit, width, depth } = choice;

  function changeUnit(to: LengthUnit): void {
    const size = typedSize(width, depth, unit);
    const typed = (inches: number): string => String(Math.round(inches * PER_INCH[to] * 10) / 10);
    change({ unit: to, ...(size && { width: typed(size.width), depth: typed(size.depth) }) });
  }

  return (
    <div className="grid max-w-md grid-cols-2 gap-2 print:hidden">
      <Select
        label="Your table"
        form={NO_FORM}
        options={TABLE_NAMES}
        value={table}
        onChange={({ target }) => change({ table: target.value as TableChoice["table"] })}
      />
      <Select
        label="Measured in"
        form={NO_FORM}
        options={UNIT_NAMES}
        value={unit}
        onChange={({ target }) => changeUnit(target.value as LengthUnit)}
      />
      {table === "own" &&
        (["width", "depth"] as const).map((side) => (
          <Field
            key={side}
            label={side === "width" ? "West to east" : "North to south"}
            form={NO_FORM}
            inputMode="decimal"
            maxLength={6}
            value={choice[side]}
            onChange={({ target }) => change({ [side]: target.value })}
          />
        ))}
      {table === "own" && !typedSize(width, depth, unit) && (
        <p role="status" className="col-span-full text-sm font-semibold">
          Give two lengths from {describeLength(TABLE_SIDE.least, unit)} to {describeLength(TABLE_SIDE.most, unit)}.
          Until then the plan is for {TABLE_NAMES.usual}.
        </p>
      )}
    </div>
  );
}
