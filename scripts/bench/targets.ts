import { execFileSync } from "node:child_process";

/** Prints a figure beside its target. A miss fails the run. */
export function judge(what: string, figure: number, target: { most: number } | { least: number }): void {
  const [met, wanted] =
    "most" in target
      ? [figure <= target.most, `at most ${target.most}`]
      : [figure >= target.least, `at least ${target.least}`];
  console.log(`${what.padEnd(56)}${figure.toFixed(2).padStart(9)}  ${wanted}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

export function megabytesOf(pid: number | undefined): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}
