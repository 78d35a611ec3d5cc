import { VERDICTS, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { battleTitle, type Campaign, type FoughtBattle, isEpisode } from "../campaign";
import type { BattleDetails, Episode, PlayedEpisode } from "../schemas";

export function episodeTitle({ name, stakes, battlesBefore, town }: Episode): string {
  const place = town ? ` at ${town}` : "";
  return `${stakes.countsAsBattle ? `Battle ${battlesBefore + 1}` : "Episode"}${place}: ${name}`;
}

export const EPISODE_VERDICTS: Readonly<Record<Winner, string>> = {
  republic: "The Republic wins",
  rome: "The Republic loses",
  draw: "A draw",
};

/** A finished battle or episode. */
export type Fight = FoughtBattle | PlayedEpisode;

export function fightTitle(fight: BattleDetails | Episode): string {
  return isEpisode(fight) ? episodeTitle(fight) : battleTitle(fight);
}

export function missionNameOf(fight: Fight): string | undefined {
  return isEpisode(fight) ? undefined : fight.mission?.name;
}

export function fightVerdict(fight: Fight): string {
  return (isEpisode(fight) ? EPISODE_VERDICTS : VERDICTS)[fight.winner];
}

/** Oldest first. An episode that counts as a battle is listed once. */
export function fightsOf({ results, episodes }: Campaign): Fight[] {
  const battlesBefore = (fight: Fight): number => (isEpisode(fight) ? fight.battlesBefore : fight.number - 1);
  return [...episodes, ...results.filter(({ how }) => how !== "episode")].toSorted(
    (a, b) => battlesBefore(a) - battlesBefore(b),
  );
}

/** The finished battles that were fought at other tables beside this one, and ended before or after it. */
export function foughtBeside(campaign: Campaign, fightId: string): Fight[] {
  const { battleIds = [] } = campaign.intervals.find((interval) => interval.battleIds.includes(fightId)) ?? {};
  return battleIds.length > 1 ? fightsOf(campaign).filter(({ id }) => id !== fightId && battleIds.includes(id)) : [];
}
