import type { ReactNode } from "react";
import { Checkbox, Select } from "@/app/_ui/common/fields";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { MARKER_NAMES, PIECE_NAMES, ROLES } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { LIMITS } from "@/lib/util/limits";
import { keysOf } from "@/lib/util/lists";
import { planOf } from "../plan-of";
import type { PlanEditing } from "./plan-editing";
import { ThingFields } from "./thing-fields";
import { keyOf, type ThingId, thingsOf, withMarker, without, withPiece, withZone } from "./things";

interface Addition extends ThingId {
  name: string;
  /** How many its list may hold. */
  most: number;
  add(): Mission;
}

function additionsTo(mission: Mission): Addition[] {
  const ground = planOf(mission).terrain;
  return [
    ...keysOf(PIECE_NAMES).map((kind) => ({
      name: PIECE_NAMES[kind],
      list: "terrain" as const,
      place: ground.length,
      most: LIMITS.terrainPieces,
      add: () => withPiece(mission, ground, kind),
    })),
    ...keysOf(MARKER_NAMES).map((kind) => ({
      name: MARKER_NAMES[kind],
      list: "markers" as const,
      place: mission.markers.length,
      most: LIMITS.markers,
      add: () => withMarker(mission, kind),
    })),
    ...ROLES.map((role) => ({
      name: `A zone for the ${role}`,
      list: role,
      place: mission[role].zones.length,
      most: LIMITS.zones,
      add: () => withZone(mission, role),
    })),
  ];
}

export function PlanTools({ mission, selected, select, onChange, takeBack }: PlanEditing): ReactNode {
  const additions = additionsTo(mission);

  function add(name: string): void {
    const addition = additions.find((one) => one.name === name);
    if (!addition) return;
    onChange(addition.add());
    select(keyOf(addition));
  }

  return (
    <div className="space-y-3">
      <div className="grid grid-cols-2 gap-3">
        <Select
          label="Selected"
          options={new Map([["", "Nothing"], ...thingsOf(mission).map(({ key, name }) => [key, name] as const)])}
          value={selected?.key ?? ""}
          onChange={({ target }) => select(target.value)}
        />
        <label className="flex flex-col gap-0.5">
          <span className="text-sm leading-tight font-semibold">Add to the table</span>
          <select className="input" value="" onChange={({ target }) => add(target.value)}>
            <option value="">Choose one</option>
            {additions.map(({ name, place, most }) => (
              <option key={name} value={name} disabled={place >= most}>
                {place < most ? name : `${name} (${most} at most)`}
              </option>
            ))}
          </select>
        </label>
      </div>
      {selected && (
        <ThingFields
          key={selected.key}
          mission={mission}
          thing={selected}
          onChange={onChange}
          onDelete={() => {
            onChange(without(mission, selected));
            select("");
          }}
        />
      )}
      <div className="flex items-center justify-between gap-3">
        <Checkbox
          className="text-sm"
          checked={mission.terrain === null}
          onChange={({ target }) => onChange({ ...mission, terrain: target.checked ? null : planOf(mission).terrain })}
        >
          Use each town’s own terrain
        </Checkbox>
        <button type="button" className="chip shrink-0 disabled:opacity-40" disabled={!takeBack} onClick={takeBack}>
          Take back a change
        </button>
      </div>
      {mission.terrain === null && (
        <p className="hint">The plan shows a plain as an example. Untick this to move its pieces.</p>
      )}
    </div>
  );
}
