import { sumBy, uniqBy } from "es-toolkit";
import { type Bot, playOut } from "@/lib/battle/bots";
import { playAction } from "@/lib/battle/play";
import type { Computer } from "@/lib/battle/schemas";
import { type Dice, randomBelow } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { isRefusal } from "@/lib/util/refusal";
import type { Slices } from "@/lib/util/slices";
import type { Action } from "../actions";
import { type Battle, isMovement } from "../battle";
import { enemyOf, type Side } from "../constants";
import { countingUnits } from "../losses";
import { turnLimitOf } from "../missions/objectives";
import { ruleset } from "../ruleset";
import type { ScreenBattle } from "../screen/measuring";
import { chooseAction } from "./standard";
import { type Tactics, USUAL_TACTICS } from "./tactics";

/** The ways of playing that it weighs. The usual one comes first, and so wins a tie. */
const REPERTOIRE: readonly Tactics[] = [
  {},
  { leash: 4, caution: 0.15 },
  { leash: 15 },
  { leash: 60, waits: false },
  { leash: 60, waits: false, evades: false, slack: 20, caution: -0.15 },
  { slack: 0 },
  { slack: 20, waits: false },
  { slack: -20, caution: 0.1 },
  { choice: 1 },
  { choice: 1, slack: 20 },
  { caution: 0.3 },
  { caution: -0.2 },
  { evades: false },
  { thrift: 0 },
].map((changes) => ({ ...USUAL_TACTICS, ...changes }));

/** How many units' turns it plays out for a decision, in all. A count and not a time, so that a seed repeats a game. */
const EFFORT = { moving: 11_000, shooting: 1_600 };

/** What a point from the stores is worth beside a win, by how the side is told to spend. */
const COST_OF_STORES = { freely: 0, steadily: 0.0005, sparingly: 0.002 };

interface Option {
  action: Action;
  tactics: Tactics;
  total: number;
}

/** A win counts 1. The losses count too, which tells a near thing from a rout in fewer games. */
function worthOf(ended: Battle, side: Side, { spending = "steadily" }: Computer): number {
  const shareLost = (of: Side): number => {
    const army = countingUnits(ended, of);
    return (
      sumBy(army, ({ fate, hits, profile }) => (fate === "standing" ? (0.5 * hits) / profile.strength : 1)) /
      army.length
    );
  };
  const winner = ended.outcome?.winner;
  const spent = side === "republic" ? sumBy(ended.spending, ({ amount }) => amount) : 0;
  return (
    (winner === side ? 1 : winner === "draw" ? 0.4 : 0) +
    0.6 * (shareLost(enemyOf(side)) - shareLost(side)) -
    COST_OF_STORES[spending] * spent
  );
}

/** Takes the option, and plays on by its tactics against the usual ones, with draws of its own making. */
function tryOut(battle: Battle, side: Side, settings: Computer, { action, tactics }: Option, seed: number): number {
  const first = playAction(ruleset, battle, action, seededChance(~seed));
  if (isRefusal(first)) return -Infinity;
  const bot: Bot<Battle, Action> = (view, seat, _, given) =>
    chooseAction(view as ScreenBattle, seat as Side, given, seat === side ? tactics : USUAL_TACTICS);
  const player = (seat: Side): Computer => (seat === side ? { ...settings, bot: "standard" } : { bot: "standard" });
  const bots = { standard: bot, random: bot };
  return worthOf(
    playOut({ ...ruleset, bots }, first.battle, [player("republic"), player("rome")], seed).state,
    side,
    settings,
  );
}

/** Fewer for large armies, for a long way still to go, and for each decision after the first of a phase. */
function gamesFor(battle: Battle, side: Side, turnsToPlay: number): number {
  const moving = isMovement(battle.phase);
  const acted = battle.units.filter((unit) => unit.side === side && (moving ? unit.moved : unit.fired)).length;
  const size = Math.max(12, battle.screen?.bases.length ?? 0);
  return EFFORT[moving ? "moving" : "shooting"] / (size * turnsToPlay * (1 + acted));
}

/**
 * Finds what each way of playing would do now, and plays the battle out from there several times. After each round the
 * worse half is dropped. Every option meets the same draws, so that they differ by more than luck.
 */
export function* veteran(view: Battle, seat: string, dice: Dice, settings: Computer): Slices<Action> {
  const [battle, side] = [view as ScreenBattle, seat as Side];
  const proposed: Option[] = [];
  for (const tactics of REPERTOIRE) {
    proposed.push({ action: chooseAction(battle, side, settings, tactics), tactics, total: 0 });
    yield;
  }
  let options = uniqBy(proposed, ({ action }) => JSON.stringify(action));
  const turnsToPlay = Math.max(3, Math.min(7, turnLimitOf(battle) - battle.turn + 1));
  const gamesARound = gamesFor(battle, side, turnsToPlay) / Math.ceil(Math.log2(options.length));
  while (options.length > 1 && gamesARound >= options.length) {
    for (let game = 0; game < Math.floor(gamesARound / options.length); game++) {
      const seed = randomBelow(dice, 2 ** 30);
      for (const option of options) {
        option.total += tryOut(battle, side, settings, option, seed);
        yield;
      }
    }
    options = options.toSorted((a, b) => b.total - a.total).slice(0, Math.ceil(options.length / 2));
  }
  return (options[0] as Option).action;
}
