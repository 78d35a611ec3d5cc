import { memoizeByObject } from "@/lib/util/memoize";
import { type Campaign, currentSupply, fightWith, isEpisode, typeOf, withFightFirst } from "../campaign";
import { currentDeployment, type Deployment, suggestedDeployment } from "../fights/deployment";
import { guestNotes, guestTerms, hitsSoFar } from "../fights/episode-guests";
import { moduleOf } from "../fights/playing";
import { hasMoreToFight } from "../map/verdict";
import type { Unit } from "../schemas";
import { nightNotes, type Readiness, readinessIn } from "./readiness";

/** Once the campaign is decided there is no march to pay for. */
const deploymentToday = memoizeByObject((campaign: Campaign): Deployment =>
  hasMoreToFight(campaign) ? currentDeployment(campaign) : suggestedDeployment(campaign, null),
);

/** Memoized, so that each battle's deployment is worked out once for all its units. */
const byFight = memoizeByObject(
  (campaign: Campaign) => new Map(campaign.openFights.map(({ id }) => [id, withFightFirst(campaign, id)])),
);

/** LK-3, LK-4: a guest fights and pays on the terms that it crossed over with. */
function asGuest(campaign: Campaign, unit: Unit): Readiness | null {
  const fight = fightWith(campaign, unit.id);
  const episode = fight && isEpisode(fight) ? fight : null;
  const piece = episode?.state.units.find(({ id }) => id === unit.id);
  if (!episode || !piece?.guest) return null;
  const { guest } = piece;
  const ruleset = moduleOf(episode);
  const profile = { ...typeOf(campaign, unit), strength: guest.strength };
  return {
    profile,
    today: profile,
    hits: hitsSoFar(ruleset, piece, guest),
    fielded: true,
    inReserve: false,
    inCamp: false,
    whyNot: null,
    notes: guestNotes(guest, episode.state.stores ?? currentSupply(campaign)),
    costs: `In “${episode.name}”: ${guestTerms(campaign, ruleset, guest)}.`,
  };
}

/** A unit in the battle or episode under way, or else in the next battle. Cards, printouts and the API all ask this. */
export function currentReadiness(whole: Campaign, unit: Unit): Readiness {
  const guest = asGuest(whole, unit);
  if (guest) return guest;
  const campaign = byFight(whole).get(fightWith(whole, unit.id)?.id ?? "") ?? whole;
  const deployment = deploymentToday(campaign);
  const readiness = readinessIn(campaign, deployment, unit);
  // A card stands apart from the mission's rules, so it says why its range is short.
  return { ...readiness, notes: [...readiness.notes, ...nightNotes(campaign, deployment, unit, readiness)] };
}
