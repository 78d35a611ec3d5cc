import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/battle-layout";
import { Board } from "@/app/_ui/battle/module/board";
import { NoRollButton } from "@/app/_ui/battle/module/controls";
import { asNote } from "@/app/_ui/battle/play";
import {
  activeSide,
  isAlive,
  isAmbush,
  turnLimit,
  whyNotFree,
  youngOnTable,
  youngSaved,
} from "@/lib/rulesets/ants/battle";
import { MOVE_INCHES, profileOf } from "@/lib/rulesets/ants/castes";
import { PHASE_NAMES } from "@/lib/rulesets/ants/constants";
import { describeMark } from "@/lib/rulesets/ants/log";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import { nextPhaseEvent, youngNeeded } from "@/lib/rulesets/ants/turn";
import { byId } from "@/lib/util/lists";
import { capitalised, counted } from "@/lib/util/words";

/** Each insect is drawn with a segment for each hit that it can take. */
function Insects({ base }: { base: Base }): ReactNode {
  const { insects, hits } = profileOf(base);
  const shown =
    base.kind === "young"
      ? base.insects
      : [...base.insects.toReversed(), ...Array<number>(insects).fill(0)].slice(0, insects);
  const label = `${counted(base.insects.length, "insect")} alive${isAlive(base) ? `, with ${base.insects.join(", ")} hits left` : ""}`;
  return (
    <span role="img" aria-label={label} className="flex items-center gap-1">
      {shown.map((left, insect) => (
        <span key={insect} className="flex flex-col-reverse">
          {Array.from({ length: hits }, (_, hit) => (
            <span key={hit} className={`size-2 rounded-full border border-ink ${hit < left ? "bg-ink" : ""}`} />
          ))}
        </span>
      ))}
    </span>
  );
}

function noteOn(battle: Battle, base: Base): string {
  // On a shared screen, hide the marks while the termites play.
  if (base.place === "waiting" && base.mark && activeSide(battle) === "ants")
    return capitalised(describeMark(base.mark));
  if (base.front) return `Facing ${byId(battle.units, base.front).name}`;
  if (base.place === "away") return base.carrying > 0 ? `Away with ${base.carrying} young` : "Away";
  const busy = whyNotFree(battle, base);
  if (busy) return asNote(busy);
  const { move } = profileOf(base);
  return base.carrying > 0
    ? `Carrying ${base.carrying} young`
    : move > 0
      ? `Moves ${move * MOVE_INCHES}″`
      : "On the ground";
}

export function sideSummary(battle: Battle, side: string): string {
  const bases = battle.units.filter((base) => base.side === side && base.kind !== "young");
  const left = `${bases.filter(isAlive).length} of ${counted(bases.length, "base")} left`;
  if (!isAmbush(battle) || side === "ants") return left;
  return `${youngSaved(battle)} young saved, ${youngOnTable(battle)} on the table; ${youngNeeded(battle).win} win`;
}

interface Props {
  battle: Battle;
  picked: readonly (string | null)[];
  card(base: Base): Partial<Card>;
  onCancel?: (() => void) | false;
  children: ReactNode;
}

export function Colonies({ battle, picked, card, onCancel, children }: Props): ReactNode {
  const cardOf = (base: Base): Card => ({
    state: <Insects base={base} />,
    lost: !isAlive(base),
    selected: picked.includes(base.id),
    ...card(base),
    note: card(base).note || noteOn(battle, base),
  });
  const units = battle.units.filter((base) => base.kind !== "young" || isAlive(base));
  return (
    <Board units={units} card={cardOf} standing={(side) => sideSummary(battle, side)} onCancel={onCancel}>
      {children}
    </Board>
  );
}

export function EndPhase({ battle, main, children }: { battle: Battle; main: boolean; children: string }): ReactNode {
  const { turn, phase } = nextPhaseEvent(battle);
  const next =
    turn > turnLimit(battle) ? "Time is up" : `Next: ${turn > battle.turn ? `turn ${turn}` : PHASE_NAMES[phase]}`;
  return (
    <NoRollButton action={{ type: "endPhase" }} main={main} next={next}>
      {children}
    </NoRollButton>
  );
}
