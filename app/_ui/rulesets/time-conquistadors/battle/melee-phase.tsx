"use client";

import type { ReactNode } from "react";
import { OddsBar } from "@/app/_ui/battle/gauges";
import { useHeldDice } from "@/app/_ui/battle/own-dice";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/buttons";
import { chanceThat } from "@/lib/chance/distribution";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import {
  type Battle,
  type Contact,
  involves,
  isSamePair,
  meleesToFight,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { meleeOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { bagName, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import { type MeleePlan, type MeleeSide, planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import type { Pair } from "@/lib/rulesets/time-conquistadors/schemas";
import { hasMarkersToAskAbout } from "@/lib/rulesets/time-conquistadors/turn";
import { percent } from "@/lib/util/words";
import { SIDE_FILLS, UnitName } from "../units";
import { EndPhase, type PhaseCard, PhaseLayout, ShockInstructions, useLatestDraw } from "./phase-layout";

function Contender({
  side,
  eliminationChance,
  className = "",
}: {
  side: MeleeSide;
  eliminationChance: number;
  className?: string;
}): ReactNode {
  return (
    <p className={`leading-tight ${className}`}>
      <UnitName unit={side.unit} />
      <span className="hint block leading-tight">
        Melee {side.melee}, draws {side.count}
      </span>
      <span className="hint block leading-tight">
        {eliminationChance > 0 ? `${percent(eliminationChance)} risk of elimination` : "Cannot be eliminated"}
      </span>
    </p>
  );
}

export function MeleeOdds({ plan: { attacker, defender } }: { plan: MeleePlan }): ReactNode {
  const margins = meleeOdds(attacker, defender);
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Contender
          side={attacker}
          eliminationChance={chanceThat(margins, (margin) => -margin >= strengthLeft(attacker.unit))}
        />
        <Contender
          side={defender}
          eliminationChance={chanceThat(margins, (margin) => margin >= strengthLeft(defender.unit))}
          className="text-right"
        />
      </div>
      <OddsBar
        slices={[
          {
            label: SIDE_TITLES[attacker.unit.side],
            chance: chanceThat(margins, (margin) => margin > 0),
            fill: SIDE_FILLS[attacker.unit.side],
          },
          { label: "Tie", chance: margins.get(0) ?? 0, fill: "bg-well" },
          {
            label: SIDE_TITLES[defender.unit.side],
            chance: chanceThat(margins, (margin) => margin < 0),
            fill: SIDE_FILLS[defender.unit.side],
          },
        ]}
      />
    </>
  );
}

const PARTS = ["attacker", "defender"] as const;

/** The blacks tapped in so far for one melee. */
interface Drawn extends Pair {
  attacker?: number;
  defender?: number;
}

interface PanelProps {
  battle: Battle;
  contact: Contact;
  entered: Drawn;
  onEnter(drawn: Drawn | null): void;
  drawAll: ReactNode;
}

function DrawAll({ battle }: { battle: Battle }): ReactNode {
  const { act } = usePlay<Action>();
  return (
    <ActionButton className="grow gap-2 max-sm:px-2" onPress={() => act({ type: "fightAll" })}>
      Draw all {!hasMarkersToAskAbout(battle) && <span className="aside">and end the turn</span>}
    </ActionButton>
  );
}

function MeleePanel({ battle, contact, entered, onEnter, drawAll }: PanelProps): ReactNode {
  const { act } = usePlay<Action>();
  const plan = planMelee(battle, contact);
  const undrawn = PARTS.filter((part) => entered[part] === undefined);
  const [only] = undrawn;

  function fight(drawn: Drawn): void {
    const { attackerId, defenderId, attacker, defender } = drawn;
    act({ type: "fight", attackerId, defenderId }, { drawn: [attacker ?? null, defender ?? null] }, () =>
      onEnter(drawn),
    );
    onEnter(null);
  }

  const enter = (drawn: Drawn): void => (PARTS.every((part) => drawn[part] !== undefined) ? fight : onEnter)(drawn);

  return (
    <>
      <MeleeOdds plan={plan} />
      <p className="hint empty:hidden">
        {plan.flank && "A flank or rear attack. "}
        <ShockInstructions battle={battle} shock={plan.shock} />
      </p>
      <div className="flex gap-1.5">
        <ActionButton className="button-main grow max-sm:px-2" onPress={() => fight(entered)}>
          {!only ? "Use these draws" : undrawn.length > 1 ? "Draw this one" : `Draw for ${plan[only].unit.name}`}
        </ActionButton>
        {drawAll}
      </div>
      {PARTS.map((part) => (
        <RealBag
          key={part}
          question={`${part === "attacker" ? "Or draw" : "Then, on this same screen,"} ${plan[part].count} from ${bagName(plan[part].unit.side)}: how many white?`}
          bag={plan[part].bag}
          count={plan[part].count}
          counting="white"
          chosen={entered[part]}
          onDrawn={(blacks) => enter({ ...entered, [part]: blacks })}
        />
      ))}
    </>
  );
}

function drawnFor(draws: readonly Drawn[] | null, pair: Pair): Drawn | undefined {
  return draws?.find((drawn) => isSamePair(drawn, pair));
}

export function MeleePhase({ battle }: { battle: Battle }): ReactNode {
  const latest = useLatestDraw();
  const { awaited } = usePlay<Action>();
  const [{ pickedId }, pick] = usePicks({ pickedId: "" });
  const isDrawing = (pair: Pair): boolean =>
    awaited.some((action) => action.type === "fightAll" || (action.type === "fight" && isSamePair(action, pair)));
  const pending = meleesToFight(battle).filter((pair) => !isDrawing(pair));
  const [first] = pending;
  const [begun, hold] = useHeldDice<Drawn[]>("draws", `melee ${battle.turn}`, (draws) =>
    pending.some((pair) => drawnFor(draws, pair)),
  );
  // The last result stays up until the next melee is asked for.
  const contact =
    pending.find((pair) => pickedId && involves(pair, pickedId)) ??
    pending.find((pair) => drawnFor(begun, pair)) ??
    (latest ? undefined : first);

  const others = (pair: Pair): Drawn[] => begun?.filter((drawn) => !isSamePair(drawn, pair)) ?? [];

  // It would draw again what has been tapped in from a real bag.
  const drawAll = !pending.some((pair) => drawnFor(begun, pair)) && <DrawAll battle={battle} />;

  function card(unit: Unit): PhaseCard {
    const onTap = pending.some((pair) => involves(pair, unit.id)) ? () => pick({ pickedId: unit.id }) : undefined;
    return { note: `Melee ${unit.profile.melee}`, selected: contact ? involves(contact, unit.id) : false, onTap };
  }

  return (
    <PhaseLayout battle={battle} cards={card} isFull={contact !== undefined}>
      {contact && (
        <MeleePanel
          battle={battle}
          contact={contact}
          drawAll={drawAll}
          entered={drawnFor(begun, contact) ?? { attackerId: contact.attackerId, defenderId: contact.defenderId }}
          onEnter={(drawn) => hold([...(drawn ? [drawn] : []), ...others(contact)])}
        />
      )}
      {!contact && latest}
      {!contact && first && (
        <div className="flex gap-1.5">
          <ActionButton className="button-main grow max-sm:px-2" onPress={() => pick({ pickedId: first.attackerId })}>
            Next melee ({pending.length} to go)
          </ActionButton>
          {drawAll}
        </div>
      )}
      {!first && !awaited.some(({ type }) => type === "fightAll") && (
        <EndPhase battle={battle} label="End the turn" main />
      )}
    </PhaseLayout>
  );
}
