import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { ProfileTable } from "@/app/_ui/rulesets/time-conquistadors/profile-table";
import { ARM_NAMES } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { WEAPON_NAMES } from "@/lib/rulesets/time-conquistadors/weapons";
import { UnitTypeForm } from "./unit-type-form";

function nature({ arm, weapon, strength, retired }: UnitType): string {
  return [ARM_NAMES[arm], weapon && WEAPON_NAMES[weapon], `strength ${strength}`, retired && "retired"]
    .filter(Boolean)
    .join(" · ");
}

export function UnitTypes({ types, editable }: { types: readonly UnitType[]; editable: boolean }): ReactNode {
  return (
    <div id="unit-types">
      <Section title="Unit types" aside="every figure is our ruling">
        <ul className="mb-4 grid gap-x-10 sm:grid-cols-2 xl:grid-cols-3">
          {types.map((type) => (
            <li key={type.id} className="border-b border-line py-2">
              <div className="flex items-start justify-between">
                <div className="leading-tight">
                  <h3 className={`font-semibold ${type.retired ? "line-through" : ""}`}>{type.name}</h3>
                  <p className="hint">{nature(type)}</p>
                </div>
                {editable && (
                  <Dialog
                    opener="Edit"
                    openerLabel={`Edit the type ${type.name}`}
                    title={type.name}
                    className="button-quiet shrink-0 text-sm"
                  >
                    <UnitTypeForm type={type} />
                  </Dialog>
                )}
              </div>
              <ProfileTable profile={type} />
            </li>
          ))}
        </ul>
        {editable && (
          <Dialog opener="Add a unit type" title="Add a unit type">
            <UnitTypeForm />
          </Dialog>
        )}
      </Section>
    </div>
  );
}
