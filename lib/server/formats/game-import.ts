import { deserialize, serialize } from "node:v8";
import type { NamedPlayer } from "@/lib/battle/decider";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { newId } from "../access/random";
import { issueTokens } from "../access/seats";
import type { Created } from "../games/create";
import { type Collection, deciderOf } from "../games/deciders";
import { removeRows } from "../games/manage";
import { preloadTimeline } from "../games/timeline";
import type { Host } from "../host";
import { jsonIn } from "../http/messages";
import type { Slices } from "@/lib/util/slices";
import { type GameFile, openGameFile } from "./game-file";

/** What one short transaction stores. */
interface Batch {
  log: GameFile["game"]["log"];
  photos: { id: string; jpeg: Buffer }[];
}

interface CheckedGame {
  kind: string;
  opening: unknown;
  players: readonly NamedPlayer[];
  /** Batches, kept as bytes so that they take none of the server's heap until they are stored. */
  pieces: Uint8Array[];
}

const BATCH = { rows: 200, bytes: 256 * 1024 };

function batchesOf({ log, photos }: GameFile["game"]): Batch[] {
  const batches: Batch[] = [];
  let bytes = Infinity;
  function batchFor(size: number): Batch {
    const last = batches.at(-1);
    bytes += size;
    if (last && bytes <= BATCH.bytes && last.log.length + last.photos.length < BATCH.rows) return last;
    const next: Batch = { log: [], photos: [] };
    batches.push(next);
    bytes = size;
    return next;
  }
  for (const entry of log) batchFor(JSON.stringify(entry).length).log.push(entry);
  for (const { id, jpeg } of photos) batchFor(jpeg.length).photos.push({ id, jpeg: Buffer.from(jpeg, "base64") });
  return batches;
}

/** The heavy half of an import, which needs no database. */
export function checkGameFile(bytes: Uint8Array, collection?: Collection): CheckedGame | Refusal {
  const file = jsonIn(bytes, "This file is not one that Time Conquistadors exported, or it has been cut short.");
  const opened = isRefusal(file) ? file : openGameFile(file.json, collection);
  if (isRefusal(opened)) return opened;
  const { decider, game, state } = opened;
  const players = decider.players?.(state) ?? [];
  return { kind: decider.id, opening: game.opening, players, pieces: batchesOf(game).map(serialize) };
}

/** The links are made last, so nobody can reach half a game, and the next start clears one that a kill has left. */
export function* storeGame(host: Host, { kind, opening, players, pieces }: CheckedGame): Slices<Created> {
  const { events } = host;
  const id = newId();
  events.transaction(() => events.addGame({ id, kind, opening, createdAt: Date.now() }));
  try {
    for (const piece of pieces) {
      const { log, photos }: Batch = deserialize(piece);
      events.transaction(() => {
        for (const entry of log) events.append({ ...entry, gameId: id });
        for (const photo of photos) host.photos.add({ ...photo, gameId: id });
      });
      yield;
    }
    yield* preloadTimeline(host, id);
    return { id, tokens: events.transaction(() => issueTokens(host, id, deciderOf(kind), players)) };
  } catch (error) {
    yield* removeRows(host, id);
    throw error;
  }
}
