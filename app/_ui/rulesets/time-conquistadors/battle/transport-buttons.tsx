import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { whyRefused } from "@/lib/battle/play";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { type Battle, nameOf, passengerOf, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { ridesOnOffer } from "@/lib/rulesets/time-conquistadors/transport";

interface Choice {
  label: string;
  action: Action;
}

/** What one picked unit can do about transport, as the passenger or as the carrier. */
function choicesFor(battle: Battle, unit: Unit): Choice[] {
  const passenger = passengerOf(battle, unit) ?? (unit.transportId === null ? null : unit);
  if (passenger) return [{ label: `Dismount ${passenger.name}`, action: { type: "dismount", unitId: passenger.id } }];
  return ridesOnOffer(battle).flatMap((ride) => {
    const action: Action = { type: "mount", ...ride };
    if (ride.unitId === unit.id) return { label: `Mount ${nameOf(battle, ride.transportId)}`, action };
    // At a real table this would list all the infantry, since nothing is measured.
    const isNear = battle.screen && ride.transportId === unit.id && !whyRefused(ruleset, battle, action);
    return isNear ? { label: `Load ${nameOf(battle, ride.unitId)}`, action } : [];
  });
}

interface Props {
  battle: Battle;
  unit: Unit;
  act(action: Action): void;
}

export function TransportButtons({ battle, unit, act }: Props): ReactNode {
  return choicesFor(battle, unit).map(({ label, action }, place) => {
    const refusal = whyRefused(ruleset, battle, action);
    return refusal ? (
      <p key={place} className="hint w-full">
        {refusal.detail}
      </p>
    ) : (
      <ActionButton key={place} className="grow text-base" onPress={() => act(action)}>
        {label}
      </ActionButton>
    );
  });
}
