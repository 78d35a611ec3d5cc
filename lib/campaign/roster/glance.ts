import { allUnits, isInMelee, whyLost } from "@/lib/rulesets/time-conquistadors/battle";
import { capitalised } from "@/lib/util/words";
import { type Campaign, fightWith, isEpisode, openBattle } from "../campaign";
import { hasMoreToFight } from "../map/verdict";
import type { Unit } from "../schemas";
import { isWavering } from "./armies";
import { currentReadiness } from "./current-readiness";
import type { Readiness } from "./readiness";

/** A few words. `isLimited` marks those that say why it cannot, or can do less than usual. */
export interface Ability {
  words: string;
  isLimited: boolean;
}

/** What a unit can do today, or in one sentence why it takes no part. */
type Glance = { hits: number; strength: number } & (
  { whyNot: string } | { fight: Ability; shoot: Ability; move: Ability }
);

const able = (words: string): Ability => ({ words, isLimited: false });
const limited = (words: string): Ability => ({ words, isLimited: true });

function shooting({ profile, today }: Readiness): Ability {
  if (profile.fire === 0) return able("No missiles");
  if (today.fire === 0) return limited("No ammunition");
  return today.fire < profile.fire ? limited(`${today.fire}, low stores`) : able(`${today.fire} at ${today.range}″`);
}

function moving({ profile, today }: Readiness): Ability {
  if (profile.move === 0) return able("Fixed");
  if (today.move === 0) return limited("No fuel");
  return today.move < profile.move ? limited(`${today.move}″, low fuel`) : able(`${today.move}″`);
}

function whyLeftOut(campaign: Campaign, { whyNot, fielded, notes: [note] }: Readiness): string | null {
  if (whyNot || fielded || !hasMoreToFight(campaign)) return whyNot;
  if (openBattle(campaign)) return "Not in this battle.";
  return note ?? "Fit, but not in the suggested army.";
}

export function glanceAt(campaign: Campaign, unit: Unit): Glance {
  const readiness = currentReadiness(campaign, unit);
  const state = { hits: readiness.hits, strength: readiness.profile.strength };
  const fight = fightWith(campaign, unit.id);
  if (fight && isEpisode(fight)) return { ...state, whyNot: `Away in “${fight.name}”.` };
  const onTable = fight && allUnits(fight.state).find(({ id }) => id === unit.id);
  const lost = onTable && whyLost(onTable);
  if (!fight && isWavering(campaign, unit.id)) return { ...state, whyNot: "Wavering: it may go over to the Republic." };
  const whyNot = lost ? `${capitalised(lost.replace(/^is /, ""))}.` : whyLeftOut(campaign, readiness);
  if (whyNot) return { ...state, whyNot };
  if (onTable && isInMelee(fight.state, onTable))
    return { ...state, fight: able("Yes"), shoot: limited("In melee"), move: limited("In melee") };
  const fighting = readiness.inReserve ? limited("Reserve") : able("Yes");
  return { ...state, fight: fighting, shoot: shooting(readiness), move: moving(readiness) };
}
