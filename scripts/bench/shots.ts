import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decide, evolveAll } from "@/lib/battle/play";
import { seededChance } from "@/lib/chance/seeded";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { type Battle, begin } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { isRefusal } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { judge, median } from "./measure";

const PEER = "boardgame.io@0.50.2";
const TARGET = 20;
const [ROUNDS, ROUND_MS] = [9, 400];
const SIDE = 10;

const armies = { republic: Array<string>(SIDE).fill("rifles"), rome: Array<string>(SIDE).fill("cohort") };
const start: Battle = { ...begin(setUpOneOff({ armies }) as Setup), phase: "attackerShoots" };

/** Each platoon fires once at a cohort of its own. Both engines then start again from the same state. */
const VOLLEYS = armies.republic.map((_, index) => ({
  unitId: `republic-${index + 1}`,
  targetId: `rome-${index + 1}`,
  fire: 3,
}));

function ours(): () => void {
  const chance = seededChance(1);
  const shots = VOLLEYS.map(({ targetId, ...firer }): Action => ({ type: "shoot", firers: [firer], targetId }));
  return () => {
    let battle = start;
    for (const shot of shots) {
      const events = decide(ruleset, battle, shot, chance);
      if (isRefusal(events)) throw new Error(events.detail);
      battle = evolveAll(ruleset, battle, events);
    }
  };
}

interface PeerState {
  G: Battle;
}

interface Peer {
  InitializeGame(options: { game: object; numPlayers: number }): PeerState;
  CreateGameReducer(options: { game: object }): (state: PeerState, action: object) => PeerState;
}

function installPeer(): Peer {
  const folder = join(tmpdir(), "time-conquistadors-peer");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, "node_modules", "boardgame.io")))
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", PEER], {
      stdio: "ignore",
      shell: process.platform === "win32",
    });
  return createRequire(join(folder, "peer.js"))("boardgame.io/internal") as Peer;
}

/** TC-3, TC-4, TC-7, TC-8 and TC-10 as a move in the peer's own style, with none of our checks that it is legal. */
function peersShot(
  { G, random }: { G: Battle; random: { Die(sides: number): number } },
  { unitId, targetId, fire }: (typeof VOLLEYS)[number],
): void {
  const [firer, target] = [unitId, targetId].map((id) => G.units.find((unit) => unit.id === id));
  if (!firer || !target) throw new Error("No such unit");
  const bag = G.bags[target.side];
  if (!G.weaponsUsed.includes("rifle")) {
    G.weaponsUsed.push("rifle");
    bag.black += G.shock.rifle ?? 0;
  }
  let blacks = 0;
  for (let taken = 0; taken < fire; taken++)
    if (random.Die(bag.white + bag.black - taken) <= bag.black - blacks) blacks++;
  firer.fired = true;
  G.stocks.smallArms -= fire;
  if (blacks > 0) target.hits++;
  if (blacks > target.profile.morale) {
    target.fate = "routed";
    bag.black++;
  }
}

function theirs(): () => void {
  const { InitializeGame, CreateGameReducer } = installPeer();
  const game = { seed: 1, disableUndo: true, setup: () => structuredClone(start), moves: { shoot: peersShot } };
  const [first, reduce] = [InitializeGame({ game, numPlayers: 2 }), CreateGameReducer({ game })];
  const moves = VOLLEYS.map((volley) => ({
    type: "MAKE_MOVE",
    payload: { type: "shoot", args: [volley], playerID: "0" },
  }));
  return () => {
    const { G } = moves.reduce(reduce, first);
    if (G.stocks.smallArms === start.stocks.smallArms) throw new Error("The peer made no move.");
  };
}

function shotsASecond(volleys: () => void): number {
  const began = performance.now();
  let done = 0;
  for (; performance.now() - began < ROUND_MS; done += SIDE) volleys();
  return (1000 * done) / (performance.now() - began);
}

// The peer checks that every state can be serialised unless it is told that this is production.
Object.assign(process.env, { NODE_ENV: "production" });
const engines = [ours(), theirs()];
const rounds = Array.from({ length: ROUNDS }, () => engines.map(shotsASecond));
const [us = 0, peer = 0] = engines.map((_, engine) =>
  Math.round(median(rounds.map((round) => round[engine] as number))),
);
console.log(`\nShots a second with ${2 * SIDE} units: ours ${formatNumber(us)}, ${PEER} ${formatNumber(peer)}.`);
judge("Ours ÷ the peer’s", us / peer, { least: TARGET });
