import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Board } from "@/app/_ui/battle/module/board";
import { ChipChoice, entriesOf, YesNoOdds } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { type Reaction, REACTIONS } from "@/lib/rulesets/tusk/ants";
import { antsOf, antsWaiting, huntersOf, isAlive, isStunned, killNumber } from "@/lib/rulesets/tusk/battle";
import { chanceToPass, type Test, testInWords } from "@/lib/rulesets/tusk/odds";
import { controlCost } from "@/lib/rulesets/tusk/party-actions";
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

function sideSummary(battle: Battle, side: string): string {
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

export function TuskBoard({ battle, picked = [], onTap, onCancel, children }: Props): ReactNode {
  return (
    <Board
      // Dead ants are hidden, because Ant Attack replaces them without limit.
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
      standing={(side) => sideSummary(battle, side)}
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
  return <YesNoOdds of={`${of}: ${testInWords(test)}`} chance={chanceToPass(test)} yes={yes} no={no} />;
}

export function Control({ battle, unitId, targetId }: { battle: Battle; unitId: string; targetId: string }): ReactNode {
  const [{ cm, order }, revise] = usePicks({ cm: 0, order: undefined as Reaction | undefined });
  const band = battle.tables.rules.controlBand;
  const bands = Array.from(
    { length: battle.points ?? 1 },
    (_, index) => [index * band, `${(index + 1) * band} cm`] as const,
  );
  return (
    <>
      <ChipChoice question="Nearer than" options={bands} value={cm} onPick={(to) => revise({ cm: to })} />
      <ChipChoice
        question="Order"
        options={[[undefined, "None"], ...entriesOf(REACTIONS)]}
        value={order}
        onPick={(to) => revise({ order: to })}
      />
      <RollButton action={{ type: "control", unitId, targetId, cm, order }}>
        Control it for {counted(controlCost(battle, cm, order !== undefined), "point")}
      </RollButton>
    </>
  );
}
