import { requireUnit } from "@/lib/battle/battle";
import { centimetres, type MoveRules } from "@/lib/battle/placing";
import { isDeploying } from "@/lib/battle/virtual-table";
import { CM } from "@/lib/table/geometry";
import type { Fault, Mover } from "@/lib/table/moves";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import { commandersOf, has, isAlive, moveOf } from "../battle";
import { whyNoMove } from "../charges";
import { reaches, whyNotNow } from "../command";
import type { StandingOrder } from "../constants";
import { standingOrderFor } from "../orders";
import type { Battle, Commander, Unit } from "../schemas";
import { isIrregular } from "./brigades";
import { terrainLimitsOf } from "./ground";
import { cmBetween, commanderNear, TOUCHING } from "./measuring";

/** WM-4, WM-7, WM-13 and WM-19. Commanders are in nobody's way. */
export function moverFor(battle: Battle, unit: Unit, under: StandingOrder = "none", irregular = false): Mover {
  const pace = irregular && !has(unit, "skirmishers") ? 0.5 : 1;
  const { going, usesRoads } = terrainLimitsOf(unit.arm);
  return {
    going,
    usesRoads,
    allowance: moveOf(battle, unit, under) * pace * CM,
    standOff: TOUCHING,
    byCorner: true,
    ignores: battle.commanders.map(({ id }) => id),
  };
}

export function riderIn({ tables }: Battle): Mover {
  return { ...terrainLimitsOf("infantry"), allowance: tables.moves.commander * CM, standOff: TOUCHING };
}

/** To the furthest of them, since a brigade suffers each modifier that any of its units has. */
export function commandDistance(battle: Battle, commander: Commander, units: readonly Unit[]): number {
  return Math.max(...units.map((unit) => cmBetween(battle, commander, unit)));
}

export function commandersFor(battle: Battle, units: readonly Unit[]): Commander[] {
  return commandersOf(battle, battle.active).filter(
    (one) => !one.failed && (one.general || reaches(battle, one, commandDistance(battle, one, units))),
  );
}

/** How each of these units may move, on this commander's order or on its own initiative. */
export function moversUnder(battle: Battle, units: readonly Unit[], commander?: Commander): (unit: Unit) => Mover {
  const under = standingOrderFor(
    units,
    [commanderNear(battle, units), commander].filter((one) => one !== undefined),
  );
  const irregular = isIrregular(battle, units);
  return (unit) => moverFor(battle, unit, under, irregular);
}

function whyNoRide(battle: Battle, { name, side, moved }: Commander): Refusal | null {
  if (side !== battle.active) return against("WM-1", `${name} must wait for his own turn.`);
  return whyNotNow(battle, "command") ?? (moved ? against("WM-4", `${name} has moved this turn.`) : null);
}

/** The longest move that any commander could order. */
function orderedMover(battle: Battle, unitId: string, groupIds: readonly string[]): Mover | Refusal {
  const unit = whyNotNow(battle, "command") ?? requireUnit(battle, unitId, "move", whyNoMove);
  if (isRefusal(unit)) return unit;
  const group = battle.units.filter((one) => one === unit || (groupIds.includes(one.id) && isAlive(one)));
  const movers = commandersFor(battle, group).map((commander) => moversUnder(battle, group, commander)(unit));
  const [longest] = movers.sort((a, b) => b.allowance - a.allowance);
  return longest ?? against("WM-2", `No commander who can still give orders has ${unit.name} within his reach.`);
}

function ruleBrokenBy({ kind }: Fault, { byCorner }: Mover): string {
  if (kind === "tooFar") return byCorner ? "WM-13" : "WM-4";
  if (kind === "controlled") return "WM-15";
  return kind === "blocked" ? "WM-12" : "WM-23";
}

export function moveRules(battle: Battle): MoveRules {
  return {
    measure: centimetres,
    rule: ruleBrokenBy,
    nameOf: (id) => [...battle.units, ...battle.commanders].find((one) => one.id === id)?.name ?? "That unit",
    moverOf(id, going, groupIds = []) {
      const deploying = isDeploying(battle);
      const commander = battle.commanders.find((one) => one.id === id);
      if (commander && !deploying && !going) return against("WM-4", `${commander.name} has no front to turn.`);
      if (commander) return (deploying ? null : whyNoRide(battle, commander)) ?? riderIn(battle);
      if (!deploying) return orderedMover(battle, id, groupIds);
      const unit = requireUnit(battle, id, "deploy", () => null);
      return isRefusal(unit) ? unit : { ...moverFor(battle, unit), ignores: [] };
    },
  };
}
