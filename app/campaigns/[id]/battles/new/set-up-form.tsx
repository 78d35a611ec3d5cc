"use client";

import { omit } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { AllotmentFields, useOneTable } from "@/app/_ui/campaign/allotment";
import { type AttackerAndTown, AttackerAndTownFields, attackerAndTownIn } from "@/app/_ui/campaign/attacker-and-town";
import { FilledBag } from "@/app/_ui/campaign/filled-bag";
import { ArmyFinder } from "@/app/_ui/campaign/forecast/army-finder";
import { BattleOutlook, OutlookInBrief, OutlookProvider } from "@/app/_ui/campaign/forecast/outlook";
import { pickedMission } from "@/app/_ui/campaign/mission-select";
import { battlePage } from "@/app/_ui/campaign/paths";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { type DraftField, useDraft } from "@/app/_ui/common/draft";
import { Checkbox } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { ArmyCounts, raisableTypes } from "@/app/_ui/rulesets/time-conquistadors/army-counts";
import { SpecialRules, summariseProfile, UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { describeAmounts } from "@/lib/battle/stocks";
import { type Campaign, inBattleOrder, isLiving, isUnrevealed } from "@/lib/campaign/campaign";
import {
  type BattleOrders,
  type Deployment,
  deploymentFor,
  suggestedDeployment,
} from "@/lib/campaign/fights/deployment";
import { nextAttacker, nextNumber } from "@/lib/campaign/fights/next-battle";
import { describeWay, headStartAt, nextTown } from "@/lib/campaign/map/march";
import { pitchedBattle } from "@/lib/campaign/missions/choose";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { type ArmySelection, isWavering, selectRomans, suggestedMission } from "@/lib/campaign/roster/armies";
import { countOf, owned } from "@/lib/campaign/roster/collection";
import { readinessIn } from "@/lib/campaign/roster/readiness";
import { describeBudget, pointsOfArmy } from "@/lib/campaign/roster/roman-army";
import type { Unit } from "@/lib/campaign/schemas";
import { type Side, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { counted, formatNumber } from "@/lib/util/words";
import { MissionFields } from "./mission-fields";
import { RomanReserves, wouldStandInsHelp } from "./reserves";

interface RowProps {
  campaign: Campaign;
  deployment: Deployment;
  unit: Unit;
  onPick(picked: boolean): void;
}

function UnitRow({ campaign, deployment, unit, onPick }: RowProps): ReactNode {
  const { fielded, whyNot, notes, profile, today } = readinessIn(campaign, deployment, unit);
  const wavering = isWavering(campaign, unit.id) ? ["Wavering: if it fights for Rome, it will not come over."] : [];
  const hidden = isUnrevealed(campaign, unit) ? ["Hidden: fielding it shows it to the Republic."] : [];
  const warning = whyNot ?? [...notes, ...wavering, ...hidden].join(" ");
  return (
    <li>
      <Checkbox className="py-1" checked={fielded} disabled={whyNot !== null} onChange={() => onPick(!fielded)}>
        <span className="flex items-center justify-between gap-2 leading-tight">
          <UnitName unit={unit} /> <HitBoxes strength={today.strength} hits={unit.hits} />
        </span>
        <span className={`block text-sm ${warning ? "font-semibold" : "text-muted"}`}>
          {warning || summariseProfile(today)}
        </span>
        <SpecialRules profile={profile} />
      </Checkbox>
    </li>
  );
}

function HeadStartAndMarch({ campaign, deployment }: { campaign: Campaign; deployment: Deployment }): ReactNode {
  const { march, marchSpent } = deployment;
  const rations = describeAmounts(campaign, omit(marchSpent, ["fuel"]));
  const headStart = headStartAt(campaign, deployment);
  if (headStart === 0 && !march) return null;
  return (
    <div className="space-y-2">
      {headStart > 0 && (
        <p>Rome meets the landing on the beach, and may deploy {headStart}″ further forward than usual.</p>
      )}
      {march && (
        <p>
          <b className="font-semibold">The march burns {marchSpent.fuel} fuel</b> of{" "}
          {formatNumber(campaign.stocks.fuel)}: {describeWay(march)}, at {march.fuel} for each vehicle. Untick one to
          leave it behind.{rations && ` It also takes ${rations}.`}
        </p>
      )}
    </div>
  );
}

/** MS-1: where those armies make it a pitched battle, Rome's is sized for that. */
function suggestedOrders(campaign: Campaign, { attacker, town }: AttackerAndTown, mission: Mission): BattleOrders {
  const { orders } = suggestedDeployment(campaign, town, attacker, mission);
  if (orders.mission === mission.id) return orders;
  return suggestedDeployment(campaign, town, attacker, pitchedBattle(campaign)).orders;
}

/** `onScreen` is where the form starts. */
export function SetUpForm({ whole, onScreen }: { whole: Campaign; onScreen: boolean }): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft(`battle ${nextNumber(whole)}`);
  const { campaign, allotment } = useOneTable(whole, draft);
  const saved = { attacker: nextAttacker(campaign), town: nextTown(campaign) };
  const { attacker, town } = attackerAndTownIn(draft, saved);
  const usual = suggestedMission(campaign, town, attacker);
  const wanted = pickedMission(campaign, draft, usual) ?? usual;
  const suggested = suggestedOrders(campaign, { attacker, town }, wanted);
  const [anyFresh] = useState(suggested.raise.length > 0);

  const goes = (id: string): DraftField<boolean> => draft.field(`unit ${id}`, suggested.unitIds.includes(id));
  const raised = (type: string): DraftField<number> => draft.field(`raise ${type}`, countOf(suggested.raise, type));
  const raise = raisableTypes(campaign.types, "rome").flatMap(({ id }) => Array<string>(raised(id).value).fill(id));

  function setRaise(army: readonly string[]): void {
    for (const { id } of campaign.types) raised(id).set(countOf(army, id));
  }

  function setRomans(selection: ArmySelection): void {
    for (const { id, side } of campaign.units) if (side === "rome") goes(id).set(selection.unitIds.includes(id));
    setRaise(selection.raise);
  }

  const unitIds = campaign.units.map(({ id }) => id).filter((id) => goes(id).value);
  const standIns = draft.field("standIns", false).value;
  const deployment = deploymentFor(campaign, { attacker, town, mission: wanted.id, waves: !standIns, unitIds, raise });
  const { orders } = deployment;
  const mission = orders.mission === wanted.id ? wanted : pitchedBattle(campaign);
  const raisable = campaign.types.filter(({ id }) => owned(campaign, id) > 0 || raise.includes(id));
  const strengthOf = (side: Side): number =>
    deployment.units.filter((unit) => unit.side === side && !unit.reserve).length;
  const read = (form: FormData): object => ({
    type: "startBattle",
    ...orders,
    allotment,
    onScreen: onScreenIn(form, SIDES),
  });

  return (
    <OutlookProvider campaign={campaign} orders={orders} onRequest>
      <CommandForm
        draft={draft}
        submit="Begin the battle"
        sticky
        beside={<OutlookInBrief />}
        read={read}
        options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
        className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2 xl:grid-cols-3"
      >
        <div className="space-y-4 max-xl:col-span-full">
          <Section title="The field" className="space-y-4">
            <WhereFields
              sides={SIDE_TITLES}
              seatedSides={campaign.players.map(({ side }) => side)}
              sideWithAmmunition="republic"
              hasVeteran
              initial={onScreen ? "screen" : "table"}
            />
            <AttackerAndTownFields campaign={campaign} saved={saved} />
            <HeadStartAndMarch campaign={campaign} deployment={deployment} />
            <MissionFields campaign={campaign} deployment={deployment} suggested={usual} wanted={wanted} />
            <AllotmentFields whole={whole} />
          </Section>
          <Section title="Outlook" className="pt-3">
            <BattleOutlook campaign={campaign} />
          </Section>
          <Section title="Fill the bags" className="space-y-4 pt-3">
            {SIDES.map((side) => (
              <FilledBag key={side} side={side} deployment={deployment} />
            ))}
          </Section>
        </div>
        {SIDES.map((side) => (
          <Section
            key={side}
            title={SIDE_TITLES[side]}
            aside={`${counted(strengthOf(side), "unit")} on the table${side === "rome" ? `, under ${campaign.general}` : ""}`}
          >
            {side === "rome" && (
              <div className="mb-2 space-y-1">
                <p className="hint">
                  {describeBudget(campaign, { mission, attacker })} This army is worth{" "}
                  {formatNumber(
                    pointsOfArmy(
                      campaign,
                      deployment.units.flatMap(({ side, profile }) => (side === "rome" ? profile.id : [])),
                    ),
                  )}
                  .
                </p>
                <RomanReserves campaign={campaign} deployment={deployment} />
                {(wouldStandInsHelp(deployment) || standIns) && (
                  <Checkbox name="standIns">No waves: put them all on the table, with stand-ins</Checkbox>
                )}
              </div>
            )}
            <ul className="divide-y divide-line">
              {inBattleOrder(campaign, campaign.units)
                .filter((unit) => unit.side === side && isLiving(unit))
                .map((unit) => (
                  <UnitRow
                    key={unit.id}
                    campaign={campaign}
                    unit={unit}
                    deployment={deployment}
                    onPick={goes(unit.id).set}
                  />
                ))}
            </ul>
            {side === "rome" && (
              <details open={anyFresh} className="border-t border-line">
                <summary className="disclosure">Fresh units raised for this battle ({raise.length})</summary>
                <ArmyCounts side="rome" types={raisable} army={raise} onChange={setRaise} />
              </details>
            )}
            {side === "rome" && (
              <details className="border-t border-line">
                <summary className="disclosure">Size this army for a chance of winning</summary>
                <ArmyFinder
                  campaign={campaign}
                  orders={orders}
                  onUse={(army) => setRomans(selectRomans(campaign, army))}
                />
              </details>
            )}
          </Section>
        ))}
      </CommandForm>
    </OutlookProvider>
  );
}
