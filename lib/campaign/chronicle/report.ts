import { amountIn, stocksIn, totalSpent } from "@/lib/battle/stocks";
import { type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { Fate } from "@/lib/rulesets/time-conquistadors/schemas";
import { isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { isTank } from "@/lib/rulesets/time-conquistadors/weapons";
import { byId } from "@/lib/util/lists";
import { listed, midSentence } from "@/lib/util/words";
import { areLossesBlank, type Campaign, effectsOf, isEpisode, isWaiting, rosterOf, typeOf } from "../campaign";
import { describeEffects, hasEffects } from "../effects/describe-effects";
import { type Fight, foughtBeside } from "../fights/fights";
import { isFinalAssault } from "../fights/next-battle";
import { moduleOf } from "../fights/playing";
import { vehiclesAmong } from "../map/march";
import { holderOf } from "../map/towns";
import { verdictOf } from "../map/verdict";
import { playersOver } from "../players";
import { recruitsOf } from "../roster/recruitment";
import type { March, PlayedEpisode, Result, Unit } from "../schemas";
import { inWords, paragraph, type PhrasePicker, shortList, stocksInWords, stockWords } from "./phrasing";
import { describeBestUnit, describeEnding, type Moment, turningPoints } from "./turning-points";

/** What a report is made from. `today` gives the names, and says who has joined since. */
interface ReportSources<Kind extends Fight | Result = Fight> {
  fight: Kind;
  before: Campaign;
  closed: Campaign;
  /** Just before the next fight. */
  after: Campaign;
  /** As it was marched, whatever has become of the map since. */
  march: March | null;
  /** Recruits who were kept when their own battle was struck out. */
  strays: readonly Unit[];
  today: Campaign;
  moments: readonly Moment[];
  /** The named players who took a step in it. */
  playedBy: readonly (string | undefined)[];
  say: PhrasePicker;
}

type AnyFight = ReportSources<Fight | Result>;

function romeAttacks({ fight: { town }, before, today: { general }, say }: ReportSources<Result>): string {
  const place = town ?? "the Republican camp";
  if (isFinalAssault(before)) return `It came down to ${place}. ${general} brought Rome’s last assault against it.`;
  return say(
    `${general} did not wait to be attacked. He marched on ${place}.`,
    `It was Rome’s turn to choose the ground, and ${general} chose ${place}.`,
    `Dust on the road to ${place}: ${general} was coming.`,
  );
}

function describeSetting(sources: ReportSources<Result>): string {
  const { fight, before, today, march, say } = sources;
  const { town } = fight;
  // The GM may name any town, and a correction may have changed who held it.
  if (town && before.rules.map && holderOf(before, town) === fight.attacker)
    return `The armies met near ${town}, which ${SIDE_NAMES[fight.attacker]} held.`;
  if (fight.attacker === "rome") return romeAttacks(sources);
  if (!town) return say("The Republic sought battle in open country.", "The armies met far from any town.");

  if (march?.bySea) return `The ship took the column from ${march.from} to ${town}, ${march.km} km by sea.`;
  if (march) {
    return say(
      `From ${march.from} it is ${march.km} km to ${town}, and the column marched them all.`,
      `The column left ${march.from} and made for ${town}, ${march.km} km away.`,
      `${town} was next, ${march.km} km from ${march.from}, and ${today.general} meant to keep it.`,
    );
  }
  if (!before.rules.map || before.held.length > 0) return `The Republic attacked at ${town}.`;
  return fight.number === 1
    ? `The soldiers of 1938 came ashore two thousand years from home, and went for ${town}.`
    : `With no town to call its own, the Republic came at ${town} from the ship.`;
}

function armyOf({ fight, today }: AnyFight, side: Side, fate?: Fate): Unit[] {
  return fight.units
    .filter((unit) => unit.side === side && (!fate || unit.fate === fate))
    .map(({ unitId }) => ({ ...byId(today.units, unitId), side }));
}

const names = (units: readonly Unit[]): string => shortList(units.map(({ name }) => name));

function republicanForce(sources: ReportSources<Result>): string | null {
  const { fight, before, today, say } = sources;
  const army = armyOf(sources, "republic");
  if (army.length === 0) return null;
  const vehicles = vehiclesAmong(today, army);
  const allTanks = vehicles.every((unit) => /\btank$/i.test(typeOf(today, unit).name));
  const ancient = army.filter((unit) => typeOf(today, unit).era === "ancient");
  const notable = [
    ...(vehicles.length > 0 ? [inWords(vehicles.length, allTanks ? "tank" : "vehicle")] : []),
    ...(ancient.length > 0 ? [`${inWords(ancient.length, "band")} of allies from 63 BC`] : []),
  ];
  const fought = [fight, ...foughtBeside(today, fight.id)].flatMap(({ units }) => units.map(({ unitId }) => unitId));
  const idle = vehiclesAmong(before, before.units)
    .filter(({ id, status }) => status === "ready" && !fought.includes(id))
    .flatMap(({ id }) => rosterOf(today).get(id) ?? []);
  return paragraph(
    `${say("The Republic fielded", "The Republicans drew up", "The Republic could put out")} ${inWords(army.length, "unit")}${notable.length > 0 ? `, among them ${listed(notable)}` : ""}.`,
    idle.length > 0 && `${names(idle)} took no part.`,
  );
}

function romanForce(sources: ReportSources<Result>): string | null {
  const army = armyOf(sources, "rome");
  if (army.length === 0) return null;
  const met = new Set(sources.before.results.flatMap(({ units }) => units.map(({ unitId }) => unitId)));
  const veterans = army.filter(({ id }) => met.has(id)).length;
  const seasoned = veterans === army.length ? "all" : inWords(veterans);
  const known =
    veterans > 0
      ? sources.say(`, ${seasoned} of them survivors of earlier days`, "", `, and ${seasoned} knew what a rifle was`)
      : "";
  return `${sources.say("Rome had", "Against them Rome set", "Rome answered with")} ${inWords(army.length, "unit")}${known}.`;
}

/** The players as they were at the time. */
function describeCommand({ fight, before, today, playedBy }: AnyFight): string | null {
  const commands = SIDES.flatMap((side) => {
    const army = fight.units.flatMap(({ unitId }) => rosterOf(before).get(unitId) ?? []);
    // With two tables, a unit's own player may have sat at the other.
    const wasShared = playedBy.length > 0 && foughtBeside(today, fight.id).length > 0;
    const leaders = wasShared ? [] : playersOver(before, side, army);
    const names = before.players
      .filter((player) => leaders.includes(player) || (player.side === side && playedBy.includes(player.name)))
      .map(({ name }) => name);
    return names.length > 0 ? `${listed(names)} for ${SIDE_NAMES[side]}` : [];
  });
  return commands.length > 0 ? `In command: ${commands.join("; ")}.` : null;
}

/** The result in a sentence. */
function describeResult({ fight, before, closed, say }: AnyFight): string {
  const { town, winner } = fight;
  if (isEpisode(fight) && !(fight.stakes.countsAsBattle && town)) {
    return {
      republic: "The Republic came out on top.",
      rome: "It went badly for the Republic.",
      draw: "Nothing was settled.",
    }[winner];
  }
  if (winner === "draw") return say("Neither side could claim the day.", "It was a draw, and settled nothing.");
  const changedHands = town && holderOf(before, town) !== holderOf(closed, town);
  if (winner === "rome") {
    if (changedHands) return say(`Rome won, and took ${town} back.`, `${town} was lost to Rome.`);
    return town
      ? say(`Rome won, and kept ${town}.`, `Rome had the day, and ${town} stayed Roman.`)
      : "Rome had the day.";
  }
  if (!changedHands) return town ? `The Republic won, and held ${town}.` : "The day was the Republic’s.";
  return say(
    `The Republic won, and marched into ${town}.`,
    `By evening the tricolour flew over ${town}.`,
    `${town} fell to the Republic.`,
  );
}

function losses(sources: AnyFight, side: Side): string | null {
  const { say, fight } = sources;
  if ("how" in fight && areLossesBlank(fight)) return null;
  const [dead, fled] = [armyOf(sources, side, "eliminated"), armyOf(sources, side, "routed")];
  if (armyOf(sources, side).length === 0) return null;
  const who = side === "rome" ? "Rome" : "The Republic";
  if (dead.length + fled.length === 0)
    return `${say(`${who} lost no unit`, `Every ${side === "rome" ? "Roman" : "Republican"} unit was still in the line`)}.`;
  const own = side === "rome" ? "On the Roman side" : "On the Republican side";
  if (dead.length === 0)
    return side === "rome"
      ? `${own}, ${names(fled)} fled.`
      : `${names(fled)} ${say("ran", "left the field", "took to flight")}, and came back that night.`;
  const ran = fled.length > 0 ? `, while ${names(fled)} fled` : "";
  return `${say(`${who} lost`, `${own} it was the end of`)} ${names(dead)}${ran}.`;
}

function cost({ fight: { spending }, closed, after, say }: AnyFight): string | null {
  if (spending.length === 0) return null;
  const stocks = stocksIn(closed, spending);
  const empty = stocks.filter((stock) => after.stocks[stock] === 0);
  const low = stocks.filter((stock) => amountIn(closed.stocks, stock) > 0 && isLow(closed, stock));
  const spent = stocksInWords(closed, totalSpent(spending), stocks);
  return paragraph(
    say(
      `It cost ${spent}.`,
      `The quartermaster wrote off ${spent}.`,
      `No ship will replace the ${spent} that it took.`,
    ),
    low.length > 0 && `The column was down to ${stocksInWords(closed, closed.stocks, low)}.`,
    empty.length > 0 && `That was the last of the ${listed(empty.map((stock) => stockWords(closed, stock).all))}.`,
  );
}

function recruits({ fight, today, strays, say }: AnyFight): string {
  const joined = recruitsOf(today, fight.id);
  const [locals, romans] = [
    joined.filter(({ origin }) => origin === "local"),
    joined.filter(({ origin }) => origin !== "local"),
  ];
  const waiting = today.offers.some(
    (offer) => offer.battleId === fight.id && offer.kind === "locals" && isWaiting(offer),
  );
  return paragraph(
    locals.length > 0 &&
      say(`Afterwards ${names(locals)} came in to enlist.`, `Word spread, and ${names(locals)} joined the column.`),
    romans.length > 0 &&
      say(`${names(romans)} had seen enough, and changed sides.`, `From Rome’s own ranks, ${names(romans)} came over.`),
    strays.length > 0 && `About this time ${names(strays)} joined the column.`,
    waiting && !verdictOf(today) && "Local troops have offered to join, and wait for an answer.",
  );
}

/** Towns that the GM moved before the next fight. */
function townsHandedOver({ closed, after }: ReportSources): string {
  const moved = after.towns.filter(({ name }) => holderOf(closed, name) !== holderOf(after, name));
  return paragraph(
    ...moved.map(({ name }) => `Later ${name} passed to ${SIDE_NAMES[holderOf(after, name)]} without a fight.`),
  );
}

/** What was fought for. A bare result may have only the mission that was suggested, so it is just named. */
function describeAim({ mission, units }: Result): string | null {
  if (!mission?.aim) return null;
  return `The mission was “${mission.name}”${units.length > 0 ? `: ${midSentence(mission.aim)}` : ""}.`;
}

function describeStakes({ fight, today }: AnyFight): string {
  return `The stakes: ${describeEffects(today, effectsOf(today, fight.id).effects)}.`;
}

/** An anti-tank gun shares the tank's class, so a tank must be among the units, if the result names any. */
function showedTank(campaign: Campaign, { weaponsUsed, units }: Result): boolean {
  const army = units.filter(({ side }) => side === "republic").map(({ unitId }) => byId(campaign.units, unitId));
  return weaponsUsed.includes("tank") && (army.length === 0 || army.some((unit) => isTank(typeOf(campaign, unit))));
}

function battleParagraphs(sources: ReportSources<Result>): string[] {
  const { fight, before, today, moments } = sources;
  const isFirstTank = showedTank(today, fight) && !before.results.some((result) => showedTank(today, result));
  return [
    paragraph(
      describeSetting(sources),
      describeAim(fight),
      republicanForce(sources),
      romanForce(sources),
      describeCommand(sources),
    ),
    paragraph(
      ...turningPoints(moments, fight, isFirstTank),
      describeEnding(moments, fight),
      describeResult(sources),
      describeBestUnit(moments, fight),
      hasEffects(today, effectsOf(today, fight.id).effects) && describeStakes(sources),
    ),
  ];
}

function episodeParagraphs(sources: ReportSources<PlayedEpisode>): string[] {
  const { fight } = sources;
  const party = armyOf(sources, "republic");
  return [
    paragraph(
      `Time rippled, and for ${inWords(fight.turns, "turn")} the war was another one: “${fight.name}”, in ${moduleOf(fight).name}.`,
      party.length > 0 && `${names(party)} went through.`,
      describeCommand(sources),
    ),
    paragraph(describeResult(sources), describeStakes(sources)),
  ];
}

/** A fight in paragraphs, made only from the campaign's state and the fight's log. */
export function reportOf(sources: ReportSources): string[] {
  const { fight } = sources;
  return [
    ...(isEpisode(fight) ? episodeParagraphs({ ...sources, fight }) : battleParagraphs({ ...sources, fight })),
    paragraph(
      losses(sources, "republic"),
      losses(sources, "rome"),
      cost(sources),
      recruits(sources),
      townsHandedOver(sources),
    ),
  ].filter(Boolean);
}

/** A short summary, for a player who missed the fight. */
export function recapOf(sources: ReportSources): string {
  const { fight, moments } = sources;
  const end = !isEpisode(fight) && paragraph(describeAim(fight), describeEnding(moments, fight));
  return paragraph(end, describeResult(sources), losses(sources, "republic"), recruits(sources));
}
