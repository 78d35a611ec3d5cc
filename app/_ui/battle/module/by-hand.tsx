import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { useDraft } from "@/app/_ui/common/draft";
import { optionsOf, Select } from "@/app/_ui/common/fields";
import { changesIn, SheetFields } from "@/app/_ui/common/sheet-fields";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { usePlay } from "../play";
import type { ByHandProps } from "../ruleset-ui";

function UnitForm({ battle, command }: ByHandProps<ModuleBattle>): ReactNode {
  const ruleset = usePlay().ruleset as ModuleRuleset;
  const chosen = useDraft("unit to set").field("unitId", battle.units[0]?.id);
  const unit = battle.units.find(({ id }) => id === chosen.value) ?? battle.units[0];
  const unitId = unit?.id;
  const draft = useDraft(`unit ${unitId}`, { editing: true });
  if (!unit) return null;
  const { sheet } = ruleset.editorFor(battle, unit);
  const named = battle.units.map(({ id, name, side }) => ({ id, name: `${name} (${ruleset.sides[side]})` }));
  return (
    <CommandForm
      draft={draft}
      submit="Set the unit"
      read={(form) => command({ type: "setUnit", unitId, values: changesIn(form, sheet) })}
    >
      <Select
        label="Unit"
        options={optionsOf(named)}
        value={unitId}
        onChange={(event) => chosen.set(event.target.value)}
      />
      <SheetFields sheet={sheet} />
      <p className="hint">{sheet.note} The log will say that it was set by hand.</p>
    </CommandForm>
  );
}

export function ByHand(props: ByHandProps<ModuleBattle>): ReactNode {
  return (
    <Dialog opener="Set by hand" title="Set a unit by hand" className="button-quiet">
      <UnitForm {...props} />
    </Dialog>
  );
}
