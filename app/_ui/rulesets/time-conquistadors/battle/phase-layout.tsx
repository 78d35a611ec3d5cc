import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { BattleLayout, type Card, UnitButton } from "@/app/_ui/battle/battle-layout";
import { Awaited, LatestDraw } from "@/app/_ui/battle/battle-log";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { usePlay } from "@/app/_ui/battle/play";
import { useReadyTicks } from "@/app/_ui/battle/ready-ticks";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import type { Spending } from "@/lib/battle/schemas";
import { amountIn, amountOf, stocksIn, totalSpent } from "@/lib/battle/stocks";
import { describeBag } from "@/lib/chance/bag";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import {
  activeSide,
  type Battle,
  isMovement,
  isShooting,
  isTally,
  isTurnUntouched,
  passengerOf,
  phaseName,
  standing,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { terrorEvents } from "@/lib/rulesets/time-conquistadors/combat";
import { bagName, SIDE_NAMES, SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { applyEvents } from "@/lib/rulesets/time-conquistadors/events";
import { describeArrival, nameShock } from "@/lib/rulesets/time-conquistadors/log";
import type { EventOf } from "@/lib/rulesets/time-conquistadors/schemas";
import { hasMarkersToAskAbout, nextPhaseEvents } from "@/lib/rulesets/time-conquistadors/turn";
import { listed } from "@/lib/util/words";
import { UnitName, UnitSymbol } from "../units";
import { Army, standingNote } from "./armies";
import { MissionBar, WhoHolds } from "./mission-controls";
import { UnitNotes } from "./unit-notes";

export const AFTER_UNDO = "Match any real bags to the counts shown.";

/** How a unit's card looks and behaves in this phase. */
export type PhaseCard = Pick<Card, "note" | "selected" | "onTap"> & {
  /** What a tap would risk. It goes before any other note. */
  odds?: string;
};

type Cards = (unit: Unit) => PhaseCard;

function UnitCard({ battle, unit, card }: { battle: Battle; unit: Unit; card: PhaseCard }): ReactNode {
  const { commanders, controls, mayOrder } = usePlay();
  const { player } = useCommands().seat;
  const commander = commanders[unit.id];
  // There is room on a phone for one note, and of a comrade's unit a player needs to know whose it is.
  const isComrades = controls(unit.side) && !mayOrder(unit);
  const passenger = passengerOf(battle, unit);
  return (
    <UnitButton
      {...card}
      dense
      name={<UnitName unit={unit} />}
      symbol={<UnitSymbol side={unit.side} profile={unit.profile} />}
      note={[
        card.odds,
        standingNote(battle, unit) ?? (isComrades ? `${commander}’s` : card.note),
        passenger && `Carrying ${passenger.name}`,
        !isComrades && commander !== player?.name && commander,
      ]
        .filter(Boolean)
        .join(" · ")}
      state={<HitBoxes strength={unit.profile.strength} hits={unit.hits} className="size-1.75 sm:size-2.5" />}
      lost={unit.fate !== "standing"}
    />
  );
}

/** What came of the latest step, if it was a shot or a melee. */
export function useLatestDraw(brief?: boolean): ReactNode {
  const { latest, step, awaited } = usePlay();
  if (awaited.some(({ type }) => type === "shoot" || type === "fight" || type === "fightAll")) return <Awaited />;
  return latest && latest.blows.length > 0 ? <LatestDraw key={step} report={latest} brief={brief} /> : null;
}

function Waiting({ battle }: { battle: Battle }): ReactNode {
  const latest = useLatestDraw();
  const side = activeSide(battle);
  // The ready ticks then name who is waited for.
  const { isShared } = useReadyTicks();
  return (
    <>
      {latest}
      {!isShared && (
        <p className="hint text-center">
          {side ? `Waiting for ${SIDE_NAMES[side]} or the GM.` : "Waiting for the melees to be fought."}
        </p>
      )}
    </>
  );
}

/** What to do to the real table during movement. A wave's instructions stay up until its side has had its move. */
export function TableInstructions({ battle }: { battle: Battle }): ReactNode {
  const { latest } = usePlay();
  if (!isMovement(battle.phase) && !isTally(battle)) return null;
  const yetToMove = SIDES.filter((side) => side !== battle.attacker || battle.phase !== "defenderMoves");
  const wave = (isTally(battle) && !isTurnUntouched(battle) ? [] : yetToMove)
    .flatMap((side) => standing(battle, side))
    .filter(({ arrival }) => arrival?.turn === battle.turn);
  const lines = uniq([...wave.map((unit) => describeArrival(battle, unit)), ...(latest?.tableInstructions ?? [])]);
  if (lines.length === 0) return null;
  return (
    <ul aria-label="At the table" className="bg-glow px-2 py-1 text-sm leading-tight font-semibold">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface PhaseLayoutProps {
  battle: Battle;
  cards: Cards;
  onCancel?: (() => void) | false;
  /** The panel needs the room that the mission takes on a phone. */
  isFull?: boolean;
  children: ReactNode;
}

export function PhaseLayout({
  battle,
  cards,
  onCancel,
  isFull = Boolean(onCancel),
  children,
}: PhaseLayoutProps): ReactNode {
  const { mayAct } = usePlay();
  const shown: Cards = mayAct ? cards : (unit) => ({ ...cards(unit), onTap: undefined });
  return (
    <BattleLayout
      stacked
      armies={SIDES.map((side) => (
        <Army key={side} battle={battle} side={side} className="grid-cols-3 gap-0.5 sm:grid-cols-1">
          {(unit) => (
            <li key={unit.id} className="min-w-0">
              <UnitCard battle={battle} unit={unit} card={shown(unit)} />
            </li>
          )}
        </Army>
      ))}
      heading={`Turn ${battle.turn} · ${phaseName(battle)}`}
      goal={<MissionBar battle={battle} className={isFull ? "max-sm:hidden" : ""} />}
      onCancel={onCancel}
      afterUndo={AFTER_UNDO}
    >
      {!onCancel && <TableInstructions battle={battle} />}
      <UnitNotes battle={battle} units={battle.units.filter((unit) => cards(unit).selected)} />
      {mayAct ? children : <Waiting battle={battle} />}
    </BattleLayout>
  );
}

function nextInWords(battle: Battle): string {
  const next = nextPhaseEvents(battle).at(-1);
  if (next?.type !== "phaseBegan") return next?.type === "ended" ? VERDICTS[next.winner] : "";
  return next.turn > battle.turn ? `Next: turn ${next.turn}` : `Next: ${phaseName({ ...battle, phase: next.phase })}`;
}

/** Whether the side's shooting comes next, and skipping it would pass over no question. */
function mayHoldFire(battle: Battle): boolean {
  const [next, after] = [false, true].map((holdFire) => nextPhaseEvents(battle, holdFire).at(-1));
  const staysInTurn = after?.type === "phaseBegan" && after.turn === battle.turn;
  return (
    next?.type === "phaseBegan" &&
    isShooting(next.phase) &&
    isMovement(battle.phase) &&
    (staysInTurn || !hasMarkersToAskAbout(battle))
  );
}

export function EndPhase({ battle, label, main }: { battle: Battle; label: string; main: boolean }): ReactNode {
  const { act } = usePlay<Action>();
  const { awaited, isATick, isShared, isOnlyWaiting } = useReadyTicks();
  const overruled = !isATick && isShared && awaited.length > 0 && `Without waiting for ${listed(awaited)}`;
  return (
    <>
      <WhoHolds battle={battle} />
      <div className={`flex gap-1.5 ${isOnlyWaiting ? "hidden" : ""}`}>
        <ActionButton
          className={`grow justify-between gap-2 max-sm:px-2.5 ${main ? "button-main" : ""}`}
          onPress={() => act({ type: "endPhase" })}
        >
          <span className="shrink-0">{isATick ? "I am ready" : label}</span>{" "}
          <span className="aside">{overruled || nextInWords(battle)}</span>
        </ActionButton>
        {!isATick && !isShared && mayHoldFire(battle) && (
          <ActionButton
            className="w-20 shrink-0 px-1 text-sm leading-none"
            onPress={() => act({ type: "endPhase", holdFire: true })}
          >
            End, no shooting
          </ActionButton>
        )}
      </div>
    </>
  );
}

export function describeCost(battle: Battle, spending: readonly Spending[]): string {
  const cost = totalSpent(spending);
  const costs = stocksIn(battle, spending).map(
    (stock) => `${cost[stock]} of ${amountOf(battle, stock, amountIn(battle.stocks, stock))}`,
  );
  return costs.length > 0 ? `Costs ${listed(costs)}.` : "";
}

export function ShockInstructions({
  battle,
  shock,
}: {
  battle: Battle;
  shock: readonly EventOf<"weaponsUsed">[];
}): ReactNode {
  const { bags } = applyEvents(battle, shock);
  return shock
    .filter(({ blacks }) => blacks > 0)
    .map(({ weapons, side, blacks }) => (
      <b key={side} className="bg-glow font-semibold text-ink">
        {nameShock(battle, weapons)}:{" "}
        {battle.screen
          ? `${blacks} black will go into ${bagName(side)} first.`
          : `first put ${blacks} black in ${bagName(side)} (${describeBag(bags[side])}).`}
      </b>
    ));
}

/** For a charge that has yet to be made. */
export function TerrorInstructions({ battle, charger }: { battle: Battle; charger: Unit }): ReactNode {
  const terror = terrorEvents(charger);
  const { bags } = applyEvents(battle, terror);
  return terror.map(({ side, blacks }) => (
    <b key={side} className="bg-glow font-semibold text-ink">
      Terror: this charge puts {blacks} black in {bagName(side)} ({describeBag(bags[side])}), and the odds count it.
    </b>
  ));
}
