import type { RuleChapter } from "@/lib/battle/ruleset";
import type { Tables } from "./tables";

export function chapters({ bombs, rules }: Tables): RuleChapter[] {
  return [
    {
      title: "The game",
      rules: [
        {
          id: "TU-1",
          title: "The turn",
          base: "The party is bought with points. It rolls one die for action points each turn, and spends them to move, fight and light fires. A base may move more than once. Then fire spreads, and each beast rolls on its reaction table for the gravest situation that it is in: fire near, melee, shot at, humans near. The table is 60 cm square.",
          ruling: `A party has ${rules.budget} points and ${rules.turns} turns. Everything costs one action point. “Near” is ${rules.near} cm. The reaction tables are our stand-ins.`,
        },
        {
          id: "TU-2",
          title: "Fighting, bombs and fire",
          base: "Melee is within 2 cm. An attack rolls two dice against the target’s kill number.",
          ruling: `A base attacks or throws once a turn. A bomb goes ${bombs.thrown} cm and attacks everything under it. Gas stuns on ${bombs.gas}+ for one die of turns, counting this one. A flare starts a fire up to ${bombs.flare} cm away. Each fire rolls a die: it goes out on ${bombs.goesOut} or less, and spreads downwind on ${bombs.spreads}+. A base that it reaches dies on ${bombs.burns}+.`,
        },
      ],
    },
    {
      title: "The ants",
      rules: [
        {
          id: "TU-3",
          title: "Sizes and castes",
          author:
            "Ants are regular, small, medium, large or XXXX-large. One base of regular ants is a swarm. A colony has eggs, larvae, pupae, repletes, three grades of worker, soldiers, drones and queens.",
          ruling: "All the ants of a colony are of one size. Their figures are our stand-ins.",
        },
        {
          id: "TU-4",
          title: "Who acts first",
          author:
            "Queens go first, then drones, soldiers, majors, medians and minors. Larvae, pupae and repletes go last.",
        },
        {
          id: "TU-5",
          title: "Reactions",
          author:
            "A median adds 1 to its reaction roll, a major 2 and a soldier 3. An ant may stay still or graze. A result with a + also emits a pheromone.",
          ruling:
            "An attack is one move at the nearest human, then a kill roll if it is in reach. Withdrawing and grazing are half a move, fleeing is one, and panicked flight is two.",
        },
        {
          id: "TU-6",
          title: "Getting about",
          author:
            "Eggs, pupae and repletes never move. Only swimmers cross water, at half speed. A leaper doubles its move on 5 or 6. A gliding worker flies for one move, from high ground to low. A chain crosses a gap that its bases, added up, will span. Drones and queens may have wings.",
          ruling: `A flying move is ${rules.flight} cm.`,
        },
        {
          id: "TU-7",
          title: "Bites and stings",
          author:
            "Eggs, larvae, pupae and repletes never kill. Snap jaws, a sting or an injection add 1 to the kill roll. Spit reaches 4 cm and kills on 12.",
        },
        {
          id: "TU-8",
          title: "Pheromones",
          author:
            "Each ant within 2.5 cm that has not yet acted copies the emitter on 3+. On 5 or 6 it emits the pheromone again.",
          ruling:
            "An ant that ignored one emission tests again for the next. Copying is its action for the turn, even in the party’s phase.",
        },
        { id: "TU-9", title: "The dying alarm", author: "A killed ant emits an attack pheromone on 4+." },
        {
          id: "TU-10",
          title: "Control",
          author:
            "A controlled ant reads “enemy” for “human” on its table. Out of control, it rolls as usual. Control costs more at longer range.",
          ruling: `Control lasts a turn. It costs one point, and one more for each full ${rules.controlBand} cm. For ${rules.order} more, the controller chooses the reaction. A scientist pays in action points. Aliens roll one die of points between them.`,
        },
      ],
    },
    {
      title: "Weapons",
      rules: [
        {
          id: "TU-11",
          title: "Pheromone bombs",
          author:
            "The bomb is set to one reaction. Set to graze, it makes workers graze and the rest stay still. An ant obeys on 4+, and on a 1 does something at random.",
          ruling: "It is set as it is thrown, and works on ants that have not yet acted.",
        },
        {
          id: "TU-12",
          title: "Flamethrowers",
          author:
            "One costs 6 points, moves 4 cm and reaches 10 cm. It kills on a 6 on one die and starts a fire. In a turn when it attacks, ants react to it as fire.",
        },
        {
          id: "TU-13",
          title: "Napalm and petrol",
          author:
            "Napalm costs 3 points a round, and is a bomb that leaves a fire. For 1 point an adventurer’s bombs are petrol bombs, which cover a 1 cm square and start a fire.",
          ruling: "A radio operator calls napalm and sprays down anywhere on the table.",
        },
        {
          id: "TU-14",
          title: "Insecticide",
          author:
            "A bomb costs 1 point and covers a 2.5 cm square. An aircraft costs 3 points for two passes of 2.5 cm by 5 cm. Ants under it die on 5 or 6. The patch stays marked, and an ant that crosses it dies on 6.",
        },
        {
          id: "TU-15",
          title: "Bait",
          author:
            "Bait is laid as insecticide is, and does nothing during play. Afterwards, if an ant that touched it is alive, each surviving ant dies on 3+.",
          ruling:
            "Where the party came to kill, bait that kills its quarry or the last ant turns a defeat into a win. It is not rolled for a game that is conceded or called off.",
        },
        {
          id: "TU-16",
          title: "Repellent",
          author: "It costs 1 point a base. On a 6, all insects within 2 cm withdraw.",
          ruling: "It is rolled once a turn, when the first ant closes to bite.",
        },
      ],
    },
    {
      title: "Scenarios",
      rules: [
        {
          id: "TU-17",
          title: "Ant Attack",
          author:
            "The hero is an adventurer who lights no fires and throws one bomb a turn. He can climb the ruins, and the plain median workers cannot. If he moves on top of an ant, he stuns it on 5 or 6 for one die of turns. Each kill brings a new ant, 30 cm from him in a random direction. The girl moves only once he has touched her, and then stays with him.",
          ruling:
            "The table is 90 cm square. A direction that is off the table or in a building is rolled again. He wins by bringing her out.",
        },
        {
          id: "TU-18",
          title: "Them or US",
          author: "Aliens drive giant leaf-cutters down from Canada, and some of the ants fly.",
          ruling: "The forces, the map and the victory are ours.",
        },
        {
          id: "TU-19",
          title: "The Empire Bites Back",
          author: "Victorian explorers try to bring out an egg for a circus.",
          ruling: "The forces, the map and the victory are ours. A dead carrier drops the egg.",
        },
      ],
    },
    {
      title: "On screen",
      screenOnly: true,
      rules: [
        {
          id: "TU-20",
          title: "The virtual table",
          ruling:
            "Distances are from edge to edge. Woods, hills and buildings block a shot, but not a throw. The party crosses woods, water and ruins at half speed. Nothing walks through an enemy or into a fire. A whole pheromone chain spreads before any of its ants moves. Ants within 5 cm join a chain, over water or a ravine, and a leap clears either. A base on a ruin cannot be bitten, except from the air. The aliens order the nearest ants to attack.",
        },
      ],
    },
  ];
}
