import { group } from "d3-array";
import { minBy } from "es-toolkit";
import { type Fighter, nameOf } from "@/lib/rulesets/time-conquistadors/battle";
import type { EventOf } from "@/lib/rulesets/time-conquistadors/schemas";
import { enemyOf } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { capitalised, listed } from "@/lib/util/words";
import type { Result } from "../schemas";
import { type Beat, chanceOf, type Clash, clashesIn } from "./course";
import { inWords, type Voice, voiceOf } from "./phrasing";

const UNLIKELY = 1 / 5;

/** A correction may have changed a unit's fate, and the chronicle must not tell of what it took back. */
function stillTrue({ units }: Result, unit: Fighter, harmed: boolean): boolean {
  const booked = units.find(({ unitId }) => unitId === unit.id);
  if (!booked) return false;
  if (unit.fate !== "standing") return booked.fate === unit.fate;
  return !harmed || booked.hits > booked.hitsBefore;
}

function oneIn(chance: number): string {
  return `one chance in ${inWords(Math.round(1 / chance))}`;
}

function tellShot({ battle, turn }: Beat, shot: EventOf<"shot">, odds: string, say: Voice): string {
  const firers = listed(shot.firers.map(({ unitId }) => nameOf(battle, unitId)));
  const { name, fate } = byId(battle.units, shot.targetId);
  if (shot.effect === "none") {
    return say(
      `In turn ${turn} ${name} stood under the fire of ${firers} and came through untouched, which was ${odds}.`,
      `In turn ${turn} ${firers} had ${name} at their mercy, and missed: ${odds}.`,
      `Luck was with ${name} in turn ${turn}: ${inWords(shot.draw.count, "counter")} drawn for ${firers}, and not one of them black (${odds}).`,
    );
  }
  const done = {
    standing: `drew blood from ${name}`,
    routed: `put ${name} to flight`,
    eliminated: `finished off ${name}`,
  }[fate];
  return say(
    `In turn ${turn} ${firers} ${done}, with only ${odds} of such a draw.`,
    `Then came a shot that nobody would have bet on: in turn ${turn}, with ${odds}, ${firers} ${done}.`,
    `In turn ${turn} ${firers} ${done}, drawing ${inWords(shot.draw.blacks, "black counter")} out of ${inWords(shot.draw.count)}: ${odds}.`,
  );
}

function meleeSides({ battle }: Beat, melee: EventOf<"meleeFought">): [winner: Fighter, loser: Fighter] {
  const [attacker, defender] = [byId(battle.units, melee.attackerId), byId(battle.units, melee.defenderId)];
  return melee.attacker.score > melee.defender.score ? [attacker, defender] : [defender, attacker];
}

function tellMelee(beat: Beat, melee: EventOf<"meleeFought">, odds: string, say: Voice): string {
  const [winner, loser] = meleeSides(beat, melee);
  const [low, high] = [melee.attacker.score, melee.defender.score].toSorted((a, b) => a - b);
  const done = loser.fate === "eliminated" ? "cut down" : "got the better of";
  return say(
    `Hand to hand in turn ${beat.turn}, ${winner.name} ${done} ${loser.name} by ${high} to ${low}, a margin with ${odds}.`,
    `${winner.name} had ${odds} of doing so well, but in turn ${beat.turn} it ${done} ${loser.name} at close quarters.`,
  );
}

function isWorthTelling(clash: Clash, result: Result): boolean {
  const { event, battle } = clash;
  if (event.type === "shot") {
    const present = event.firers.every((firer) => result.units.some(({ unitId }) => unitId === firer.unitId));
    return present && stillTrue(result, byId(battle.units, event.targetId), event.effect !== "none");
  }
  const [winner, loser] = meleeSides(clash, event);
  const tied = event.attacker.score === event.defender.score;
  return !tied && stillTrue(result, winner, false) && stillTrue(result, loser, true);
}

/** A sentence, and the beat that it tells of. */
type Moment = [beat: Beat | undefined, words: string];

