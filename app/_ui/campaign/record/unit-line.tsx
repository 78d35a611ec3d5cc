import { range, uniq } from "es-toolkit";
import type { ChangeEvent, ReactNode } from "react";
import { Clash, type DraftField } from "@/app/_ui/common/draft";
import { Checkbox, NumberField, Select } from "@/app/_ui/common/fields";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import type { Stock } from "@/lib/battle/schemas";
import { amountOf } from "@/lib/battle/stocks";
import type { Campaign } from "@/lib/campaign/campaign";
import { FATE_NAMES } from "@/lib/rulesets/time-conquistadors/battle";
import type { Fate } from "@/lib/rulesets/time-conquistadors/schemas";
import { ammunitionOf } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { counted } from "@/lib/util/words";
import { type FormLine, hitsAfter, type UnitInput } from "./battle-form";

function typedNumber(event: ChangeEvent<HTMLInputElement>): number | undefined {
  return event.target.value === "" ? undefined : event.target.valueAsNumber;
}

function stocksUsedBy(campaign: Campaign, { profile }: FormLine): Stock[] {
  return uniq([
    ...(profile.weapon ? [ammunitionOf(campaign, profile.weapon)] : []),
    ...(profile.arm === "vehicle" ? (["fuel"] as const) : []),
  ]);
}

/** By the hits that it ends with. The words count from those that it brought, which no battle takes away. */
function hitOptions(line: FormLine, saved: number): Map<string, string> {
  const { brought, profile } = line;
  const totals = range(profile.strength + 1);
  const words = (hits: number): string =>
    `${brought > 0 ? `${hits < brought ? "" : "+"}${hits - brought} = ` : ""}${hits} of ${profile.strength}`;
  return new Map(totals.filter((hits) => hits >= Math.min(brought, saved)).map((hits) => [String(hits), words(hits)]));
}

function remarksOn({ fought, fresh, hidden, brought, whyAbsent }: FormLine): string {
  if (!fought) return `${hidden ? "hidden, and " : ""}did not fight${whyAbsent ? `. ${whyAbsent}` : ""}`;
  return [
    fresh && "newly raised",
    hidden && "hidden: this shows it to the Republic",
    brought > 0 && `came with ${counted(brought, "hit")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function entryInWords(campaign: Campaign, line: FormLine, { fought, taken, fate, spent }: UnitInput): string {
  if (!fought) return "did not fight";
  const spending = stocksUsedBy(campaign, line).flatMap((stock) =>
    spent[stock] ? [amountOf(campaign, stock, spent[stock])] : [],
  );
  return [`took ${counted(taken, "hit")}`, FATE_NAMES[fate].toLowerCase(), ...spending].join(", ");
}

export function UnitLine({
  campaign,
  line,
  entry,
}: {
  campaign: Campaign;
  line: FormLine;
  entry: DraftField<UnitInput>;
}): ReactNode {
  const { brought, profile } = line;
  const change = (changes: Partial<UnitInput>): void => entry.set({ ...entry.value, ...changes });

  // Hits and state are kept in step. Eliminating a unit leaves its hits as entered, to come back to after a slip.
  function setHits(hits: number): void {
    if (hits === profile.strength) change({ fate: "eliminated" });
    else change({ taken: hits - brought, fate: line.fate === "eliminated" ? "standing" : line.fate });
  }

  function setFate(fate: Fate): void {
    const restored = fate === entry.saved.fate && fate === "eliminated";
    change({ fate, taken: restored ? entry.saved.taken : Math.min(line.taken, profile.strength - 1 - brought) });
  }

  return (
    <li className="border-b border-line">
      <div role="group" aria-label={line.name} className="grid items-center gap-x-3 xl:grid-cols-[1fr_24rem]">
        <Checkbox checked={line.fought} onChange={() => change({ fought: !line.fought })}>
          <UnitName unit={line} /> <span className="hint">{remarksOn(line)}</span>
        </Checkbox>
        {line.fought && (
          <div className="grid grid-cols-[2fr_1.9fr_1fr_1fr] gap-1.5 pb-2 *:min-w-0 xl:pt-1 [&_.input]:px-1">
            <Select
              label="Hits taken"
              options={hitOptions(line, brought + entry.saved.taken)}
              value={hitsAfter(line)}
              onChange={(event) => setHits(Number(event.target.value))}
            />
            <Select
              label="Ended"
              options={FATE_NAMES}
              value={line.fate}
              onChange={(event) => setFate(event.target.value as Fate)}
            />
            {stocksUsedBy(campaign, line).map((stock) => (
              <NumberField
                key={stock}
                label={stock === "fuel" ? "Fuel" : "Ammo"}
                required={false}
                max={LIMITS.stock}
                value={line.spent[stock] ?? ""}
                onChange={(event) => change({ spent: { ...line.spent, [stock]: typedNumber(event) } })}
              />
            ))}
          </div>
        )}
        <Clash field={entry} now={entryInWords(campaign, line, entry.saved)} />
      </div>
    </li>
  );
}
