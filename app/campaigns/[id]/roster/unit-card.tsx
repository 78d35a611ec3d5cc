import type { ReactNode } from "react";
import { UnitName } from "@/app/_time-conquistadors/names";
import { ProfileTable } from "@/app/_time-conquistadors/profile-table";
import { UnitSymbol } from "@/app/_time-conquistadors/unit-symbol";
import { Dialog } from "@/app/_ui/dialog";
import { HitBoxes } from "@/app/_ui/hit-boxes";
import { counted } from "@/lib/battle/words";
import {
  battleTitle,
  isLiving,
  isUnrevealed,
  type OpenBattle,
  stocksToday,
  typeOf,
  type Unit,
} from "@/lib/campaign/campaign";
import { WHY_NOT_READY } from "@/lib/campaign/muster";
import { ORIGIN_NAMES } from "@/lib/campaign/service-record";
import { FATE_NAMES, type Fighter, isInMelee } from "@/lib/rulesets/time-conquistadors/battle";
import { type Supply, supplyNotes } from "@/lib/rulesets/time-conquistadors/supply";
import type { Profile } from "@/lib/rulesets/time-conquistadors/unit-types";
import { ArmPrisoners } from "../../_parts/arm-prisoners";
import type { CampaignVisit } from "../../_parts/visit";
import { costsInWords, profileToday } from "./today";
import { EditUnitForm, RenameUnitForm } from "./unit-forms";

interface ReadinessProps {
  unit: Unit;
  profile: Profile;
  supply: Supply;
  inBattle: boolean;
}

function partInBattle({ state }: OpenBattle, fielded: Fighter | undefined): string {
  if (!fielded) return "not fielded";
  return isInMelee(state, fielded) ? "in melee" : FATE_NAMES[fielded.fate].toLowerCase();
}

function Readiness({ unit, profile, supply, inBattle }: ReadinessProps): ReactNode {
  const limits = WHY_NOT_READY[unit.status] ?? supplyNotes(profile, supply).join(" ");
  const warning = limits && <p className="bg-glow px-2 py-1 text-sm font-semibold">{limits}</p>;
  if (unit.status !== "ready") return warning;
  return (
    <>
      {warning}
      <p className="hint">
        {!limits && !inBattle && "Ready."} {costsInWords(profile, supply)}
      </p>
    </>
  );
}

export function UnitCard({
  unit,
  history,
  visit,
}: {
  unit: Unit;
  history: readonly string[];
  visit: CampaignVisit;
}): ReactNode {
  const { campaign, seat, isGm } = visit;
  const { battle, rules } = campaign;
  const profile = typeOf(campaign, unit);
  const supply = { rules, stocks: stocksToday(campaign) };
  const fielded = battle?.state.units.find(({ id }) => id === unit.id);
  const { hits } = fielded ?? unit;
  const today = isLiving(unit) ? profileToday(profile, supply) : profile;
  return (
    <li id={unit.id} aria-label={unit.name} className="card flex break-inside-avoid flex-col gap-2 px-3 pt-3">
      <div className="flex items-center gap-2.5">
        <UnitSymbol side={unit.side} profile={profile} />
        <div className="leading-tight">
          <h3 className="text-lg leading-tight">
            <UnitName unit={unit} />
          </h3>
          <p className="hint">
            {profile.name} · {ORIGIN_NAMES[unit.origin]}
            {unit.commander && ` · led by ${unit.commander}`}
          </p>
        </div>
      </div>
      <ProfileTable profile={profile} today={today} />
      <p className="flex items-center justify-between gap-3 border-t border-line pt-2 text-sm">
        <span className="shrink-0">{hits === 0 ? "Unharmed" : `${counted(hits, "hit")} taken`}</span>
        <HitBoxes strength={profile.strength} hits={hits} className="size-3.5" />
      </p>
      {battle && unit.status === "ready" && (
        <p className="text-sm font-semibold">{`${battleTitle(battle)}: ${partInBattle(battle, fielded)}.`}</p>
      )}
      {isUnrevealed(campaign, unit) && (
        <p className="text-sm font-semibold">Hidden from the Republic until it takes the field.</p>
      )}
      <Readiness unit={unit} profile={profile} supply={supply} inBattle={fielded !== undefined} />
      {unit.status === "prisoner" && <ArmPrisoners unit={unit} visit={visit} />}
      <div className="mt-auto grid grid-cols-[1fr_auto] items-start">
        <details>
          <summary className="disclosure text-sm">History</summary>
          <ol className="space-y-1 pb-3 text-sm">
            {history.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </details>
        {(isGm || seat.role === unit.side) && (
          <Dialog
            opener={isGm ? "Edit" : "Rename"}
            openerLabel={`${isGm ? "Edit" : "Rename"} ${unit.name}`}
            title={unit.name}
            className="button-quiet text-sm"
          >
            {isGm && !fielded ? (
              <EditUnitForm unit={unit} types={campaign.types} />
            ) : (
              <RenameUnitForm unit={unit} onTheTable={isGm} />
            )}
          </Dialog>
        )}
      </div>
    </li>
  );
}
