import { checkGameFile, storeGame } from "@/lib/server/formats/game-import";
import type { Collection } from "@/lib/server/games/deciders";
import type { Host } from "@/lib/server/host";
import { isRefusal } from "@/lib/util/refusal";

/** Both halves of an import, in this process and without a pause. */
export function importNow(host: Host, file: unknown, collection?: Collection) {
  const game = checkGameFile(Buffer.from(JSON.stringify(file)), collection);
  if (isRefusal(game)) return game;
  const slices = storeGame(host, game);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}
