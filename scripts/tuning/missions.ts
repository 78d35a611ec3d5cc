import { groupBy, range } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { type Bot, playOut } from "@/lib/battle/bots";
import type { Computer } from "@/lib/battle/schemas";
import type { Campaign } from "@/lib/campaign/campaign";
import {
  autoplayCampaign,
  contextFor,
  deployBattle,
  playerPickerFor,
  suggestedOrders,
} from "@/lib/campaign/forecast/autoplay";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { trialCampaign } from "@/lib/campaign/template/opening";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { type Battle, isMovement } from "@/lib/rulesets/time-conquistadors/battle";
import { BOTS } from "@/lib/rulesets/time-conquistadors/bots/bots";
import { unitsOnTable } from "@/lib/rulesets/time-conquistadors/bots/evaluation";
import { shootAction } from "@/lib/rulesets/time-conquistadors/bots/shooting";
import { END_PHASE } from "@/lib/rulesets/time-conquistadors/bots/standard";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { sideWithObjective } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { Outcome } from "@/lib/rulesets/time-conquistadors/schemas";
import { canShootAt, type ScreenBattle } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { whyCannotFire, whyNoTarget } from "@/lib/rulesets/time-conquistadors/shooting";
import { isRefusal } from "@/lib/util/refusal";

/** How many thrifty campaigns are played to find the armies, stores and towns with which each mission comes up. */
const CAMPAIGNS = 100;

/** Each battle of those campaigns as it begins, by its mission. */
export function battlesByMission(start: Campaign = trialCampaign(), campaigns = CAMPAIGNS): Record<string, Battle[]> {
  const battles = range(campaigns).flatMap((seed) => {
    const later = autoplayCampaign(start, playerPickerFor("thriftily"), seed);
    if (isRefusal(later)) throw new Error(later.detail);
    return [start, ...later].flatMap((campaign) => {
      const begun =
        !verdictOf(campaign) && deployBattle(campaign, suggestedOrders(campaign), contextFor(seed, "fresh"));
      return begun && !isRefusal(begun) ? begun.battle.state : [];
    });
  });
  return groupBy(battles, ({ mission }) => mission?.id ?? "");
}

/** It deploys as it is laid out, never moves, and fires each unit at the nearest enemy that it can. */
const beginner: Bot<Battle, Action> = (view) => {
  const battle = view as ScreenBattle;
  if (isMovement(battle.phase)) return END_PHASE;
  const targets = unitsOnTable(battle, (unit) => !unit.fixture && !whyNoTarget(battle, unit));
  for (const { unit, base } of unitsOnTable(battle, (one) => !whyCannotFire(battle, one))) {
    const inReach = targets.filter((target) => canShootAt(battle, unit, target.unit));
    const target = nearest(
      base,
      inReach.map((one) => ({ ...one.base, unit: one.unit })),
    );
    const shot = target && shootAction(battle, [unit], target.unit);
    if (shot) return shot;
  }
  return END_PHASE;
};

/** The beginner takes the random bot's seat, which is also left as it is laid out. */
const RULESET = { ...ruleset, bots: { ...BOTS, random: beginner } };

/** For each way of playing a mission, the side that is not played by the standard bot, and by which. */
export const WAYS = {
  standard: () => null,
  "the Republic never moves": () => ({ side: "republic", bot: "random" }),
  "the side with the objective never moves": (battle) => ({ side: sideWithObjective(battle), bot: "random" }),
  veteran: (_, seed) => ({ side: SIDES[seed % 2] as Side, bot: "veteran" }),
} satisfies Record<string, (battle: Battle, seed: number) => { side: Side | null; bot: Computer["bot"] } | null>;
export type Way = keyof typeof WAYS;

export interface MissionSample extends Outcome {
  turns: number;
  /** Of the Republic’s units. */
  eliminated: number;
  attacker: Side;
  /** Whether the side that was not the standard bot's won. */
  otherWon: boolean;
}

/** A pair of seeds shares a battle, so that the veteran plays each from both sides. A refused move is thrown. */
export function missionSample(battles: readonly Battle[], way: Way, seed: number): MissionSample {
  const battle = battles[Math.floor(seed / 2) % battles.length] as Battle;
  const other = WAYS[way](battle, seed);
  const player = (side: Side): Computer => ({ bot: other?.side === side ? other.bot : "standard" });
  const { state, refusal } = playOut(RULESET, battle, [player("republic"), player("rome")], seed);
  if (!state.outcome) throw new Error(`${battle.mission?.name}, seed ${seed}: ${refusal?.detail ?? "it never ends"}`);
  return {
    ...state.outcome,
    eliminated: state.units.filter((u) => u.side === "republic" && !u.fixture && u.fate === "eliminated").length,
    turns: state.turn,
    attacker: battle.attacker,
    otherWon: state.outcome.winner === other?.side,
  };
}
