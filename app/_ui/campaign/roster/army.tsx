import { groups } from "d3-array";
import type { ReactNode } from "react";
import { type Campaign, inBattleOrder, isEpisode, livingUnits, openBattle } from "@/lib/campaign/campaign";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { limitsOf, whereabouts } from "@/lib/campaign/roster/glance";
import type { Readiness } from "@/lib/campaign/roster/readiness";
import type { Unit } from "@/lib/campaign/schemas";
import { allUnits } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { counted } from "@/lib/util/words";
import type { CampaignVisit } from "../visit";
import { ArmyCards, type Card, type UnitLine } from "./army-cards";
import { CardTop } from "./unit-card";

export function fitUnits(campaign: Campaign, side: Side): Unit[] {
  if (openBattle(campaign)) {
    const fielded = campaign.openFights.flatMap((fight) => (isEpisode(fight) ? [] : allUnits(fight.state)));
    const left = new Set(fielded.flatMap((unit) => (unit.side === side && unit.fate === "standing" ? unit.id : [])));
    return campaign.units.filter(({ id }) => left.has(id));
  }
  return livingUnits(campaign, side).filter((unit) => {
    const { whyNot, inCamp } = currentReadiness(campaign, unit);
    return !whyNot && !inCamp;
  });
}

export function strengthInWords(campaign: Campaign, side: Side): string {
  const fit = fitUnits(campaign, side).length;
  const battle = openBattle(campaign);
  if (battle)
    return `${fit} still standing in ${campaign.openFights.length > 1 ? "the battles" : `battle ${battle.number}`}`;
  return `${counted(fit, "unit")} fit to ${currentDeployment(campaign).attacker === side ? "attack" : "defend"}`;
}

interface Member extends Readiness {
  unit: Unit;
}

function lineOf(campaign: Campaign, member: Member, onTheCard: readonly string[]): UnitLine {
  const { unit, hits, whyNot } = member;
  const limits = limitsOf(member).filter((limit) => !onTheCard.includes(limit));
  const remark = [whereabouts(campaign, unit), ...limits].join(" ").trim();
  return {
    id: unit.id,
    name: unit.name,
    hits,
    ...(unit.commander && { commander: unit.commander }),
    ...(whyNot && { unfit: unit.status === "prisoner" ? "Under guard" : "Cannot fight" }),
    ...(remark && { remark }),
  };
}

function cardOf(campaign: Campaign, members: readonly Member[]): Card {
  const { unit, profile, today } = members[0] as Member;
  const limits = limitsOf(members[0] as Member).filter((limit) =>
    members.every((one) => limitsOf(one).includes(limit)),
  );
  const costs = members.find(({ whyNot }) => !whyNot)?.costs ?? "";
  return {
    top: <CardTop side={unit.side} profile={profile} today={today} costs={costs} limits={limits} />,
    strength: profile.strength,
    units: members.map((member) => lineOf(campaign, member, limits)),
  };
}

/** Units of one type can differ: by a trait gained, or by the figures that they took into a fight. */
function cardKeyOf({ profile, today, costs }: Readiness): string {
  const { id, name, move, range, fire, melee, morale, strength, traits, special } = profile;
  return [id, name, move, range, fire, melee, morale, strength, traits, special, today.move, today.fire, costs].join();
}

/** One side's living units. Those with the same figures share a card. */
export function Army({ visit: { campaign, seat, isGm, home }, side }: { visit: CampaignVisit; side: Side }): ReactNode {
  const living = inBattleOrder(campaign, livingUnits(campaign, side));
  if (living.length === 0) return <p className="hint">No unit is in the field.</p>;
  const members = living.map((unit) => ({ unit, ...currentReadiness(campaign, unit) }));
  const players = campaign.players.flatMap((player) => (player.side === side ? player.name : []));
  const cards = groups(members, cardKeyOf).map(([, alike]) => cardOf(campaign, alike));
  // The GM gives named players their units on the Share page.
  const mayAssign = isGm ? players.length === 0 : seat.role === side;
  return <ArmyCards home={home} side={side} cards={cards} players={mayAssign ? players : null} />;
}
