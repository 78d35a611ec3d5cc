import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Campaign } from "@/lib/campaign/campaign";
import { openHost } from "@/lib/server/host";
import { nextStep, playedCampaign } from "./history";
import { judge, report, requestTimer } from "./measure";
import { scratchFolder, withApp, withBaseline } from "./servers";

const BATTLES = [7, 70];
const WARM_UP = 300;
const ROUNDS = 700;
const TARGETS = { overBareInsert: 2, longOverShort: 1.2 };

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

const { timed, medianOf, restart } = requestTimer();

const folder = scratchFolder();
const host = openHost(folder);
const cases = COMMANDS.flatMap(({ name, atTheTable, of }) =>
  BATTLES.map((battles) => {
    const campaign = playedCampaign(host, battles, atTheTable);
    return { name, battles, ...campaign, command: of(campaign.state) };
  }),
);
host.close();

async function sendCommands(appUrl: string, baselineUrl: string): Promise<void> {
  // The cases are interleaved so that noise affects them equally. Each undo keeps the history at its length.
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) restart();
    for (const { name, battles, id, token, command } of cases) {
      const url = `${appUrl}/api/v1/campaigns/${id}/commands`;
      for (const [label, sent] of [
        [name, command],
        ["undo", { type: "undo" }],
      ] as const) {
        await timed("insert", `${baselineUrl}/insert`, token, { commandId: randomUUID(), ...sent });
        await timed(`${label} ${battles}`, url, token, { commandId: randomUUID(), ...sent });
      }
    }
  }
}

await withBaseline(folder, (baseline) => withApp(folder, (app) => sendCommands(app.url, baseline.url)));

const histories = cases.slice(-2).map(({ battles, commands }) => `${battles} battles in ${commands} commands`);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores. Medians of ${ROUNDS} or more requests, one at a time.`,
);
console.log(`The short and the long history: ${histories.join("; ")}.`);
report("A bare route that inserts one synced row, ms", medianOf("insert"));
for (const name of [...COMMANDS.map((command) => command.name), "undo"]) {
  const [short = NaN, long = NaN] = BATTLES.map((battles) => medianOf(`${name} ${battles}`));
  console.log(`${name}: ${short.toFixed(2)} ms in the short history, ${long.toFixed(2)} ms in the long`);
  judge("  the slower ÷ the bare insert", Math.max(short, long) / medianOf("insert"), { most: TARGETS.overBareInsert });
  judge("  long ÷ short", long / short, { most: TARGETS.longOverShort });
}
