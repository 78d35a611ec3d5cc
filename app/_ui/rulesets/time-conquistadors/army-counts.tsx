import type { ReactNode } from "react";
import { Stepper } from "@/app/_ui/common/fields";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { servesSide } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { SpecialRules, summariseProfile, UnitSymbol } from "./units";

export function raisableTypes(types: readonly UnitType[], side: Side): UnitType[] {
  return types.filter((type) => !type.retired && servesSide(type, side));
}

interface Props {
  side: Side;
  types: readonly UnitType[];
  /** A unit type for each unit. */
  army: readonly string[];
  onChange(army: string[]): void;
}

export function ArmyCounts({ side, types, army, onChange }: Props): ReactNode {
  const countOf = (type: UnitType): number => army.filter((id) => id === type.id).length;
  const setCount = (changed: UnitType, count: number): void =>
    onChange(types.flatMap((type) => Array<string>(type === changed ? count : countOf(type)).fill(type.id)));
  return (
    <ul className="divide-y divide-line">
      {raisableTypes(types, side).map((type) => (
        <li key={type.id} className="flex items-center gap-2.5 py-1">
          <UnitSymbol side={side} profile={type} />
          <span className="grow leading-tight">
            <span className={countOf(type) > 0 ? "font-semibold" : ""}>{type.name}</span>
            <span className="hint block">{summariseProfile(type)}</span>
            <SpecialRules profile={type} />
          </span>
          <Stepper
            of={type.name}
            value={countOf(type)}
            max={countOf(type) + LIMITS.army - army.length}
            onChange={(count) => setCount(type, count)}
          />
        </li>
      ))}
    </ul>
  );
}
