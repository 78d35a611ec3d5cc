import { virtualTableFor } from "@/lib/battle/play";
import type { OnScreen } from "@/lib/battle/requests";
import { layOutArmies } from "@/lib/battle/virtual-table";
import { inInches } from "@/lib/table/terrain";
import { type UnitToDeploy, zoneInInches } from "@/lib/table/zones";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { enemyOf, SIDE_NAMES } from "../constants";
import type { Arm } from "../profiles";
import { ruleset } from "../ruleset";
import type { DeployedUnit, Setup } from "../schemas";
import { hasTrait } from "../traits";
import { BASES, CELL, sizeInInches, terrainLimitsOf } from "./bases";
import { battlefield, TABLE, type Terrain } from "./maps";

/**
 * Inches behind the front of the zone and out from its middle, in the order that they are put down.
 * Foot aims far ahead, so as to fill the front rank, and a transport stands just behind it.
 */
const STATIONS: Record<Arm | "transport", { back: number; out: number }> = {
  transport: { back: 4, out: 0 },
  gun: { back: 5, out: 2 },
  foot: { back: -40, out: 0 },
  vehicle: { back: 0, out: 13 },
  cavalry: { back: 0, out: 20 },
  skirmisher: { back: 0, out: 15 },
};

function unitsToDeploy(units: readonly DeployedUnit[], attacking: boolean, headStart: number): UnitToDeploy[] {
  return Object.entries(STATIONS).flatMap(([station, { back, out }]) =>
    units
      .filter(({ profile }) => station === (hasTrait(profile, "transport") ? "transport" : profile.arm))
      .map(({ id, side, profile }, index) => {
        const fromEdge = TABLE.zone - back;
        const near = inInches(
          TABLE.width / 2 + (index % 2 === 0 ? out : -out),
          attacking ? TABLE.depth - fromEdge : fromEdge + headStart,
        );
        return { id, side, ...BASES[profile.arm], near, ...terrainLimitsOf(profile) };
      }),
  );
}

interface Site {
  terrain: Terrain;
  place: string;
  /** How many inches further forward the defender may deploy. */
  headStart?: number;
}

/** Both armies start in a plain line, which their players may then change. The defender goes first. */
export function withVirtualTable(
  setup: Setup,
  { terrain, place, headStart = 0 }: Site,
  asked: OnScreen,
): Setup | Refusal {
  const { attacker } = setup;
  const zones = {
    [attacker]: [zoneInInches(0, TABLE.depth - TABLE.zone - 1, TABLE.width, TABLE.zone + 1, 0)],
    [enemyOf(attacker)]: [zoneInInches(0, 0, TABLE.width, TABLE.zone + 1 + headStart, 180)],
  };
  const armies = [enemyOf(attacker), attacker].map((side) => {
    const army = setup.units.filter((unit) => unit.side === side && !unit.reserve);
    const description = `${capitalised(SIDE_NAMES[side])}’s ${army.length} units`;
    return { side, units: unitsToDeploy(army, side === attacker, headStart), description };
  });
  const ground = { ...sizeInInches(TABLE.width, TABLE.depth), terrain: battlefield(terrain, place), zones };
  const screen = virtualTableFor(ruleset, layOutArmies(ground, CELL, armies), asked);
  return isRefusal(screen) ? screen : { ...setup, screen };
}
