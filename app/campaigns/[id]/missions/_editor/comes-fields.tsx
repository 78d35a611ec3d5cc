import type { ReactNode } from "react";
import { Checkbox } from "@/app/_ui/common/fields";
import { TERRAIN_DETAILS } from "@/lib/campaign/map/terrain";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { TERRAINS } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { toggled } from "@/lib/util/lists";
import { STAGES } from "../words";
import type { Editing } from "./mission-draft";
import { Fold, OneOf } from "./plain-fields";

export function ComesFold({ mission, onChange }: Editing): ReactNode {
  const { when, attacker, grounds } = mission.comes;
  const set = (changes: Partial<Mission["comes"]>): void =>
    onChange({ ...mission, comes: { ...mission.comes, ...changes } });
  return (
    <Fold title="When it comes">
      <OneOf label="When" options={STAGES} value={when} onChange={(when) => set({ when })} />
      <OneOf
        label="Who attacks"
        options={{ either: "Either side", ...SIDE_TITLES }}
        value={attacker ?? "either"}
        onChange={(side) => set({ attacker: side === "either" ? null : side })}
      />
      {when === "between" && (
        <fieldset className="col-span-full">
          <legend className="text-sm font-semibold">The ground that it suits</legend>
          <div className="flex flex-wrap gap-x-5">
            {TERRAINS.map((ground) => (
              <Checkbox
                key={ground}
                checked={grounds.includes(ground)}
                onChange={() => set({ grounds: TERRAINS.filter((one) => toggled(grounds, ground).includes(one)) })}
              >
                {TERRAIN_DETAILS[ground].name}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
      <p className="hint col-span-full">Whatever you put here, you can pick it when you set up any battle.</p>
    </Fold>
  );
}
