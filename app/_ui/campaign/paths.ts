import { type Campaign, isEpisode, type OpenFight } from "@/lib/campaign/campaign";
import type { Fight } from "@/lib/campaign/fights/fights";

/** Battles are addressed by number, so a form knows the address of the one that it is about to make. */
export function battlePage(home: string, number: number): string {
  return `${home}/battles/${number}`;
}

/** Of the battle under way or the next one, or of the next if it were at this town. */
export function briefingPage(home: string, town?: string): string {
  return `${home}/battles/briefing${town ? `?${new URLSearchParams({ town })}` : ""}`;
}

export function episodePage(home: string, number: number): string {
  return `${home}/episodes/${number}`;
}

export function fightPage(home: string, fight: Fight | OpenFight): string {
  return (isEpisode(fight) ? episodePage : battlePage)(home, fight.number);
}

export function openFightPage(home: string, { openFights: [fight] }: Campaign): string | null {
  return fight ? fightPage(home, fight) : null;
}

/** The campaign as it stood after a battle or an episode. By id, since a correction can change their numbers. */
export function historyPage(home: string, fightId: string): string {
  return `${home}/history/${fightId}`;
}

export function missionPage(home: string, missionId: string): string {
  return `${home}/missions/${encodeURIComponent(missionId)}`;
}

export function unitPage(home: string, unitId: string): string {
  return `${home}/roster/units/${encodeURIComponent(unitId)}`;
}
