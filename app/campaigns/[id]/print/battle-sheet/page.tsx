import { partition, uniqBy } from "es-toolkit";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { Paper } from "@/app/_ui/common/paper";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";
import { MissionBriefing } from "@/app/_ui/rulesets/time-conquistadors/missions/briefing";
import { TablePlan } from "@/app/_ui/rulesets/time-conquistadors/missions/table-plan";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { amountIn, describeAmounts } from "@/lib/battle/stocks";
import {
  battleTitle,
  type Campaign,
  fightWith,
  isLiving,
  openBattle,
  rosterOf,
  withFightFirst,
} from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { currentDeployment, type Deployment } from "@/lib/campaign/fights/deployment";
import { latestInterval } from "@/lib/campaign/interval/interval";
import { orderTitle } from "@/lib/campaign/interval/interval-words";
import { areOrdersPending } from "@/lib/campaign/interval/order-choices";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import { readinessIn, whenItComesOn } from "@/lib/campaign/roster/readiness";
import { type Side, SIDE_NAMES, SIDE_TITLES, SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { turnLimitOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { Profile } from "@/lib/rulesets/time-conquistadors/schemas";
import { carriedStocks, currentCosts, currentProfile } from "@/lib/rulesets/time-conquistadors/supply";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { specialRulesOf } from "@/lib/rulesets/time-conquistadors/unit-card";
import { capitalised, counted, formatNumber } from "@/lib/util/words";
import { Blank, Boxes, HitsToTick, Tick } from "../boxes";
import { OrdersFirst } from "../../battles/next-battle-page";
import { GoalAndScore } from "./goal-and-score";

const MOST_BOXES = 12;

function Spending({ deployment, profile }: { deployment: Deployment; profile: Profile }): ReactNode {
  const costs = Object.values(currentCosts(profile, deployment)).filter((cost) => cost !== null);
  return costs.map((cost) => (
    <span key={cost} className="flex items-center gap-1 py-px whitespace-nowrap *:flex-nowrap">
      <Boxes count={Math.min(MOST_BOXES, turnLimitOf(deployment))} /> {cost}
    </span>
  ));
}

interface ArmySheetProps {
  campaign: Campaign;
  deployment: Deployment;
  side: Side;
  /** Only the GM knows which units Rome will raise. Anyone else gets a blank line for each. */
  showFresh: boolean;
}

function ArmySheet({ campaign, deployment, side, showFresh }: ArmySheetProps): ReactNode {
  const roster = rosterOf(campaign);
  const army = deployment.units.filter((unit) => unit.side === side);
  const known = army.filter(({ id }) => showFresh || roster.has(id));
  const lines = partition(known, ({ reserve }) => !reserve).flat();
  const headings = ["Move″", "Range″", "Fire", "Melee", "Morale", "Hits taken", "Routed"];
  return (
    <table className="w-full text-left [&_td]:py-[0.5mm] [&_td]:pr-1">
      <thead>
        <tr className="border-b border-ink align-bottom text-[7pt] *:pr-1">
          <th className="font-normal">
            <span className="display text-[10pt]">{SIDE_TITLES[side]}</span> {counted(army.length, "unit")}
          </th>
          {[...headings, side === "republic" ? "A box for each full shot or move" : "Notes"].map((heading) => (
            <th key={heading} className="font-normal last:w-[70mm]">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => {
          const { move, range, fire, melee, strength } = currentProfile(line.profile, deployment);
          return (
            <tr key={line.id} className="break-inside-avoid border-b border-line">
              <th scope="row" className="w-[45mm] font-semibold wrap-anywhere!">
                {line.name}{" "}
                <span className="font-normal">
                  {roster.get(line.id)?.commander}
                  {line.reserve && (line.dueTurn ? ` (on turn ${line.dueTurn})` : " (in reserve)")}
                </span>
              </th>
              {[move, range, fire, melee, moraleOf(line.profile)].map((value, column) => (
                <td key={column}>{value || "–"}</td>
              ))}
              <td>
                <HitsToTick strength={strength} hits={line.hits} />
              </td>
              <td>
                <Boxes count={1} />
              </td>
              <td>
                <Spending deployment={deployment} profile={line.profile} />
                {specialRulesOf(line.profile)
                  .map(([name, rule]) => name ?? rule)
                  .join(" · ")}
              </td>
            </tr>
          );
        })}
        {Array.from({ length: army.length - lines.length }, (_, row) => (
          <tr key={row} className="border-b border-line">
            <th scope="row" colSpan={headings.length + 2} className="py-[0.7mm] font-normal">
              Not yet seen:
            </th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const metadata: Metadata = { title: "Battle sheet" };

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="break-inside-avoid space-y-0.5">
      <h2 className="display border-b border-ink text-[10pt]">{title}</h2>
      {children}
    </section>
  );
}

function Bags({ deployment: { bags } }: { deployment: Deployment }): ReactNode {
  return (
    <Part title="Fill the bags">
      {SIDES.map((side) => (
        <p key={side} className="flex justify-between text-[11pt]">
          <SideName side={side} />{" "}
          <b className="display">
            {bags[side].white} white · {bags[side].black} black
          </b>
        </p>
      ))}
    </Part>
  );
}

const SHOCK_TIMINGS = {
  eachClass: "the first time that each is used",
  oncePerBattle: "once, for the first to be used",
  everyShot: "with every shot",
};

function Shock({ deployment: { shock, rules, weaponClasses, units } }: { deployment: Deployment }): ReactNode {
  const fielded = weaponClasses.filter(({ id }) => units.some(({ profile }) => profile.weapon === id));
  return (
    <Part title="Weapons that caused shock">
      <p>Black goes in Rome’s bag {SHOCK_TIMINGS[rules.shockTiming]}.</p>
      <div className="grid grid-cols-2 gap-y-1">
        {fielded.map(({ id: weapon, name }) => (
          <Tick key={weapon}>
            {name}: {shock[weapon]} black
          </Tick>
        ))}
      </div>
      <p className="flex items-end gap-3">
        Rome’s bag at the end
        <Blank>White</Blank>
        <Blank>Black</Blank>
      </p>
    </Part>
  );
}

function Reserves({ deployment }: { deployment: Deployment }): ReactNode {
  const waiting = deployment.units.filter(({ reserve }) => reserve);
  return uniqBy(waiting, ({ side, dueTurn }) => `${side} ${dueTurn}`).map((unit) => (
    <p key={unit.id}>
      {SIDE_TITLES[unit.side]}’s{" "}
      {unit.dueTurn ? "late units come on" : "units in reserve come on as a turn begins, each"}{" "}
      {whenItComesOn(deployment, unit)}.
    </p>
  ));
}

/** By name alone, since their effects are in the sheet's figures. */
function Orders({ campaign }: { campaign: Campaign }): ReactNode {
  const orders = (latestInterval(campaign)?.revealed ?? []).map(
    (one) => `${orderTitle(campaign, one)}${one.outcome === "done" ? "" : `, ${one.outcome}`}`,
  );
  return orders.length > 0 && <p>Orders, counted above: {orders.join("; ")}.</p>;
}

function Absent({ campaign, deployment }: { campaign: Campaign; deployment: Deployment }): ReactNode {
  return campaign.units
    .filter((unit) => unit.side === "republic" && isLiving(unit) && !fightWith(campaign, unit.id))
    .map((unit) => {
      const { fielded, whyNot, notes } = readinessIn(campaign, deployment, unit);
      return (
        !fielded && (
          <p key={unit.id}>
            Not fielded: <b className="font-semibold">{unit.name}</b>. {whyNot ?? notes.join(" ")}
          </p>
        )
      );
    });
}

/** Its parts follow the form for recording a result, so that one is copied straight into the other. */
export default async function BattleSheet(
  props: CampaignPage & { searchParams: Promise<{ battle?: string }> },
): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { home, isGm } = visit;
  const campaign = withFightFirst(visit.campaign, (await props.searchParams).battle);
  if (areOrdersPending(campaign)) {
    return (
      <Frame visit={visit} tab="Battles">
        <PageTitle title="The battle sheet" />
        {isGm ? <OrdersFirst visit={visit} /> : <Notice>The sheet can be printed once the orders are revealed.</Notice>}
      </Frame>
    );
  }
  const deployment = currentDeployment(campaign);
  const { attacker, town, marchSpent, day, mission, plan, rules } = deployment;
  const march = describeAmounts(deployment, marchSpent);
  return (
    <Paper
      back={home}
      title={hasMoreToFight(campaign) ? battleTitle(deployment) : "Playing on after the verdict"}
      aside={`${campaign.name} · ${campaignDate(day)}`}
      tools={
        !openBattle(campaign) && (
          <p className="hint">For another town or other armies, begin the battle and then print.</p>
        )
      }
    >
      <div className="space-y-2 text-[8.5pt] leading-tight">
        <GoalAndScore campaign={campaign} deployment={deployment} />
        <div className="grid grid-cols-2 gap-x-[6mm] gap-y-2">
          <Bags deployment={deployment} />
          <Shock deployment={deployment} />
          <Part title="The result">
            <p className="flex gap-3 pt-1">
              {Object.values(VERDICTS).map((verdict) => (
                <Tick key={verdict}>{verdict}</Tick>
              ))}
            </p>
            <p className="pt-1">
              {capitalised(SIDE_NAMES[attacker])} attacks {town ? `at ${town}` : "in open country"}.{" "}
              {march && `The march takes ${march}, which is taken off already.`}
            </p>
          </Part>
          <Part title="Spent in all">
            <div className="grid grid-cols-2 gap-x-3">
              {carriedStocks(deployment).map(({ id: stock, name }) => (
                <Blank key={stock}>
                  {name}, of {formatNumber(amountIn(deployment.stocks, stock))}
                </Blank>
              ))}
            </div>
          </Part>
        </div>
        {SIDES.map((side) => (
          <ArmySheet key={side} campaign={campaign} deployment={deployment} side={side} showFresh={isGm} />
        ))}
        {openBattle(campaign) === openBattle(visit.campaign) && <Orders campaign={campaign} />}
        <Reserves deployment={deployment} />
        <Absent campaign={campaign} deployment={deployment} />
      </div>
      <div className="mt-8 break-inside-avoid space-y-3 text-[9pt] leading-tight">
        {mission && (
          <MissionBriefing mission={mission} attacker={attacker} rules={rules}>
            <StakesSummary campaign={campaign} stakes={deployment.stakes} />
          </MissionBriefing>
        )}
        <TablePlan plan={plan} attacker={attacker} />
      </div>
    </Paper>
  );
}
