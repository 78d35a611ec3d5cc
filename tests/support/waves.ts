import { begin } from "@/lib/rulesets/time-conquistadors/battle";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import type { BattleRequest, Room } from "@/lib/rulesets/time-conquistadors/schemas";
import { withVirtualTable } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import { missionAt } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { accepted } from "./club";

/** A one-off battle in which the Romans after the first `room.most` wait. With no scenario it has no mission, and is on a shore. */
export function inWaves({ onScreen, ...request }: BattleRequest, room: Room) {
  const whole = accepted(setUpOneOff({ scenario: "pitched", ...request }));
  const waiting = whole.units.filter(({ side }) => side === "rome").slice(room.most);
  const units = whole.units.map((unit) => (waiting.includes(unit) ? { ...unit, reserve: true as const } : unit));
  const setup = { ...whole, units, romanRoom: room, mission: request.scenario && whole.mission };
  const plan = setup.mission ?? missionAt(PITCHED, { terrain: "shore", place: "Saguntum" });
  return begin(onScreen ? accepted(withVirtualTable(setup, plan, onScreen)) : setup);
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
