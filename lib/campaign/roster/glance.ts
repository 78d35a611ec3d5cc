import { allUnits, FATE_NAMES, isInMelee, whyLost } from "@/lib/rulesets/time-conquistadors/battle";
import { capitalised } from "@/lib/util/words";
import {
  battleTitle,
  type Campaign,
  fightWith,
  isEpisode,
  isUnrevealed,
  openBattle,
  type OpenBattle,
  withFightFirst,
} from "../campaign";
import { paragraph } from "../chronicle/phrasing";
import { describeHonour, honoursOf } from "../interval/honours";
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

const unlimited = (words: string): Ability => ({ words, isLimited: false });
const limited = (words: string): Ability => ({ words, isLimited: true });

function shooting({ profile, today }: Readiness): Ability {
  if (profile.fire === 0) return unlimited("No missiles");
  if (today.fire === 0) return limited("No ammunition");
  return today.fire < profile.fire
    ? limited(`${today.fire}, low stores`)
    : unlimited(`${today.fire} at ${today.range}″`);
}

function moving({ profile, today }: Readiness): Ability {
  if (profile.move === 0) return unlimited("Fixed");
  if (today.move === 0) return limited("No fuel");
  return today.move < profile.move ? limited(`${today.move}″, low fuel`) : unlimited(`${today.move}″`);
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
    return { ...state, fight: unlimited("Yes"), shoot: limited("In melee"), move: limited("In melee") };
  const fighting = readiness.inReserve ? limited("Reserve") : unlimited("Yes");
  return { ...state, fight: fighting, shoot: shooting(readiness), move: moving(readiness) };
}

function partInBattle({ state }: OpenBattle, unit: Unit): string {
  const fielded = state.units.find(({ id }) => id === unit.id);
  if (!fielded) return state.reserves.some(({ id }) => id === unit.id) ? "in reserve" : "not fielded";
  return isInMelee(state, fielded) ? "in melee" : FATE_NAMES[fielded.fate].toLowerCase();
}

/** Its honours, its part in a battle under way, and whether it is hidden. */
export function whereabouts(campaign: Campaign, unit: Unit): string {
  const battle = unit.status === "ready" && openBattle(withFightFirst(campaign, fightWith(campaign, unit.id)?.id));
  const isInCamp = campaign.openFights.length > 1 && !fightWith(campaign, unit.id);
  return paragraph(
    ...honoursOf(campaign, unit.id).map((honour) => `${describeHonour(campaign, honour)}.`),
    battle && (isInCamp ? "At no table." : `${battleTitle(battle)}: ${partInBattle(battle, unit)}.`),
    isUnrevealed(campaign, unit) && "Hidden from the Republic until it takes the field.",
  );
}

export function limitsOf({ whyNot, notes }: Readiness): string[] {
  return whyNot ? [whyNot] : notes;
}
