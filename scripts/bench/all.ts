import { spawnSync } from "node:child_process";
import { join } from "node:path";

const BENCHMARKS = [
  "odds",
  "shots",
  "outlook",
  "commands",
  "serving",
  "live",
  "story",
  "bystander",
  "dragging",
  "bots",
];

const asked = process.argv.slice(2);
const stranger = asked.find((name) => !BENCHMARKS.includes(name));
if (stranger) throw new Error(`There is no benchmark “${stranger}”. They are: ${BENCHMARKS.join(", ")}.`);

// Each has a process of its own, and a miss in one does not hide the figures of the rest.
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  const { status } = spawnSync(process.execPath, [...process.execArgv, join(import.meta.dirname, `${name}.ts`)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
