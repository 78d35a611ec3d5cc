import type { ReactNode } from "react";
import { Checkbox, optionsOf, Select, Stepper } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import {
  type Entry,
  type Extra,
  type Force,
  type ForceLine,
  pointsOf,
  priceOf,
  unitsOf,
} from "@/lib/battle/module/army-lists";
import type { Army, ModuleRuleset } from "@/lib/battle/module/module";
import type { NamedArmy } from "@/lib/battle/module/named-armies";
import { armyOf } from "@/lib/battle/module/set-up";
import { sidesOf } from "@/lib/battle/ruleset";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { counted, formatNumber, signed } from "@/lib/util/words";
import { ArmyPicker } from "./army-picker";

function priced({ name, points }: Extra): string {
  return points === 0 ? name : `${name} (${signed(points)})`;
}

function LineRow({
  entry,
  line,
  onChange,
}: {
  entry: Entry;
  line: ForceLine;
  onChange(line: ForceLine): void;
}): ReactNode {
  const { count, extras = {} } = line;
  const give = (extra: Extra, number: number): void => onChange({ ...line, extras: { ...extras, [extra.id]: number } });
  const given = (entry.extras ?? []).filter(({ id }) => extras[id]);
  const price = priceOf(entry, extras);
  const description = (
    <>
      <span className="font-semibold">{entry.name}</span> {price > 0 && <span>· {counted(price, "point")}</span>}
      <span className="hint block">{entry.note}</span>
    </>
  );
  const besideStepper = "block min-h-11 content-center pr-34 leading-tight";
  return (
    <li className="relative border-b border-line py-1.5">
      {/* A summary cannot hold buttons, so they are laid over its right end. */}
      <div className="absolute right-0">
        <Stepper
          of={entry.name}
          value={count}
          max={LIMITS.army}
          onChange={(more) => onChange({ ...line, count: more })}
        />
      </div>
      {!entry.extras?.length ? (
        <p className={besideStepper}>{description}</p>
      ) : (
        <details>
          <summary className={besideStepper}>
            {description}
            <span className="link text-sm">
              {given.map(({ id, name, most }) => (most > 1 ? `${name}: ${extras[id]}` : name)).join(" · ") || "Options"}
            </span>
          </summary>
          <div className="mt-1 border-l-2 border-line pl-3 text-sm">
            {entry.extras.map((extra) =>
              extra.most === 1 ? (
                <Checkbox
                  key={extra.id}
                  checked={Boolean(extras[extra.id])}
                  onChange={() => give(extra, extras[extra.id] ? 0 : 1)}
                >
                  {priced(extra)}
                </Checkbox>
              ) : (
                <div key={extra.id} className="flex items-center justify-between gap-3 py-0.5">
                  {priced(extra)}
                  <Stepper
                    of={extra.name}
                    value={extras[extra.id] ?? 0}
                    max={extra.most}
                    onChange={(number) => give(extra, number)}
                  />
                </div>
              ),
            )}
          </div>
        </details>
      )}
    </li>
  );
}

/** What the builder shows and checks. */
interface ForceSelection {
  ruleset: ModuleRuleset;
  scenario: string;
  tables: unknown;
  forces: Readonly<Record<string, Force>>;
  guests?: Army["guests"];
  /** An army from a link or a file, offered to its side. */
  received?: NamedArmy;
}

function review(
  { ruleset, scenario, tables, forces, guests = [] }: ForceSelection,
  side: string,
): { size: string; faults: string[] } {
  const army = armyOf(
    ruleset,
    side,
    forces[side] as Force,
    tables,
    guests.filter((guest) => guest.side === side),
  );
  if (isRefusal(army)) return { size: "", faults: [army.detail] };
  const points = pointsOf(army.units);
  const budget = ruleset.budget?.(side, scenario, tables);
  const spent = budget
    ? ` · ${formatNumber(points)} of ${formatNumber(budget)} points`
    : points > 0
      ? ` · ${counted(points, "point")}`
      : "";
  return {
    size: counted(army.units.length + army.guests.length, "unit") + spent,
    faults: ruleset.faults(army, scenario, tables).map(({ detail }) => detail),
  };
}

interface UnitsProps {
  entries: readonly Entry[];
  force: Force;
  onChange(force: Force): void;
}

function Units({ entries, force, onChange }: UnitsProps): ReactNode {
  const withLines = (lines: readonly ForceLine[]): void =>
    onChange({ ...force, lines: lines.filter(({ count }) => count > 0) });
  const offered = entries.map(({ id, name, points }) => ({ id, name: points > 0 ? `${name} (${points})` : name }));
  return (
    <>
      <ul>
        {force.lines.map((line, index) => (
          <LineRow
            key={index}
            entry={byId(entries, line.entry)}
            line={line}
            onChange={(changed) => withLines(force.lines.with(index, changed))}
          />
        ))}
      </ul>
      <Select
        label="Add a unit"
        options={new Map([["", "Choose one"], ...optionsOf(offered)])}
        value=""
        onChange={(event) => withLines([...force.lines, unitsOf(1, event.target.value)])}
      />
    </>
  );
}

function SideBuilder({
  selection,
  side,
  onChange,
}: {
  selection: ForceSelection;
  side: string;
  onChange(force: Force): void;
}): ReactNode {
  const { ruleset, scenario, tables, forces, received } = selection;
  const force = forces[side] as Force;
  const { entries } = byId(ruleset.lists(side, tables), force.list);
  const { size, faults } = review(selection, side);
  return (
    <Section title={ruleset.sides[side] ?? side} aside={size} className="space-y-2">
      <ArmyPicker
        {...{ ruleset, scenario, tables, side, force, onChange }}
        received={received?.side === side ? received : undefined}
      >
        {(edit) => <Units entries={entries} force={force} onChange={edit} />}
      </ArmyPicker>
      <ul aria-live="polite" className="text-sm font-semibold">
        {faults.map((fault) => (
          <li key={fault} className="bg-glow px-2 py-1">
            {fault}
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Sends `allowIllegal` with the enclosing form. */
export function ForceBuilder({
  selection,
  onChange,
}: {
  selection: ForceSelection;
  onChange(forces: ForceSelection["forces"]): void;
}): ReactNode {
  const sides = sidesOf(selection.ruleset);
  return (
    <>
      <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2">
        {sides.map((side) => (
          <SideBuilder
            key={side}
            selection={selection}
            side={side}
            onChange={(force) => onChange({ ...selection.forces, [side]: force })}
          />
        ))}
      </div>
      {sides.some((side) => review(selection, side).faults.length > 0) && (
        <Checkbox name="allowIllegal">I know that this breaks the limits. Field it anyway.</Checkbox>
      )}
    </>
  );
}
