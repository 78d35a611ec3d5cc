import { join } from "node:path";
import { backUpIfDue } from "@/db/backups";
import { DATABASE_FILE, withSnapshot } from "@/db/open";
import type { Role } from "@/lib/battle/battle";
import { dispatchLines, dispatchOf } from "@/lib/campaign/evenings/dispatch";
import { realDayAt } from "@/lib/campaign/evenings/real-dates";
import type { Reader } from "@/lib/campaign/evenings/take-home";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { ledgerCsv } from "../files/campaign-csv";
import {
  chronicleFile,
  type ChronicleFormat,
  type MadeFile,
  readChronicle,
  readTakeHome,
  takeHomeFile,
} from "../files/chronicle-file";
import { dispatchPng } from "../files/pictures/dispatch-picture";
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

interface FileInPieces {
  name: string;
  pieces: Uint8Array[];
}

function piecesOf(content: MadeFile["content"]): Uint8Array[] {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const piece = (_: unknown, at: number): Uint8Array => bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, piece);
}

function inPieces(file: MadeFile | Refusal): FileInPieces | Refusal {
  return isRefusal(file) ? file : { name: file.name, pieces: piecesOf(file.content) };
}

/** The picture, with the same news as text for a notice. */
async function dispatch(
  id: string,
  fightId?: string,
): Promise<(FileInPieces & { lines: string[]; keys: string[] }) | Refusal> {
  const now = Date.now();
  const news = withGame(id, (_, timeline) => dispatchOf(historyIn(timeline), now, fightId));
  if (isRefusal(news)) return news;
  const name = `Dispatch, ${realDayAt(news.campaign, now)}, ${news.campaign.name}.png`;
  return { name, pieces: piecesOf(await dispatchPng(news)), lines: dispatchLines(news), keys: news.keys };
}

function exportFile(host: Host, timeline: Timeline): MadeFile {
  const { name } = timeline.decider.headline(timeline.state);
  return { name: `${name}.json`, content: JSON.stringify(exportGame(host, timeline)) };
}

/**
 * What `runJob` can run in another process. Arguments and answers are copied across. An answer's `pieces` cross one at
 * a time, so that a large one never holds the server up.
 */
export const JOBS = {
  checkGameFile,
  exportGame: (id: string) => inPieces(withGame(id, exportFile)),
  async chronicle(id: string, format: ChronicleFormat, battleId: string | null): Promise<FileInPieces | Refusal> {
    const story = withGame(id, (host, timeline) => readChronicle(host, timeline, battleId));
    return isRefusal(story) ? story : inPieces(await chronicleFile(story, format));
  },
  async takeHome(id: string, reader: Reader): Promise<FileInPieces | Refusal> {
    const contents = withGame(id, (host, timeline) => readTakeHome(host, timeline, reader));
    return isRefusal(contents) ? contents : inPieces(await takeHomeFile(contents));
  },
  dispatch,
  readRoster,
  readTemplateFile,
  ledgerCsv: (id: string, role: Role) =>
    withGame(id, (_, timeline) => ledgerCsv(campaignOf({ timeline, role }), historyIn(timeline))),
  backUpIfDue: () => backUpIfDue(dataFolder()),
};
