import { group } from "d3-array";
import { minBy, partition, sum } from "es-toolkit";
import { evolveAll } from "@/lib/battle/play";
import type { BattleRecording } from "@/lib/battle/report";
import type { CommonEvent } from "@/lib/battle/schemas";
import { countersIn } from "@/lib/chance/bag";
import { chanceThat } from "@/lib/chance/distribution";
import type { Draw } from "@/lib/chance/schemas";
import { type Battle, begin, nameOf, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { type Combatant, meleeOdds, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { enemyOf, type Side } from "@/lib/rulesets/time-conquistadors/constants";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { BattleEvent, EventOf, MeleeScore, Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { isTank } from "@/lib/rulesets/time-conquistadors/weapons";
import { byId } from "@/lib/util/lists";
import { capitalised, listed, midSentence } from "@/lib/util/words";
import type { Result } from "../schemas";
import { inWords, phrasePicker, type PhrasePicker } from "./phrasing";

/** One event of a finished battle, with the table as its whole step left it. */
export interface Moment<Event = BattleEvent | CommonEvent> {
  event: Event;
  turn: number;
  battle: Battle;
}

export function momentsOf({ setup, steps }: BattleRecording<Setup, BattleEvent | CommonEvent>): Moment[] {
  let battle = begin(setup);
  return steps.flatMap((events) => {
    const { turn } = battle;
    battle = evolveAll(ruleset, battle, events);
    return events.map((event) => ({ event, turn, battle }));
  });
}

export type Combat = Moment<EventOf<"shot" | "meleeFought">>;

export function combatsIn(moments: readonly Moment[]): Combat[] {
  return moments.filter(
    (moment): moment is Combat => moment.event.type === "shot" || moment.event.type === "meleeFought",
  );
}

function drawsIn({ event, battle }: Combat): { side: Side; draw: Draw }[] {
  const from = (unitId: string, draw: Draw): { side: Side; draw: Draw } => ({
    side: byId(battle.units, unitId).side,
    draw,
  });
  if (event.type === "shot") return [from(event.targetId, event.draw)];
  return [from(event.attackerId, event.attacker.draw), from(event.defenderId, event.defender.draw)];
}

interface Luck {
  drawn: number;
  expected: number;
}

/** A black from a side's own bag always hurts it, so its luck is how few it drew against how many were due. */
export function luckOf(combats: readonly Combat[], side: Side): Luck {
  const draws = combats.flatMap(drawsIn).filter((one) => one.side === side);
  return {
    drawn: sum(draws.map(({ draw }) => draw.blacks)),
    expected: sum(draws.map(({ draw }) => (draw.count * draw.bag.black) / countersIn(draw.bag))),
  };
}

/** The chance of that shot's effect, or of a melee at least that one-sided. */
function chanceOf({ event, battle }: Combat): number {
  if (event.type === "shot") {
    const morale = moraleOf(byId(battle.units, event.targetId).profile);
    return shootingOdds(event.draw.bag, event.draw.count, morale).get(event.effect) ?? 0;
  }
  const side = ({ draw, score }: MeleeScore): Combatant => ({
    ...draw,
    melee: score - draw.count + draw.blacks,
  });
  const margin = event.attacker.score - event.defender.score;
  const odds = meleeOdds(side(event.attacker), side(event.defender));
  return chanceThat(odds, (other) => (margin === 0 ? other === 0 : other / margin >= 1));
}

const UNLIKELY = 1 / 5;

/** A correction may have changed a unit's fate, and the chronicle must not describe the old one. */
function isFateUnchanged({ units }: Result, unit: Unit, harmed: boolean): boolean {
  const saved = units.find(({ unitId }) => unitId === unit.id);
  if (!saved) return false;
  if (unit.fate !== "standing") return saved.fate === unit.fate;
  return !harmed || saved.hits > saved.hitsBefore;
}

function oneIn(chance: number): string {
  return `one chance in ${inWords(Math.round(1 / chance))}`;
}

function describeShot({ battle, turn }: Moment, shot: EventOf<"shot">, odds: string, say: PhrasePicker): string {
  const firers = listed(shot.firers.map(({ unitId }) => nameOf(battle, unitId)));
  const { name, fate } = byId(battle.units, shot.targetId);
  if (shot.effect === "none") {
    return say(
      `In turn ${turn}, ${name} stood under the fire of ${firers} and came through untouched, which was ${odds}.`,
      `In turn ${turn}, ${firers} had ${name} at their mercy, and missed: ${odds}.`,
      `Luck was with ${name} in turn ${turn}: ${inWords(shot.draw.count, "counter")} drawn for ${firers}, and not one of them black (${odds}).`,
    );
  }
  const done = {
    standing: `drew blood from ${name}`,
    routed: `put ${name} to flight`,
    eliminated: `finished off ${name}`,
  }[fate];
  return say(
    `In turn ${turn}, ${firers} ${done}, with only ${odds} of such a draw.`,
    `Then came a shot that nobody would have bet on: in turn ${turn}, with ${odds}, ${firers} ${done}.`,
    `In turn ${turn}, ${firers} ${done}, drawing ${inWords(shot.draw.blacks, "black counter")} out of ${inWords(shot.draw.count)}: ${odds}.`,
  );
}

function meleeSides({ battle }: Moment, melee: EventOf<"meleeFought">): [winner: Unit, loser: Unit] {
  const [attacker, defender] = [byId(battle.units, melee.attackerId), byId(battle.units, melee.defenderId)];
  return melee.attacker.score > melee.defender.score ? [attacker, defender] : [defender, attacker];
}

function describeMelee(moment: Moment, melee: EventOf<"meleeFought">, odds: string, say: PhrasePicker): string {
  const [winner, loser] = meleeSides(moment, melee);
  const [low, high] = [melee.attacker.score, melee.defender.score].toSorted((a, b) => a - b);
  const done = loser.fate === "eliminated" ? "cut down" : "got the better of";
  return say(
    `Hand to hand in turn ${moment.turn}, ${winner.name} ${done} ${loser.name} by ${high} to ${low}, a margin with ${odds}.`,
    `${winner.name} had ${odds} of doing so well, but in turn ${moment.turn} it ${done} ${loser.name} at close quarters.`,
  );
}

function agreesWithResult(combat: Combat, result: Result): boolean {
  const { event, battle } = combat;
  if (event.type === "shot") {
    const present = event.firers.every((firer) => result.units.some(({ unitId }) => unitId === firer.unitId));
    return present && isFateUnchanged(result, byId(battle.units, event.targetId), event.effect !== "none");
  }
  const [winner, loser] = meleeSides(combat, event);
  const tied = event.attacker.score === event.defender.score;
  return !tied && isFateUnchanged(result, winner, false) && isFateUnchanged(result, loser, true);
}

/** A sentence, and the moment that it describes. */
type TurningPoint = [moment: Moment | undefined, words: string];

/** The least likely blow that landed, and the least likely miss. */
function upsets(moments: readonly Moment[], result: Result): TurningPoint[] {
  const unlikely = combatsIn(moments).filter(
    (combat) => agreesWithResult(combat, result) && chanceOf(combat) <= UNLIKELY,
  );
  const kinds = group(unlikely, ({ event }) => event.type === "shot" && event.effect === "none");
  return [...kinds.values()].map((combats, index) => {
    const combat = minBy(combats, chanceOf) as Combat;
    const [{ event }, odds, say] = [combat, oneIn(chanceOf(combat)), phrasePicker(result.number + index)];
    return [
      combat,
      event.type === "shot" ? describeShot(combat, event, odds, say) : describeMelee(combat, event, odds, say),
    ];
  });
}

/** Those who fired, or both sides of a melee. None for any other event. */
function strikersIn({ event, battle }: Moment): Unit[] {
  if (event.type === "meleeFought") return [event.attackerId, event.defenderId].map((id) => byId(battle.units, id));
  return "firers" in event ? event.firers.map(({ unitId }) => byId(battle.units, unitId)) : [];
}

function firstTank(moments: readonly Moment[]): TurningPoint[] {
  const moment = moments.find(({ event }) => event.type === "weaponsUsed" && event.weapons.includes("tank"));
  if (moment?.event.type !== "weaponsUsed") return [[moment, "It was the first time that any Roman had faced a tank."]];
  // The shock may have come from an anti-tank gun.
  const strikers = moments
    .slice(moments.indexOf(moment))
    .map(strikersIn)
    .find(({ length }) => length > 0);
  if (strikers && !strikers.some(({ profile }) => isTank(profile))) return [];
  const { blacks } = moment.event;
  const terror = blacks > 0 ? "terror ran along their line" : "they did not flinch";
  return [
    [moment, `In turn ${moment.turn} the Romans learnt what a tank is for. They had no word for it, and ${terror}.`],
  ];
}

/** MS-4: each gate and store that was destroyed, and whether by shells or by men. */
function demolitions(moments: readonly Moment[]): TurningPoint[] {
  return moments.flatMap((moment): TurningPoint[] => {
    const { event, battle, turn } = moment;
    const [[stormed], wreckers] = partition(strikersIn(moment), (unit) => unit.fixture !== undefined);
    const target = event.type === "shelled" ? byId(battle.units, event.targetId) : stormed;
    if (target?.fate !== "eliminated") return [];
    const [byShells, byMen] = target.fixture === "gate" ? ["blew in", "broke down"] : ["blew up", "set fire to"];
    const who = listed(wreckers.map(({ name }) => name));
    const wasShelled = moments.some((other) => other.event.type === "shelled" && other.event.targetId === target.id);
    const help = stormed && wasShelled ? ", which shells had already damaged" : "";
    return [[moment, `In turn ${turn}, ${who} ${stormed ? byMen : byShells} ${midSentence(target.name)}${help}.`]];
  });
}

/** In the order that they came. */
export function turningPoints(moments: readonly Moment[], result: Result, isFirstTank: boolean): string[] {
  const place = ([moment]: TurningPoint): number => (moment ? moments.indexOf(moment) : -1);
  return [...(isFirstTank ? firstTank(moments) : []), ...upsets(moments, result), ...demolitions(moments)]
    .toSorted((a, b) => place(a) - place(b))
    .map(([, words]) => words);
}

/** Those who struck the blow that took a unit off the table. */
function victorsOf(combat: Combat, result: Result): Unit[] {
  const { event, battle } = combat;
  const [striking, struck] =
    event.type === "shot"
      ? [event.firers.map(({ unitId }) => byId(battle.units, unitId)), byId(battle.units, event.targetId)]
      : [meleeSides(combat, event).slice(0, 1), meleeSides(combat, event)[1]];
  return struck.fate !== "standing" && agreesWithResult(combat, result) ? striking : [];
}

/** The unit that accounted for most enemies, if it was more than one and no other did as well. */
export function describeBestUnit(moments: readonly Moment[], result: Result): string | null {
  const struck = combatsIn(moments).flatMap((combat) => victorsOf(combat, result));
  const [best = [], second = []] = [...group(struck, ({ id }) => id).values()].toSorted((a, b) => b.length - a.length);
  if (best.length < 2 || best.length === second.length) return null;
  const [name, tally] = [best[0]?.name, inWords(best.length, "enemy unit")];
  return phrasePicker(result.number)(
    `The honours went to ${name}, which accounted for ${tally}.`,
    `Nobody did more than ${name}: ${tally} left the field on its account.`,
  );
}

/** The units whose fate changed, each as its step left it. */
function fatesChangedIn(moments: readonly Moment[]): Unit[] {
  return moments.flatMap(({ event, battle }) =>
    event.type === "fateChanged" ? [byId(battle.units, event.unitId)] : [],
  );
}

function describeBreak(moments: readonly Moment[], result: Result, say: PhrasePicker): string {
  const { winner, turns } = result;
  if (winner === "draw") return `In turn ${turns} both armies broke at once.`;
  const army = winner === "republic" ? "the Roman army" : "the Republican line";
  const last = fatesChangedIn(moments).findLast(
    ({ side, fate, fixture }) => side === enemyOf(winner) && !fixture && fate !== "standing",
  );
  if (!last || !isFateUnchanged(result, last, true)) return `In turn ${turns} ${army} broke.`;
  const went = last.fate === "routed" ? "ran" : "went down";
  return say(
    `When ${last.name} ${went} in turn ${turns}, ${army} broke.`,
    `The end came in turn ${turns}. ${last.name} ${went}, and the rest of ${army} would stand no more.`,
    `In turn ${turns} ${last.name} ${went}, and took the heart of ${army} with it.`,
  );
}

const PEOPLES: Record<Side, string> = { republic: "the Republicans", rome: "the Romans" };

/** What won the objective, in words that follow the winners' name. */
function describeFeat(moments: readonly Moment[]): string {
  const held = moments.flatMap(({ event }) => (event.type === "markersHeld" ? [event.markers] : [])).at(-1);
  if (held) return `stood alone at ${listed(held.map(midSentence))}, and the day was theirs`;
  const away = moments.at(-1)?.battle.units.filter(({ exited }) => exited) ?? [];
  return away.length > 0
    ? `were through, with ${listed(away.map(({ name }) => name))} safely away`
    : "finished their work of destruction";
}

/** MS-5: those lost in the step that gave up the battle, as a closing clause. Empty if there were none. */
function describeCaught(moments: readonly Moment[], result: Result): string {
  const lastStep = moments.filter(({ battle }) => battle === moments.at(-1)?.battle);
  const caught = fatesChangedIn(lastStep).filter((unit) => isFateUnchanged(result, unit, true));
  return caught.length > 0 ? `, and lost ${listed(caught.map(({ name }) => name))}, who could not break off` : "";
}

/** Null where there is no log, or where the GM has overruled its end. */
export function describeEnding(moments: readonly Moment[], result: Result): string | null {
  const { how, turns, winner, number } = result;
  if (how === "broken") return describeBreak(moments, result, phrasePicker(number - 1));
  if (winner === "draw")
    return how === "turnLimit" ? `Night fell after turn ${turns} with both armies still on the field.` : null;
  const [winners, losers] = [PEOPLES[winner], PEOPLES[enemyOf(winner)]];
  const endings: Partial<Record<Result["how"], string>> = {
    objective: `In turn ${turns} ${winners} ${describeFeat(moments)}.`,
    objectiveLost: `By turn ${turns} ${losers} had too few units left for their task.`,
    turnLimit: `${capitalised(winners)} held out to the end of turn ${turns}, and ${losers} had run out of time.`,
    withdrew: `In turn ${turns} ${losers} withdrew${describeCaught(moments, result) || " in good order"}.`,
    conceded: `In turn ${turns} ${losers} gave up the field${describeCaught(moments, result)}.`,
  };
  return endings[how] ?? null;
}
