import type { ReactNode } from "react";
import { Checkbox } from "@/app/_ui/common/fields";
import { type MissionRole, ROLES } from "@/lib/rulesets/time-conquistadors/missions/constants";
import type { MissionArmy } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { LIMITS } from "@/lib/util/limits";
import type { Editing } from "./mission-draft";
import { EDGE_NAMES, Figure, Fold, OneOf } from "./plain-fields";

const FIRST_RESERVE = { percent: 33, turn: 3 };

function ArmyFields({ mission, role, onChange }: Editing & { role: MissionRole }): ReactNode {
  const { mostUnits, edge, reserve } = mission[role];
  const set = (changes: Partial<MissionArmy>): void =>
    onChange({ ...mission, [role]: { ...mission[role], ...changes } });
  return (
    <div role="group" aria-label={`The ${role}`} className="card col-span-full grid grid-cols-2 gap-3 p-3">
      <p className="col-span-full font-semibold">The {role}</p>
      <Figure
        label="Most units on the table"
        hint="blank for all"
        value={mostUnits}
        min={1}
        max={LIMITS.army}
        onChange={(mostUnits) => set({ mostUnits })}
        onClear={() => set({ mostUnits: null })}
      />
      <OneOf label="Edge for reserves" options={EDGE_NAMES} value={edge} onChange={(edge) => set({ edge })} />
      <Checkbox
        className="col-span-full"
        checked={reserve !== null}
        onChange={({ target }) => set({ reserve: target.checked ? FIRST_RESERVE : null })}
      >
        Some start in reserve
      </Checkbox>
      {reserve && (
        <>
          <Figure
            label="Share in reserve"
            hint="%"
            value={reserve.percent}
            min={1}
            max={90}
            onChange={(percent) => set({ reserve: { ...reserve, percent } })}
          />
          <Figure
            label="They come on turn"
            value={reserve.turn}
            min={2}
            max={LIMITS.turns}
            onChange={(turn) => set({ reserve: { ...reserve, turn } })}
          />
        </>
      )}
    </div>
  );
}

export function ArmiesFold(editing: Editing): ReactNode {
  const { mission, onChange } = editing;
  const { comes, romanBudget } = mission;
  const share = (stance: keyof typeof romanBudget): ReactNode => (
    <Figure
      label={`Rome’s army when ${stance}`}
      hint="% of its budget"
      value={romanBudget[stance]}
      min={10}
      max={400}
      onChange={(percent) => onChange({ ...mission, romanBudget: { ...romanBudget, [stance]: percent } })}
    />
  );
  return (
    <Fold title="Armies and reserves">
      {comes.attacker !== "republic" && share("attacking")}
      {comes.attacker !== "rome" && share("defending")}
      {ROLES.map((role) => (
        <ArmyFields key={role} role={role} {...editing} />
      ))}
    </Fold>
  );
}
