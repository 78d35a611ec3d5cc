import { type ReactNode, useId } from "react";
import { DistanceOutline } from "@/app/_ui/table/overlays";
import { COLOURS } from "@/app/_ui/table/table-model";
import { outline } from "@/app/_ui/table/terrain";
import { tableOf } from "@/lib/battle/virtual-table";
import { isAlive } from "@/lib/rulesets/warmaster/battle";
import { distanceModifier } from "@/lib/rulesets/warmaster/command-rolls";
import { CLOSE_CM, STANDING_ORDERS } from "@/lib/rulesets/warmaster/constants";
import type { Battle, Commander } from "@/lib/rulesets/warmaster/schemas";
import { zoneOfControl } from "@/lib/rulesets/warmaster/screen/charging";
import { baseFor, sightFieldOf } from "@/lib/rulesets/warmaster/screen/measuring";
import { commandDistance, commandersFor } from "@/lib/rulesets/warmaster/screen/orders";
import { between, CM, middleOf, offset } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { shadowsFrom } from "@/lib/table/sight";
import { signed } from "@/lib/util/words";

const INK = "#211b17";

function inkOf({ side }: { side: string }): string {
  return COLOURS[side === "blue" ? "blue" : "red"].ink;
}

function Label({
  at,
  turned,
  ink = INK,
  children,
}: {
  at: Point;
  turned: number;
  ink?: string;
  children: string;
}): ReactNode {
  return (
    <text
      transform={`translate(${at.x} ${at.y}) rotate(${-turned})`}
      y={90}
      fontSize={290}
      textAnchor="middle"
      fill={ink}
      className="figure table-lettering"
    >
      {children}
    </text>
  );
}

interface Props {
  battle: Battle;
  turned: number;
}

/** WM-19 */
function StandingOrderReach({ battle, commander, turned }: Props & { commander: Commander }): ReactNode {
  const [base, ink] = [baseFor(battle, commander), inkOf(commander)];
  return (
    <>
      <DistanceOutline base={base} by={CLOSE_CM * CM} fill={ink} fillOpacity={0.07} stroke={ink} strokeWidth={18} />
      <Label at={offset(base, base.facing + 180, 4.5 * CM)} turned={turned} ink={ink}>
        {STANDING_ORDERS[commander.standing]}
      </Label>
    </>
  );
}

/** WM-3: each ring is labelled, just outside, with what it costs to be beyond it. */
function CommandBands({ battle, commander, turned }: Props & { commander: Commander }): ReactNode {
  const { band, reach } = battle.tables.orders;
  const base = baseFor(battle, commander);
  const furthest = commander.general ? 4 * band : reach;
  return Array.from({ length: Math.ceil(furthest / band) }, (_, ring) => {
    const cm = Math.min(furthest, (ring + 1) * band);
    const beyond = cm === reach && !commander.general ? "out of reach" : signed(distanceModifier(battle, cm + 1)[1]);
    return (
      <g key={ring}>
        <DistanceOutline base={base} by={cm * CM} fill="none" stroke={INK} strokeWidth={25} strokeDasharray="60 90" />
        <Label at={offset(base, base.facing, (cm + 4.5) * CM)} turned={turned}>{`${cm} cm: ${beyond}`}</Label>
      </g>
    );
  });
}

/** From each commander who could order the picked units. */
function CommandLines({ battle, pickedIds, turned }: Props & { pickedIds: readonly string[] }): ReactNode {
  const units = battle.units.filter((unit) => pickedIds.includes(unit.id) && unit.side === battle.active);
  if (units.length === 0) return null;
  const to = middleOf(units.map((unit) => baseFor(battle, unit)));
  return commandersFor(battle, units).map((commander) => {
    const [from, cm] = [baseFor(battle, commander), commandDistance(battle, commander, units)];
    return (
      <g key={commander.id}>
        <path d={outline([from, to])} stroke={inkOf(commander)} strokeWidth={30} />
        {cm > battle.tables.orders.band && <Label at={between(from, to, 0.35)} turned={turned}>{`${cm} cm`}</Label>}
      </g>
    );
  });
}

export function Markings({ battle, pickedIds, turned }: Props & { pickedIds: readonly string[] }): ReactNode {
  const clip = useId();
  const { width, depth, deploying } = tableOf(battle);
  const commanding = battle.phase === "command" && deploying.length === 0;
  const threats = battle.units.filter((unit) => commanding && unit.side !== battle.active && isAlive(unit));
  return (
    <g clipPath={`url(#${clip})`}>
      <clipPath id={clip}>
        <rect width={width} height={depth} />
      </clipPath>
      {threats.map((unit) => {
        const zone = zoneOfControl(battle, unit);
        return (
          zone && (
            <path
              key={unit.id}
              data-zone={unit.id}
              d={outline(zone.corners)}
              fill={inkOf(unit)}
              fillOpacity={0.2}
              stroke={inkOf(unit)}
              strokeWidth={14}
              strokeDasharray="60 50"
            />
          )
        );
      })}
      {battle.commanders.map((commander) => (
        <g key={commander.id}>
          {commander.standing !== "none" && <StandingOrderReach {...{ battle, commander, turned }} />}
          {pickedIds.includes(commander.id) && <CommandBands {...{ battle, commander, turned }} />}
        </g>
      ))}
      {commanding && <CommandLines {...{ battle, pickedIds, turned }} />}
    </g>
  );
}

export function Unseen({ battle, id }: { battle: Battle; id: string }): ReactNode {
  return shadowsFrom(sightFieldOf(battle, { id }), baseFor(battle, { id })).map(({ behind, caster }, index) => (
    <path key={index} d={outline(behind) + outline(caster)} fillRule="evenodd" />
  ));
}
