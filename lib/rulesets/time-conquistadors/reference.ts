import type { RuleChapter } from "@/lib/battle/ruleset";
import { amountIn, amountOf, stockIds } from "@/lib/battle/stocks";
import { describeBag } from "@/lib/chance/bag";
import { counted, inSentence, listed } from "@/lib/util/words";
import { FLANK_DRAW, MELEE_DRAW } from "./combat";
import { EXIT_DEPTH, FIRST_TURN_TO_WITHDRAW, HOLDING_REACH, NIGHT_RANGE } from "./missions/constants";
import type { BattleRules } from "./schemas";
import type { Supply } from "./supply";

const SHOCK_TIMING: Record<BattleRules["shockTiming"], string> = {
  eachClass: "Each class adds its blacks once a battle, at its first use.",
  oncePerBattle: "The blacks are added once a battle, at the first use of any such weapon.",
  everyShot: "Each class adds its blacks every time it is used.",
};

function combatChapter(rules: BattleRules): RuleChapter {
  return {
    title: "Bags and combat",
    rules: [
      {
        id: "TC-1",
        title: "The morale bags",
        author: "An army’s nerve is a bag of white and black counters. Each side has its own.",
        ruling: `The Republic starts with ${describeBag(rules.bags.republic)}. Rome starts with ${describeBag(rules.bags.rome)}.`,
      },
      {
        id: "TC-2",
        title: "Drawing",
        author: "Take a draw’s counters out together, read them, and put them all back.",
        ruling: "If the bag holds fewer counters than the draw calls for, take them all.",
      },
      {
        id: "TC-3",
        title: "Shooting",
        author:
          "Draw a counter for each point of fire that reaches the target. One black or several, it takes one hit.",
        ruling: `Use the target’s bag. Units may join their fire in one draw, up to ${counted(rules.maxFire, "counter")}.`,
      },
      {
        id: "TC-4",
        title: "Routing",
        author: "The target routs on the spot if the blacks outnumber its morale. Matching its morale is not enough.",
        ruling: "It still takes the hit. If that is its last, it is eliminated instead.",
      },
      {
        id: "TC-5",
        title: "Melee",
        author: `Each side scores its melee factor plus the whites among ${MELEE_DRAW} counters from its own bag. The lower score suffers the gap as hits, so a tie harms nobody.`,
        ruling: "The two stay locked, a round each turn, until one is lost or the GM parts them. Guns cannot charge.",
      },
      {
        id: "TC-6",
        title: "Flank and rear",
        author: `Attacking a flank or rear, a unit draws ${FLANK_DRAW} counters.`,
        ruling: `That holds ${rules.flankFirstRoundOnly ? "for the first round only" : "in every round"}. A unit with several attackers fights each in turn.`,
      },
      {
        id: "TC-7",
        title: "Losses",
        author: "Every unit eliminated, other than skirmishers, puts a black in its own army’s bag.",
        ruling: `A unit is eliminated when its hits reach its strength. A rout ${rules.routAddsBlack ? "adds a black too" : "adds no black"}.`,
      },
    ],
  };
}

/** A campaign or a battle, as far as its rules are concerned. */
type RuleSource = Omit<Supply, "stocks">;

function weaponsChapter(game: RuleSource, fading: string): RuleChapter {
  const { rules, weaponClasses } = game;
  const classes = listed(weaponClasses.map(({ name }) => inSentence(name)));
  const cargo = listed(stockIds(game).map((stock) => amountOf(game, stock, amountIn(rules.stocks, stock))));
  return {
    title: "The weapons of 1938",
    rules: [
      {
        id: "TC-8",
        title: "Shock",
        author: "Using 20th-century weapons puts blacks in the enemy’s bag.",
        ruling: `The classes are ${classes}. ${SHOCK_TIMING[rules.shockTiming]} They go in before the draw. A use is a unit firing all that it can, or a tank’s first melee; a lighter shot adds none.`,
      },
      {
        id: "TC-9",
        title: "Shock fades",
        author: "Later battles add fewer blacks.",
        ruling: `The blacks run ${rules.shock.join(", ")}, and the last figure repeats. ${fading}`,
      },
      {
        id: "TC-10",
        title: "Fuel and ammunition",
        author: "What the ship carried is all there will ever be.",
        ruling: `The cargo is ${cargo}. A point of fire costs ${rules.ammunitionPerFire} from the weapon’s stock, and a unit may fire less to save it. A vehicle pays ${rules.fuelPerMove} fuel in each turn that it moves or charges. From the first battle on, only a GM’s correction can raise a stock.`,
      },
      {
        id: "TC-11",
        title: "Running dry",
        author: "Units grow weaker, or cannot be used, as the stocks go.",
        ruling: `At ${rules.lowStockPercent}% of the cargo or less, fire falls to ${rules.lowStockEffect}%, rounded up; low fuel does the same to a vehicle’s move. With nothing left, infantry has the bayonet, guns stay in camp, and a tank without fuel serves only as a fixed strongpoint in defence.`,
      },
    ],
  };
}

