import { z } from "zod";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import type { Host, Timeline } from "../host";
import { whyNotAWebhook } from "./discord";
import { GREETING, noticesDue, oldNews } from "./due";

// What the GM does with a campaign's webhook. No answer includes its address.

export const webhookStatusSchema = z.object({
  connected: z.boolean(),
  waiting: z.boolean().describe("Whether a notice has yet to go"),
  fault: z.string().nullable().describe("Why the last try failed"),
  stopped: z.boolean().describe("Whether it waits for the GM, and will not try again by itself"),
  lastSentAt: z.iso.datetime().nullable(),
});
export type WebhookStatus = z.infer<typeof webhookStatusSchema>;

export function webhookStatus(host: Host, timeline: Timeline): WebhookStatus {
  const webhook = host.webhooks.find(timeline.id);
  if (!webhook) return { connected: false, waiting: false, fault: null, stopped: false, lastSentAt: null };
  const waiting = noticesDue(host, timeline, Date.now()).some(({ isHeld }) => !isHeld);
  const stopped = webhook.nextTryAt === null;
  return {
    connected: true,
    waiting,
    fault: waiting || stopped ? webhook.fault : null,
    stopped,
    lastSentAt: webhook.lastSentAt === null ? null : new Date(webhook.lastSentAt).toISOString(),
  };
}

export const webhookRequestSchema = z.strictObject({
  url: z.string().trim().max(2000).optional().describe("Left out, the one that is kept is tried again now"),
});

/** Notices that the old address never received go to the new one. */
export function connectWebhook(host: Host, timeline: Timeline, body: unknown): WebhookStatus | Refusal {
  const asked = parse(webhookRequestSchema, body);
  if (isRefusal(asked)) return asked;
  const { id: gameId } = timeline;
  const old = host.webhooks.find(gameId);
  const url = asked.url ?? old?.url;
  if (url === undefined) return refuse("Give the webhook’s address as “url”.", "malformed");
  const refusal = whyNotAWebhook(url);
  if (refusal) return refusal;
  host.events.transaction(() => {
    host.webhooks.save({ gameId, url, fault: null, failures: 0, nextTryAt: 0, lastSentAt: old?.lastSentAt ?? null });
    if (!old) host.webhooks.markSent(gameId, oldNews(timeline));
    if (url !== old?.url) host.webhooks.markUnsent(gameId, GREETING);
  });
  host.wakeNotifier?.(gameId);
  return webhookStatus(host, timeline);
}

export function removeWebhook(host: Host, timeline: Timeline): WebhookStatus {
  host.events.transaction(() => host.webhooks.remove(timeline.id));
  return webhookStatus(host, timeline);
}
