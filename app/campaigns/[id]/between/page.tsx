import { partition } from "es-toolkit";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { BeforeYouGo } from "@/app/_ui/campaign/evenings/evenings";
import { EventCard, RippleOffers } from "@/app/_ui/campaign/event-card";
import { Frame } from "@/app/_ui/campaign/frame";
import { ordersStatus, RevealButton } from "@/app/_ui/campaign/orders-status";
import { RevealedOrders } from "@/app/_ui/campaign/revealed-orders";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { CommandButton } from "@/app/_ui/common/buttons";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { battleTitle, type Campaign, type DrawnEvent } from "@/lib/campaign/campaign";
import { suggestedDeployment } from "@/lib/campaign/fights/deployment";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { describeHonour, honoursToGive, traitsToGain } from "@/lib/campaign/interval/honours";
import { latestInterval, openInterval, recentEvents } from "@/lib/campaign/interval/interval";
import { yieldsIn } from "@/lib/campaign/interval/interval-words";
import { owesAnOrder } from "@/lib/campaign/interval/order-choices";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { suggestedMission } from "@/lib/campaign/roster/armies";
import { mostToChoose, pointsToSpend, whyNoArmyToChoose } from "@/lib/campaign/roster/choose-army";
import { romanTypes } from "@/lib/campaign/roster/collection";
import { describeBudget, pointsOfArmy } from "@/lib/campaign/roster/roman-army";
import { type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { byId } from "@/lib/util/lists";
import { capitalised } from "@/lib/util/words";
import { ArmyForm, HonourForm } from "./forms";
import { SideOrders } from "./orders";

export const metadata: Metadata = { title: "Between battles" };

/** Folded away, since the GM's screen is often in sight of the players. Against the computer there is nobody to hide them from. */
function GmOrders({ campaign, side }: { campaign: Campaign; side: Side }): ReactNode {
  const { computer = [] } = openInterval(campaign) ?? {};
  if (computer.includes(side)) return null;
  return (
    <details open={computer.length > 0} className="border-b border-line">
      <summary className="disclosure">{capitalised(SIDE_NAMES[side])}’s orders: look, or give them</summary>
      <div className="pb-3">
        <SideOrders campaign={campaign} side={side} />
      </div>
    </details>
  );
}

function Orders({ visit: { campaign, isGm }, sides }: { visit: CampaignVisit; sides: readonly Side[] }): ReactNode {
  const status = ordersStatus(campaign);
  if (!status && !latestInterval(campaign)?.revealed?.length) return null;
  return (
    <Section title="Orders" aside={status ? "secret until both sides are ready" : "revealed"} className="space-y-3">
      <RevealedOrders campaign={campaign} className="sm:grid-cols-2" />
      {status && (
        <>
          <p role="status">{status}</p>
          {sides.map((side) =>
            isGm ? (
              <GmOrders key={side} campaign={campaign} side={side} />
            ) : (
              <SideOrders key={side} campaign={campaign} side={side} />
            ),
          )}
          {isGm && (
            <>
              <p className="flex flex-wrap gap-x-3 empty:hidden">
                {SIDES.filter((side) => owesAnOrder(campaign, side)).map((side) => (
                  <CommandButton key={side} className="button-quiet -ml-2" sends={{ type: "leaveToComputer", side }}>
                    Let the computer choose for {SIDE_NAMES[side]}
                  </CommandButton>
                ))}
              </p>
              <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <RevealButton /> <span className="hint">An order that has not been given by then is lost.</span>
              </p>
            </>
          )}
        </>
      )}
    </Section>
  );
}

function Honours({ campaign, sides }: { campaign: Campaign; sides: readonly Side[] }): ReactNode {
  const open = sides.flatMap((side) => honoursToGive(campaign, side).map((one) => ({ ...one, side })));
  const given = campaign.honours.filter(({ battleId }) => latestInterval(campaign)?.battleIds.includes(battleId));
  if (open.length + given.length === 0) return null;
  return (
    <Section title="Honours" aside="one a battle, and two a unit at most" className="space-y-1">
      {given.map((honour) => (
        <p key={honour.battleId + honour.side}>
          <b className="font-semibold">{byId(campaign.units, honour.unitId).name}.</b>{" "}
          {describeHonour(campaign, honour)}.
        </p>
      ))}
      {open.map(({ battle, side, units }) => (
        <details
          key={battle.id + side}
          open={sides.length === 1 && open.length === 1}
          className="border-b border-line pb-1 open:pb-3"
        >
          <summary className="disclosure">
            Honour one of {SIDE_NAMES[side]}’s units from {battleTitle(battle).replace("B", "b")}
          </summary>
          <HonourForm
            name={`${battle.id} ${side}`}
            units={units.map((unit) => ({ id: unit.id, name: unit.name, traits: traitsToGain(campaign, unit) }))}
          />
        </details>
      ))}
    </Section>
  );
}

function RomanArmy({ campaign, isOpen }: { campaign: Campaign; isOpen: boolean }): ReactNode {
  if (whyNoArmyToChoose(campaign) || verdictOf(campaign)) return null;
  const mission = suggestedMission(campaign);
  const army = suggestedDeployment(campaign).units.filter(({ side }) => side === "rome");
  const onSale = romanTypes(campaign).map((type) => ({
    type,
    points: pointsOfArmy(campaign, [type.id]),
    most: mostToChoose(campaign, type.id),
    count: army.filter(({ profile }) => profile.id === type.id).length,
  }));
  return (
    <Section title="Rome’s army" aside={campaign.chosenArmy.length > 0 ? "as Rome chose it" : "as the app suggests it"}>
      <details open={isOpen}>
        <summary className="disclosure">Spend the budget for “{mission.name}”</summary>
        <p className="hint mb-2">
          {describeBudget(campaign, { mission, attacker: nextAttacker(campaign) })} The last unit needs only half its
          price. Points left over are spent for you, and if the town or an order changes the budget, the army is cut or
          added to.
        </p>
        <ArmyForm onSale={onSale} budget={pointsToSpend(campaign)} />
      </details>
    </Section>
  );
}

/** All that a seat decides between two battles. */
export default async function BetweenBattles(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home, seat, isGm } = visit;
  const sides = SIDES.filter((side) => isGm || seat.role === side);
  const [interval, events] = [latestInterval(campaign), recentEvents(campaign)];
  const [ownEvents, otherEvents] = partition(events, ({ event }) => sides.includes(event.side));
  const card = (drawn: DrawnEvent): ReactNode => <EventCard key={drawn.id} visit={visit} drawn={drawn} />;
  const yields = interval ? yieldsIn(campaign, interval) : [];
  const isBusy = !isGm && sides.some((side) => owesAnOrder(campaign, side));
  return (
    <Frame visit={visit} tab="War room">
      <PageTitle above={campaign.name} title="Between battles">
        {isGm && (
          <Link href={`${home}/events`} prefetch={false} className="button button-quiet">
            Write or play an event
          </Link>
        )}
        <Link href={home} className={`button text-xl ${isBusy ? "max-sm:hidden" : "button-main"}`}>
          To the war room
        </Link>
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 *:space-y-8 *:empty:hidden lg:grid-cols-[1.6fr_1fr]">
        <div>
          {ownEvents.map(card)}
          <RippleOffers visit={visit} />
          <Orders visit={visit} sides={sides} />
          {otherEvents.map(card)}
          {!interval && events.length === 0 && (
            <p>Orders, events and honours come after each battle, once every table has finished.</p>
          )}
        </div>
        <div>
          <Honours campaign={campaign} sides={sides} />
          {sides.includes("rome") && !interval?.computer.includes("rome") && (
            <RomanArmy campaign={campaign} isOpen={!isGm} />
          )}
          {yields.length > 0 && (
            <Section title="From the towns">
              {yields.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </Section>
          )}
          <BeforeYouGo visit={visit} />
        </div>
      </div>
    </Frame>
  );
}
