import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { GameFile } from "@/lib/server/formats/game-file";

/** A folder for each release, written once by `npm run keep-release` and never changed. */
export const RELEASES_FOLDER = join(import.meta.dirname, "../../fixtures/releases");

export const FILES = { database: "database.gz", games: "games.json.gz", openApi: "openapi.json" };

/** One game of the kept database, with the GM's view and the export that the release gave of it. */
export interface KeptGame {
  path: string;
  token: string;
  /** Whether the computer has a side in a fight that is under way. */
  unfinished: boolean;
  view: { name: string };
  file: GameFile;
  /** What a campaign’s other links showed. 0.1.0 kept none. */
  seats?: { token: string; view: object }[];
}

export function releases() {
  return readdirSync(RELEASES_FOLDER).map((version) => {
    const read = (name: string) => readFileSync(join(RELEASES_FOLDER, version, name));
    return {
      version,
      database: () => gunzipSync(read(FILES.database)),
      games: (): KeptGame[] => JSON.parse(gunzipSync(read(FILES.games)).toString()),
      openApi: () => JSON.parse(read(FILES.openApi).toString()),
    };
  });
}
