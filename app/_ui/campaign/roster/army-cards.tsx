"use client";

import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Dialog } from "@/app/_ui/common/dialog";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { unitPage } from "../paths";
import { CommanderForm, type Led } from "./commanders";

/** Plain data, since a page carries what the server draws twice: as HTML, and again for React. */
export interface UnitLine extends Led {
  hits: number;
  /** A word or two, if it cannot take the field. */
  unfit?: string;
  /** What is true of it, and not of all on its card. */
  remark?: string;
}

export interface Card {
  top: ReactNode;
  strength: number;
  units: UnitLine[];
}

const LINE_REMS = 2.75;

interface Props {
  home: string;
  side: Side;
  cards: readonly Card[];
  /** The names to offer as commanders. Null if this seat may not give units to any. */
  players: readonly string[] | null;
}

export function ArmyCards({ home, side, cards, players }: Props): ReactNode {
  const army = cards.flatMap(({ units }) => units);
  const line = ({ id, name, commander, hits, unfit, remark }: UnitLine, strength: number): ReactNode => (
    <li key={id} id={id} aria-label={name} className="unit-line">
      <a href={unitPage(home, id)}>
        <span>
          <UnitName unit={{ side, name }} />
          {unfit && (
            <>
              {" "}
              <mark>{unfit}</mark>
            </>
          )}
          {commander && <small>led by {commander}</small>}
        </span>
        <HitBoxes strength={strength} hits={hits} />
        {remark && <small>{remark}</small>}
      </a>
    </li>
  );
  return (
    <>
      <ul className="grid items-start gap-3 sm:grid-cols-[repeat(auto-fill,minmax(17rem,1fr))]">
        {cards.map(({ top, strength, units }, place) => (
          <li key={place} className="card px-3 pt-3">
            {top}
            {/* The browser lays out only the lists near the screen, and its search still finds the rest. */}
            <ul style={{ contentVisibility: "auto", containIntrinsicHeight: `auto ${units.length * LINE_REMS}rem` }}>
              {units.map((unit) => line(unit, strength))}
            </ul>
          </li>
        ))}
      </ul>
      {players && (
        <Dialog
          opener="Give units to a commander"
          title="Give units to a commander"
          className="button-quiet -ml-2 text-sm"
        >
          <CommanderForm units={army} players={players} />
        </Dialog>
      )}
    </>
  );
}
