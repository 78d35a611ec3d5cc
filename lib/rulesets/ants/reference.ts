import type { RuleChapter } from "@/lib/battle/ruleset";
import type { Tables } from "./tables";

function combat({ turns }: Tables): RuleChapter {
  return {
    title: "The game",
    rules: [
      {
        id: "AN-1",
        title: "Bases",
        author:
          "A base is 3″ square and holds the insects that its profile gives. Distances are counted in moves of 6″. Every die is a d6.",
        ruling: "The squirt figure is a range, in moves.",
      },
      {
        id: "AN-2",
        title: "The turn",
        author: "The termites move and squirt, then the ants do. Last, all melees are fought at the same instant.",
        ruling: `Outside Ambush, a colony wins by wiping the other out, or by having taken fewer hits after turn ${turns.battle}.`,
      },
      {
        id: "AN-3",
        title: "Biting",
        author:
          "Each living insect has one die. Jaws 1 makes a hit on a 6. Jaws 2 makes one on a 5 and two on a 6. Jaws 3 makes one on 4–5 and two on a 6. Jaws 4 makes one on 3–4 and two on 5–6.",
      },
      {
        id: "AN-4",
        title: "Saving",
        author:
          "Each die that scored allows one save, worth a single hit: on a 6 for carapace 1, 5+ for carapace 2, and 4+ for carapace 3.",
      },
      {
        id: "AN-5",
        title: "Wounds",
        author: "In melee, hits left over from a kill pass to the next insect.",
        ruling: "The most wounded insect is hit first. Wounds never heal.",
      },
      {
        id: "AN-6",
        title: "Direct squirts",
        author: "A 4 or 5 is one hit and a 6 is two, before saves. One die never kills two insects.",
        ruling: "Each squirter has one die, aimed at the most wounded insect. A base in melee may be squirted at.",
      },
      {
        id: "AN-7",
        title: "Area squirts",
        author:
          "The squirters fire one after another. Each rolls a die for every insect still alive in the target, hitting on 5–6, and the saves are made before the next fires.",
      },
      {
        id: "AN-8",
        title: "Splash",
        author: "Any other insect within one move of an area target is hit by a 6.",
        ruling: "That includes friends, but never the base that squirts.",
      },
      {
        id: "AN-9",
        title: "Facing",
        author:
          "A base bites only to its front, and turns to meet an attacker if its front is free. It may squirt in any direction.",
      },
      {
        id: "AN-10",
        title: "To the death",
        author: "A melee lasts until one side of it is dead.",
        ruling:
          "One round is fought each turn, and a base in melee cannot move or squirt. To save time, the players may fight a melee to its end at once.",
      },
      {
        id: "AN-11",
        title: "An example",
        author:
          "Five termite workers make one hit on two ant jaws, who save it. The jaws roll 4 and 5: three hits, from two dice. Both saves fail, and two workers are left.",
      },
    ],
  };
}

function ambush({ turns }: Tables): RuleChapter {
  return {
    title: "Ambush",
    rules: [
      {
        id: "AN-12",
        title: "Forces",
        author:
          "On an 8 ft × 4 ft table, 10 bases of termite workers, 5 of squirters, 5 of jaws and 8 of warriors guard 30 young. Against them are 4 bases of ant workers, 4 of squirters, 4 of jaws and 8 of warriors.",
        ruling: "The termite player shares the young among the workers.",
      },
      {
        id: "AN-13",
        title: "The secret map",
        author: "Before play, the ants mark on a map where they will come from along either long edge.",
        ruling:
          "The termites start at a short edge, and learn a mark only when its base enters, in any ant move. Give the ant player their own link: the GM’s screen shows the marks in the ants’ phases.",
      },
      {
        id: "AN-14",
        title: "The young",
        author: "A worker can carry one, and cannot fight while it does. Young have one hit, no carapace and no bite.",
        ruling:
          "A carrier that dies or is charged drops its young. Only then can they be bitten, squirted or splashed. Workers in contact pick them up, unless ants are upon them.",
      },
      {
        id: "AN-15",
        title: "Keeping clear",
        author: "Carriers cannot come within one move of an ant. If they start that close, they must move away.",
        ruling: "With nowhere to go, they may stand.",
      },
      {
        id: "AN-16",
        title: "Victory",
        author: "The termites need 60% of the young off the far edge. With under 40%, the ants win.",
        ruling: `Anything between is a draw. Young still on the table after turn ${turns.ambush} are not saved, and play stops as soon as the result is certain.`,
      },
    ],
  };
}

const ON_SCREEN: RuleChapter = {
  title: "On screen",
  screenOnly: true,
  rules: [
    {
      id: "AN-18",
      title: "The table",
      ruling:
        "Stones and logs bar moves and squirts. A base passes through friends, turns for free, and stops 1″ from an enemy unless it charges.",
    },
  ],
};

export function chapters(tables: Tables): RuleChapter[] {
  return [combat(tables), ambush(tables), ON_SCREEN];
}
