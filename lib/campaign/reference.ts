import type { RuleChapter } from "@/lib/battle/reference";
import { counted } from "@/lib/battle/words";
import { battleReference } from "@/lib/rulesets/time-conquistadors/reference";
import { campaignDate } from "./calendar";
import type { Recovery } from "./campaign";
import { ALL_HITS, type HouseRules, recoveryUnder } from "./house-rules";

const FADING: Record<HouseRules["shockFades"], string> = {
  byBattle: "Every battle moves the list on.",
  byUse: "Each class moves on only after a battle in which it was used, so a hidden weapon keeps its terror.",
};

function recovery(hits: number): string {
  if (hits === 0) return "none";
  return hits === ALL_HITS ? "all their hits" : counted(hits, "hit");
}

export function describeRecovery({ ancient, modern, vehicle }: Recovery): string {
  return `ancient units recover ${recovery(ancient)}, 1938 units ${recovery(modern)}, and vehicles ${recovery(vehicle)}`;
}

function betweenBattles(rules: HouseRules): RuleChapter {
  return {
    title: "Between battles",
    rules: [
      { id: "TC-14", title: "Fresh bags", author: "Before a new battle, both bags go back to what they first held." },
      {
        id: "TC-15",
        title: "The streak",
        author: "Whoever won last then gains a white for each win in its unbroken run, be it the Republic or Rome.",
        ruling: "A draw ends the run, and nobody gains.",
      },
      {
        id: "TC-16",
        title: "The ship’s force",
        author: "Ashore come the reinforcements, two tanks, artillery, Moroccan prisoners and the crew.",
        ruling: `The prisoners fight only if the player arms them. In a battle that they join, mistrust puts ${rules.mistrust} black in the Republic’s bag.`,
      },
      {
        id: "TC-17",
        title: "Local recruits",
        author: "Victories draw local troops to the Republic.",
        ruling: `Each win brings an offer of ${counted(rules.recruitsPerWin, "unit")}, of the town’s type. With no town, the player picks the type. The offer stands until it is answered.`,
      },
      {
        id: "TC-18",
        title: "Roman defectors",
        author: "Roman units may change sides.",
        ruling: `After a Republican win, draw for each routed Roman unit from Rome’s bag as the battle left it: ${counted(rules.defectionDraw, "counter")} plus one for each win in a row, this one included, up to ${rules.defectionDrawMost} in all. With more blacks than its morale it offers to join. The draws stop after ${counted(rules.defectorsMost, "offer")}. An offer lapses if the unit fights for Rome again.`,
      },
      {
        id: "TC-19",
        title: "Recovery",
        ruling: `Eliminated units are gone for good; routed ones come back. After each battle, fought in or not, ${describeRecovery(recoveryUnder(rules))}.`,
      },
      {
        id: "TC-21",
        title: "The calendar",
        author: `The ship appears off Hispania Citerior on ${campaignDate(0)}.`,
        ruling: `The campaign runs to ${counted(rules.battles, "battle")}: the first after ${counted(rules.daysToFirstBattle, "day")}, the rest ${counted(rules.daysBetweenBattles, "day")} apart. The winner attacks next, or after a draw the side that defended. The GM may play on.`,
      },
    ],
  };
}

export function campaignReference(rules: HouseRules): RuleChapter[] {
  return [...battleReference(rules, FADING[rules.shockFades]), betweenBattles(rules)];
}
