import type { RuleChapter } from "@/lib/battle/ruleset";
import type { Tables } from "./tables";

function command({ orders, moves }: Tables): RuleChapter {
  return {
    title: "Command",
    rules: [
      {
        id: "WM-1",
        title: "The turn",
        base: `The armies take turns, each with command, shooting and combat. A unit that can see an enemy within ${orders.initiative} cm may charge or evade on its own initiative.`,
        ruling: "Red goes first. A unit that uses initiative takes no orders that turn.",
      },
      {
        id: "WM-2",
        title: "Orders",
        base: "Roll two dice, and score the modified command or less for one move. A unit takes up to three orders. A failure stops that commander, and the general’s stops them all. A double 6 is a blunder. With portents, the general re-rolls one failed order in the battle.",
        ruling: "The blunder table is ours.",
      },
      {
        id: "WM-3",
        title: "Modifiers",
        base: `A second order is at −1 and a third at −2, or −2 and −3 for slow troops. An enemy within 20 cm costs 1, or 2 on a flank or rear. Dense terrain costs ${orders.dense}, and each ${orders.band} cm begun after the first costs 1. Up to ${orders.brigade} touching units share a roll as a brigade. A leader reaches ${orders.reach} cm, and the general any distance.`,
        ruling: "A chieftain reaches as far as a leader. A brigade suffers each modifier that any of its units has.",
      },
      { id: "WM-11", title: "Ordering the wounded", author: "An order to a wounded unit is at −1." },
      {
        id: "WM-14",
        title: "Sharp turns",
        author: "An order to turn more than 90° is at −1, unless it is to skirmishers.",
      },
      {
        id: "WM-18",
        title: "Command checks",
        author:
          "Use the friendly commander with the best chance. Only distance modifies it, and −2 if he is of another contingent and not the general. A unit checks once in a phase.",
      },
      {
        id: "WM-19",
        title: "Standing orders",
        author:
          "The general gives each commander, himself too, a standing order. It affects the units that he moves, and those within 20 cm. Manoeuvre adds 1 to orders and forfeits the charge bonus. Hold halves moves and improves saves by 1 in the first round of combat.",
        ruling:
          "A commander’s first standing order takes no check in turn 1. Hold helps once in a melee, however many phases that lasts.",
      },
      {
        id: "WM-20",
        title: "Changing a standing order",
        author:
          "A change takes a command check, and a failure confuses every unit in that commander’s range. Of two commanders, the nearer one’s order applies. With contingents, only a unit’s own commander affects it.",
        ruling:
          "The check is on the general’s command, modified by his distance to that commander. An army has its own contingent, which is the general’s, and may have one allied contingent.",
      },
      {
        id: "WM-4",
        title: "Moves",
        base: `Infantry moves ${moves.infantry} cm, cavalry ${moves.cavalry}, artillery ${moves.artillery} and commanders ${moves.commander}. Irregular formation halves a move.`,
      },
      {
        id: "WM-12",
        title: "Gaps and roads",
        author:
          "A base can pass a gap as narrow as its own depth. A brigade may be irregular. A unit is on a road when its centre is.",
      },
      {
        id: "WM-13",
        title: "Measuring a move",
        author:
          "Move in straight legs, and measure the corner that goes furthest. After every leg but the last, the unit faces the way that it went.",
      },
      {
        id: "WM-15",
        title: "Zones of control",
        author:
          "Every unit but skirmishers controls the ground straight ahead of its front, to half a base’s width. An attacker may not cross that to reach someone else.",
      },
    ],
  };
}

