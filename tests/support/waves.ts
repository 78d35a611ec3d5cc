import { begin } from "@/lib/rulesets/time-conquistadors/battle";
import { SCENARIOS } from "@/lib/rulesets/time-conquistadors/scenarios";
import type { BattleRequest, Room } from "@/lib/rulesets/time-conquistadors/schemas";
import { withVirtualTable } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { accepted } from "./club";

/** A one-off battle in which the Romans after the first `room.most` wait in reserve. */
export function inWaves({ onScreen, ...request }: BattleRequest, room: Room) {
  const whole = accepted(setUpOneOff(request));
  const waiting = whole.units.filter(({ side }) => side === "rome").slice(room.most);
  const units = whole.units.map((unit) => (waiting.includes(unit) ? { ...unit, reserve: true as const } : unit));
  const setup = { ...whole, units, romanRoom: room };
  return begin(
    onScreen ? accepted(withVirtualTable(setup, SCENARIOS[request.scenario ?? "landing"], onScreen)) : setup,
  );
}

/** Every trait, and two waves behind Rome's first. */
export function everyTraitInWaves(request: BattleRequest) {
  const republic = ["internationals", "dinamiteros", "scutarii", "maxim", "mortar", "tank", "lorry", "lorry"];
  const wave = ["cohort", "praetorians", "elephant", "lusitanians", "archers", "numidians"];
  const miniatures = Object.fromEntries(wave.map((type) => [type, 1]));
  return inWaves(
    { ...request, armies: { republic, rome: [...wave, ...wave, ...wave] } },
    { miniatures, most: wave.length },
  );
}
