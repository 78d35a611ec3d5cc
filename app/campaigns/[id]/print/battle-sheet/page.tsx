import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Paper } from "@/app/_ui/common/paper";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/names";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { battleTitle, type Campaign, isLiving, openBattle } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { currentDeployment, type Deployment } from "@/lib/campaign/fights/deployment";
import { hasMoreToFight } from "@/lib/campaign/map/verdict";
import { readinessIn } from "@/lib/campaign/roster/readiness";
import { SIDE_NAMES, SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { WEAPON_NAMES, WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { capitalised, figure } from "@/lib/util/words";
import { Blank, Boxes, Tick } from "../boxes";
import { ArmySheet } from "./army-sheet";

export const metadata: Metadata = { title: "Battle sheet" };

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="break-inside-avoid space-y-0.5">
      <h2 className="display border-b border-ink text-[10pt]">{title}</h2>
      {children}
    </section>
  );
}

function Bags({ deployment: { bags, rules } }: { deployment: Deployment }): ReactNode {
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
      <p className="flex items-center gap-2 pt-1">
        Turns <Boxes count={rules.turnLimit} />
      </p>
    </Part>
  );
}

const SHOCK_TIMINGS = {
  eachClass: "the first time that each is used",
  oncePerBattle: "once, for the first to be used",
  everyShot: "with every shot",
};

function Shock({ deployment: { shock, rules } }: { deployment: Deployment }): ReactNode {
  return (
    <Part title="Weapons that caused shock">
      <p>Black goes in Rome’s bag {SHOCK_TIMINGS[rules.shockTiming]}.</p>
      <div className="grid grid-cols-2 gap-y-1">
        {WEAPONS.map((weapon) => (
          <Tick key={weapon}>
            {capitalised(WEAPON_NAMES[weapon])}: {shock[weapon]} black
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

function Absent({ campaign, deployment }: { campaign: Campaign; deployment: Deployment }): ReactNode {
  return campaign.units
    .filter((unit) => unit.side === "republic" && isLiving(unit))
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
export default async function BattleSheet(props: CampaignPage): Promise<ReactNode> {
  const { campaign, home, isGm } = await visitCampaign(props);
  const deployment = currentDeployment(campaign);
  const { attacker, town, marchFuel, day } = deployment;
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
              {marchFuel > 0 && `The march burns ${figure(marchFuel)} fuel, which is taken off already.`}
            </p>
          </Part>
          <Part title="Spent in all">
            <div className="grid grid-cols-2 gap-x-3">
              {STOCKS.map((stock) => (
                <Blank key={stock}>
                  {STOCK_NAMES[stock]}, of {figure(deployment.stocks[stock])}
                </Blank>
              ))}
            </div>
          </Part>
        </div>
        {SIDES.map((side) => (
          <ArmySheet key={side} campaign={campaign} deployment={deployment} side={side} showFresh={isGm} />
        ))}
        <Absent campaign={campaign} deployment={deployment} />
      </div>
    </Paper>
  );
}
