import { z } from "zod";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { version } from "@/package.json";
import { bareOrigin } from "../access/host-names";

// Discord's developer documentation: “Execute Webhook”, “Rate Limits” and “Allowed Mentions”.

const DISCORD = /^https:\/\/((canary|ptb)\.)?discord(app)?\.com$/;
const WEBHOOK_PATH = /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;

/** Other services that the host lets notices go to. */
export function otherWebhookOrigins(): string[] {
  const settings = (process.env.TC_WEBHOOK_ORIGINS ?? "").split(/[\s,]+/).filter(Boolean);
  return settings.map((setting) => {
    const url = bareOrigin(setting);
    if (url) return url.origin;
    throw new Error("TC_WEBHOOK_ORIGINS must list addresses with no path, such as https://chat.example.");
  });
}

/** It never repeats the address, which is a secret. */
export function whyNotAWebhook(address: string): Refusal | null {
  const url = URL.parse(address);
  const isAllowed =
    url &&
    !url.username &&
    !url.password &&
    /^https?:$/.test(url.protocol) &&
    (otherWebhookOrigins().includes(url.origin) || (DISCORD.test(url.origin) && WEBHOOK_PATH.test(url.pathname)));
  if (isAllowed) return null;
  return refuse(
    "That is not a Discord webhook’s address, which starts “https://discord.com/api/webhooks/”. Whoever runs this server can allow another service with TC_WEBHOOK_ORIGINS.",
  );
}

interface Message {
  /** Plain text. */
  lines: string[];
  /** The app's own, so it stays a link. */
  link?: string;
  png?: Uint8Array;
}

const MOST_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 1 << 2;
const MARKUP = /[\\*_~`|<>[\]@]|:(?=\/\/)|^[#-]|(?<=^\d+)\./gm;

/** Whatever is too long is cut from the end, but never through an escape or a letter. */
export function contentOf({ lines, link }: Message): string {
  const foot = link ? `\n<${link}>` : "";
  const text = lines.join("\n").replace(MARKUP, "\\$&");
  const room = MOST_CHARACTERS - foot.length;
  return (text.length > room ? `${text.slice(0, room - 1).replace(/(\\+|\p{Cs})$/u, "")}…` : text) + foot;
}

function bodyOf(message: Message): Blob | FormData {
  const payload = { content: contentOf(message), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  if (!message.png) return new Blob([JSON.stringify(payload)], { type: "application/json" });
  const form = new FormData();
  const attachment = {
    id: 0,
    filename: "dispatch.png",
    description: "The dispatch: the map, the result and the stores",
  };
  form.set("payload_json", JSON.stringify({ ...payload, attachments: [attachment] }));
  form.set("files[0]", new Blob([new Uint8Array(message.png)], { type: "image/png" }), attachment.filename);
  return form;
}

export interface Outcome {
  /** Null if the message was taken. */
  fault: string | null;
  /** How long Discord asks to be left alone. */
  pauseMs?: number;
  /** Discord restricts those who keep calling a webhook that has gone. */
  isFinal?: boolean;
}

const LONGEST_PAUSE_SECONDS = 24 * 60 * 60;

function pauseFor(seconds: unknown): number | undefined {
  const asked = Number(seconds ?? NaN);
  return asked >= 0 ? Math.ceil(Math.min(asked, LONGEST_PAUSE_SECONDS) * 1000) : undefined;
}

const rateLimited = z.object({ retry_after: z.number() });

async function outcomeOf(response: Response): Promise<Outcome> {
  const { ok, status, headers } = response;
  if (status === 429) {
    const body = rateLimited.safeParse(await response.json().catch(() => null)).data;
    return {
      fault: "Discord has asked for a pause.",
      pauseMs: pauseFor(body?.retry_after ?? headers.get("retry-after")),
    };
  }
  await response.body?.cancel().catch(() => null);
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  if (ok) return { fault: null, pauseMs: isSpent ? pauseFor(headers.get("x-ratelimit-reset-after")) : undefined };
  if ([401, 403, 404].includes(status))
    return {
      fault: `Discord does not accept this webhook (error ${status}). It may have been deleted.`,
      isFinal: true,
    };
  if (status < 400) return { fault: "The address leads on to another, and the app does not follow it there." };
  if (status < 500)
    return { fault: `Discord refused the message (error ${status}). Check that the webhook is for a text channel.` };
  return { fault: `Discord has a fault of its own (error ${status}).` };
}

const TIMEOUT_MS = 15_000;

/** It never throws, since an error from `fetch` may hold the address. */
export async function post(address: string, message: Message, timeoutMs = TIMEOUT_MS): Promise<Outcome> {
  if (whyNotAWebhook(address)) return { fault: "This server no longer allows that address.", isFinal: true };
  const url = new URL(address);
  // Without this, Discord says yes even to a message that it then fails to save.
  url.searchParams.set("wait", "true");
  const [headers, signal] = [{ "User-Agent": `TimeConquistadors/${version}` }, AbortSignal.timeout(timeoutMs)];
  try {
    return await outcomeOf(
      await fetch(url, { method: "POST", body: bodyOf(message), headers, redirect: "manual", signal }),
    );
  } catch {
    return {
      fault: signal.aborted
        ? "Discord did not answer in time."
        : "Discord could not be reached. Is this computer online?",
    };
  }
}
