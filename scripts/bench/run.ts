import { spawnSync } from "node:child_process";
import { join } from "node:path";

const BY_DEFAULT = ["commands", "shots", "page-weight", "memory"];
const BY_NAME = ["odds", "long-campaign", "roster", "bots", "heavy-jobs", "outlook", "dragging", "taps"];
const BENCHMARKS = [...BY_DEFAULT, ...BY_NAME];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`There is no benchmark “${unknown}”. They are: ${BENCHMARKS.join(", ")}.`);

// Each has a process of its own, so that one's heap or failure does not affect the next.
for (const name of asked.length > 0 ? asked : BY_DEFAULT) {
  console.log(`\n== ${name}`);
  const began = performance.now();
  const { status } = spawnSync(process.execPath, [...process.execArgv, join(import.meta.dirname, `${name}.ts`)], {
    stdio: "inherit",
  });
  console.log(
    `== ${name} ${status === 0 ? "took" : "FAILED after"} ${((performance.now() - began) / 1000).toFixed(0)} s`,
  );
  if (status !== 0) process.exitCode = 1;
}
