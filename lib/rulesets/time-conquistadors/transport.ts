import { requireUnit } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { type Battle, isInMelee, passengerOf, type Unit, whyLost } from "./battle";
import { whyCannotMove, whyNotItsMove, whyNotItsPhase } from "./movement";
import type { BattleEvent } from "./schemas";
import { hasTrait } from "./traits";

export interface Ride {
  unitId: string;
  transportId: string;
}

function whyLoaded(battle: Battle, unit: Unit): string | null {
  const passenger = passengerOf(battle, unit);
  return passenger ? `is carrying ${passenger.name}` : null;
}

function whyCannotMount(battle: Battle, unit: Unit): string | null {
  return unit.profile.arm === "foot" ? (whyCannotMove(battle, unit) ?? whyLoaded(battle, unit)) : "is not infantry";
}

function whyCannotCarry(battle: Battle, transport: Unit, passenger: Unit): string | null {
  if (!hasTrait(transport.profile, "transport")) return "is not a transport";
  if (transport === passenger) return "is the same unit";
  if (transport.side !== passenger.side) return "is an enemy";
  return whyNotItsMove(battle, transport) ?? whyLoaded(battle, transport);
}

export function whyCannotDismount(battle: Battle, unit: Unit): string | null {
  if (unit.transportId === null) return whyLost(unit) ?? "is not riding";
  const transport = byId(battle.units, unit.transportId);
  if (isInMelee(battle, transport)) return `is in ${transport.name}, which is in melee`;
  return whyNotItsPhase(battle, unit) ?? (unit.moved ? "mounted this turn" : null);
}

/** Every unit that may mount now, with each transport that could take it. Nothing is measured. */
export function ridesOnOffer(battle: Battle): Ride[] {
  const transports = battle.units.filter(({ profile }) => hasTrait(profile, "transport"));
  return transports.flatMap((transport) =>
    battle.units
      .filter((unit) => !whyCannotMount(battle, unit) && !whyCannotCarry(battle, transport, unit))
      .map((unit) => ({ unitId: unit.id, transportId: transport.id })),
  );
}

/** CO-4: mounting is the passenger's move, and leaves the transport its own. */
export function mount(battle: Battle, { unitId, transportId }: Ride): Decision<BattleEvent> {
  const unit = requireUnit(battle, unitId, "mount", whyCannotMount);
  if (isRefusal(unit)) return unit;
  const transport = requireUnit(battle, transportId, `carry ${unit.name}`, (_, one) =>
    whyCannotCarry(battle, one, unit),
  );
  return isRefusal(transport) ? transport : [{ type: "mounted", unitId, transportId }];
}

export function dismount(battle: Battle, unitId: string): Decision<BattleEvent> {
  const unit = requireUnit(battle, unitId, "dismount", whyCannotDismount);
  return isRefusal(unit) ? unit : [{ type: "dismounted", unitId }];
}
