import { sortBy } from "es-toolkit";
import type { ReactNode } from "react";
import { BagCount } from "@/app/_ui/battle/counters";
import { usePlay } from "@/app/_ui/battle/play";
import {
  allUnits,
  type Battle,
  FATE_NAMES,
  involves,
  isInMelee,
  nameOf,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { breakPoint, countingUnits } from "@/lib/rulesets/time-conquistadors/losses";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { SideName } from "../units";
import { Reserves } from "./reserves";

/** Being lost, aboard or locked in melee matters more than anything that a phase has to say. */
export function standingNote(battle: Battle, unit: Unit): string | null {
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

interface Props {
  battle: Battle;
  side: Side;
  /** The list's columns. */
  className: string;
  children(unit: Unit): ReactNode;
}

/** A side's bag, its break point and its units, with a named player's own first. */
export function Army({ battle, side, className, children }: Props): ReactNode {
  const { mayOrder } = usePlay();
  const { lost, breaksAt } = breakPoint(battle, side);
  const margin = breaksAt - lost;
  const hasUncounted =
    countingUnits(battle, side).length < allUnits(battle).filter((unit) => unit.side === side).length;
  const units = battle.units.filter((unit) => unit.side === side);
  return (
    <section aria-label={SIDE_TITLES[side]} className="min-w-0">
      <div className="flex items-center gap-x-2 leading-none sm:flex-wrap sm:justify-between sm:pb-1.5">
        <h2 className="shrink-0 text-sm sm:text-lg">
          <SideName side={side} />
        </h2>
        <BagCount bag={battle.bags[side]} />
        <p
          className={`text-xs leading-none max-sm:ml-auto max-sm:text-right sm:w-full sm:text-sm ${margin <= 1 ? "font-semibold text-rome" : "text-muted"}`}
        >
          {margin > 0 ? `Breaks at ${counted(margin, "more loss", "more losses")}` : "Has reached its break point"}
          {margin > 0 && hasUncounted && " (not skirmishers)"}
        </p>
      </div>
      <ul className={`grid sm:gap-1.5 ${className}`}>
        {sortBy(units, [(unit) => Number(!mayOrder(unit))]).map((unit) => children(unit))}
      </ul>
      <Reserves battle={battle} side={side} />
    </section>
  );
}
