"use client";

import { type ReactNode, useState } from "react";
import { asNote, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { Checkbox } from "@/app/_ui/common/fields";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { activeSide, type Battle, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import {
  fuelFor,
  moveMatters,
  whyCannotBeCharged,
  whyCannotCharge,
  whyCannotMove,
  whyCannotTakeBack,
} from "@/lib/rulesets/time-conquistadors/movement";
import { currentMove } from "@/lib/rulesets/time-conquistadors/supply";
import { MeleeOdds } from "./melee-phase";
import { describeCost, EndPhase, type PhaseCard, PhaseLayout } from "./phase-layout";

interface ChargeProps {
  battle: Battle;
  attacker: Unit;
  defender: Unit;
  onDone(): void;
}

function ChargePanel({ battle, attacker, defender, onDone }: ChargeProps): ReactNode {
  const { act } = usePlay<Action>();
  const [flank, setFlank] = useState(false);
  const charge = { attackerId: attacker.id, defenderId: defender.id, flank };
  return (
    <>
      <MeleeOdds plan={planMelee(battle, { ...charge, rounds: 0 })} />
      <Checkbox checked={flank} onChange={() => setFlank(!flank)}>
        Into its flank or rear
      </Checkbox>
      <p className="hint">
        {describeCost(battle, fuelFor(battle, [attacker]))} The melee is fought at the end of the turn.
      </p>
      <ActionButton
        className="button-main w-full text-xl"
        onPress={() => act({ type: "charge", ...charge }, undefined, onDone)}
      >
        Charge
      </ActionButton>
    </>
  );
}

function priceOfMoving(battle: Battle, unit: Unit): string {
  return unit.profile.arm === "gun" ? "then cannot fire" : `${battle.rules.fuelPerMove} fuel`;
}

/** A tick is sent at once, so that it counts whoever ends the phase or the battle. */
function MoveTick({ battle, unit }: { battle: Battle; unit: Unit }): ReactNode {
  const { act } = usePlay<Action>();
  const { busy } = useCommands();
  // Shown while its command is on the way.
  const [asked, ask] = useState<boolean | null>(null);
  if (asked !== null && !busy) ask(null);

  function toggle(): void {
    if (busy) return;
    ask(!unit.moved);
    act(unit.moved ? { type: "takeBackMove", unitId: unit.id } : { type: "move", unitIds: [unit.id] });
  }

  return (
    <Checkbox
      className="text-sm leading-tight"
      checked={asked ?? unit.moved}
      aria-disabled={busy || undefined}
      onChange={toggle}
    >
      {unit.name} <span className="block text-muted">{priceOfMoving(battle, unit)}</span>
    </Checkbox>
  );
}

export function MovementPhase({ battle }: { battle: Battle }): ReactNode {
  const [attackerId, setAttackerId] = useState<string | null>(null);
  const [defenderId, setDefenderId] = useState<string | null>(null);
  const attacker = battle.units.find((unit) => unit.id === attackerId && !whyCannotCharge(battle, unit));
  const defender = battle.units.find((unit) => unit.id === defenderId && !whyCannotBeCharged(battle, unit));
  const toAskAbout = battle.units.filter(
    (unit) => moveMatters(unit) && !(unit.moved ? whyCannotTakeBack : whyCannotMove)(battle, unit),
  );

  function pick(unit: Unit | null): void {
    setAttackerId(unit?.id ?? null);
    setDefenderId(null);
  }

  function moverCard(unit: Unit): PhaseCard {
    const why = whyCannotMove(battle, unit);
    const onTap = whyCannotCharge(battle, unit) ? undefined : () => pick(unit === attacker ? null : unit);
    return {
      note: why ? asNote(why) : `Moves ${currentMove(unit.profile, battle)}″`,
      selected: unit === attacker,
      onTap,
    };
  }

  function enemyCard(unit: Unit): PhaseCard {
    const onTap =
      attacker && !whyCannotBeCharged(battle, unit)
        ? () => setDefenderId(unit === defender ? null : unit.id)
        : undefined;
    return { note: `Melee ${unit.profile.melee}`, selected: unit === defender, onTap };
  }

  function panel(): ReactNode {
    if (attacker && defender)
      return <ChargePanel battle={battle} attacker={attacker} defender={defender} onDone={() => pick(null)} />;
    return (
      <>
        <p className="max-lg:text-sm">
          {attacker
            ? `To charge, tap the enemy that ${attacker.name} reached. An ordinary move needs no tap.`
            : "Move the miniatures. For a charge, tap the unit and then the enemy that it reached."}
        </p>
        {toAskAbout.length > 0 && (
          <fieldset className="grid min-w-0 grid-cols-2 gap-x-2">
            <legend className="text-sm font-semibold">Tick any of these that moved</legend>
            {toAskAbout.map((unit) => (
              <MoveTick key={unit.id} battle={battle} unit={unit} />
            ))}
          </fieldset>
        )}
        <EndPhase battle={battle} label="End movement" main />
      </>
    );
  }

  return (
    <PhaseLayout
      battle={battle}
      onCancel={attacker && (() => pick(null))}
      cards={(unit) => (unit.side === activeSide(battle) ? moverCard(unit) : enemyCard(unit))}
    >
      {panel()}
    </PhaseLayout>
  );
}
