import type { Campaign } from "@/lib/campaign/campaign";

/** Battles go by number, so a form knows the address of the one that it is about to make. */
export function battlePage(home: string, number: number): string {
  return `${home}/battles/${number}`;
}

export function episodePage(home: string, number: number): string {
  return `${home}/episodes/${number}`;
}

/** The page of the battle or episode under way, if there is one. */
export function tablePage(home: string, { battle, episode }: Campaign): string | null {
  if (battle) return battlePage(home, battle.number);
  return episode && episodePage(home, episode.number);
}

/** The campaign as it stood after a battle or an episode. By id, since a correction can change their numbers. */
export function historyPage(home: string, fightId: string): string {
  return `${home}/history/${fightId}`;
}
