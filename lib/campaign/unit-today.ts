import { memoizeByObject } from "@/lib/util/memoize";
import { type Campaign, stocksToday, typeOf, type Unit } from "./campaign";
import { currentDeployment, type Deployment, suggestedDeployment } from "./deployment";
import { guestNotes, guestTerms, hitsSoFar } from "./episodes/guests";
import { moduleFor } from "./episodes/playing";
import { hasMoreToFight } from "./map/verdict";
import { type Readiness, readinessIn } from "./readiness";

/** Once the campaign is decided there is no march to pay for. */
const deploymentToday = memoizeByObject((campaign: Campaign): Deployment =>
  hasMoreToFight(campaign) ? currentDeployment(campaign) : suggestedDeployment(campaign, null),
);

/** LK-3, LK-4: a guest fights and pays on the terms that it crossed over with. */
function asGuest(campaign: Campaign, unit: Unit): Readiness | null {
  const { episode } = campaign;
  const piece = episode?.state.units.find(({ id }) => id === unit.id);
  if (!episode || !piece?.guest) return null;
  const { guest } = piece;
  const { game } = moduleFor(episode);
  const profile = { ...typeOf(campaign, unit), strength: guest.strength };
  return {
    profile,
    today: profile,
    hits: hitsSoFar(game, piece, guest),
    fielded: true,
    whyNot: null,
    notes: guestNotes(guest, stocksToday(campaign)),
    costs: `In “${episode.name}”: ${guestTerms(game, guest)}.`,
  };
}

/** A unit in the battle or episode under way, or else in the next battle. Cards, printouts and the API all ask this. */
export function unitToday(campaign: Campaign, unit: Unit): Readiness {
  return asGuest(campaign, unit) ?? readinessIn(campaign, deploymentToday(campaign), unit);
}
