import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/hit-boxes";
import { Board } from "@/app/_ui/battle/module/board";
import { Likelihood } from "@/app/_ui/battle/module/controls";
import { REACTIONS } from "@/lib/rulesets/tusk/ants";
import { antsOf, antsWaiting, huntersOf, isAlive, isStunned } from "@/lib/rulesets/tusk/battle";
import { chanceToPass, type Test } from "@/lib/rulesets/tusk/odds";
import { killNumber } from "@/lib/rulesets/tusk/profiles";
import type { Ant, Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { counted } from "@/lib/util/words";

function antNote(battle: Battle, ant: Ant): string {
  if (isStunned(battle, ant)) return `Stunned to turn ${ant.stunnedUntil}`;
  const notes = [
    ant.control && "Controlled",
    ant.reaction ? REACTIONS[ant.reaction] : ant.suffered && "Shot at",
    ant.baited && "Baited",
  ];
  return notes.filter(Boolean).join(", ");
}

function hunterNote({ carrying }: Battle, hunter: Hunter): string {
  return [carrying?.unitId === hunter.id && "Has the prize", hunter.attacked && "Has attacked"]
    .filter(Boolean)
    .join(", ");
}

function standing(battle: Battle, side: string): string {
  const { phase, points, fires } = battle;
  if (side === "humans") {
    const left = phase === "party" && points !== null && `${counted(points, "action point")} left`;
    return [left || counted(huntersOf(battle, "humans").length, "base"), fires > 0 && counted(fires, "fire")]
      .filter(Boolean)
      .join(", ");
  }
  if (phase !== "ants") return counted(antsOf(battle).length, "ant");
  return `${antsWaiting(battle).length} to act${points === null ? "" : `, ${counted(points, "control point")}`}`;
}

interface Props {
  battle: Battle;
  picked?: readonly string[];
  onTap?(unit: Unit): (() => void) | false;
  onCancel?: (() => void) | false;
  children: ReactNode;
}

export function Bases({ battle, picked = [], onTap, onCancel, children }: Props): ReactNode {
  return (
    <Board
      // Dead ants leave the list: in Ant Attack there is no end to them.
      units={battle.units.filter((unit) => unit.kind === "hunter" || !unit.dead)}
      card={(unit) => ({
        state:
          unit.kind === "hunter" && unit.guest ? (
            <HitBoxes strength={unit.strength} hits={unit.hits} />
          ) : (
            <span className="text-sm text-muted">Killed on {killNumber(battle.tables, unit)}</span>
          ),
        note: isAlive(unit) ? (unit.kind === "ant" ? antNote(battle, unit) : hunterNote(battle, unit)) : "Dead",
        lost: !isAlive(unit),
        selected: picked.includes(unit.id),
        onTap: onTap?.(unit) ?? false,
      })}
      standing={(side) => standing(battle, side)}
      onCancel={onCancel}
    >
      {children}
    </Board>
  );
}

interface TestProps {
  of: string;
  test: Test;
  yes?: string;
  no?: string;
}

export function TestOdds({ of, test, yes = "Killed", no = "Unharmed" }: TestProps): ReactNode {
  const roll = `${test.needed}+ on ${test.dice === 1 ? "one die" : "two dice"}`;
  return <Likelihood of={`${of}: ${roll}`} chance={chanceToPass(test)} yes={yes} no={no} />;
}
