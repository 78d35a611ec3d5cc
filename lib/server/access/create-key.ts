import { createHash, timingSafeEqual } from "node:crypto";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { credentialsOf } from "../http/messages";

/** The launcher writes this on every request, from the socket's address and over whatever the client sent. */
export const SENDER_HEADER = "x-time-conquistadors-sender";
export const ANOTHER_DEVICE = "another-device";

/** Behind a proxy every client looks local, so a public server always needs it. */
export function needsCreateKey(): boolean {
  return Boolean(process.env.TC_CREATE_KEY || process.env.TC_PUBLIC_URL);
}

function digest(text = ""): Buffer {
  return createHash("sha256").update(text).digest();
}

export function whyCannotCreate(headers: Headers): Refusal | null {
  const [key, { bearer }] = [process.env.TC_CREATE_KEY, credentialsOf({ headers })];
  if (!needsCreateKey() || (key && timingSafeEqual(digest(bearer), digest(key)))) return null;
  const wrong = bearer ? "That key is wrong. " : "";
  return refuse(`${wrong}This server needs its create key to start anything. Ask whoever runs it.`, "noToken");
}

/** An import can add 100 MB to the disk, so being on the network is not enough. */
export function whyNoImportFromHere(headers: Headers): Refusal | null {
  if (needsCreateKey() || headers.get(SENDER_HEADER) !== ANOTHER_DEVICE) return null;
  return refuse(
    "Only the computer that runs the app can import a game. Open the home page there. To import from other devices, start the app with a TC_CREATE_KEY.",
    "forbidden",
  );
}