/** The least likely blow that landed, and the least likely miss. */
function upsets(course: readonly Beat[], result: Result): Moment[] {
  const unlikely = clashesIn(course).filter((clash) => isWorthTelling(clash, result) && chanceOf(clash) <= UNLIKELY);
  const kinds = group(unlikely, ({ event }) => event.type === "shot" && event.effect === "none");
  return [...kinds.values()].map((clashes, index) => {
    const clash = minBy(clashes, chanceOf) as Clash;
    const [{ event }, odds, say] = [clash, oneIn(chanceOf(clash)), voiceOf(result.number + index)];
    return [clash, event.type === "shot" ? tellShot(clash, event, odds, say) : tellMelee(clash, event, odds, say)];
  });
}

function firstTank(course: readonly Beat[], result: Result, earlier: readonly Result[]): Moment[] {
  const seenIn = ({ weaponsUsed }: Result): boolean => weaponsUsed.includes("tank");
  if (!seenIn(result) || earlier.some(seenIn)) return [];
  const beat = course.find(({ event }) => event.type === "weaponsUsed" && event.weapons.includes("tank"));
  if (beat?.event.type !== "weaponsUsed") return [[beat, "It was the first time that any Roman had faced a tank."]];
  const { blacks } = beat.event;
  const terror = blacks > 0 ? "terror ran along their line" : "they did not flinch";
  return [[beat, `In turn ${beat.turn} the Romans learnt what a tank is for. They had no word for it, and ${terror}.`]];
}

/** In the order that they came. */
export function turningPoints(course: readonly Beat[], result: Result, earlier: readonly Result[]): string[] {
  const place = ([beat]: Moment): number => (beat ? course.indexOf(beat) : -1);
  return [...firstTank(course, result, earlier), ...upsets(course, result)]
    .toSorted((a, b) => place(a) - place(b))
    .map(([, words]) => words);
}

/** Those who struck the blow that took a unit off the table. */
function slayers(clash: Clash, result: Result): Fighter[] {
  const { event, battle } = clash;
  const [striking, struck] =
    event.type === "shot"
      ? [event.firers.map(({ unitId }) => byId(battle.units, unitId)), byId(battle.units, event.targetId)]
      : [meleeSides(clash, event).slice(0, 1), meleeSides(clash, event)[1]];
  return struck.fate !== "standing" && isWorthTelling(clash, result) ? striking : [];
}

/** The unit that accounted for most enemies, if it was more than one and no other did as well. */
export function honours(course: readonly Beat[], result: Result): string | null {
  const struck = clashesIn(course).flatMap((clash) => slayers(clash, result));
  const [best = [], second = []] = [...group(struck, ({ id }) => id).values()].toSorted((a, b) => b.length - a.length);
  if (best.length < 2 || best.length === second.length) return null;
  const [name, tally] = [best[0]?.name, inWords(best.length, "enemy unit")];
  return voiceOf(result.number)(
    `The honours went to ${name}, which accounted for ${tally}.`,
    `Nobody did more than ${name}: ${tally} left the field on its account.`,
  );
}

function theBreak(course: readonly Beat[], result: Result, say: Voice): string {
  const { winner, turns } = result;
  if (winner === "draw") return `In turn ${turns} both armies broke at once.`;
  const army = winner === "republic" ? "the Roman army" : "the Republican line";
  const last = course
    .flatMap(({ event, battle }) => (event.type === "fateChanged" ? [byId(battle.units, event.unitId)] : []))
    .findLast(({ side, fate }) => side === enemyOf(winner) && fate !== "standing");
  if (!last || !stillTrue(result, last, true)) return `In turn ${turns} ${army} broke.`;
  const went = last.fate === "routed" ? "ran" : "went down";
  return say(
    `When ${last.name} ${went} in turn ${turns}, ${army} broke.`,
    `The end came in turn ${turns}. ${last.name} ${went}, and the rest of ${army} would stand no more.`,
    `${capitalised(army)} held until turn ${turns}, when ${last.name} ${went} and took all heart with it.`,
  );
}

/** Null where there is no log, or where the GM has overruled its end. */
export function theEnd(course: readonly Beat[], result: Result): string | null {
  const { how, turns, winner, number } = result;
  if (how === "broken") return theBreak(course, result, voiceOf(number - 1));
  if (how === "turnLimit") return `Night fell after turn ${turns} with both armies still on the field.`;
  if (how !== "conceded") return null;
  return `In turn ${turns} ${winner === "republic" ? "the Romans" : "the Republicans"} gave up the field.`;
}
