import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "@/scripts/launch";
import { withRoundNumbers } from "./numbers";

/** The real launcher, on a SQLite file of its own unless `env` names a folder. */
export async function serve(env: Record<string, string> = {}) {
  const folder = env.TC_DATA_DIR ?? mkdtempSync(join(tmpdir(), "tc-served-"));
  let running = await launch({ TC_DATA_DIR: folder, ...env });
  const { url } = running;

  async function call(path: string, token?: string, body?: unknown, headers = {}) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body === undefined ? "GET" : "POST",
      // No kept-alive socket may outlive a restart.
      headers: { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, type: response.headers.get("content-type"), body: await response.json() };
  }

  async function campaign(rules?: object, template?: object) {
    const { id, tokens } = (
      await call("/campaigns", undefined, { name: "Thursday club", rules: withRoundNumbers(rules), template })
    ).body;
    const view = async () => (await call(`/campaigns/${id}`, tokens.gm)).body;
    const send = (command: object, role = "gm") =>
      call(`/campaigns/${id}/commands`, tokens[role], { commandId: crypto.randomUUID(), ...command });
    return { id, tokens, view, send, home: `/campaigns/${id}`, link: (role: string) => `/join/${tokens[role]}` };
  }

  return {
    url,
    folder,
    call,
    campaign,
    pid: () => running.pid,
    printed: () => running.printed(),
    /** As by `kill -9`. */
    kill: () => running.stop("SIGKILL"),
    start: async (changes = {}) =>
      void (running = await launch({ TC_DATA_DIR: folder, PORT: new URL(url).port, ...env, ...changes })),
    async close() {
      await running.stop();
      if (!env.TC_DATA_DIR) rmSync(folder, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof serve>>;
