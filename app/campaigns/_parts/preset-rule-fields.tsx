import { type ComponentProps, type ReactNode, useState } from "react";
import { type Preset, PRESETS, presetRules } from "@/lib/campaign/presets";
import { HouseRuleFields } from "./house-rule-fields";

/** The house rules' fields, under buttons that fill them in. */
export function PresetRuleFields({ rules, types, cargoFixed }: ComponentProps<typeof HouseRuleFields>): ReactNode {
  const asTheyStand = JSON.stringify(rules);
  const [filled, fill] = useState<{ preset?: Preset; presses: number; over: string }>({ presses: 0, over: "" });
  // The fields start afresh when the rules themselves change, as on an undo, and at no other change.
  const preset = filled.over === asTheyStand ? filled.preset : undefined;
  const shown = preset ? { ...presetRules(preset), ...(cargoFixed && { stocks: rules.stocks }) } : rules;
  return (
    <>
      <div role="group" aria-label="Fill in a preset" className="flex flex-wrap items-center gap-2">
        <span className="text-sm font-semibold">Fill in the numbers for the Republic:</span>
        {(Object.keys(PRESETS) as Preset[]).map((one) => (
          <button
            key={one}
            type="button"
            className="chip"
            onClick={() => fill({ preset: one, presses: filled.presses + 1, over: asTheyStand })}
          >
            {PRESETS[one].name}
          </button>
        ))}
      </div>
      <div key={filled.presses + asTheyStand} className="gap-10 md:columns-2 xl:columns-3">
        <HouseRuleFields rules={shown} types={types} cargoFixed={cargoFixed} />
      </div>
    </>
  );
}
