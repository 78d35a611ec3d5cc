import type { ReactNode } from "react";
import { BagCount } from "@/app/_ui/battle/counters";
import { HitBoxes } from "@/app/_ui/battle/hit-boxes";
import { UnitButton } from "@/app/_ui/battle/tabletop";
import { type Battle, FATE_NAMES, involves, nameOf, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { breakPoint, countingUnits } from "@/lib/rulesets/time-conquistadors/losses";
import { nameKey } from "@/lib/util/names";
import { counted, listed } from "@/lib/util/words";
import { SideName, UnitName } from "../names";
import { UnitSymbol } from "../unit-symbol";
import { useCommanderOf, useOwnCommander } from "./commanders";
import type { Cards, CardState } from "./play";

/** Being lost or locked in melee matters more than anything that a phase has to say. */
function standingNote(battle: Battle, unit: Unit): string | null {
  if (unit.fate !== "standing") return FATE_NAMES[unit.fate];
  const foes = battle.contacts
    .filter((contact) => involves(contact, unit.id))
    .map(({ attackerId, defenderId }) => nameOf(battle, attackerId === unit.id ? defenderId : attackerId));
  return foes.length > 0 ? `Fighting ${listed(foes)}` : null;
}

function UnitCard({ battle, unit, state }: { battle: Battle; unit: Unit; state: CardState }): ReactNode {
  const { note, selected, onTap } = state;
  const commander = useCommanderOf()(unit);
  return (
    <UnitButton
      name={<UnitName unit={unit} />}
      symbol={<UnitSymbol side={unit.side} profile={unit.profile} />}
      note={[standingNote(battle, unit) ?? note, commander].filter(Boolean).join(" · ")}
      state={<HitBoxes strength={unit.profile.strength} hits={unit.hits} className="size-2 sm:size-2.5" />}
      lost={unit.fate !== "standing"}
      selected={selected}
      onTap={onTap}
    />
  );
}

function Army({ battle, side, cards }: { battle: Battle; side: Side; cards: Cards }): ReactNode {
  const { lost, breaksAt } = breakPoint(battle, side);
  const commanderOf = useCommanderOf();
  const [own] = useOwnCommander();
  const isOwn = (unit: Unit): boolean => own !== null && nameKey(commanderOf(unit) ?? "") === nameKey(own);
  const margin = breaksAt - lost;
  const uncounted =
    countingUnits(battle, side).length < battle.units.filter((unit) => unit.side === side).length
      ? ", skirmishers apart"
      : "";
  return (
    <section aria-label={SIDE_TITLES[side]} className="min-w-0">
      <div className="sticky top-0 -mx-1 bg-paper px-1 pb-1.5">
        <div className="flex flex-wrap items-center gap-x-2 sm:justify-between">
          <h2 className="text-sm sm:text-lg">
            <SideName side={side} />
          </h2>
          <BagCount bag={battle.bags[side]} />
        </div>
        <p className={`text-[0.8rem] sm:text-sm ${margin <= 1 ? "font-semibold text-rome" : "text-muted"}`}>
          {margin > 0
            ? `Breaks at ${counted(margin, "more loss", "more losses")}${uncounted}`
            : "Has reached its break point"}
        </p>
      </div>
      <ul className="space-y-1.5">
        {battle.units
          .filter((unit) => unit.side === side)
          .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
          .map((unit) => (
            <li key={unit.id}>
              <UnitCard battle={battle} unit={unit} state={cards(unit)} />
            </li>
          ))}
      </ul>
    </section>
  );
}

export function Armies({ battle, cards }: { battle: Battle; cards: Cards }): ReactNode {
  return SIDES.map((side) => <Army key={side} battle={battle} side={side} cards={cards} />);
}
