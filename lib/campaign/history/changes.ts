import { uniq } from "es-toolkit";
import { STOCK_NAMES, STOCKS, totalSpent } from "@/lib/battle/stocks";
import { SIDE_NAMES, type Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { capitalised, counted, figure, listed } from "@/lib/util/words";
import { type Campaign, isEpisode, rosterOf } from "../campaign";
import { type Fight, fightsOf } from "../fights/fights";
import { recruitsOf } from "../roster/recruitment";
import type { UnitResult } from "../schemas";
import { JOINED_LABEL } from "./named-units";

/** A line of a correction, or none where nothing differs. */
export function describeDifference(what: string, was: string, now: string): string[] {
  return was === now ? [] : [`${what}: ${now}, not ${was}.`];
}

function winnerName(winner: Winner): string {
  return winner === "draw" ? "neither side" : SIDE_NAMES[winner];
}

function describeFate(unit: UnitResult | undefined): string {
  if (!unit) return "absent";
  return unit.fate === "eliminated" ? unit.fate : `${unit.fate} with ${counted(unit.hits, "hit")}`;
}

function casualties(was: Fight, now: Fight, nameOf: (unitId: string) => string): string[] {
  const endingIn = ({ units }: Fight, unitId: string): string => describeFate(units.find((unit) => unit.unitId === unitId));
  return uniq([...was.units, ...now.units].map(({ unitId }) => unitId)).flatMap((unitId) =>
    describeDifference(nameOf(unitId), endingIn(was, unitId), endingIn(now, unitId)),
  );
}

/** How one fight differs between two versions of the books. */
export function describeChanges(fightId: string, old: Campaign, corrected: Campaign): string[] {
  const [was, now] = [old, corrected].map((campaign) => fightsOf(campaign).find(({ id }) => id === fightId));
  if (!was || !now) return ["Struck out, as if it had never been fought."];
  const roster = new Map([...rosterOf(old), ...rosterOf(corrected)]);
  const attacker = (fight: Fight): string => (isEpisode(fight) ? "" : SIDE_NAMES[fight.attacker]);
  const joined = (campaign: Campaign): string =>
    listed(recruitsOf(campaign, fightId).map(({ name }) => name)) || "nobody";
  const [spentThen, spentNow] = [totalSpent(was.spending), totalSpent(now.spending)];
  return [
    ...describeDifference("Winner", winnerName(was.winner), winnerName(now.winner)),
    ...describeDifference("Attacker", attacker(was), attacker(now)),
    ...describeDifference("Place", was.town ?? "open country", now.town ?? "open country"),
    ...STOCKS.flatMap((stock) =>
      describeDifference(`${STOCK_NAMES[stock]} spent`, figure(spentThen[stock]), figure(spentNow[stock])),
    ),
    ...casualties(was, now, (unitId) => roster.get(unitId)?.name ?? "A unit"),
    ...describeDifference(JOINED_LABEL, joined(old), joined(corrected)),
  ].map(capitalised);
}
