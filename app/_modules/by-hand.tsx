import { type ReactNode, useState } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { Dialog } from "@/app/_ui/dialog";
import { optionsOf, Select } from "@/app/_ui/fields";
import { changesIn, SheetFields } from "@/app/_ui/sheet-fields";
import { usePlay } from "./play";

function UnitForm({ command }: { command(action: object): object }): ReactNode {
  const { game, battle } = usePlay();
  const [unitId, setUnitId] = useState(battle.units[0]?.id);
  const unit = battle.units.find(({ id }) => id === unitId);
  if (!unit) return null;
  const { sheet } = game.correction(battle, unit);
  const named = battle.units.map(({ id, name, side }) => ({ id, name: `${name} (${game.sides[side]})` }));
  return (
    <CommandForm
      submit="Set the unit"
      read={(form) => command({ type: "setUnit", unitId, values: changesIn(form, sheet) })}
    >
      <Select
        label="Unit"
        options={optionsOf(named)}
        value={unitId}
        onChange={(event) => setUnitId(event.target.value)}
      />
      <SheetFields key={unitId} sheet={sheet} />
      <p className="hint">{sheet.note} The log will say that it was set by hand.</p>
    </CommandForm>
  );
}

export function ByHand({ command }: { command(action: object): object }): ReactNode {
  return (
    <Dialog opener="Set by hand" title="Set a unit by hand" className="button-quiet">
      <UnitForm command={command} />
    </Dialog>
  );
}
