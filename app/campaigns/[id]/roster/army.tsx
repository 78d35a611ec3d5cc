import type { ReactNode } from "react";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { inBattleOrder, isLiving } from "@/lib/campaign/campaign";
import type { Unit } from "@/lib/campaign/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { AtAGlance } from "./at-a-glance";
import { CommanderFilter, CommanderForm, IfLedBy } from "./commanders";
import { UnitCard } from "./unit-card";

interface Props {
  visit: CampaignVisit;
  side: Side;
  records: ReadonlyMap<string, readonly string[]>;
}

/** One side's cards, on the roster and on its player's own page. */
export function Army({ visit, side, records }: Props): ReactNode {
  const { campaign, seat, isGm } = visit;
  const army = inBattleOrder(
    campaign,
    campaign.units.filter((unit) => unit.side === side),
  );
  const living = army.filter(isLiving);
  const gone = army.filter((unit) => !isLiving(unit));
  const led = living.map(({ id, name, commander }) => ({ id, name, commander }));
  const cards = (units: readonly Unit[]): ReactNode => (
    <ul className="grid gap-3 sm:grid-cols-[repeat(auto-fill,minmax(17rem,1fr))]">
      {units.map((unit) => (
        <IfLedBy key={unit.id} commander={unit.commander}>
          <UnitCard unit={unit} history={records.get(unit.id) ?? []} visit={visit} />
        </IfLedBy>
      ))}
    </ul>
  );
  return (
    <CommanderFilter units={led}>
      <AtAGlance campaign={campaign} units={living} />
      {living.length === 0 && <p className="hint">No unit is in the field.</p>}
      {living.length > 0 && (isGm || seat.role === side) && (
        <Dialog
          opener="Give units to a commander"
          title="Give units to a commander"
          className="button-quiet -mt-3 -ml-2 text-sm"
        >
          <CommanderForm units={led} />
        </Dialog>
      )}
      {cards(living)}
      {gone.length > 0 && (
        <details className="mt-2">
          <summary className="disclosure">Eliminated or retired ({gone.length})</summary>
          {cards(gone)}
        </details>
      )}
    </CommanderFilter>
  );
}
