"use client";

import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Checkbox, Field, textIn } from "@/app/_ui/common/fields";
import { leads } from "@/lib/campaign/players";
import type { Player, Unit } from "@/lib/campaign/schemas";
import { LIMITS } from "@/lib/util/limits";

interface EditProps {
  player: Player;
  /** Their side's. */
  units: readonly Pick<Unit, "id" | "name" | "side" | "commander">[];
}

export function EditPlayerForm({ player, units }: EditProps): ReactNode {
  const draft = useDraft(`player ${player.id}`, { editing: true });
  const read = (form: FormData): object => ({
    type: "editPlayer",
    playerId: player.id,
    name: textIn(form, "name"),
    away: form.has("away"),
    unitIds: form.getAll("unitId"),
  });
  const remove = (
    <CommandButton className="button-quiet" sends={{ type: "removePlayer", playerId: player.id }}>
      Remove {player.name}
    </CommandButton>
  );
  return (
    <CommandForm draft={draft} submit="Save" read={read} beside={remove}>
      <Field label="Name" name="name" required maxLength={LIMITS.name} defaultValue={player.name} />
      <Checkbox name="away" defaultChecked={player.away}>
        Away tonight <span className="hint block">Nobody waits for them, and their side can play their units.</span>
      </Checkbox>
      <fieldset>
        <legend className="font-semibold">Their units</legend>
        {units.map((unit) => (
          <Checkbox key={unit.id} name="unitId" value={unit.id} defaultChecked={leads(player, unit)}>
            {unit.name} {!leads(player, unit) && <span className="hint">{unit.commander}</span>}
          </Checkbox>
        ))}
      </fieldset>
    </CommandForm>
  );
}
