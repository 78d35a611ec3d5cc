import type { ComponentProps, ReactNode } from "react";
import { type Draft, type DraftField, useFormDraft } from "@/app/_ui/common/draft";
import { cellAt } from "@/lib/battle/sheet";
import type { HouseRules } from "@/lib/campaign/schemas";
import { type Preset, PRESETS, presetValues } from "@/lib/campaign/template/presets";
import { HouseRuleFields } from "./house-rule-fields";

/** Types a preset's figures into a form that began from `rules`. */
export function fillInPreset(draft: Draft, rules: HouseRules, preset: Preset): void {
  const fieldAt = (path: string): DraftField<string> => draft.field(path, String(cellAt(rules, path)));
  for (const [path, figure] of presetValues(preset, (path) => Number(fieldAt(path).value))) {
    fieldAt(path).set(String(figure));
  }
}

/** The house rules' fields, under buttons that fill them in. */
export function PresetRuleFields(fields: ComponentProps<typeof HouseRuleFields>): ReactNode {
  const draft = useFormDraft();
  return (
    <>
      <div role="group" aria-label="Fill in a preset" className="flex flex-wrap items-center gap-2">
        <span className="text-sm font-semibold">Fill in the numbers for the Republic:</span>
        {(Object.keys(PRESETS) as Preset[]).map((preset) => (
          <button key={preset} type="button" className="chip" onClick={() => fillInPreset(draft, fields.rules, preset)}>
            {PRESETS[preset].name}
          </button>
        ))}
      </div>
      <div className="gap-10 md:columns-2 xl:columns-3">
        <HouseRuleFields {...fields} />
      </div>
    </>
  );
}
