import { join } from "node:path";
import { backUpIfDue } from "@/db/backups";
import { DATABASE_FILE, withSnapshot } from "@/db/open";
import type { Role } from "@/lib/battle/battle";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { ledgerCsv } from "../files/campaign-csv";
import { chronicleFile, type ChronicleFormat } from "../files/chronicle-file";
import { readRoster } from "../files/roster-import/read-roster";
import { readTemplateFile } from "../files/template-file";
import { exportGame } from "../formats/game-file";
import { checkGameFile } from "../formats/game-import";
import { campaignOf, historyIn } from "../games/deciders";
import { loadTimeline } from "../games/timeline";
import { dataFolder, type Host, hostOn, type Timeline } from "../host";

/** Reads a game through a connection of the job's own, which keeps no writer waiting. */
function withGame<Answer>(id: string, read: (host: Host, timeline: Timeline) => Answer): Answer | Refusal {
  return withSnapshot(join(dataFolder(), DATABASE_FILE), (db) => {
    const host = hostOn(db);
    const timeline = loadTimeline(host, id);
    return timeline ? read(host, timeline) : refuse("There is no such game on this server.", "notFound");
  });
}

const PIECE_BYTES = 256 * 1024;

function inPieces(file: { name: string; text: string } | Refusal): { name: string; pieces: Uint8Array[] } | Refusal {
  if (isRefusal(file)) return file;
  const bytes = Buffer.from(file.text);
  const piece = (_: unknown, at: number): Buffer => bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
  return { name: file.name, pieces: Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, piece) };
}

function exportFile(host: Host, timeline: Timeline): { name: string; text: string } {
  const { name } = timeline.decider.headline(timeline.state);
  return { name: `${name}.json`, text: JSON.stringify(exportGame(host, timeline)) };
}

/**
 * What `runJob` can run in another process. Arguments and answers are copied across. An answer's `pieces` cross one at
 * a time, so that a large one never holds the server up.
 */
export const JOBS = {
  checkGameFile,
  exportGame: (id: string) => inPieces(withGame(id, exportFile)),
  chronicle: (id: string, format: ChronicleFormat, battleId: string | null) =>
    inPieces(withGame(id, (host, timeline) => chronicleFile(host, timeline, format, battleId))),
  readRoster,
  readTemplateFile,
  ledgerCsv: (id: string, role: Role) =>
    withGame(id, (_, timeline) => ledgerCsv(campaignOf({ timeline, role }), historyIn(timeline))),
  backUpIfDue: () => backUpIfDue(dataFolder()),
};
