"use client";

import { type ReactNode, useState } from "react";
import { asNote, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { Checkbox } from "@/app/_ui/common/fields";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { activeSide, type Battle, passengerOf, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { planCharge } from "@/lib/rulesets/time-conquistadors/melee";
import {
  fuelFor,
  moveMatters,
  whyCannotBeCharged,
  whyCannotCharge,
  whyCannotExit,
  whyCannotMove,
  whyCannotTakeBack,
} from "@/lib/rulesets/time-conquistadors/movement";
import { currentMove } from "@/lib/rulesets/time-conquistadors/supply";
import { ridesOnOffer, whyCannotDismount } from "@/lib/rulesets/time-conquistadors/transport";
import { specialRulesOf } from "../units";
import { MeleeOdds } from "./melee-phase";
import { describeCost, EndPhase, type PhaseCard, PhaseLayout, TerrorInstructions } from "./phase-layout";
import { TransportButtons } from "./transport-buttons";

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
      <MeleeOdds plan={planCharge(battle, charge)} />
      {!defender.fixture && (
        <Checkbox checked={flank} onChange={() => setFlank(!flank)}>
          Into its flank or rear
        </Checkbox>
      )}
      <p className="hint">
        <TerrorInstructions battle={battle} charger={attacker} /> {describeCost(battle, fuelFor(battle, [attacker]))}{" "}
        The melee is fought at the end of the turn.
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

/** To charge, to mount or dismount, to leave the table, or to read its special rules before it is moved. */
function isWorthPicking(battle: Battle, unit: Unit): boolean {
  if (!whyCannotDismount(battle, passengerOf(battle, unit) ?? unit) || !whyCannotCharge(battle, unit)) return true;
  if (!whyCannotExit(battle, unit)) return true;
  return !whyCannotMove(battle, unit) && specialRulesOf(unit.profile).length > 0;
}

function promptFor(battle: Battle, picked: Unit | undefined): string {
  if (picked && whyCannotCharge(battle, picked) && !whyCannotExit(battle, picked))
    return `Has ${picked.name} reached the edge?`;
  if (picked)
    return whyCannotCharge(battle, picked)
      ? `${picked.name} cannot charge: it ${whyCannotCharge(battle, picked)}.`
      : `To charge, tap the enemy that ${picked.name} reached. An ordinary move needs no tap.`;
  const mayLeave = battle.units.some((unit) => !whyCannotExit(battle, unit));
  const hasRide = ridesOnOffer(battle).length > 0 || battle.units.some((unit) => !whyCannotDismount(battle, unit));
  return `Move the miniatures. For a charge, tap the unit and then the enemy that it reached.${hasRide ? " To mount or dismount, tap the infantry." : ""}${mayLeave ? " Tap a unit that reaches the edge." : ""}`;
}

export function MovementPhase({ battle }: { battle: Battle }): ReactNode {
  const { act } = usePlay<Action>();
  const [pickedId, setPickedId] = useState<string | null>(null);
  const [defenderId, setDefenderId] = useState<string | null>(null);
  const picked = battle.units.find((unit) => unit.id === pickedId && isWorthPicking(battle, unit));
  const attacker = picked && !whyCannotCharge(battle, picked) ? picked : undefined;
  const defender = battle.units.find((unit) => unit.id === defenderId && !whyCannotBeCharged(battle, unit));
  const toAskAbout = battle.units.filter(
    (unit) => moveMatters(unit) && !(unit.moved ? whyCannotTakeBack : whyCannotMove)(battle, unit),
  );

  function pick(unit: Unit | null): void {
    setPickedId(unit?.id ?? null);
    setDefenderId(null);
  }

  function moverCard(unit: Unit): PhaseCard {
    const why = whyCannotMove(battle, unit);
    const onTap = isWorthPicking(battle, unit) ? () => pick(unit === picked ? null : unit) : undefined;
    return {
      note: why ? asNote(why) : `Moves ${currentMove(unit.profile, battle)}″`,
      selected: unit === picked,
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
        <p className="max-lg:text-sm">{promptFor(battle, picked)}</p>
        {picked && (
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            <TransportButtons
              battle={battle}
              unit={picked}
              act={(action) => act(action, undefined, () => pick(null))}
            />
            {!whyCannotExit(battle, picked) && (
              <ActionButton
                className="grow text-base"
                onPress={() => act({ type: "exit", unitId: picked.id }, undefined, () => pick(null))}
              >
                It leaves the table
              </ActionButton>
            )}
          </div>
        )}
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
      onCancel={picked && (() => pick(null))}
      cards={(unit) => (unit.side === activeSide(battle) ? moverCard(unit) : enemyCard(unit))}
    >
      {panel()}
    </PhaseLayout>
  );
}
