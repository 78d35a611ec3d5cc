import type { ReactNode } from "react";
import { UnitName } from "@/app/_time-conquistadors/names";
import { Checkbox, optionsOf, Select } from "@/app/_ui/fields";
import { Section } from "@/app/_ui/page-parts";
import { byId, toggled } from "@/lib/battle/lists";
import { recruitable } from "@/lib/campaign/episodes/stakes";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import type { Draft, StatedRecruits } from "./draft";

interface Props {
  types: readonly UnitType[];
  draft: Draft;
  /** Those who have joined so far, to start the list from. */
  joined?: StatedRecruits;
  onChange(recruits: StatedRecruits | null): void;
}

const NOBODY: StatedRecruits = { locals: [], defectorIds: [] };

export function RecruitFields({ types, draft: { recruits, lines }, joined = NOBODY, onChange }: Props): ReactNode {
  const couldDefect = lines.filter(
    ({ id, side, fought, fresh, fate }) =>
      recruits?.defectorIds.includes(id) || (side === "rome" && fought && fresh !== "typed" && fate !== "eliminated"),
  );
  return (
    <Section title="Recruits" aside="a win brings the usual offers">
      <Checkbox checked={recruits !== null} onChange={() => onChange(recruits ? null : joined)}>
        Name who joined, in place of those offers
      </Checkbox>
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
            options={new Map([["", "Choose a type"], ...optionsOf(recruitable(types))])}
            value=""
            onChange={({ target }) =>
              onChange({ ...recruits, locals: [...recruits.locals, { unitType: target.value }] })
            }
          />
          <div className="grid sm:grid-cols-2">
            {couldDefect.map((line) => (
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
