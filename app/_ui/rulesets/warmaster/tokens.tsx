import type { ReactNode } from "react";
import type { Token } from "@/app/_ui/table/table-model";
import { tableOf } from "@/lib/battle/virtual-table";
import { hasTrait, isConfused, moveCm } from "@/lib/rulesets/warmaster/battle";
import { DESTROYED, STANDING_ORDERS, WOUNDED } from "@/lib/rulesets/warmaster/constants";
import { describeProfile } from "@/lib/rulesets/warmaster/forces";
import { whyCannotMove } from "@/lib/rulesets/warmaster/movement";
import type { Battle, Commander, Unit } from "@/lib/rulesets/warmaster/schemas";
import { commandersFor } from "@/lib/rulesets/warmaster/screen/orders";
import { canShoot, initiativeTargets } from "@/lib/rulesets/warmaster/screen/situations";
import { whyCannotShoot } from "@/lib/rulesets/warmaster/shooting";
import type { Arm } from "@/lib/rulesets/warmaster/troops";
import { CM } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";
import { noteOn } from "./armies";

/** Military map symbols. They lie behind the lettering, across the whole base. */
const ARM_SYMBOLS: Record<Arm, string> = {
  infantry: "M-118-36L118 36M-118 36L118-36",
  cavalry: "M-68 44L68-44",
  artillery: "M-100-8a9 9 0 1 0 .1 0M100-8a9 9 0 1 0 .1 0",
  tank: "M-36-32h72a30 32 0 0 1 0 64h-72a30 32 0 0 1 0-64",
};

function ArmSymbol({ unit }: { unit: Unit }): ReactNode {
  const loose = hasTrait(unit, "skirmishers");
  return (
    <path
      d={ARM_SYMBOLS[unit.arm]}
      fill="none"
      stroke="currentColor"
      opacity={0.7}
      strokeWidth={unit.arm === "artillery" ? 16 : 7}
      strokeDasharray={loose ? "1 15" : undefined}
      strokeLinecap="round"
    />
  );
}

export function withoutArmy(name: string): string {
  return name.replace(/^((Red|Blue|Roman|Celtiberian) )+/, "");
}

/** "Blue Allmoge 3" is "All3". */
export function tagFor(name = "", letters = 3): string {
  const [word = ""] = withoutArmy(name).split(" ");
  const short = word.length <= letters + 1 ? word : word.slice(0, letters);
  return short.charAt(0).toUpperCase() + short.slice(1) + (name.match(/ (\d+)$/)?.[1] ?? "");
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
    symbol: <ArmSymbol unit={unit} />,
    tag: tagFor(name),
    tagOnBase: true,
    badge: `${hits === WOUNDED ? "W" : ""}${isConfused(unit) ? "?" : ""}` || undefined,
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
    bare: true,
    symbol: <circle r={46} fill="currentColor" stroke={general ? "#ffe28a" : "white"} strokeWidth={general ? 12 : 6} />,
    tag: tagFor(name, 1),
    tagOnBase: true,
    state: [`command ${command}`, ...notes].join(". "),
    hitsLeft: 1,
    hitsInAll: 1,
    profile: [`Command ${command}, +${bonus} attack for a unit that he touches`, ...notes].join(". "),
    range: 0,
    whyIdle: (commander.side === battle.active && idle) || null,
  };
}
