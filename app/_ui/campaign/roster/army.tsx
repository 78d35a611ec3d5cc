import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { Dialog } from "@/app/_ui/common/dialog";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { type Campaign, inBattleOrder, isLiving, openBattle } from "@/lib/campaign/campaign";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import type { Unit } from "@/lib/campaign/schemas";
import { allUnits } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";
import type { CampaignVisit } from "../visit";
import { CommanderFilter, CommanderForm, IfLedBy } from "./commanders";
import { UnitCard } from "./unit-card";

export function fitUnits(campaign: Campaign, side: Side): Unit[] {
  const battle = openBattle(campaign);
  if (battle) {
    const left = new Set(
      allUnits(battle.state).flatMap((unit) => (unit.side === side && unit.fate === "standing" ? unit.id : [])),
    );
    return campaign.units.filter(({ id }) => left.has(id));
  }
  return campaign.units.filter((unit) => unit.side === side && !currentReadiness(campaign, unit).whyNot);
}

export function strengthInWords(campaign: Campaign, side: Side): string {
  const fit = fitUnits(campaign, side).length;
  const battle = openBattle(campaign);
  if (battle) return `${fit} still standing in battle ${battle.number}`;
  return `${counted(fit, "unit")} fit to ${currentDeployment(campaign).attacker === side ? "attack" : "defend"}`;
}

function IndexEntry({ campaign, unit }: { campaign: Campaign; unit: Unit }): ReactNode {
  const { profile, hits, whyNot, notes } = currentReadiness(campaign, unit);
  const state = whyNot ? (unit.status === "prisoner" ? "Under guard" : "Cannot fight") : notes.length > 0 && "Limited";
  return (
    <a
      href={`#${unit.id}`}
      className="flex min-h-11 items-center justify-between gap-1 border-b border-line text-sm leading-tight"
    >
      <span>
        <UnitName unit={unit} /> {state && <span className="block w-fit bg-glow px-1 text-xs">{state}</span>}
      </span>
      <span className="flex max-w-1/2 shrink-0">
        <HitBoxes strength={profile.strength} hits={hits} className="size-2" />
      </span>
    </a>
  );
}

/** On a phone the cards run to many screens, so an index of them comes first. */
function AtAGlance({ campaign, units }: { campaign: Campaign; units: readonly Unit[] }): ReactNode {
  return (
    <div className="mb-4 grid grid-cols-2 gap-x-4 sm:hidden print:hidden">
      {units.map((unit) => (
        <IfLedBy key={unit.id} commander={unit.commander}>
          <IndexEntry campaign={campaign} unit={unit} />
        </IfLedBy>
      ))}
    </div>
  );
}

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
