import { memoizeByObject } from "@/lib/util/memoize";
import { type Campaign, currentSupply, openEpisode, typeOf } from "../campaign";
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

/** LK-3, LK-4: a guest fights and pays on the terms that it crossed over with. */
function asGuest(campaign: Campaign, unit: Unit): Readiness | null {
  const episode = openEpisode(campaign);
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
    inCamp: false,
    whyNot: null,
    notes: guestNotes(guest, currentSupply(campaign)),
    costs: `In “${episode.name}”: ${guestTerms(campaign, ruleset, guest)}.`,
  };
}

/** A unit in the battle or episode under way, or else in the next battle. Cards, printouts and the API all ask this. */
export function currentReadiness(campaign: Campaign, unit: Unit): Readiness {
  const guest = asGuest(campaign, unit);
  if (guest) return guest;
  const deployment = deploymentToday(campaign);
  const readiness = readinessIn(campaign, deployment, unit);
  // A card stands apart from the mission's rules, so it says why its range is short.
  return { ...readiness, notes: [...readiness.notes, ...nightNotes(campaign, deployment, unit, readiness)] };
}
