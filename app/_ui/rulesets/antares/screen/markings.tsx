import { memo, type ReactNode } from "react";
import { colourOf } from "@/app/_ui/table/table-model";
import { outline } from "@/app/_ui/table/terrain";
import { tableOf } from "@/lib/battle/virtual-table";
import { whyNoOrder } from "@/lib/rulesets/antares/battle";
import { HOLDS_WITHIN_INCHES, type Side, SIDE_IDS, SIDES } from "@/lib/rulesets/antares/constants";
import type { Battle } from "@/lib/rulesets/antares/schemas";
import { objectivesOf } from "@/lib/rulesets/antares/screen/maps";
import { EYESIGHT, moverFor, obscuringFor, sidesAt } from "@/lib/rulesets/antares/screen/measuring";
import { baseOf } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { reachOf } from "@/lib/table/routes";
import { horizonOf } from "@/lib/table/sight";
import { byId } from "@/lib/util/lists";
import { capitalised } from "@/lib/util/words";

const INK = "#211b17";

export function Objectives({ battle, turned }: { battle: Battle; turned: number }): ReactNode {
  const radius = HOLDS_WITHIN_INCHES * INCH;
  return objectivesOf(battle).map((objective) => {
    const [holder, rival] = sidesAt(battle, objective) as Side[];
    const ink = (holder && !rival && colourOf(SIDE_IDS.indexOf(holder)).ink) || INK;
    return (
      <g key={objective.name} transform={`translate(${objective.x} ${objective.y}) rotate(${-turned})`}>
        <circle r={radius} fill={holder && !rival ? ink : "#f2b01e"} fillOpacity={0.25} stroke={ink} strokeWidth={35} />
        <path d="M0-230L170 0 0 230-170 0Z" fill="#f2b01e" stroke={INK} strokeWidth={35} />
        <text y={520} fontSize={290} textAnchor="middle" fill={ink} className="figure table-lettering">
          {rival ? "Contested" : holder ? SIDES[holder] : capitalised(objective.name.split(" ").at(-1) ?? "")}
        </text>
      </g>
    );
  });
}

interface Props {
  battle: Battle;
  unitId: string;
}

/** The shared table draws the reach of a Run, and this lies inside it. */
export const AdvanceReach = memo(function AdvanceReach({ battle, unitId }: Props): ReactNode {
  const screen = tableOf(battle);
  if (whyNoOrder(battle, byId(battle.units, unitId))) return null;
  const reach = reachOf(screen, baseOf(screen, unitId), moverFor("advance")).map(({ x, y }) => ({
    x: Math.max(0, Math.min(screen.width, x)),
    y: Math.max(0, Math.min(screen.depth, y)),
  }));
  return <path d={outline(reach)} fill="#ffffff60" stroke={INK} strokeWidth={25} />;
});

/** AT-3: where a base's middle would be behind too much terrain to be seen. */
export function Unseen({ battle, unitId }: Props): ReactNode {
  const screen = tableOf(battle);
  const [base, far] = [baseOf(screen, unitId), screen.width + screen.depth];
  const seen = horizonOf(obscuringFor(battle, base), base, EYESIGHT, far);
  return <path d={`M${-far} ${-far}H${2 * far}V${2 * far}H${-far}Z${outline(seen)}`} fillRule="evenodd" />;
}
