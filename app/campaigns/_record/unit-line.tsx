import type { ChangeEvent, ReactNode } from "react";
import { UnitName } from "@/app/_time-conquistadors/names";
import { Checkbox, NumberField, Select } from "@/app/_ui/fields";
import { LIMITS } from "@/lib/battle/limits";
import { type Fate, FATE_NAMES } from "@/lib/rulesets/time-conquistadors/battle";
import type { Stock } from "@/lib/rulesets/time-conquistadors/stocks";
import { AMMUNITION } from "@/lib/rulesets/time-conquistadors/weapons";
import type { Line } from "./draft";

export function typedNumber(event: ChangeEvent<HTMLInputElement>): number | undefined {
  return event.target.value === "" ? undefined : event.target.valueAsNumber;
}

function stocksUsedBy({ profile }: Line): Stock[] {
  return [
    ...(profile.weapon ? [AMMUNITION[profile.weapon]] : []),
    ...(profile.arm === "vehicle" ? (["fuel"] as const) : []),
  ];
}

export function UnitLine({ line, onChange }: { line: Line; onChange(changes: Partial<Line>): void }): ReactNode {
  const { strength } = line.profile;
  const hitOptions = new Map(
    Array.from({ length: strength + 1 }, (_, hits) => [String(hits), `${hits} of ${strength}`]),
  );

  // Hits and state are kept in step, so the form cannot contradict itself.
  function setHits(hits: number): void {
    onChange({ hits, fate: hits === strength ? "eliminated" : line.fate === "eliminated" ? "standing" : line.fate });
  }

  function setFate(fate: Fate): void {
    onChange({ fate, hits: fate === "eliminated" ? strength : Math.min(line.hits, strength - 1) });
  }

  return (
    <li className="border-b border-line">
      <div role="group" aria-label={line.name} className="grid items-center gap-x-3 xl:grid-cols-[1fr_23rem]">
        <Checkbox checked={line.fought} onChange={() => onChange({ fought: !line.fought })}>
          <UnitName unit={line} />{" "}
          <span className="hint">{line.fought ? line.fresh && "newly raised" : "did not fight"}</span>
        </Checkbox>
        {line.fought && (
          <div className="grid grid-cols-[1.4fr_1.7fr_1fr_1fr] gap-1.5 pb-2 *:min-w-0 xl:pt-1 [&_.input]:px-1">
            <Select
              label="Hits taken"
              options={hitOptions}
              value={line.hits}
              onChange={(event) => setHits(Number(event.target.value))}
            />
            <Select
              label="Ended"
              options={FATE_NAMES}
              value={line.fate}
              onChange={(event) => setFate(event.target.value as Fate)}
            />
            {stocksUsedBy(line).map((stock) => (
              <NumberField
                key={stock}
                label={stock === "fuel" ? "Fuel" : "Ammo"}
                required={false}
                max={LIMITS.stock}
                defaultValue={line.spent[stock]}
                onChange={(event) => onChange({ spent: { ...line.spent, [stock]: typedNumber(event) } })}
              />
            ))}
          </div>
        )}
      </div>
    </li>
  );
}
