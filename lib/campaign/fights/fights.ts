import { VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { battleTitle, type Campaign, type FoughtBattle, isEpisode } from "../campaign";
import type { BattleDetails, Episode, PlayedEpisode } from "../schemas";
import { EPISODE_VERDICTS, episodeTitle } from "./episodes/episode";

/** A battle or an episode that is in the books. */
export type Fight = FoughtBattle | PlayedEpisode;

export function fightTitle(fight: BattleDetails | Episode): string {
  return isEpisode(fight) ? episodeTitle(fight) : battleTitle(fight);
}

export function fightVerdict(fight: Fight): string {
  return (isEpisode(fight) ? EPISODE_VERDICTS : VERDICTS)[fight.winner];
}

/** Its page, under the campaign's address. Fights go by number, so a form knows the page of the one it will make. */
export function fightPath(fight: BattleDetails | Episode): string {
  return `/${isEpisode(fight) ? "episodes" : "battles"}/${fight.number}`;
}

/** Oldest first. An episode that counts as a battle is listed once. */
export function fightsOf({ results, episodes }: Campaign): Fight[] {
  const battlesBefore = (fight: Fight): number => (isEpisode(fight) ? fight.battlesBefore : fight.number - 1);
  return [...episodes, ...results.filter(({ how }) => how !== "episode")].toSorted(
    (a, b) => battlesBefore(a) - battlesBefore(b),
  );
}
