import type { ReactNode } from "react";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { Piece } from "@/lib/battle/module/schemas";
import { ruleFor } from "@/lib/battle/play";
import { type Ruleset, sidesOf } from "@/lib/battle/ruleset";
import { listed } from "@/lib/util/words";
import { BattleLayout, type Card, UnitButton } from "../battle-layout";
import { Awaited, ReportLines } from "../battle-log";
import { usePlay } from "../play";
import { DicePad } from "./roll-button";

/** The side that the Republic usually plays gets the Republic's colour. The other also gets another typeface. */
function letteringOf(ruleset: Ruleset, side: string): string {
  return side === (ruleset as ModuleRuleset).republicSides[0]
    ? "text-republic font-semibold"
    : "text-rome font-display text-[1.12em] font-bold tracking-wide";
}

interface Props<Unit extends Piece> {
  units: readonly Unit[];
  card(unit: Unit): Card;
  /** A line under each side's name: how near it is to winning or losing. */
  standing(side: string): ReactNode;
  /** Given while anything is picked. */
  onCancel?: (() => void) | false;
  /** A choice that a player has even in the other side’s phase. */
  outOfTurn?: ReactNode;
  children: ReactNode;
}

function Latest(): ReactNode {
  const { latest, step, awaited } = usePlay();
  if (awaited.length > 0) return <Awaited />;
  if (!latest || latest.lines.length === 0) return null;
  return (
    <div key={step} role="group" aria-label="What just happened" className="border-b border-line pb-2">
      {latest.headline && <p className="display text-xl leading-tight lg:text-2xl">{latest.headline}</p>}
      {/* Reversed, it opens scrolled to the end, where the result and the table instructions are. */}
      <div tabIndex={0} className="flex max-h-[20dvh] flex-col-reverse overflow-y-auto lg:max-h-[36dvh]">
        <ReportLines report={latest} />
      </div>
    </div>
  );
}

export function Board<Unit extends Piece>({
  units,
  card,
  standing,
  onCancel,
  outOfTurn,
  children,
}: Props<Unit>): ReactNode {
  const { ruleset, battle, mayAct, ownDice } = usePlay();
  const resumed = ownDice.interrupted && ownDice.tapped;
  function cancel(): void {
    ownDice.hold(null);
    if (onCancel) onCancel();
  }
  const crowded = sidesOf(ruleset).some((side) => units.filter((unit) => unit.side === side).length > 12);
  const armies = sidesOf(ruleset).map((side) => {
    const army = units.filter((unit) => unit.side === side);
    return (
      <section key={side} aria-label={ruleset.sides[side]} className="min-w-0">
        <div className="sticky top-0 -mx-1 bg-paper px-1 pb-1.5">
          <h2 className="sm:text-lg">
            <span className={letteringOf(ruleset, side)}>{ruleset.sides[side]}</span>
          </h2>
          <p className="text-[0.8rem] leading-tight text-muted sm:text-sm">{standing(side)}</p>
        </div>
        <ul
          className={`grid gap-1.5 ${crowded ? "xl:grid-cols-2 xl:[&_button>span:first-child:not(:only-child)]:hidden" : ""}`}
        >
          {army.map((unit) => {
            const shown = card(unit);
            const name = <span className={letteringOf(ruleset, side)}>{unit.name}</span>;
            return (
              <li key={unit.id} className="min-w-0">
                <UnitButton {...shown} name={name} onTap={mayAct && !resumed && shown.onTap} />
              </li>
            );
          })}
        </ul>
      </section>
    );
  });
  const awaited = listed(ruleset.inPlay(battle).map((side) => ruleset.sides[side] ?? side));
  return (
    <BattleLayout
      armies={armies}
      heading={`Turn ${battle.turn} of ${ruleset.turnLimit(battle)} · ${ruleset.phaseName(battle)}`}
      onCancel={Boolean(onCancel || ownDice.tapped) && cancel}
      afterUndo="Put the table back to match."
    >
      {!onCancel && <Latest />}
      {!onCancel && outOfTurn}
      {!mayAct && <p className="hint text-center">Waiting for {awaited}.</p>}
      {resumed && (
        <>
          <p className="text-sm">Your dice for {ruleFor(ruleset, resumed.action).summary} are as you left them.</p>
          <DicePad tapped={resumed} />
        </>
      )}
      {mayAct && !resumed && children}
    </BattleLayout>
  );
}
