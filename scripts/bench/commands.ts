import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { Campaign } from "@/lib/campaign/campaign";
import { openHost } from "@/lib/server/host";
import { launch } from "../launch";
import { nextStep, playedCampaign } from "./history";
import { launchFloor } from "./launch-floor";
import { stopwatch } from "./stopwatch";

const BATTLES = [7, 70];
const WARM_UP = 300;
const ROUNDS = 700;
const TARGETS = { overFloor: 1.5, overShort: 1.2 };

const COMMANDS: { name: string; atTheTable: boolean; of(campaign: Campaign): object | null }[] = [
  { name: "a shot", atTheTable: true, of: nextStep },
  {
    name: "recordBattle",
    atTheTable: false,
    of: () => ({ type: "recordBattle", winner: "republic", spent: { fuel: 1 } }),
  },
  {
    name: "renameUnit",
    atTheTable: false,
    of: ({ units }) => ({ type: "renameUnit", unitId: units[0]?.id, name: "Durruti" }),
  },
];

const { timed, medianOf, restart } = stopwatch();

/** Prints a command's line, and says whether it met both targets. */
function judge(name: string): boolean {
  const [short = NaN, long = NaN] = BATTLES.map((battles) => medianOf(`${name} ${battles}`));
  const overFloor = Math.max(short, long) / medianOf("floor");
  const met = overFloor <= TARGETS.overFloor && long / short <= TARGETS.overShort;
  const figures = [short, long, overFloor, long / short].map((figure) => figure.toFixed(2).padStart(13));
  console.log(`${name.padEnd(13)}${figures.join("")}  ${met ? "met" : "MISSED"}`);
  return met;
}

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const host = openHost(folder);
const cases = COMMANDS.flatMap(({ name, atTheTable, of }) =>
  BATTLES.map((battles) => {
    const campaign = playedCampaign(host, battles, atTheTable);
    return { name, battles, ...campaign, command: of(campaign.state) };
  }),
);
host.close();

const app = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
const floor = await launchFloor(folder);
try {
  // Taking turns spreads the machine's moods evenly, and each undo keeps the history at its size.
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) restart();
    for (const { name, battles, id, token, command } of cases) {
      const url = `${app.url}/api/v1/campaigns/${id}/commands`;
      for (const [label, sent] of [
        [name, command],
        ["undo", { type: "undo" }],
      ] as const) {
        await timed("floor", `${floor.url}/insert`, token, { commandId: randomUUID(), ...sent });
        await timed(`${label} ${battles}`, url, token, { commandId: randomUUID(), ...sent });
      }
    }
  }
} finally {
  await Promise.all([app.stop(), floor.stop()]);
  rmSync(folder, { recursive: true });
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores. Medians of ${ROUNDS} or more requests, one at a time.`,
);
console.log(
  `History: ${cases
    .slice(-2)
    .map(({ battles, commands }) => `${battles} battles in ${commands} commands`)
    .join("; ")}.`,
);
console.log(`Floor, a bare route that inserts one synced row: ${medianOf("floor").toFixed(2)} ms\n`);
console.log(
  ["", ...BATTLES.map((battles) => `ms at ${battles}`), `÷ floor ≤${TARGETS.overFloor}`, `70 ÷ 7 ≤${TARGETS.overShort}`]
    .map((head) => head.padStart(13))
    .join(""),
);
const verdicts = [...COMMANDS.map(({ name }) => name), "undo"].map(judge);
process.exitCode = verdicts.every(Boolean) ? 0 : 1;
