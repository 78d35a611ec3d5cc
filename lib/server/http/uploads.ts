import type { NextRequest } from "next/server";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { readBytes } from "./messages";

interface Upload {
  bytes: number;
  /** Aborts the upload. Unset once all of it has arrived. */
  drop?: AbortController;
}

const CROWDED_OUT = refuse("The server is busy with other uploads. Try again in a few seconds.", "tooMany");

// Each route loads its own copy of this module.
const shared = globalThis as { timeConquistadorsUploads?: Set<Upload> };

/** In the order that they were last heard from. */
const uploads = (shared.timeConquistadorsUploads ??= new Set());

/** Only bytes that have arrived count, and the quietest upload goes first, so a hanging one never blocks another. */
function receive(upload: Upload, bytes: number): void {
  if (!uploads.delete(upload)) return;
  upload.bytes += bytes;
  uploads.add(upload);
  let held = [...uploads].reduce((total, one) => total + one.bytes, 0);
  for (const quietest of uploads) {
    if (held <= LIMITS.uploadBytesAtOnce) return;
    if (!quietest.drop || quietest.bytes === 0) continue;
    held -= quietest.bytes;
    uploads.delete(quietest);
    quietest.drop.abort();
  }
}

/** Reads a large body and hands it to `work`. Until that ends, it counts towards the memory that all uploads share. */
export async function withUpload<Answer>(
  { body, headers }: Pick<NextRequest, "body" | "headers">,
  most: number,
  work: (bytes: Buffer) => Promise<Answer>,
): Promise<Answer | Refusal> {
  const drop = new AbortController();
  const upload: Upload = { bytes: 0, drop };
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, onward) {
      receive(upload, chunk.length);
      onward.enqueue(chunk);
    },
  });
  uploads.add(upload);
  try {
    const counted = body && body.pipeThrough(counter, { signal: drop.signal, preventCancel: true });
    const bytes = await readBytes({ body: counted, headers }, most);
    delete upload.drop;
    if (drop.signal.aborted) return CROWDED_OUT;
    return isRefusal(bytes) ? bytes : await work(bytes);
  } finally {
    uploads.delete(upload);
  }
}
