import type { RuleChapter } from "@/lib/battle/ruleset";
import { amountOf, isStandardStock, stockName } from "@/lib/battle/stocks";
import { battleReference } from "@/lib/rulesets/time-conquistadors/reference";
import { capitalised, counted, listed } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import { campaignDate } from "../chronicle/calendar";
import { paragraph } from "../chronicle/phrasing";
import { intervalChapter } from "../interval/reference";
import { describeVictoryCondition } from "../map/verdict";
import type { HouseRules, Recovery } from "../schemas";
import { recoveryRates } from "./house-rules";
import { ALL_HITS } from "./options";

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

const INITIATIVE = "The winner attacks next, or after a draw the side that defended.";
const WITHOUT_THE_MAP = `This campaign ignores the map. ${INITIATIVE} Whoever wins more battles wins the campaign.`;

/** A campaign or a template, as far as its rules are concerned. */
type CampaignRules = Pick<Campaign, "rules" | "stockList" | "weaponClasses" | "landingTown" | "capitals">;

function lastBattle({ rules, capitals }: CampaignRules): string {
  const assault = `the last battle is Rome’s assault, on ${capitals.join(" or ")} if held`;
  return rules.victory === "lastBattle" ? `${capitalised(assault)}.` : `If the Republic has a town, ${assault}.`;
}

function onTheMap(campaign: CampaignRules): string {
  const { rules, landingTown, capitals } = campaign;
  return `The attacker picks an enemy town one road from its own, and the winner holds it. ${INITIATIVE} With no town, the Republic lands at ${landingTown}${rules.headStart > 0 ? `, where Rome may deploy ${rules.headStart}″ further forward` : ""}. Each vehicle that marches burns 1 fuel for every ${rules.kmPerFuel} km begun, and must arrive able to move. ${lastBattle(campaign)} To win, the Republic must ${describeVictoryCondition({ rules, capitals })}. It loses at once with no unit left.`;
}

function betweenBattles(campaign: CampaignRules): RuleChapter {
  const { rules } = campaign;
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
        ruling: `Eliminated units are gone for good; routed ones come back. After each battle, fought in or not, ${describeRecovery(recoveryRates(rules))}.`,
      },
      { id: "TC-20", title: "The map", ruling: rules.map ? onTheMap(campaign) : WITHOUT_THE_MAP },
      {
        id: "TC-21",
        title: "The calendar",
        author: `The ship appears off Hispania Citerior on ${campaignDate(0)}.`,
        ruling: `The campaign runs to ${counted(rules.battles, "battle")}: the first after ${counted(rules.daysToFirstBattle, "day")}, the rest ${counted(rules.daysBetweenBattles, "day")} apart. The GM may play on.`,
      },
    ],
  };
}

function romanArmies(rules: HouseRules): string {
  if (rules.romanArmy === "lists")
    return `Rome’s army grows evenly from the first list in the house rules to the last. Each of its wins adds ${counted(rules.cohortsPerRomanWin, "cohort")}.`;
  return `Rome spends a budget on what the club owns: ${rules.firstBudget}% of the starting force’s points in the first battle, rising evenly to ${rules.lastBudget}% in the last. Each of its wins adds ${rules.budgetPerRomanWin} to that percentage.`;
}

function ownStocks(campaign: CampaignRules): string {
  const marching = campaign.stockList.flatMap(({ id, perMarch }) => (perMarch ? amountOf(campaign, id, perMarch) : []));
  const fed = campaign.weaponClasses.filter(({ stock }) => !isStandardStock(stock));
  return paragraph(
    "Until the first battle the GM may add a stock, for some weapons or for the march.",
    ...fed.map(({ name, stock }) => `The class “${name}” fires ${stockName(campaign, stock)}.`),
    marching.length > 0 && `Each unit on a march uses ${listed(marching)}.`,
    `An army that marches short of one has ${campaign.rules.hunger} more black in its bag.`,
  );
}

function collectionChapter(campaign: CampaignRules): RuleChapter {
  const { rules } = campaign;
  return {
    title: "The club’s collection",
    screenOnly: true,
    rules: [
      {
        id: "CO-1",
        title: "Miniatures",
        ruling: `No suggested army needs more miniatures than the club owns, or has over ${counted(rules.mostOnTable, "unit")} on the table. Recruits and defectors use the same miniatures, though Rome keeps half of its formed ones. A unit with none stays in camp, and a recruit with none is offered as another type.`,
      },
      { id: "CO-2", title: "Rome’s army", ruling: `${romanArmies(rules)} So it does not pay to throw a battle away.` },
      { id: "CO-5", title: "Other stocks", ruling: ownStocks(campaign) },
      {
        id: "BB-1",
        title: "Effects",
        ruling:
          "An effect may bring a recruit or a trait, heal or deal hits, cost stores, change Rome’s budget, dull a weapon’s shock, or fortify or hand over a town. For the next battle only, it may add counters, change the shock or keep a unit away. None adds fuel or ammunition, or eliminates a unit.",
      },
    ],
  };
}

const EPISODES: RuleChapter = {
  title: "Episodes in other games",
  rules: [
    {
      id: "LK-1",
      title: "A time ripple",
      ruling:
        "Between battles the GM may open an episode in another game, and picks its scenario, the Republic’s side and the stakes. The stakes are shown first, and cannot change once play begins. Rome’s player takes the other side.",
    },
    {
      id: "LK-2",
      title: "The stakes",
      ruling:
        "A win or a loss may have any of the effects of BB-1. A draw brings nothing. An episode that counts as a battle takes a battle’s number, town and date, moves the streak and the shock, and is followed by the usual recovery. Its only recruit is the one at stake.",
    },
    {
      id: "LK-3",
      title: "Crossing over",
      ruling:
        "Republican units fight as the module’s table of campaign units says, and the GM may edit that table. None crosses into ANTS. In When Ants Attack, petrol bombs and flamethrowers burn the campaign’s fuel.",
    },
    {
      id: "LK-4",
      title: "The cost",
      ruling:
        "What is fired or burnt comes out of the campaign’s stores. Losses go back to the roster, and into each unit’s history.",
    },
    {
      id: "LK-5",
      title: "One fight for a unit",
      ruling:
        "A unit is in one unfinished battle or episode at most. An episode’s result enters the books once, and the GM can correct it like any battle’s.",
    },
  ],
};

export function campaignReference(campaign: CampaignRules): RuleChapter[] {
  return [
    ...battleReference(campaign, FADING[campaign.rules.shockFades]),
    betweenBattles(campaign),
    collectionChapter(campaign),
    intervalChapter(campaign),
    EPISODES,
  ];
}
