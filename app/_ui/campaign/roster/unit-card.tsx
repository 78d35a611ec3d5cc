import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { CommandButton } from "@/app/_ui/common/buttons";
import { Dialog } from "@/app/_ui/common/dialog";
import { ProfileTable, SpecialRules, UnitName, UnitSymbol } from "@/app/_ui/rulesets/time-conquistadors/units";
import { battleTitle, isOnTheTable, isUnrevealed, openBattle, type OpenBattle } from "@/lib/campaign/campaign";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { whyNotRemovable } from "@/lib/campaign/roster/roster";
import { ORIGIN_NAMES } from "@/lib/campaign/roster/service-record";
import type { Unit } from "@/lib/campaign/schemas";
import { FATE_NAMES, isInMelee } from "@/lib/rulesets/time-conquistadors/battle";
import { counted } from "@/lib/util/words";
import type { CampaignVisit } from "../visit";
import { EditUnitForm, RenameUnitForm } from "./unit-forms";

export function ArmPrisoners({
  unit,
  visit: { campaign, seat, isGm },
}: {
  unit: Unit;
  visit: CampaignVisit;
}): ReactNode {
  return (
    <div className="space-y-2">
      <p className="hint">
        Armed, they fight like any other unit, but mistrust puts {campaign.rules.mistrust} black in the Republic’s bag
        in each battle that they join. {openBattle(campaign) && "They cannot join the one under way. "}Left alone, they
        stay under guard.
      </p>
      {(isGm || seat.role === unit.side) && (
        <CommandButton sends={{ type: "armPrisoners", unitId: unit.id }} options={{ anyVersion: true }}>
          Arm the prisoners
        </CommandButton>
      )}
    </div>
  );
}

function partInBattle({ state }: OpenBattle, unit: Unit): string {
  const fielded = state.units.find(({ id }) => id === unit.id);
  if (!fielded) return state.reserves.some(({ id }) => id === unit.id) ? "in reserve" : "not fielded";
  return isInMelee(state, fielded) ? "in melee" : FATE_NAMES[fielded.fate].toLowerCase();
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
  const battle = openBattle(campaign);
  const { profile, today, hits, whyNot, notes, costs } = currentReadiness(campaign, unit);
  const limits = whyNot ?? notes.join(" ");
  const onTheTable = isOnTheTable(campaign, unit.id);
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
      <SpecialRules profile={profile} />
      <p className="flex items-center justify-between gap-3 border-t border-line pt-2 text-sm">
        <span className="shrink-0">{hits === 0 ? "Unharmed" : `${counted(hits, "hit")} taken`}</span>
        <HitBoxes strength={profile.strength} hits={hits} className="size-3.5" />
      </p>
      {battle && unit.status === "ready" && (
        <p className="text-sm font-semibold">{`${battleTitle(battle)}: ${partInBattle(battle, unit)}.`}</p>
      )}
      {isUnrevealed(campaign, unit) && (
        <p className="text-sm font-semibold">Hidden from the Republic until it takes the field.</p>
      )}
      {limits && <p className="bg-glow px-2 py-1 text-sm font-semibold">{limits}</p>}
      {!whyNot && (
        <p className="hint">
          {!limits && !onTheTable && "Ready."} {costs}
        </p>
      )}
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
            {isGm && !onTheTable ? (
              <EditUnitForm unit={unit} types={campaign.types} removable={!whyNotRemovable(campaign, unit.id)} />
            ) : (
              <RenameUnitForm unit={unit} onTheTable={isGm} />
            )}
          </Dialog>
        )}
      </div>
    </li>
  );
}
