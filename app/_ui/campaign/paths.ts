import type { Campaign } from "@/lib/campaign/campaign";
import { fightPath } from "@/lib/campaign/fights/fights";

/** Battles go by number, so a form knows the address of the one that it is about to make. */
export function battlePage(home: string, number: number): string {
  return `${home}/battles/${number}`;
}

export function episodePage(home: string, number: number): string {
  return `${home}/episodes/${number}`;
}

/** The page of the fight under way, if there is one. */
export function openFightPage(home: string, { openFights: [fight] }: Campaign): string | null {
  return fight ? home + fightPath(fight) : null;
}

/** The campaign as it stood after a battle or an episode. By id, since a correction can change their numbers. */
export function historyPage(home: string, fightId: string): string {
  return `${home}/history/${fightId}`;
}
