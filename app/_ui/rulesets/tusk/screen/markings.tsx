import type { ReactNode } from "react";
import { DistanceOutline } from "@/app/_ui/table/overlays";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { facesOf } from "@/lib/chance/dice";
import type { Reaction } from "@/lib/rulesets/tusk/ants";
import { isAlive } from "@/lib/rulesets/tusk/battle";
import { PHEROMONE } from "@/lib/rulesets/tusk/odds";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Scent, Unit } from "@/lib/rulesets/tusk/schemas";
import { mapOf } from "@/lib/rulesets/tusk/screen/maps";
import { isPlaced, movePerPoint } from "@/lib/rulesets/tusk/screen/measuring";
import { isQuarry, whyNoPrize } from "@/lib/rulesets/tusk/victory";
import { CM } from "@/lib/table/geometry";

const SCENT_INKS: Readonly<Record<Reaction, string>> = {
  A: "#d0021b",
  W: "#0b57d0",
  F: "#0b57d0",
  PF: "#0b57d0",
  G: "#2b6a2b",
  S: "#2b6a2b",
};

/** A link of the chain stays where it was made, after the ants have moved on. */
function ScentLink({ scent: { reaction, from, to } }: { scent: Scent }): ReactNode {
  return (
    <g stroke={SCENT_INKS[reaction]} fill={SCENT_INKS[reaction]} className="table-link">
      <DistanceOutline base={from} by={PHEROMONE.cm * CM} fillOpacity={0.12} strokeWidth={12} />
      {to.map(({ x, y }, place) => (
        <g key={place}>
          <path d={`M${from.x} ${from.y}L${x} ${y}`} pathLength={1} strokeWidth={55} strokeLinecap="round" />
          <circle cx={x} cy={y} r={45} stroke="none" />
        </g>
      ))}
    </g>
  );
}

function Emissions({ battle }: { battle: Battle }): ReactNode {
  return battle.tasks.map(
    (task) =>
      task.kind === "pheromone" && (
        <g
          key={task.unitId}
          className="table-scent"
          fill={SCENT_INKS[task.reaction]}
          stroke={SCENT_INKS[task.reaction]}
        >
          <DistanceOutline
            base={placeOf(battle, { id: task.unitId })}
            by={PHEROMONE.cm * CM}
            fillOpacity={0.3}
            strokeWidth={30}
          />
        </g>
      ),
  );
}

function WayOut({ battle }: { battle: Battle }): ReactNode {
  const { x, y, width, depth } = mapOf(battle).home;
  return (
    <g>
      <rect x={x} y={y} width={width} height={depth} fill="#ffe28a90" stroke="#211b17" strokeWidth={20} />
      <text
        x={x + width / 2}
        y={y + depth * 0.72}
        fontSize={depth * 0.6}
        textAnchor="middle"
        fill="#211b17"
        className="display"
      >
        Way out
      </text>
    </g>
  );
}

/** An ant's “near” distance, a controller's range bands, or how far each action point moves a hunter. */
function Rings({ battle, id }: { battle: Battle; id: string }): ReactNode {
  const unit = battle.units.find((one) => one.id === id);
  if (!unit || tableOf(battle).deploying.length > 0) return null;
  const base = placeOf(battle, unit);
  const { near, controlBand } = battle.tables.rules;
  if (unit.kind === "ant")
    return <DistanceOutline base={base} by={near * CM} fill="#a23b1e20" stroke="#a23b1e" strokeWidth={20} />;
  if (unit.type === "scientist" || unit.type === "alien")
    return facesOf(3).map((band) => (
      <DistanceOutline
        key={band}
        base={base}
        by={band * controlBand * CM}
        fill="none"
        stroke="#55286b"
        strokeWidth={20}
        strokeDasharray="30 60"
      />
    ));
  return facesOf(Math.max(0, (battle.points ?? 0) - 1)).map((points) => (
    <circle
      key={points}
      cx={base.x}
      cy={base.y}
      r={points * movePerPoint(battle, unit)}
      fill="none"
      stroke="#211b1740"
      strokeWidth={12}
    />
  ));
}

/** What the party must still reach or kill. */
export function wantedUnits(battle: Battle): Unit[] {
  return battle.units.filter(
    (unit) =>
      isAlive(unit) &&
      isPlaced(battle, unit) &&
      (isQuarry(battle, unit) || (!battle.carrying && !whyNoPrize(battle, unit))),
  );
}

export function Markings({ battle, pickedIds }: { battle: Battle; pickedIds: readonly string[] }): ReactNode {
  return (
    <>
      {goalOf(battle).bringOut && battle.carrying && <WayOut battle={battle} />}
      {wantedUnits(battle).map((unit) => {
        const { x, y, width } = placeOf(battle, unit);
        return <circle key={unit.id} cx={x} cy={y} r={width * 0.92} fill="#ffd43b" stroke="#b8860b" strokeWidth={20} />;
      })}
      {pickedIds.length === 1 && <Rings battle={battle} id={pickedIds[0] as string} />}
      {battle.scents.map((scent, link) => (
        <ScentLink key={link} scent={scent} />
      ))}
      <Emissions battle={battle} />
    </>
  );
}
