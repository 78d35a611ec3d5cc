import { mapValues } from "es-toolkit";
import type { ReactNode } from "react";
import { Checkbox } from "@/app/_ui/common/fields";
import { NIGHT_RANGE, UNIT_GROUPS } from "@/lib/rulesets/time-conquistadors/missions/constants";
import type { Objective } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { LIMITS } from "@/lib/util/limits";
import { capitalised, counted, listed } from "@/lib/util/words";
import type { Editing } from "./mission-draft";
import { firstObjective, markerKindFor, withObjective } from "./objectives";
import { EDGE_NAMES, Figure, Fold, OneOf } from "./plain-fields";

const KINDS: Record<Objective["kind"], string> = {
  hold: "Hold ground",
  exit: "Leave by an edge",
  destroyMarkers: "Destroy stores",
  destroyUnits: "Destroy units",
};

const GROUPS = mapValues(UNIT_GROUPS, ({ name }) => capitalised(name));

function ObjectiveFields({ mission, objective, onChange }: Editing & { objective: Objective }): ReactNode {
  const set = (changed: Objective): void => onChange(withObjective(mission, changed));
  const idle = mission.markers.filter(({ kind }) => kind !== "gate" && kind !== markerKindFor(objective));
  return (
    <>
      <OneOf
        label="Who has the objective"
        options={{ attacker: "The attacker", defender: "The defender" }}
        value={objective.by}
        onChange={(by) => set({ ...objective, by })}
      />
      <OneOf
        label="What it must do"
        options={KINDS}
        value={objective.kind}
        onChange={(kind) => set(firstObjective(mission, kind, objective.by))}
      />
      {"count" in objective && (
        <Figure
          label="How many markers"
          value={objective.count}
          min={1}
          max={LIMITS.markers}
          onChange={(count) => set({ ...objective, count })}
        />
      )}
      {objective.kind === "hold" && (
        <Figure
          label="For how many turns"
          value={objective.turns}
          min={1}
          max={LIMITS.turns}
          onChange={(turns) => set({ ...objective, turns })}
        />
      )}
      {"units" in objective && (
        <>
          <OneOf
            label="Which units"
            options={GROUPS}
            value={objective.units}
            onChange={(units) => set({ ...objective, units })}
          />
          <Figure
            label="How many of them"
            hint="%"
            value={objective.percent}
            min={1}
            max={100}
            onChange={(percent) => set({ ...objective, percent })}
          />
        </>
      )}
      {objective.kind === "exit" && (
        <OneOf
          label="By which edge"
          options={EDGE_NAMES}
          value={objective.edge}
          onChange={(edge) => set({ ...objective, edge })}
        />
      )}
      {idle.length > 0 && (
        <p className="hint col-span-full">
          This objective has no use for {listed(idle.map(({ name }) => `“${name}”`))}, which you can delete from the
          plan.
        </p>
      )}
    </>
  );
}

/** `mostTurns` is the house rule's limit. */
export function ObjectiveFold({ mostTurns, ...editing }: Editing & { mostTurns: number }): ReactNode {
  const { mission, onChange } = editing;
  return (
    <Fold title="Objective, turns and night">
      {mission.objective ? (
        <ObjectiveFields {...editing} objective={mission.objective} />
      ) : (
        <p className="hint col-span-full">A pitched battle has no objective. To have one, write a new mission.</p>
      )}
      <Figure
        label="Turn limit"
        value={mission.turnLimit}
        min={1}
        max={LIMITS.turns}
        onChange={(turnLimit) => onChange({ ...mission, turnLimit })}
        onClear={() => onChange({ ...mission, turnLimit: null })}
      />
      {(mission.turnLimit ?? Infinity) > mostTurns && (
        <p className="hint col-span-full">The house rules end every battle after {counted(mostTurns, "turn")}.</p>
      )}
      <Checkbox
        className="col-span-full"
        checked={mission.night}
        onChange={({ target }) => onChange({ ...mission, night: target.checked })}
      >
        At night, when no weapon reaches past {NIGHT_RANGE}″
      </Checkbox>
    </Fold>
  );
}
