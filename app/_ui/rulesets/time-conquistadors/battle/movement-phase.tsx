"use client";

import type { ReactNode } from "react";
import { asNote, usePicks, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Checkbox } from "@/app/_ui/common/fields";
import { chanceThat } from "@/lib/chance/distribution";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import {
  activeSide,
  type Battle,
  isTurnUntouched,
  passengerOf,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { meleeOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { type MeleePlan, planCharge } from "@/lib/rulesets/time-conquistadors/melee";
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
import { specialRulesOf } from "@/lib/rulesets/time-conquistadors/unit-card";
import { describeCost, EndPhase, type PhaseCard, PhaseLayout, TerrorInstructions, useLatestDraw } from "./phase-layout";
import { TallySwitch } from "./tally";
import { TransportButtons } from "./transport-buttons";

interface ChargeProps {
  battle: Battle;
  attacker: Unit;
  flank: boolean;
  onFlank(flank: boolean): void;
}

function ChargeTerms({ battle, attacker, flank, onFlank }: ChargeProps): ReactNode {
  return (
    <>
      <p className="hint leading-tight empty:hidden">
        <TerrorInstructions battle={battle} charger={attacker} />
        {describeCost(battle, fuelFor(battle, [attacker]))}
      </p>
      <Checkbox checked={flank} onChange={() => onFlank(!flank)}>
        Into its flank or rear
      </Checkbox>
    </>
  );
}

function chancesOfCharge(plan: MeleePlan): string {
  const margins = meleeOdds(plan.attacker, plan.defender);
  // Rounded down, so that nothing short of certain reads as 100.
  return `Win ${Math.floor(100 * chanceThat(margins, (margin) => margin > 0) + 1e-9)}%`;
}

function priceOfMoving(battle: Battle, unit: Unit): string {
  return unit.profile.arm === "gun" ? "cannot then fire" : `${battle.rules.fuelPerMove} fuel`;
}

/** A tick is sent at once, so that it counts whoever ends the phase or the battle. */
function MoveTick({ battle, unit }: { battle: Battle; unit: Unit }): ReactNode {
  const { act } = usePlay<Action>();
  return (
    <Checkbox
      className="text-sm leading-tight"
      checked={unit.moved}
      onChange={() =>
        act(unit.moved ? { type: "takeBackMove", unitId: unit.id } : { type: "move", unitIds: [unit.id] })
      }
    >
      {unit.name} <span className="block text-muted">{priceOfMoving(battle, unit)}</span>
    </Checkbox>
  );
}

/** To charge, to mount or dismount, to leave the table, to tick its move, or to read its special rules before it is moved. */
function isWorthPicking(battle: Battle, unit: Unit): boolean {
  if (!whyCannotDismount(battle, passengerOf(battle, unit) ?? unit) || !whyCannotCharge(battle, unit)) return true;
  if (!whyCannotExit(battle, unit)) return true;
  return !whyCannotMove(battle, unit) && (moveMatters(unit) || specialRulesOf(unit.profile).length > 0);
}

function promptFor(battle: Battle, picked: Unit | undefined): string {
  if (picked && whyCannotCharge(battle, picked) && !whyCannotExit(battle, picked))
    return `Has ${picked.name} reached the edge?`;
  if (picked)
    return whyCannotCharge(battle, picked)
      ? `${picked.name} cannot charge: it ${whyCannotCharge(battle, picked)}.`
      : `To charge, tap the enemy that ${picked.name} reached. Each shows your chance in the first round.`;
  const mayLeave = battle.units.some((unit) => !whyCannotExit(battle, unit));
  const hasRide = ridesOnOffer(battle).length > 0 || battle.units.some((unit) => !whyCannotDismount(battle, unit));
  return `Move the miniatures. For a charge, tap the unit and then the enemy that it reached.${hasRide ? " To mount or dismount, tap the infantry." : ""}${mayLeave ? " Tap a unit that reaches the edge." : ""}`;
}

export function MovementPhase({ battle }: { battle: Battle }): ReactNode {
  const { act, mayOrder } = usePlay<Action>();
  const latest = useLatestDraw(true);
  const [{ pickedId, flank }, pick, clear] = usePicks({ pickedId: "", flank: false });
  const picked = battle.units.find((unit) => unit.id === pickedId && isWorthPicking(battle, unit));
  const attacker = picked && !whyCannotCharge(battle, picked) ? picked : undefined;
  const toAskAbout = battle.units.filter(
    (unit) =>
      moveMatters(unit) &&
      mayOrder(unit) &&
      unit === (picked ?? unit) &&
      !(unit.moved ? whyCannotTakeBack : whyCannotMove)(battle, unit),
  );

  function moverCard(unit: Unit): PhaseCard {
    const why = whyCannotMove(battle, unit);
    const onTap = (): void => (unit === picked ? clear() : pick({ pickedId: unit.id, flank: false }));
    return {
      note: why ? asNote(why) : `Moves ${currentMove(unit.profile, battle)}″`,
      selected: unit === picked,
      onTap: mayOrder(unit) && isWorthPicking(battle, unit) && onTap,
    };
  }

  function enemyCard(unit: Unit): PhaseCard {
    if (!attacker || whyCannotBeCharged(battle, unit)) return { note: `Melee ${unit.profile.melee}`, selected: false };
    const charge = { attackerId: attacker.id, defenderId: unit.id, flank: flank && !unit.fixture };
    return {
      odds: chancesOfCharge(planCharge(battle, charge)),
      note: "",
      selected: false,
      onTap: () => act({ type: "charge", ...charge }),
    };
  }

  return (
    <PhaseLayout
      battle={battle}
      onCancel={picked && clear}
      cards={(unit) => (unit.side === activeSide(battle) ? moverCard(unit) : enemyCard(unit))}
    >
      {(!picked && latest) || <p className="leading-tight max-lg:text-sm">{promptFor(battle, picked)}</p>}
      {attacker && (
        <ChargeTerms battle={battle} attacker={attacker} flank={flank} onFlank={(flank) => pick({ flank })} />
      )}
      {picked && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          <TransportButtons battle={battle} unit={picked} act={act} />
          {!whyCannotExit(battle, picked) && (
            <ActionButton className="grow text-base" onPress={() => act({ type: "exit", unitId: picked.id })}>
              It leaves the table
            </ActionButton>
          )}
        </div>
      )}
      {toAskAbout.length > 0 && (
        <fieldset className="grid min-w-0 grid-cols-2 gap-x-2">
          <legend className="text-sm leading-none font-semibold">Tick any of these that moved</legend>
          {toAskAbout.map((unit) => (
            <MoveTick key={unit.id} battle={battle} unit={unit} />
          ))}
        </fieldset>
      )}
      <EndPhase battle={battle} label="End movement" main />
      {!picked && battle.turn === 1 && isTurnUntouched(battle) && (
        <div className="-my-1.5 text-center text-sm">
          Know the rules? <TallySwitch battle={battle} className="text-sm" />
        </div>
      )}
    </PhaseLayout>
  );
}