function fighting({ fighting: figures }: Tables): RuleChapter {
  return {
    title: "Shooting and combat",
    rules: [
      {
        id: "WM-5",
        title: "Shooting",
        base: `Shoot at the nearest enemy, hitting on 4+, or 5+ if it is defended and 6 if fortified. Each hit may be saved. Heavy artillery rolls three dice to 60 cm, allows no saves and is slow. Each unsaved hit drives the target back one die of centimetres, and a ${figures.confuses} confuses it. Until its own next command phase ends, a confused unit cannot move or support, and attacks at −${figures.confused}.`,
        ruling: "Nobody shoots into or out of a melee.",
      },
      {
        id: "WM-6",
        title: "Combat",
        base: `Both sides roll their attacks, hitting as in shooting: +${figures.charging} for charging in the open, +${figures.pursuing} for pursuing, −${figures.flanked} with an enemy on a flank or rear, and a commander’s bonus. A unit always has one die. The score is the hits, and ${figures.support} for each supporting infantry unit. The loser retreats by the difference. The winner stands, falls back or pursues, for two rounds in a phase at most.`,
        ruling:
          "A draw, or a pursuit after the second round, leaves the units in melee until the next combat phase. Winners fall back by up to half a move.",
      },
      {
        id: "WM-9",
        title: "Hits",
        author:
          "A single hit on an unharmed unit is discarded as the phase ends, unless it is still in melee. Two hits wound it, and one more destroys it.",
        ruling: "So three hits in one phase destroy an unharmed unit.",
      },
      {
        id: "WM-10",
        title: "A single hit from shooting",
        author: "The unit makes a command check as the phase ends, and is wounded if it fails.",
      },
      {
        id: "WM-21",
        title: "The wounded retreat",
        author:
          "Before combat, a wounded unit that is in no brigade and over 20 cm from a commander makes a command check. If it fails it retreats a full move: evading a visible enemy within that distance, or else towards its own edge.",
        ruling: "Both armies check, but no unit in melee.",
      },
    ],
  };
}

function armies({ rules }: Tables): RuleChapter {
  return {
    title: "Armies",
    rules: [
      {
        id: "WM-7",
        title: "Troop types, lists and the break point",
        base: "Shock troops have +1 attack when charging or pursuing. Skirmishers always move at full pace, and may evade. A legion has +1 support to its front in the first round. An army withdraws once half its core units are lost, and skirmishers with no save are not core. A list’s limits count for each full 1,000 points; a smaller army has the maxima of 1,000 and no minima.",
        ruling:
          "A legion’s support counts once in a melee. The Roman and Celtiberian lists follow a fan transcription, which lets Celtiberian warriors and cavalry skirmish. Ours are formed troops, so that the army has a break point.",
      },
      {
        id: "WM-8",
        title: "One base to a unit",
        author:
          "A unit is one base, and moves as one. Make it from four 15 mm elements if they are up to 3 cm deep, and otherwise from two.",
        ruling: "It rolls as one stand does.",
      },
      {
        id: "WM-16",
        title: "Flexible and hired troops",
        author:
          "Flexible infantry is ordered in rough terrain at no penalty. Hired troops cost 5 points less, and are ordered as slow troops.",
      },
      {
        id: "WM-17",
        title: "Foot skirmishers",
        author:
          "They are ordinary, trained to harass formed troops, or light infantry that can close with a weakened enemy.",
        ruling: `Trained skirmishers shoot at formed troops at +${rules.trainedBonus} to hit. No foot skirmishers charge formed troops, except light infantry against a wounded unit.`,
      },
      {
        id: "WM-22",
        title: "The Swedish list",
        author:
          "The list is tabled below, and has one general. Its foot is flexible, apart from the knights. Ambushers, hand-gunners and skyttar are skirmishers. Småsvenner and all knights are shock troops, and knights are slow. The artillery is heavy. Shots from allmoge and hand-gunners worsen saves by 1.",
        ruling: "The archers’ row lacks two cells, so they have size 3 like the other foot.",
      },
    ],
  };
}

const ON_SCREEN: RuleChapter = {
  title: "On screen",
  screenOnly: true,
  rules: [
    {
      id: "WM-23",
      title: "Moving on the virtual table",
      ruling:
        "Blue deploys first. Bases are 8 cm by 4, or by 6 for cavalry and tanks, and touch within 1 cm. A brigade starts and ends a march touching, and is irregular if facings differ by over 10°, off a road. Units pass through friends. Only infantry enters woods and rough ground, and a road is clear of both. Only charges heed zones of control. A commander moves once, after his orders, and comes to no harm.",
    },
    {
      id: "WM-24",
      title: "Fighting on the virtual table",
      ruling:
        "Units see all round, but not through woods, hills or, except from a hill, formed troops. A charge needs sight, and meets the edge whose arc it starts in. Foot and guns are defended on a hill or in cover and fortified in earthworks, unless they are attacking. A commander fights with a unit that he touches. A unit that gives ground goes straight, carries free friends along, and stops at anything else.",
    },
  ],
};

export function chapters(tables: Tables): RuleChapter[] {
  return [command(tables), fighting(tables), armies(tables), ON_SCREEN];
}
