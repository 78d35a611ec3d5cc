import type { ReactNode } from "react";
import { Field } from "@/app/_ui/common/fields";
import { USUAL_MARKER_HITS } from "@/lib/rulesets/time-conquistadors/missions/armies";
import { TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { LIMITS } from "@/lib/util/limits";
import type { Editing } from "./mission-draft";
import { Figure } from "./plain-fields";
import { type Box, boxOf, LEAST_SIZE, quarterTurned, type Thing, withChanged, withPlaced } from "./things";

/** The selected thing's place and size, for those who would sooner type than drag. */
export function ThingFields({
  mission,
  thing,
  onChange,
  onDelete,
}: Editing & { thing: Thing; onDelete(): void }): ReactNode {
  const box = boxOf(thing.area);
  const marker = thing.list === "markers" ? mission.markers[thing.place] : undefined;
  const inches = (label: string, measure: keyof Box, min: number, max: number): ReactNode => (
    <Figure
      inches
      label={label}
      hint="inches"
      value={box[measure]}
      // A template may hang terrain over the edge.
      min={Math.min(min, box[measure])}
      max={Math.max(max, box[measure])}
      onChange={(value) => onChange(withPlaced(mission, thing, { ...box, [measure]: value }))}
    />
  );
  return (
    <div role="group" aria-label="What is selected" className="card grid grid-cols-2 gap-3 p-3 sm:grid-cols-4">
      {marker && (
        <div className="col-span-full">
          <Field
            label="Marker’s name"
            maxLength={LIMITS.name}
            value={marker.name}
            onChange={({ target }) => onChange(withChanged(mission, thing, { name: target.value }))}
          />
        </div>
      )}
      {inches("From west", "left", 0, TABLE.width - box.width)}
      {inches("From north", "top", 0, TABLE.depth - box.depth)}
      {!marker && inches("Width", "width", LEAST_SIZE, TABLE.width)}
      {!marker && inches("Depth", "depth", LEAST_SIZE, TABLE.depth)}
      {marker && marker.kind !== "flag" && (
        <Figure
          label="Hits to destroy"
          value={marker.hits ?? USUAL_MARKER_HITS}
          min={1}
          max={LIMITS.factor}
          onChange={(hits) => onChange(withChanged(mission, thing, { hits }))}
        />
      )}
      <div className="col-span-full flex gap-2">
        {!marker && (
          <button
            type="button"
            className="chip"
            onClick={() => onChange(withPlaced(mission, thing, quarterTurned(thing.area)))}
          >
            Turn it
          </button>
        )}
        <button type="button" className="chip" onClick={onDelete}>
          Delete it
        </button>
      </div>
    </div>
  );
}
