import type { RuleChapter } from "@/lib/battle/ruleset";
import { counted } from "@/lib/util/words";
import { HOLDING_RULE } from "./scenarios";
import type { Tables } from "./tables";

function shooting({ rules }: Tables): RuleChapter {
  return {
    title: "Shooting",
    rules: [
      {
        id: "AT-1",
        title: "Range",
        author:
          "Each weapon has a single range. One that fires overhead has a least range too. Compression weapons are better close to, by a rule that is not yet published.",
        ruling: `Within ${rules.shortRange}″ a compression weapon has +${rules.shortRangeSv} SV. Every range in the tables is ours.`,
      },
      {
        id: "AT-2",
        title: "To hit",
        author:
          "Roll a d10 for each shot, and hit on 5 or less. Troops have no accuracy, and rapid fire costs nothing.",
      },
      {
        id: "AT-3",
        title: "Modifiers",
        author:
          "Take 1 off for each of these: advancing, having any pins, looking through up to 4″ of obscuring terrain, inexperience, a short crew, a small target, and firing overhead. Add 1 for a large target.",
        ruling: "Nobody sees through more than 4″ of obscuring terrain.",
      },
      {
        id: "AT-4",
        title: "Ones and tens",
        base: `Whatever the number needed, a 1 passes and a 10 fails.${rules.extremes ? "" : " This is switched off in your tables."}`,
      },
      {
        id: "AT-5",
        title: "Res tests",
        author:
          "A unit has one Res. It tests once for each hit, without saying who was hit, and the defender then takes off a model for each failure.",
        base: "The number needed is Res, with armour and cover, less the weapon’s SV.",
      },
      {
        id: "AT-6",
        title: "Tough",
        author: "A leader may re-roll any one failed test. If that fails too, he is the one who falls.",
        ruling: "He has one re-roll a volley. If a hit placed on him has failed, that is the one.",
      },
      {
        id: "AT-7",
        title: "Critical hits",
        author:
          "One roll of 1 to hit in a volley is critical. The attacker takes another hit at the same SV, or says which model takes this one.",
        ruling: "If several weapons roll a 1, the one with the best SV counts.",
      },
      {
        id: "AT-8",
        title: "The two editions",
        author:
          "Five models take ten hits and fail five tests. In the Heroic Edition all five fall. In the second edition each tests twice for itself, and some may live.",
        ruling: "Both editions’ odds are shown before the Res tests, and on the odds page.",
      },
    ],
  };
}

function orders({ rules, points }: Tables): RuleChapter {
  return {
    title: "Orders and morale",
    rules: [
      {
        id: "AT-9",
        title: "The order bag",
        base: "Each unit puts a die in the bag, and the side that is drawn gives one unit an order. Infantry advances 5″ and runs 10″. A pinned unit must first pass a command test, at −1 a pin. Hits on a unit that is Down are rolled again. A blast weapon’s hit is as many hits as its die shows. Cover adds 1 or 2 to Res.",
        ruling: "A unit that fails its order test goes Down, until the turn ends. Going Down needs no test.",
      },
      {
        id: "AT-10",
        title: "Pins, breaking and winning",
        base: `The orders are Fire, Advance, Run, Rally and Down. A volley that hits gives ${counted(rules.pinsAVolley, "pin")}. A unit tests its command, at −1 a pin, when a casualty leaves it at ${rules.breakAt}% or less, or when it has as many pins as models. Failure destroys a unit that is so weak, and puts any other Down.`,
        ruling: `Rally takes off 1d${rules.rallyDie} pins. A force is ${points.army} points at most. ${HOLDING_RULE} After turn ${rules.turns} the side with more objectives wins, or else the one that destroyed more units. A side with no unit left has lost.`,
      },
    ],
  };
}

function onScreen({ cover }: Tables): RuleChapter {
  return {
    title: "On screen",
    screenOnly: true,
    rules: [
      {
        id: "AT-11",
        title: "Moving",
        ruling:
          "A unit is one base, 3″ square, with no front. It moves only by an Advance or a Run, measured by its middle. Woods and ruins count double. It passes through friends, and stops 1″ from an enemy. The Algoryn deploy first.",
      },
      {
        id: "AT-12",
        title: "Range, sight and cover",
        ruling: `Range is from edge to edge, to the nearest tenth of an inch. Sight runs from middle to middle, and terrain counts except for the first and last 1½″, which are under the bases. Units hide nothing. A unit whose middle is in terrain has its cover: +${cover.wood} in a wood, +${cover.scrub} in scrub, +${cover.crops} in crops and +${cover.ruin} in a ruin. One within 1″ of a low wall shoots over it freely, and has +${cover.wall} against shots that cross it. Only the best cover counts.`,
      },
    ],
  };
}

export function chapters(tables: Tables): RuleChapter[] {
  return [shooting(tables), orders(tables), onScreen(tables)];
}
