import { isRefusal, refuse } from "@/lib/util/refusal";
import { publicUrl } from "../access/host-names";
import { pagePathOf } from "../games/deciders";
import { loadTimeline, preloadTimeline } from "../games/timeline";
import type { Host, Timeline } from "../host";
import { runJob } from "../jobs/job-pool";
import { runSlices } from "../jobs/slices";
import { whyStorageFailed } from "../storage-faults";
import { type Outcome, post } from "./discord";
import { noteAsTold, type Notice, noticesDue } from "./due";

const WAITS = {
  /** After a command, so that a burst of them is looked at once. */
  settleMs: 1000,
  /** Doubled after each failure in a row. */
  firstRetryMs: 5000,
  longestRetryMs: 15 * 60 * 1000,
  /** Between looks at a notice that is held back. */
  heldMs: 30_000,
};

/** Sends one notice, and says what it told. */
async function tell(url: string, { id, decider }: Timeline, notice: Notice): Promise<Outcome & { keys: string[] }> {
  const origin = publicUrl()?.origin;
  // The page opens only in a browser that has a seat, so this lets nobody in.
  const link = origin && origin + pagePathOf(decider.id, id);
  if ("text" in notice) return { ...(await post(url, { lines: [notice.text], link })), keys: notice.keys };
  const { fightId, heading } = notice.dispatch;
  const dispatch = await runJob("dispatch", id, fightId).catch((error: unknown) => {
    console.error(error);
    return refuse("The server’s log says why.");
  });
  if (isRefusal(dispatch)) return { fault: `The dispatch could not be made. ${dispatch.detail}`, keys: [] };
  const lines = [...(heading ? [heading] : []), ...dispatch.lines];
  const outcome = await post(url, { lines, link, png: Buffer.concat(dispatch.pieces) });
  return { ...outcome, keys: [...notice.keys, ...dispatch.keys] };
}

/** Sends a game's first notice, if its time has come. Resolves to how long to leave the game, or null until it changes. */
export async function sendNext(host: Host, gameId: string): Promise<number | null> {
  const webhook = host.webhooks.find(gameId);
  if (!webhook || webhook.nextTryAt === null || host.damage) return null;
  if (webhook.nextTryAt > Date.now()) return webhook.nextTryAt - Date.now();
  await runSlices(preloadTimeline(host, gameId));
  const timeline = loadTimeline(host, gameId);
  if (!timeline || timeline.deleted) return null;
  const due = noticesDue(host, timeline, Date.now());
  const notice = due.find(({ isHeld }) => !isHeld);
  if (!notice) return due.length > 0 ? WAITS.heldMs : null;
  // A notice that could not be noted as sent would be sent again and again.
  host.events.tryWriting();

  const { fault, pauseMs, isFinal, keys } = await tell(webhook.url, timeline, notice);
  // The GM may have changed or removed the webhook meanwhile.
  if (host.webhooks.find(gameId)?.url !== webhook.url) return 0;
  const backOff = Math.min(WAITS.firstRetryMs * 2 ** webhook.failures, WAITS.longestRetryMs);
  const nextTryAt = isFinal
    ? null
    : Date.now() + (fault ? Math.max(pauseMs ?? backOff, WAITS.settleMs) : (pauseMs ?? 0));
  host.events.transaction(() => {
    const record = fault ? { failures: webhook.failures + 1 } : { failures: 0, lastSentAt: Date.now() };
    host.webhooks.save({ ...webhook, ...record, fault, nextTryAt });
    if (!fault) noteAsTold(host, gameId, keys);
  });
  return 0;
}

/** Keeps every game's notices going out, one at a time for each. Returns the way to stop. */
export function startNotifier(host: Host): () => void {
  const timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  /** The games being looked at, and whether each has changed meanwhile. */
  const busy = new Map<string, boolean>();
  let isStopped = false;

  async function look(gameId: string): Promise<void> {
    timers.delete(gameId);
    busy.set(gameId, false);
    const waitMs = await sendNext(host, gameId).catch((error: unknown) => {
      if (!isStopped) console.error(`Notices for ${gameId} must wait. ${whyStorageFailed(error)?.detail ?? error}`);
      return WAITS.longestRetryMs;
    });
    const hasChanged = busy.get(gameId);
    busy.delete(gameId);
    if (waitMs !== null) lookIn(gameId, waitMs);
    if (hasChanged) lookIn(gameId, WAITS.settleMs);
  }

  function lookIn(gameId: string, ms: number): void {
    const [at, planned] = [Date.now() + ms, timers.get(gameId)];
    if (isStopped || (planned && planned.at <= at)) return;
    if (busy.has(gameId)) return void busy.set(gameId, true);
    clearTimeout(planned?.timer);
    timers.set(gameId, { at, timer: setTimeout(look, ms, gameId).unref() });
  }

  host.wakeNotifier = (gameId) => lookIn(gameId, WAITS.settleMs);
  if (!host.damage) for (const gameId of host.webhooks.gameIds()) host.wakeNotifier(gameId);
  return () => {
    isStopped = true;
    for (const { timer } of timers.values()) clearTimeout(timer);
  };
}
