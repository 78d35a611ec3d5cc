import type { Token } from "@/app/_ui/table/table-model";
import { tableOf } from "@/lib/battle/virtual-table";
import { isConfused, moveCm } from "@/lib/rulesets/warmaster/battle";
import { DESTROYED, STANDING_ORDERS } from "@/lib/rulesets/warmaster/constants";
import { describeProfile } from "@/lib/rulesets/warmaster/forces";
import { whyCannotMove } from "@/lib/rulesets/warmaster/movement";
import type { Battle, Commander, Unit } from "@/lib/rulesets/warmaster/schemas";
import { commandersFor } from "@/lib/rulesets/warmaster/screen/orders";
import { canShoot, initiativeTargets } from "@/lib/rulesets/warmaster/screen/situations";
import { whyCannotShoot } from "@/lib/rulesets/warmaster/shooting";
import { CM } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";
import { noteOn } from "./armies";
import { commanderMiniature, miniatureOf } from "./miniatures";

export function withoutArmy(name: string): string {
  return name.replace(/^((Red|Blue|Roman|Celtiberian) )+/, "");
}

function whyIdle(battle: Battle, unit: Unit): string | null {
  if (tableOf(battle).deploying.length > 0 || unit.side !== battle.active) return null;
  if (battle.phase === "shooting")
    return (
      whyCannotShoot(battle, unit)?.[1] ??
      (canShoot(battle, unit) ? null : "has no shot at an enemy in range and in sight")
    );
  const violation = whyCannotMove(battle, unit);
  if (violation) return violation[1];
  const canAct = commandersFor(battle, [unit]).length > 0 || initiativeTargets(battle, unit).length > 0;
  return canAct ? null : "has no commander left to order it";
}

export function unitToken(battle: Battle, unit: Unit): Token {
  const { id, name, hits } = unit;
  const note = noteOn(battle, unit, []);
  return {
    id,
    name,
    kind: unit.arm,
    miniature: miniatureOf(unit),
    alarm: isConfused(unit) ? "?" : undefined,
    state: [counted(hits, "hit"), note].filter(Boolean).join(". "),
    hitsLeft: DESTROYED - hits,
    hitsInAll: DESTROYED,
    profile: [`${describeProfile(unit)}. Moves ${moveCm(battle, unit)} cm`, note].filter(Boolean).join(". "),
    range: unit.shots > 0 ? unit.range * CM : 0,
    whyIdle: hits < DESTROYED ? whyIdle(battle, unit) : "is destroyed",
  };
}

export function commanderToken(battle: Battle, commander: Commander): Token {
  const { id, name, general, command, bonus, standing, failed, moved, portents, allied } = commander;
  const notes = [
    standing !== "none" && `Standing order: ${STANDING_ORDERS[standing].toLowerCase()}`,
    allied && "Allied contingent",
    portents && "Has the portents",
    failed && "Gives no more orders this turn",
  ].filter(Boolean);
  const idle = battle.phase === "command" ? moved && "has moved" : "does not shoot";
  return {
    id,
    name,
    kind: "commander",
    miniature: commanderMiniature(general),
    stand: "round",
    state: [`command ${command}`, ...notes].join(". "),
    hitsLeft: 1,
    hitsInAll: 1,
    profile: [`Command ${command}, +${bonus} attack for a unit that he touches`, ...notes].join(". "),
    range: 0,
    whyIdle: (commander.side === battle.active && idle) || null,
  };
}