function turnChapter(rules: BattleRules): RuleChapter {
  return {
    title: "The turn",
    rules: [
      {
        id: "TC-12",
        title: "Sequence and terrain",
        ruling: `The attacker moves and then shoots, the defender follows suit, and every melee is fought last. Units in melee cannot shoot or be shot at. A gun moves or fires, never both. Cover stops ${rules.cover} of the fire. Woods, towns and hills block sight. Rough ground halves a move, and is closed to vehicles and guns.`,
      },
      {
        id: "TC-13",
        title: "Ending a battle",
        ruling: `An army breaks once ${rules.breakPercent}% of its units are routed or eliminated, not counting skirmishers unless it has nothing else. All of a turn’s melees are fought before anyone breaks. If both break, or turn ${rules.turnLimit} ends, it is a draw. A side may concede and the GM may declare a result. An abandoned battle changes nothing.`,
      },
      {
        id: "CO-3",
        title: "Waves",
        ruling:
          "Rome’s reserves come on at its edge as each turn begins, as miniatures and room allow. They count towards its break point. With nothing on the table and nothing due next turn, it has broken.",
      },
      {
        id: "CO-4",
        title: "Traits",
        ruling:
          "Terrifying: its first charge adds 1 black. Overhead: it fires at what a friend sees. Armoured: only 1938 weapons shoot at it. Steady: +1 morale, already counted. Sure-footed: it ignores rough ground. Transport: one infantry unit mounts or dismounts as its move, cannot fight aboard, and routs if the transport is lost.",
      },
    ],
  };
}

/** Left off the printed rules, since each battle sheet has its own mission's. */
const MISSIONS_CHAPTER: RuleChapter = {
  title: "Missions",
  screenOnly: true,
  rules: [
    {
      id: "MS-1",
      title: "A mission",
      ruling:
        "A mission sets the table, the turn limit and the objective. It may limit the units on the table, and the rest then come on as others are lost. It may hold some back until a given turn. If the armies lack the units that it is about, the battle is pitched.",
    },
    {
      id: "MS-2",
      title: "Objectives",
      ruling: `To hold a marker, have a unit within ${HOLDING_REACH}″ of it as a turn ends, and the enemy none. Skirmishers and guns do not count, and the turns need not be in a row. A unit leaves the table by moving to within ${EXIT_DEPTH}″ of the edge. A marked unit that routs counts as destroyed.`,
    },
    {
      id: "MS-3",
      title: "Winning a mission",
      ruling:
        "Breaking the enemy always wins. Otherwise the side with the objective wins by achieving it, and loses when time runs out, or when too few of its units are left to get away. Only a pitched battle is drawn on time.",
    },
    {
      id: "MS-4",
      title: "Walls, gates and night",
      ruling: `A wall stops movement and sight. Those on it can see out, and are in cover. A gate lets only its own side through. Gates and stores have hits: each point of fire from a gun or a tank is one, with no draw, and troops can charge them. Troops that do so can still be shot at. Losing one adds a black to its side’s bag. At night no weapon reaches past ${NIGHT_RANGE}″.`,
    },
    {
      id: "MS-5",
      title: "Withdrawing",
      ruling: `From turn ${FIRST_TURN_TO_WITHDRAW} a side may withdraw as the turn begins, or before its own movement. It loses, and its units in melee are eliminated. Conceding at any other time also costs each other unit a hit, or two in turn 1, though never its last.`,
    },
  ],
};

/** `fading` says how shock fades between battles, which depends on the campaign. */
export function battleReference(
  game: RuleSource & { mission?: object; missions?: readonly object[] },
  fading = "A one-off battle uses the first.",
): RuleChapter[] {
  const hasMissions = game.mission !== undefined || Boolean(game.missions?.length);
  return [
    combatChapter(game.rules),
    weaponsChapter(game, fading),
    turnChapter(game.rules),
    ...(hasMissions ? [MISSIONS_CHAPTER] : []),
  ];
}
