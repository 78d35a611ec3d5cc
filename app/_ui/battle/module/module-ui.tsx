import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { useDraft } from "@/app/_ui/common/draft";
import { optionsOf, Select } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { changesIn, SheetFields } from "@/app/_ui/common/sheet-fields";
import type { HasType } from "@/lib/battle/battle";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { sidesOf } from "@/lib/battle/ruleset";
import { ReportLines } from "../battle-log";
import { usePlay } from "../play";
import { PastTable } from "../ruleset-parts";
import type { ByHandProps, ResultProps, RulesetUi } from "../ruleset-ui";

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

function ByHand(props: ByHandProps<ModuleBattle>): ReactNode {
  return (
    <Dialog opener="Set by hand" title="Set a unit by hand" className="button-quiet">
      <UnitForm {...props} />
    </Dialog>
  );
}

/** How a module's battle ended: its last step, and each side's losses. */
function ModuleResult({ ruleset, battle, last, step }: ResultProps): ReactNode {
  return (
    <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-3">
      {battle.screen && (
        <div className="max-lg:order-last lg:col-span-2 lg:row-span-3">
          <PastTable rulesetId={ruleset.id} battle={battle} latest={last} step={step} />
        </div>
      )}
      {last && (
        <Section title="The last step" aside={last.when}>
          <ReportLines report={last} />
        </Section>
      )}
      {sidesOf(ruleset).map((side) => {
        const army = battle.units.filter((unit) => unit.side === side);
        const harmed = army.filter((unit) => ruleset.condition(unit));
        return (
          <Section
            key={side}
            title={ruleset.sides[side] ?? side}
            aside={`${army.length - harmed.length} of ${army.length} unharmed`}
          >
            <ul className="divide-y divide-line">
              {harmed.map((unit) => (
                <li key={unit.id} className="flex justify-between gap-3 py-1">
                  <span className="font-semibold">{unit.name}</span>{" "}
                  <span className="text-right">{ruleset.condition(unit)}</span>
                </li>
              ))}
              {harmed.length === 0 && <li>No losses.</li>}
            </ul>
          </Section>
        );
      })}
    </div>
  );
}

// Loaded on demand, since a battle's page needs neither.
const ModuleSetUp = dynamic(async () => (await import("./set-up")).ModuleSetUp);
const PrintedWithSavedTables = dynamic(async () => (await import("./printed-rules")).PrintedWithSavedTables);

/** A module brings its own controls. Its other pages are made from its army lists and tables. */
export function moduleUi<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>(
  typed: ModuleRuleset<Battle, Action, Event>,
  controls: Pick<RulesetUi<Battle>, "TabletopPanel" | "loadTable">,
): RulesetUi<Battle> {
  const ruleset = typed as unknown as ModuleRuleset;
  return {
    ...controls,
    ruleset,
    ByHand,
    Result: ModuleResult,
    SetUp: (props) => <ModuleSetUp ruleset={ruleset} {...props} />,
    PrintedRules: () => <PrintedWithSavedTables ruleset={ruleset} />,
  };
}
