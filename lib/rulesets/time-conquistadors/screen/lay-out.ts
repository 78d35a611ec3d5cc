import { minBy } from "es-toolkit";
import { virtualTableFor } from "@/lib/battle/play";
import type { OnScreen } from "@/lib/battle/requests";
import { layOutArmies } from "@/lib/battle/virtual-table";
import { INCH, offset } from "@/lib/table/geometry";
import type { Base, Field, Point, Zone } from "@/lib/table/schemas";
import type { UnitToDeploy } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { enemyOf, SIDE_NAMES } from "../constants";
import { fixtureId } from "../missions/armies";
import { TABLE } from "../missions/constants";
import { featuresOf, footprintOf, pointOf, zonesOf } from "../missions/plan";
import type { BattleMission } from "../missions/schemas";
import type { Arm } from "../profiles";
import { ruleset } from "../ruleset";
import type { DeployedUnit, Setup } from "../schemas";
import { hasTrait } from "../traits";
import { BASES, CELL, sizeInInches, terrainLimitsOf } from "./bases";

/**
 * Inches behind the front of the zone and out from its middle, in the order that they are put down.
 * Foot aims far ahead, so as to fill the front rank, and a transport stands just behind it.
 */
const STATIONS: Record<Arm | "transport", { back: number; out: number }> = {
  transport: { back: 5, out: 0 },
  gun: { back: 6, out: 2 },
  foot: { back: -40, out: 0 },
  vehicle: { back: 1, out: 13 },
  cavalry: { back: 1, out: 20 },
  skirmisher: { back: 1, out: 15 },
};

function frontOf({ x, y, width, depth, facing }: Zone): Point {
  return offset({ x: x + width / 2, y: y + depth / 2 }, facing, (facing % 180 === 0 ? depth : width) / 2);
}

/** A plain line. Several zones share the army by their areas. */
function unitsToDeploy(units: readonly DeployedUnit[], zones: readonly Zone[]): UnitToDeploy[] {
  const shares = zones.map((zone) => ({ zone, units: 0 }));
  return Object.entries(STATIONS).flatMap(([station, { back, out }]) =>
    units
      .filter(({ profile }) => station === (hasTrait(profile, "transport") ? "transport" : profile.arm))
      .map(({ id, side, profile }, index) => {
        const share = minBy(
          shares,
          ({ zone, units }) => (units + 0.5) / (zone.width * zone.depth),
        ) as (typeof shares)[0];
        share.units++;
        const { zone } = share;
        // A station far ahead would be nearer to some other zone.
        const behind = zones.length > 1 ? Math.max(0, back) : back;
        const near = offset(frontOf(zone), zone.facing, -behind * INCH, (index % 2 === 0 ? out : -out) * INCH);
        return { id, side, ...BASES[profile.arm], near, ...terrainLimitsOf(profile) };
      }),
  );
}

/** The table before either army is on it: its terrain, and the bases of any gates and stores. */
export function emptyField(plan: BattleMission, sideOf: (fixtureId: string) => string): Field {
  const bases = plan.markers.flatMap((marker, place): Base[] => {
    if (marker.kind === "flag") return [];
    const [{ facing, ...area }, id] = [footprintOf(plan, marker), fixtureId(place)];
    const size = sizeInInches(Math.max(area.width, area.depth), Math.min(area.width, area.depth));
    return [{ id, side: sideOf(id), ...pointOf(area), ...size, facing }];
  });
  return { ...sizeInInches(TABLE.width, TABLE.depth), terrain: featuresOf(plan), bases };
}

/** Both armies start in a plain line, which their players may then change. The defender goes first. */
export function withVirtualTable(setup: Setup, plan: BattleMission, asked: OnScreen): Setup | Refusal {
  const { attacker, fixtures = [] } = setup;
  const zones = { [attacker]: zonesOf(plan, "attacker"), [enemyOf(attacker)]: zonesOf(plan, "defender") };
  const armies = [enemyOf(attacker), attacker].map((side) => {
    const army = setup.units.filter((unit) => unit.side === side && !unit.reserve);
    const description = `${capitalised(SIDE_NAMES[side])}’s ${army.length} units`;
    return { side, units: unitsToDeploy(army, zones[side] ?? []), description };
  });
  const field = emptyField(plan, (id) => byId(fixtures, id).side);
  const screen = virtualTableFor(ruleset, layOutArmies({ ...field, zones }, CELL, armies), asked);
  return isRefusal(screen) ? screen : { ...setup, screen };
}
