import { sum } from "es-toolkit";
import { withSnapshot } from "@/db/open";
import { counted, dateAndTime } from "@/lib/util/words";
import { headlineOf, loadTimeline } from "../games/timeline";
import { hostOn } from "../host";

const GAMES_NAMED = 3;

/** Enough to choose a backup by: how much it holds, and how far the games last played had got. */
export function summariseBackup(file: string): { games: number; lines: string[] } {
  return withSnapshot(file, (db) => {
    const host = hostOn(db);
    const games = host.events.lastPlayed();
    const [latest] = games;
    if (!latest) return { games: 0, lines: ["No games"] };
    const steps = counted(sum(games.map((game) => game.steps)), "step");
    const named = games
      .slice(0, GAMES_NAMED)
      .flatMap(({ id }) => loadTimeline(host, id) ?? [])
      .map((game) => ({ ...headlineOf(game), deleted: game.deleted }))
      .map(({ name, progress, deleted }) => `${name} (${progress}${deleted ? ", deleted" : ""})`);
    const rest = games.length > GAMES_NAMED ? [`and ${games.length - GAMES_NAMED} more`] : [];
    const total = `${counted(games.length, "game")} and ${steps}, last played ${dateAndTime(latest.at)}`;
    return { games: games.length, lines: [total, ...named, ...rest] };
  });
}
