import type { ReactNode } from "react";
import { type Battle, isMovement, passengerOf, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { hasTrait } from "@/lib/rulesets/time-conquistadors/traits";
import { specialRulesOf } from "@/lib/rulesets/time-conquistadors/unit-card";
import { SpecialRules, UnitName } from "../units";

/** CO-4: the traits, the GM's line and the passenger of each picked unit that has any. */
export function UnitNotes({ battle, units }: { battle: Battle; units: readonly Unit[] }): ReactNode {
  const noted = units.filter(({ profile }) => specialRulesOf(profile).length > 0);
  // The app sees to armour itself, and a phone needs the room for the draw.
  const isJustArmour = ({ profile }: Unit): boolean =>
    hasTrait(profile, "armoured") && specialRulesOf(profile).length === 1;
  const isSpare = !isMovement(battle.phase) && noted.every(isJustArmour);
  if (noted.length === 0) return null;
  return (
    <ul
      aria-label="Special rules"
      className={`space-y-1 border-l-2 border-line pl-2 text-sm leading-tight ${isSpare ? "max-sm:hidden" : ""}`}
    >
      {noted.map((unit) => {
        const passenger = passengerOf(battle, unit);
        return (
          <li key={unit.id}>
            {units.length > 1 && <UnitName unit={unit} />} <SpecialRules profile={unit.profile} />
            {passenger && <span className="block">If it is lost, {passenger.name} routs.</span>}
          </li>
        );
      })}
    </ul>
  );
}
