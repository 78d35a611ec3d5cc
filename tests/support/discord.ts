import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

type Reply = "hang" | { status: number; headers?: Record<string, string>; body?: object };

export const WEBHOOK_SECRET = "s3cr3t-of-the-hook";

/** A webhook on loopback. It gives `replies` in turn, and then takes everything. */
export async function discordStandIn() {
  const replies: Reply[] = [];
  const asked: string[] = [];
  const taken: { content: string; allowed_mentions: object; png?: Buffer }[] = [];
  const server = createServer(async (request, response) => {
    const sent = new Response(new Uint8Array(await buffer(request)), {
      headers: { "Content-Type": request.headers["content-type"] ?? "" },
    });
    const reply = replies.shift() ?? { status: 200 };
    if (reply !== "hang" && reply.status === 200) {
      const form = sent.headers.get("content-type")?.startsWith("multipart/") ? await sent.formData() : null;
      const png = form && Buffer.from(await (form.get("files[0]") as File).arrayBuffer());
      taken.push(form ? { ...JSON.parse(form.get("payload_json") as string), png } : await sent.json());
    }
    asked.push(request.url ?? "");
    if (reply !== "hang") response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: `${origin}/api/webhooks/1/${WEBHOOK_SECRET}`, replies, asked, taken, close };
}
