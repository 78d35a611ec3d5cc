import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { BattleLayout, type Card, UnitButton } from "@/app/_ui/battle/battle-layout";
import { LatestDraw } from "@/app/_ui/battle/battle-log";
import { BagCount } from "@/app/_ui/battle/counters";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import type { Spending } from "@/lib/battle/schemas";
import { amountIn, amountOf, stocksIn, totalSpent } from "@/lib/battle/stocks";
import { describeBag } from "@/lib/chance/bag";
import {
  activeSide,
  allUnits,
  type Battle,
  isInMelee,
  FATE_NAMES,
  involves,
  isMovement,
  nameOf,
  passengerOf,
  phaseName,
  standing,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { terrorEvents } from "@/lib/rulesets/time-conquistadors/combat";
import {
  bagName,
  type Side,
  SIDE_NAMES,
  SIDE_TITLES,
  SIDES,
  VERDICTS,
} from "@/lib/rulesets/time-conquistadors/constants";
import { applyEvents } from "@/lib/rulesets/time-conquistadors/events";
import { describeArrival, nameShock } from "@/lib/rulesets/time-conquistadors/log";
import { breakPoint, countingUnits } from "@/lib/rulesets/time-conquistadors/losses";
import type { EventOf } from "@/lib/rulesets/time-conquistadors/schemas";
import { nextPhaseEvents } from "@/lib/rulesets/time-conquistadors/turn";
import { byId } from "@/lib/util/lists";
import { nameKey } from "@/lib/util/names";
import { counted, listed } from "@/lib/util/words";
import { useOwnCommander } from "../own-commander";
import { SideName, UnitName, UnitSymbol } from "../units";
import { MissionBar, WhoHolds } from "./mission-controls";
import { Reserves } from "./reserves";
import { UnitNotes } from "./unit-notes";

/** How a unit's card looks and behaves in this phase. */
export type PhaseCard = Pick<Card, "note" | "selected" | "onTap">;

type Cards = (unit: Unit) => PhaseCard;

/** Being lost, aboard or locked in melee matters more than anything that a phase has to say. */
function standingNote(battle: Battle, unit: Unit): string | null {
  if (unit.fate !== "standing") return unit.fixture ? "Destroyed" : FATE_NAMES[unit.fate];
  if (unit.exited) return "Got away";
  if (unit.transportId !== null) {
    const transport = byId(battle.units, unit.transportId);
    return `Riding in ${transport.name}${isInMelee(battle, transport) ? ", and cannot dismount in melee" : ""}`;
  }
  const foes = battle.contacts
    .filter((contact) => involves(contact, unit.id))
    .map(({ attackerId, defenderId }) => nameOf(battle, attackerId === unit.id ? defenderId : attackerId));
  return foes.length > 0 ? `Fighting ${listed(foes)}` : null;
}

function UnitCard({ battle, unit, card }: { battle: Battle; unit: Unit; card: PhaseCard }): ReactNode {
  const commander = usePlay().commanders[unit.id];
  const passenger = passengerOf(battle, unit);
  return (
    <UnitButton
      {...card}
      name={<UnitName unit={unit} />}
      symbol={<UnitSymbol side={unit.side} profile={unit.profile} />}
      note={[standingNote(battle, unit) ?? card.note, passenger && `Carrying ${passenger.name}`, commander]
        .filter(Boolean)
        .join(" · ")}
      state={<HitBoxes strength={unit.profile.strength} hits={unit.hits} className="size-2 sm:size-2.5" />}
      lost={unit.fate !== "standing"}
    />
  );
}

function Army({ battle, side, cards }: { battle: Battle; side: Side; cards: Cards }): ReactNode {
  const { lost, breaksAt } = breakPoint(battle, side);
  const { commanders } = usePlay();
  const [own] = useOwnCommander();
  const isOwn = (unit: Unit): boolean => own !== null && nameKey(commanders[unit.id] ?? "") === nameKey(own);
  const margin = breaksAt - lost;
  const uncounted =
    countingUnits(battle, side).length < allUnits(battle).filter((unit) => unit.side === side).length
      ? ", skirmishers apart"
      : "";
  return (
    <section aria-label={SIDE_TITLES[side]} className="min-w-0">
      <div className="sticky top-0 -mx-1 bg-paper px-1 pb-1.5">
        <div className="flex flex-wrap items-center gap-x-2 sm:justify-between">
          <h2 className="text-sm sm:text-lg">
            <SideName side={side} />
          </h2>
          <BagCount bag={battle.bags[side]} />
        </div>
        <p className={`text-[0.8rem] sm:text-sm ${margin <= 1 ? "font-semibold text-rome" : "text-muted"}`}>
          {margin > 0
            ? `Breaks at ${counted(margin, "more loss", "more losses")}${uncounted}`
            : "Has reached its break point"}
        </p>
      </div>
      <ul className="space-y-1.5">
        {battle.units
          .filter((unit) => unit.side === side)
          .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
          .map((unit) => (
            <li key={unit.id}>
              <UnitCard battle={battle} unit={unit} card={cards(unit)} />
            </li>
          ))}
      </ul>
      <Reserves battle={battle} side={side} />
    </section>
  );
}

/** What came of the latest step, if it was a shot or a melee. */
export function useLatestDraw(): ReactNode {
  const { latest } = usePlay();
  const { version } = useCommands().seat;
  return latest && latest.blows.length > 0 ? <LatestDraw key={version} report={latest} /> : null;
}

function Waiting({ battle }: { battle: Battle }): ReactNode {
  const latest = useLatestDraw();
  const side = activeSide(battle);
  return (
    <>
      {latest}
      <p className="hint text-center">
        {side ? `Waiting for ${SIDE_NAMES[side]} or the GM.` : "Waiting for the melees to be fought."}
      </p>
    </>
  );
}

/** What to do to the real table during movement. A wave's instructions stay up until its side has had its move. */
function TableInstructions({ battle }: { battle: Battle }): ReactNode {
  const { latest } = usePlay();
  if (!isMovement(battle.phase)) return null;
  const yetToMove = SIDES.filter((side) => side !== battle.attacker || battle.phase === "attackerMoves");
  const wave = yetToMove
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
  children: ReactNode;
}

export function PhaseLayout({ battle, cards, onCancel, children }: PhaseLayoutProps): ReactNode {
  const { mayAct } = usePlay();
  const shown: Cards = mayAct ? cards : (unit) => ({ ...cards(unit), onTap: undefined });
  return (
    <BattleLayout
      armies={SIDES.map((side) => (
        <Army key={side} battle={battle} side={side} cards={shown} />
      ))}
      heading={`Turn ${battle.turn} · ${phaseName(battle)}`}
      goal={<MissionBar battle={battle} />}
      onCancel={onCancel}
      afterUndo="Match any real bags to the counts shown."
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

export function EndPhase({ battle, label, main }: { battle: Battle; label: string; main: boolean }): ReactNode {
  const { commanders, act } = usePlay();
  const names = battle.units.flatMap((unit) => (unit.side === activeSide(battle) && commanders[unit.id]) || []);
  const sharing = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  return (
    <>
      <WhoHolds battle={battle} />
      {sharing.length > 1 && <p className="hint">This ends it for {listed(sharing)}. Is everyone done?</p>}
      <ActionButton
        className={`w-full justify-between gap-3 ${main ? "button-main" : ""}`}
        onPress={() => act({ type: "endPhase" })}
      >
        {label} <span className="font-sans text-sm font-normal tracking-normal normal-case">{nextInWords(battle)}</span>
      </ActionButton>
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
        {nameShock(battle, weapons)}: first put {blacks} black in {bagName(side)} ({describeBag(bags[side])}).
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
