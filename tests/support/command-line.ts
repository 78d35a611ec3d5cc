import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LAUNCHER } from "@/scripts/launch";

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

/** Runs the command line to its end. `node` is the command that stands for Node.js. */
export function run(args: string[], env: object, node = [process.execPath]) {
  return spawnSync(node[0], [...node.slice(1), LAUNCHER, ...args], {
    env: { ...process.env, PORT: "0", ...env },
    encoding: "utf8",
    timeout: 60_000,
  });
}

/** Node.js, unable to make any file longer than 512 bytes. */
export const WITH_NO_ROOM = ["sh", "-c", 'ulimit -f 1 && exec "$0" "$@"', process.execPath];

// Root is given up as the app enters its own folder: by then all is loaded, from a checkout that may be private.
const GIVE_UP_ROOT = `import { createRequire } from "node:module";
  const chdir = process.chdir;
  process.chdir = (root) => {
    chdir(root);
    createRequire(root + "/")("better-sqlite3")(":memory:").close();
    process.setgid(${NOBODY});
    process.setuid(${NOBODY});
  };`;

/** Node.js, bound by files' permissions even when the tests run as root. */
export const UNPRIVILEGED = isRoot
  ? [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(GIVE_UP_ROOT)}`]
  : [process.execPath];

/** Gives a folder to the unprivileged user, with one path in it read-only. Returns the way to allow writing again. */
export function writeProtect(folder: string, path: string) {
  const all = ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  if (isRoot) for (const name of all) chownSync(join(folder, name), NOBODY, NOBODY);
  chmodSync(join(folder, path), 0o500);
  return () => chmodSync(join(folder, path), 0o700);
}
