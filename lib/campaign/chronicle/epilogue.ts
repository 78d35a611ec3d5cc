import { minBy } from "es-toolkit";
import { STOCKS } from "@/lib/battle/stocks";
import { capitalised, listed } from "@/lib/util/words";
import { type Campaign, isLiving } from "../campaign";
import { capitalsHeld } from "../map/targets";
import type { Verdict } from "../map/verdict";
import type { Origin, Unit } from "../schemas";
import { inWords, paragraph, shortList, stocksInWords } from "./phrasing";

function describeFuture(campaign: Campaign, { winner }: Verdict, survivors: readonly Unit[]): string {
  const { general, held } = campaign;
  const seat = capitalsHeld(campaign)[0] ?? held[0];
  if (winner === "draw") return `Both sides go into winter quarters. ${general} writes to the Senate that he has won.`;
  if (winner === "republic") {
    return `The Senate has Catiline to worry about, and sends no second army. ${general} is called home to explain himself. ${seat ? `In ${seat}` : "In Hispania"} a Republic is proclaimed, two thousand years early, and the first thing that it opens is a school.`;
  }
  if (survivors.length === 0) {
    return `${general} has his triumph. Behind his chariot go some iron tubes that no smith in Rome can explain, and within a lifetime they are thought to be a fable.`;
  }
  return seat
    ? `The Republic keeps ${seat} for one more winter, but the province stays Rome’s, and ${general} has only to wait. In spring he offers terms, and they are taken.`
    : `The survivors burn the ship and go up into the hills, where they marry and grow old. ${general} reports a raid by pirates.`;
}

function describeSurvivors({ units, results }: Campaign, survivors: readonly Unit[]): string {
  const from = (among: readonly Unit[], ...origins: Origin[]): Unit[] =>
    among.filter(({ origin }) => origins.includes(origin));
  const [landed, left] = [from(units, "ship", "prisoners"), from(survivors, "ship", "prisoners")];
  const fallen = landed.filter(({ status }) => status === "eliminated");
  const won = [
    ...(from(survivors, "local").length > 0 ? [inWords(from(survivors, "local").length, "Iberian unit")] : []),
    ...(from(survivors, "defector").length > 0
      ? [`${inWords(from(survivors, "defector").length)} that once served Rome`]
      : []),
  ];
  const battlesOf = ({ id }: Unit): number =>
    results.filter((result) => result.units.some(({ unitId }) => unitId === id)).length;
  const veteran = minBy(survivors, (unit) => -battlesOf(unit));
  return paragraph(
    `${capitalised(inWords(landed.length, "unit"))} came off the ship, and ${left.length === 0 ? "none" : inWords(left.length)} answered the last roll call.`,
    fallen.length > 0 && `${shortList(fallen.map(({ name }) => name))} did not live to see it.`,
    won.length > 0 && `With the Republic at the end stood ${listed(won)}.`,
    veteran &&
      battlesOf(veteran) > 1 &&
      `${shortList(survivors.filter((unit) => battlesOf(unit) === battlesOf(veteran)).map(({ name }) => name))} came through ${inWords(battlesOf(veteran), "battle")}.`,
  );
}

export function epilogueOf(campaign: Campaign, verdict: Verdict): string[] {
  const survivors = campaign.units.filter((unit) => unit.side === "republic" && isLiving(unit));
  const left = STOCKS.filter((stock) => campaign.stocks[stock] > 0);
  const stores =
    left.length > 0 ? `In the stores there remained ${stocksInWords(campaign.stocks, left)}.` : "The stores were bare.";
  return [
    paragraph(verdict.why, describeFuture(campaign, verdict, survivors)),
    paragraph(describeSurvivors(campaign, survivors), stores),
  ];
}
