import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Paper } from "@/app/_print/paper";
import { SIDE_TITLES, SideName } from "@/app/_time-conquistadors/names";
import { SPECTATOR } from "@/lib/battle/game";
import { capitalised, figure } from "@/lib/battle/words";
import { campaignDate } from "@/lib/campaign/calendar";
import { type Campaign, isMistrusted } from "@/lib/campaign/campaign";
import { fightingUnits } from "@/lib/campaign/muster";
import { nextBags, nextDay, nextNumber, nextShock } from "@/lib/campaign/next-battle";
import { seenBy } from "@/lib/campaign/secrets";
import { SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCK_NAMES, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { WEAPON_NAMES, WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { type CampaignPage, visitCampaign } from "../../../_parts/visit";
import { firstDraft } from "../../../_record/draft";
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

function Bags({ campaign }: { campaign: Campaign }): ReactNode {
  const bags = nextBags(campaign);
  const mistrusted = fightingUnits(campaign, "republic").some(isMistrusted);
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
      {mistrusted && <p>The Republic adds {campaign.rules.mistrust} black if it fields the armed prisoners.</p>}
      <p className="flex items-center gap-2 pt-1">
        Turns <Boxes count={campaign.rules.turnLimit} />
      </p>
    </Part>
  );
}

const SHOCK_TIMINGS = {
  eachClass: "the first time that each is used",
  oncePerBattle: "once, for the first to be used",
  everyShot: "with every shot",
};

function Shock({ campaign }: { campaign: Campaign }): ReactNode {
  const shock = nextShock(campaign);
  return (
    <Part title="Weapons that caused shock">
      <p>Black goes in Rome’s bag {SHOCK_TIMINGS[campaign.rules.shockTiming]}.</p>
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

/** Its parts follow the form for recording a result, so that one is copied straight into the other. */
export default async function BattleSheet(props: CampaignPage): Promise<ReactNode> {
  const { campaign: whole, home, isGm } = await visitCampaign(props);
  // Both sides use the one sheet.
  const campaign = seenBy(whole, SPECTATOR);
  // Only the GM knows which units Rome will raise.
  const lines = firstDraft(campaign).lines.filter(({ fresh }) => isGm || !fresh);
  return (
    <Paper
      back={home}
      title={`Battle ${nextNumber(campaign)}`}
      aside={`${campaign.name} · ${campaignDate(nextDay(campaign))}`}
    >
      <div className="space-y-2 text-[8.5pt] leading-tight">
        <div className="grid grid-cols-2 gap-x-[6mm] gap-y-2">
          <Bags campaign={campaign} />
          <Shock campaign={campaign} />
          <Part title="The result">
            <p className="flex gap-3 pt-1">
              {Object.values(VERDICTS).map((verdict) => (
                <Tick key={verdict}>{verdict}</Tick>
              ))}
            </p>
            <p className="flex items-end gap-3">
              Attacker
              {SIDES.map((side) => (
                <Tick key={side}>{SIDE_TITLES[side]}</Tick>
              ))}
              <Blank>Town</Blank>
            </p>
          </Part>
          <Part title="Spent in all">
            <div className="grid grid-cols-2 gap-x-3">
              {STOCKS.map((stock) => (
                <Blank key={stock}>
                  {STOCK_NAMES[stock]}, of {figure(campaign.stocks[stock])}
                </Blank>
              ))}
            </div>
          </Part>
        </div>
        {SIDES.map((side) => (
          <ArmySheet key={side} campaign={campaign} side={side} lines={lines.filter((line) => line.side === side)} />
        ))}
      </div>
    </Paper>
  );
}
