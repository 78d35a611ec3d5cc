"use client";

import { type ReactNode, useState } from "react";
import type { ByHandProps } from "@/app/_ui/battle/ruleset-ui";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { useDraft } from "@/app/_ui/common/draft";
import { Choice, NumberField, numberIn, optionsOf, Select, textIn } from "@/app/_ui/common/fields";
import { type Battle, FATE_NAMES, nameOf, phaseName } from "@/lib/rulesets/time-conquistadors/battle";
import { PHASES, type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { turnLimitOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { byId, recordOf } from "@/lib/util/lists";
import { BagFields, bagIn } from "../rule-fields";

function UnitForm({ battle, command }: ByHandProps<Battle>): ReactNode {
  const chosen = useDraft("unit to set").field("unitId", battle.units[0]?.id ?? "");
  const unit = battle.units.find(({ id }) => id === chosen.value) ?? byId(battle.units, chosen.saved);
  const unitId = unit.id;
  const draft = useDraft(`unit ${unitId}`, { editing: true });

  function read(form: FormData): object {
    const fate = textIn(form, "fate");
    // Left as it was, the state follows the hits: full hits eliminate, and fewer bring a unit back.
    const stated = fate === unit.fate && fate !== "routed" ? undefined : fate;
    return command({ type: "setUnit", unitId, hits: numberIn(form, "hits"), fate: stated });
  }

  return (
    <CommandForm draft={draft} submit="Set the unit" read={read}>
      <Select
        label="Unit"
        options={optionsOf(battle.units)}
        value={unitId}
        onChange={(event) => chosen.set(event.target.value)}
      />
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="Hits taken"
          hint={`strength ${unit.profile.strength}`}
          name="hits"
          max={unit.profile.strength}
          defaultValue={unit.hits}
        />
        <Select label="State" name="fate" options={FATE_NAMES} defaultValue={unit.fate} />
      </div>
    </CommandForm>
  );
}

function BagForm({ battle, command }: ByHandProps<Battle>): ReactNode {
  const { value: side, set: setSide } = useDraft("bag to set").field<Side>("side", "rome");
  const draft = useDraft(`bag of ${side}`, { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Set the bag"
      read={(form) => command({ type: "setBag", side, bag: bagIn(form, "bag") })}
    >
      <Select
        label="Whose bag"
        options={SIDE_TITLES}
        value={side}
        onChange={({ target }) => setSide(target.value as Side)}
      />
      <div className="grid grid-cols-2 gap-3">
        <BagFields name="bag" label="Counters" bag={battle.bags[side]} />
      </div>
    </CommandForm>
  );
}

function PhaseForm({ battle, command }: ByHandProps<Battle>): ReactNode {
  const draft = useDraft("phase", { editing: true });
  return (
    <CommandForm
      draft={draft}
      submit="Go there"
      read={(form) => command({ type: "setPhase", turn: numberIn(form, "turn"), phase: textIn(form, "phase") })}
    >
      <div className="grid grid-cols-[1fr_2fr] gap-3">
        <NumberField label="Turn" name="turn" min={1} max={turnLimitOf(battle)} defaultValue={battle.turn} />
        <Select
          label="Phase"
          name="phase"
          options={recordOf(PHASES, (phase) => phaseName({ ...battle, phase }))}
          defaultValue={battle.phase}
        />
      </div>
    </CommandForm>
  );
}

function MeleeForm({ battle, command }: ByHandProps<Battle>): ReactNode {
  const pairs = battle.contacts.map(({ attackerId, defenderId }) => ({ attackerId, defenderId }));
  if (pairs.length === 0) return <p>No units are in melee, so there are none to part.</p>;
  const melees = pairs.map((pair) => ({
    id: JSON.stringify(pair),
    name: `${nameOf(battle, pair.attackerId)} and ${nameOf(battle, pair.defenderId)}`,
  }));
  return (
    <CommandForm
      submit="Part them"
      read={(form) => command({ type: "separate", ...JSON.parse(String(form.get("melee"))) })}
    >
      <Select label="Which melee" name="melee" options={optionsOf(melees)} />
    </CommandForm>
  );
}

const FORMS = { unit: UnitForm, bag: BagForm, phase: PhaseForm, melee: MeleeForm };
const SUBJECTS: Record<keyof typeof FORMS, string> = {
  unit: "Hits",
  bag: "Counters",
  phase: "The phase",
  melee: "A melee",
};

export function ByHand(props: ByHandProps<Battle>): ReactNode {
  const [subject, setSubject] = useState<keyof typeof FORMS>("unit");
  const Form = FORMS[subject];
  return (
    <Dialog opener="Set by hand" title="Set by hand" className="button-quiet">
      <div className="space-y-4">
        <Choice
          legend="What to change (the log will say so)"
          name="subject"
          options={SUBJECTS}
          initial={subject}
          onChoose={setSubject}
        />
        <Form {...props} />
      </div>
    </Dialog>
  );
}
