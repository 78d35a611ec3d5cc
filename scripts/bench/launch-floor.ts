import { execSync } from "node:child_process";
import { join } from "node:path";
import { launch, type RunningServer } from "../launch";

const FLOOR = join(import.meta.dirname, "floor");

/** Builds and serves the bare app that ours is measured against. */
export function launchFloor(folder: string): Promise<RunningServer> {
  execSync(`npx next build "${FLOOR}"`, {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
  });
  return launch({ TC_DATA_DIR: folder }, [join(FLOOR, "serve.mjs")]);
}
