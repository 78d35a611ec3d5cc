import type { ReactNode } from "react";
import { useFormDraft } from "@/app/_ui/common/draft";
import { Clash } from "@/app/_ui/common/draft-form";
import { Checkbox, optionsOf, Select } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/names";
import { recruitableTypes } from "@/lib/campaign/fights/episodes/stakes";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { byId, toggled } from "@/lib/util/lists";
import { listed } from "@/lib/util/words";
import { couldDefect, type FormLine, type NamedRecruits } from "./battle-form";

interface RecruitProps {
  types: readonly UnitType[];
  lines: readonly FormLine[];
  saved: NamedRecruits | null;
  /** Those who have joined so far, to start the list from. */
  joined?: NamedRecruits;
}

const NOBODY: NamedRecruits = { locals: [], defectorIds: [] };

export function RecruitFields({ types, lines, saved, joined = NOBODY }: RecruitProps): ReactNode {
  const draft = useFormDraft();
  const field = draft.field("recruits", saved);
  const { value: recruits, set: onChange } = field;
  // Unticking the box keeps the list, to come back to.
  const unticked = draft.field<NamedRecruits | null>("untickedRecruits", null);

  function toggle(): void {
    onChange(recruits ? null : (unticked.value ?? joined));
    unticked.set(recruits);
  }

  function inWords({ locals, defectorIds }: NamedRecruits): string {
    const defectors = lines.filter(({ id }) => defectorIds.includes(id)).map(({ name }) => name);
    return listed([...locals.map(({ name, unitType }) => name ?? byId(types, unitType).name), ...defectors]);
  }

  return (
    <Section title="Recruits" aside="a win brings the usual offers">
      <Checkbox checked={recruits !== null} onChange={toggle}>
        Name who joined, in place of those offers
      </Checkbox>
      <Clash field={field} now={saved ? inWords(saved) : "the usual offers"} />
      {recruits && (
        <div className="space-y-2">
          {recruits.locals.map((local, index) => (
            <p key={index} className="flex items-center justify-between gap-2 border-b border-line">
              {local.name ?? `A new unit of ${byId(types, local.unitType).name}`}
              <button
                type="button"
                className="button button-quiet"
                onClick={() => onChange({ ...recruits, locals: recruits.locals.toSpliced(index, 1) })}
              >
                Remove
              </button>
            </p>
          ))}
          <Select
            label="Add local troops"
            options={new Map([["", "Choose a type"], ...optionsOf(recruitableTypes(types))])}
            value=""
            onChange={({ target }) =>
              onChange({ ...recruits, locals: [...recruits.locals, { unitType: target.value }] })
            }
          />
          <div className="grid sm:grid-cols-2">
            {lines.filter(couldDefect).map((line) => (
              <Checkbox
                key={line.id}
                checked={recruits.defectorIds.includes(line.id)}
                onChange={() => onChange({ ...recruits, defectorIds: toggled(recruits.defectorIds, line.id) })}
              >
                <UnitName unit={line} /> came over
              </Checkbox>
            ))}
          </div>
        </div>
      )}
    </Section>
  );
}
