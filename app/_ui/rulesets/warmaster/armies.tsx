import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/battle-layout";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Board } from "@/app/_ui/battle/module/board";
import { fateOf, hasTrait, isAlive, isConfused, isEngaged, unitsById } from "@/lib/rulesets/warmaster/battle";
import type { RollItem } from "@/lib/rulesets/warmaster/command-rolls";
import { DESTROYED, MOST_ORDERS } from "@/lib/rulesets/warmaster/constants";
import type { Battle, Unit } from "@/lib/rulesets/warmaster/schemas";
import type { Trait } from "@/lib/rulesets/warmaster/troops";
import { breakPoint } from "@/lib/rulesets/warmaster/turn";
import { capitalised, counted, listed, signed } from "@/lib/util/words";

export const FATES = [
  ["unharmed", "Unharmed"],
  ["wounded", "Wounded"],
  ["destroyed", "Destroyed"],
] as const;

interface Props {
  battle: Battle;
  picked?: readonly string[];
  onTap?(unit: Unit): (() => void) | false;
  onCancel?: (() => void) | false;
  outOfTurn?: ReactNode;
  children: ReactNode;
}

export function noteOn(battle: Battle, unit: Unit, traits: readonly Trait[] = ["hired", "trained", "light"]): string {
  if (!isAlive(unit)) return "Destroyed";
  const orders = unit.done >= MOST_ORDERS ? "done" : counted(unit.done, "order");
  const notes = [
    fateOf(unit.hits) === "wounded" && "wounded",
    isConfused(unit) && "confused",
    isEngaged(unit) && `fights ${listed(unitsById(battle, unit.foes).map(({ name }) => name))}`,
    !isEngaged(unit) && unit.done > 0 && (battle.phase === "command" ? orders : "done"),
    unit.allied && "allied",
    traits.filter((trait) => hasTrait(unit, trait)).join(", "),
  ];
  return capitalised(notes.filter(Boolean).join(", "));
}

export function lossesOf(battle: Battle, side: string): string {
  const { lost, limit } = breakPoint(battle, side);
  return `Lost ${lost}, breaks at ${limit}`;
}

export function Armies({ battle, picked = [], onTap, onCancel, outOfTurn, children }: Props): ReactNode {
  const card = (unit: Unit): Card => ({
    state: <HitBoxes hits={unit.hits} strength={DESTROYED} />,
    note: noteOn(battle, unit),
    lost: !isAlive(unit),
    selected: picked.includes(unit.id),
    onTap: onTap?.(unit),
  });
  const standing = (side: string): string => `${side === battle.active ? "Its turn. " : ""}${lossesOf(battle, side)}`;
  return (
    <Board units={battle.units} card={card} standing={standing} onCancel={onCancel} outOfTurn={outOfTurn}>
      {children}
    </Board>
  );
}

export function describeItems(items: readonly RollItem[]): string {
  return items.map(([what, amount], index) => `${what} ${index === 0 ? amount : signed(amount)}`).join(", ");
}

/** The distances at which a command roll changes, up to `furthest`. */
export function bandsTo({ tables }: Battle, furthest: number): [number, string][] {
  const { band } = tables.orders;
  return Array.from({ length: Math.ceil(furthest / band) }, (_, index) => {
    const cm = Math.min(furthest, band * (index + 1));
    return [cm, String(cm)];
  });
}

/** Six bands take even a good general down to a 3. */
export function generalsBands(battle: Battle): [number, string][] {
  return bandsTo(battle, 6 * battle.tables.orders.band);
}
