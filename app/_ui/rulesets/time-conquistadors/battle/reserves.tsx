import { group } from "d3-array";
import { difference } from "es-toolkit";
import type { ReactNode } from "react";
import type { Battle, Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDE_NAMES, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import { dueNextTurn } from "@/lib/rulesets/time-conquistadors/waves";
import { capitalised, listed } from "@/lib/util/words";

function byType(units: readonly Unit[]): string {
  return listed(
    [...group(units, ({ profile }) => profile.name)].map(([type, { length }]) => `${length}\u00a0×\u00a0${type}`),
  );
}

/** CO-3, MS-1: a side's next arrivals by name, and the rest by type. */
export function Reserves({ battle, side }: { battle: Battle; side: Side }): ReactNode {
  const reserves = battle.reserves.filter((unit) => unit.side === side);
  if (reserves.length === 0) return null;
  const due = dueNextTurn(battle).filter((unit) => unit.side === side);
  const when = ({ dueTurn = 0 }: Unit): string => {
    if (battle.outcome) return "Never came on:";
    return dueTurn > battle.turn ? `Due on turn ${dueTurn}:` : "In reserve:";
  };
  const lines = [
    ...(due.length > 0 ? [["Due next turn:", listed(due.map(({ name }) => name))]] : []),
    ...[...group(difference(reserves, due), when)].map(([heading, units]) => [heading, byType(units)]),
  ];
  return (
    <p
      role="group"
      aria-label={`${capitalised(SIDE_NAMES[side])}’s reserves`}
      className={`leading-tight wrap-anywhere ${battle.screen ? "text-[0.85rem] not-first:mt-1 lg:text-sm" : "mt-1.5 text-sm"}`}
    >
      {lines.map(([heading, units]) => (
        <span key={heading} className="block">
          <b className={`font-semibold ${side === "rome" ? "text-rome" : "text-republic"}`}>
            {battle.screen && `${SIDE_TITLES[side]} · `}
            {heading}
          </b>{" "}
          {units}.
        </span>
      ))}
    </p>
  );
}
