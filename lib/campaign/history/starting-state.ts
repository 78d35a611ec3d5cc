import { amountIn, amountOf, stockIds } from "@/lib/battle/stocks";
import { describeBag } from "@/lib/chance/bag";
import { bagName, type Side, SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { weaponIds, weaponName } from "@/lib/rulesets/time-conquistadors/weapons";
import { capitalised, counted, formatNumber, listed } from "@/lib/util/words";
import { type Campaign, rosterOf } from "../campaign";
import { nextAttacker, nextBags, nextShock } from "../fights/next-battle";
import { marchTo, targets } from "../map/march";
import type { FightEntry, FightInput, StartingState, Unit } from "../schemas";

function isInReach(campaign: Campaign, { record: { town } }: FightInput): boolean {
  return targets(campaign).some((target) => target === town);
}

export function startingStateOf(campaign: Campaign, input: FightInput): StartingState {
  const ids = new Set(input.record.units?.map(({ unitId }) => unitId));
  return {
    bags: nextBags(campaign),
    shock: nextShock(campaign),
    stocks: campaign.stocks,
    attacker: nextAttacker(campaign),
    inReach: isInReach(campaign, input),
    march: marchTo(campaign, input.record.town ?? null),
    units: campaign.units.filter(({ id }) => ids.has(id)).map(({ id, name, side, hits }) => ({ id, name, side, hits })),
  };
}

/** Why a unit could not have fought, in words that follow its name. */
export function whyAbsent(unit: Unit | undefined, side: Side): string | null {
  if (!unit) return "never joined";
  if (unit.status !== "ready") return unit.status === "prisoner" ? "was under guard" : `was already ${unit.status}`;
  return unit.side === side ? null : `served ${SIDE_NAMES[unit.side]}`;
}

function unitMarks(campaign: Campaign, { units }: StartingState): string[] {
  const roster = rosterOf(campaign);
  return units.flatMap(({ id, name, side, hits }) => {
    const unit = roster.get(id);
    const absent = whyAbsent(unit, side);
    if (absent)
      return `${unit?.name ?? name} is struck from this battle, since it ${absent}. What it spent stays spent.`;
    return unit && unit.hits !== hits
      ? `${unit.name} began with ${counted(hits, "hit")}, and should have had ${unit.hits}.`
      : [];
  });
}

function stockMarks(campaign: Campaign, began: StartingState): string[] {
  const { stocks } = campaign;
  const wrong = stockIds(campaign).filter((stock) => began.stocks[stock] !== stocks[stock]);
  const [then, now] = [
    wrong.map((stock) => amountOf(campaign, stock, amountIn(began.stocks, stock))),
    wrong.map((stock) => formatNumber(amountIn(stocks, stock))),
  ];
  return wrong.length > 0 ? [`The stores began with ${listed(then)}, and should have had ${listed(now)}.`] : [];
}

function bagMarks(campaign: Campaign, began: StartingState): string[] {
  const [bags, shock] = [nextBags(campaign), nextShock(campaign)];
  const wrongBags = SIDES.filter((side) => describeBag(bags[side]) !== describeBag(began.bags[side]));
  const wrongShock = weaponIds(campaign).filter((weapon) => shock[weapon] !== began.shock[weapon]);
  const [first] = wrongShock;
  const shocking =
    wrongShock.length === campaign.weaponClasses.length
      ? "The shock of each weapon"
      : `The shock of the ${first && weaponName(campaign, first)}`;
  return [
    ...wrongBags.map(
      (side) =>
        `${capitalised(bagName(side))} was filled with ${describeBag(began.bags[side])}, and should have had ${describeBag(bags[side])}.`,
    ),
    ...(first ? [`${shocking} was ${began.shock[first]} black, and should have been ${shock[first]}.`] : []),
  ];
}

function mapMarks(campaign: Campaign, { account: input, began }: FightEntry): string[] {
  const attacker = nextAttacker(campaign);
  const { town, attacker: stated = attacker } = input.record;
  if (attacker !== began.attacker && attacker !== stated) return [`It was ${SIDE_NAMES[attacker]}’s turn to attack.`];
  return began.inReach && !isInReach(campaign, input) ? [`As the map now runs, ${town} was not open to attack.`] : [];
}

/** A sentence for each way that corrections have changed what a fight began with. `campaign` is as it now stands before it. */
export function correctionWarnings(campaign: Campaign, fightEntry: FightEntry): string[] {
  const { account: input, began } = fightEntry;
  return [
    ...(input.episode ? [] : [...mapMarks(campaign, fightEntry), ...bagMarks(campaign, began)]),
    ...stockMarks(campaign, began),
    ...unitMarks(campaign, began),
  ];
}
