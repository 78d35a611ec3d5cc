import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import type { Created } from "@/lib/server/games/create";
import { installedBrowser } from "../installed-browser";
import { launch, type RunningServer } from "../launch";

const BASELINE = join(import.meta.dirname, "baseline");

/** A data folder that is removed when this process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export async function withApp(folder: string, work: (app: RunningServer) => Promise<void>): Promise<void> {
  const app = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
  await work(app).finally(() => app.stop());
}

/** Builds and serves the bare Next.js app that commands are compared with. */
export async function withBaseline(folder: string, work: (baseline: RunningServer) => Promise<void>): Promise<void> {
  execSync(`npx next build "${BASELINE}"`, {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
  });
  const baseline = await launch({ TC_DATA_DIR: folder }, [join(BASELINE, "serve.mjs")]);
  await work(baseline).finally(() => baseline.stop());
}

export function withAppAndBrowser(
  folder: string,
  work: (app: RunningServer, browser: Browser) => Promise<void>,
): Promise<void> {
  return withApp(folder, async (app) => {
    const browser = await chromium.launch({ executablePath: installedBrowser() });
    await work(app, browser).finally(() => browser.close());
  });
}

export async function createGame({ url }: RunningServer, path: string, body?: object): Promise<Created> {
  const answer = await fetch(`${url}/api/v1${path}`, { method: "POST", body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${path} answered ${await answer.text()}`);
  return answer.json();
}

/** Opens a join link, and returns the header that a browser would send from then on. */
export async function cookieFor({ url }: RunningServer, token = ""): Promise<{ cookie: string }> {
  return { cookie: (await fetch(`${url}/join/${token}`, { redirect: "manual" })).headers.get("set-cookie") ?? "" };
}
