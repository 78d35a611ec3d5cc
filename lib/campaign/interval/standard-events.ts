import type { Effects } from "../effects/schemas";
import { TARGET } from "./constants";
import type { StoryEvent } from "./schemas";

const IT = { unitId: TARGET };
const republicWhite = (white: number): Effects => ({ counters: { republic: { white } } });
const republicBlack = (black: number): Effects => ({ counters: { republic: { black } } });
const romeWhite = (white: number): Effects => ({ counters: { rome: { white } } });
const romeBlack = (black: number): Effects => ({ counters: { rome: { black } } });

/** BB-5. Each story is invented. `history` says what is true in it, and docs/reference/campaign-rules.md has sources. */
// prettier-ignore
export const STANDARD_EVENTS: readonly StoryEvent[] = [
  { id: "prisoners", title: "A question from the hold", side: "republic", when: "early", about: "prisoners",
    text: "The sergeant of the {target} asks for a word. The general who hired them will not be born for nineteen centuries, he says, and their villages are three days’ sail away. He would like to know what they are now: prisoners, or just other men who are lost.",
    history: "Franco’s army recruited tens of thousands of Moroccans.",
    answers: [
      { label: "Give them a seat on the committee", effects: { trait: { ...IT, trait: "steady" }, hitsRecovered: 1, ...republicBlack(1) } },
      { label: "Send them to Mauretania as envoys", effects: { budget: -5, absent: IT, stocksLost: { fuel: 1 } } },
    ] },
  { id: "crew", title: "The captain wants his men back", side: "republic", when: "any", about: "crew",
    text: "The ship is dragging her anchor and growing weed. The captain says that with the {target} aboard for a fortnight he could show her off every Roman harbour on the coast. The engineer says that he could do more with her pipes and plates.",
    answers: [
      { label: "Let her sail", effects: { budget: -5, absent: IT } },
      { label: "Break her up for parts", effects: { hitsRecovered: 2, ...republicBlack(1) } },
    ] },
  { id: "quarrel", title: "The war or the revolution", side: "republic", when: "won",
    text: "There is a slave barracks on the estate where you have camped. The anarchists have already taken the door off. The commissar says that you need the landowners’ grain more than their slaves, and both are quoting people who will not be born for some time.",
    history: "Anarchists and Communists fought each other in Barcelona in May 1937.",
    answers: [
      { label: "Free them, and arm them", effects: { recruit: TARGET, ...republicWhite(4), budget: 1 } },
      { label: "Win the war first", effects: { budget: -4, ...republicBlack(1) } },
    ] },
  { id: "veterans", title: "Sertorius’s old soldiers", side: "republic", when: "any",
    text: "Forty grey men come down from the hills in Roman armour that has not been polished for nine years. They have followed one stranger against the Senate, and it ended at a dinner table. They want to see a rifle fired before they follow another.",
    history: "Sertorius held much of Hispania against the Senate until his officers murdered him, in 73 or 72 BC.",
    answers: [
      { label: "Give them their demonstration", effects: { recruit: "celtiberians", ...republicWhite(3), stocksLost: { smallArms: 4 } } },
      { label: "Send them home to stir up their towns", effects: { budget: -4, ...romeWhite(2) } },
    ] },
  { id: "envoys", title: "A friend of Catiline", side: "republic", when: "late",
    text: "A well-dressed young man with enormous debts has crossed from Italy. His patron means to cancel everyone’s, and would be obliged if a loud noise in Hispania kept the legions busy. He is the least convincing revolutionary that the commissar has ever met.",
    history: "Catiline plotted to seize Rome in the autumn of 63 BC, and promised to cancel debts.",
    answers: [
      { label: "Make the noise", effects: { budget: -6, stocksLost: { artilleryShells: 8 } } },
      { label: "Hand him over, and buy a truce", effects: { hitsRecovered: 2, ...romeWhite(2) } },
    ] },
  { id: "fawn", title: "A white fawn", side: "republic", when: "any", about: "infantry",
    text: "{target} has adopted a white fawn, and the villagers have started to kneel when it goes by. The last general who owned one took its advice on everything. The commissar would like it known that the Republic has no official religion.",
    history: "Sertorius kept a white fawn, and let the Iberians believe that it was Diana’s gift and told him secrets.",
    answers: [
      { label: "Consult the fawn in public", effects: { recruit: TARGET, budget: -3, ...republicBlack(1) } },
      { label: "Keep it as a mascot", effects: { trait: { ...IT, trait: "steady" }, ...republicWhite(3), budget: 1 } },
    ] },
  { id: "bearings", title: "A bearing has gone", side: "republic", when: "any", about: "vehicle",
    text: "{target} is making a noise like a tray of cutlery. A bronze-founder thinks that he can copy the part, given two weeks and something to copy it from. The driver thinks that the noise is an improvement.",
    history: "The Soviet Union sent the Republic about 280 T-26 tanks.",
    answers: [
      { label: "Leave it with the founder", effects: { hitsMended: { ...IT, hits: 4 }, ...republicWhite(4), hitsRecovered: 1, stocksLost: { fuel: 2 } } },
      { label: "Drive on, and let Rome hear it", effects: { trait: { ...IT, trait: "terrifying" }, ...romeBlack(2), stocksLost: { fuel: 2 } } },
    ] },
  { id: "doctor", title: "The doctor’s last box", side: "republic", when: "lost",
    text: "The wounded lie in rows under the olive trees. There is one box of ampoules left, and the headman’s daughter has a fever that the doctor could cure by Thursday. He has put the box on your table and gone outside to smoke.",
    answers: [
      { label: "Our own wounded first", effects: { hitsRecovered: 3, budget: 1 } },
      { label: "Treat the girl", effects: { recruit: TARGET, budget: -4, ...republicBlack(1) } },
    ] },
  { id: "school", title: "The schoolmaster", side: "republic", when: "won", about: "infantry",
    text: "A corporal of {target} taught infants in Teruel, and cannot pass a wall without chalking the alphabet on it. Sixty children now follow the column. Their fathers would like to know whether he is staying.",
    history: "The Republic sent teachers to the front, and Sertorius opened a school for chieftains’ sons at Osca.",
    answers: [
      { label: "Let them stay and open a school", effects: { budget: -6, absent: IT } },
      { label: "Teach the fathers drill instead", effects: { recruit: TARGET, ...republicWhite(3), stocksLost: { smallArms: 3 } } },
    ] },
  { id: "shepherd", title: "A shepherd knows a path", side: "republic", when: "any", about: "gun",
    text: "A shepherd offers to show you a way over the ridge that even {target} could take. His price is a cigarette lighter, and enough petrol to keep it going for life. His cousin, for the same, will guide the Romans somewhere else entirely.",
    answers: [
      { label: "Take the path", effects: { trait: { ...IT, trait: "overhead" }, ...republicWhite(3), stocksLost: { fuel: 1 } } },
      { label: "Hire the cousin", effects: { ...romeBlack(2), stocksLost: { fuel: 2 } } },
    ] },

  { id: "mine", title: "Something in the silver mine", side: "republic", when: "any",
    text: "The miners have come up and will not go down again. The lowest gallery broke into a tunnel that nobody dug, and the air in it shimmers as the sea did on the day that you arrived. They say that what lives there has too many legs.",
    history: "Polybius says that forty thousand men worked the silver mines behind Carthago Nova.",
    answers: [
      { label: "Go down and look", effects: { budget: -3, stocksLost: { fuel: 1 } }, ripple: "tusk" },
      { label: "Shell the entrance shut", effects: { budget: -4, stocksLost: { artilleryShells: 5 } } },
    ] },
  { id: "ant-hill", title: "The ground is crawling", side: "republic", when: "any",
    text: "Since midnight a patch of ground by the ammunition dump has been humming. Two nations of insects are drawn up on it in ranks, with what look very like officers. A sentry who leaned close says that for a moment he was down there with them.",
    answers: [
      { label: "Lean closer", effects: { ...republicWhite(4), stocksLost: { smallArms: 2 } }, ripple: "ants" },
      { label: "Move the dump, and leave Rome the site", effects: { ...romeBlack(1), stocksLost: { fuel: 1 } } },
    ] },
  { id: "lights", title: "Lights over the sierra", side: "republic", when: "late",
    text: "The wireless has been dead since July. Tonight it is full of voices, in no language that anyone aboard has heard, and something is coming down behind the hills without any engine noise at all. The Roman pickets have seen it too.",
    answers: [
      { label: "Send a patrol", effects: { ...romeBlack(1), stocksLost: { smallArms: 3 } }, ripple: "antares" },
      { label: "Tell Rome that they are friends of yours", effects: { ...romeBlack(3), budget: 1 } },
    ] },
  { id: "wrong-army", title: "The wrong army", side: "republic", when: "early",
    text: "Scouts report a host on the coast road, marching north out of a bank of mist. It is not Roman. Its officers ask the way to Saguntum, and are put out to hear that it fell a hundred and fifty-six years ago, to them.",
    history: "Hannibal took Saguntum in 219 BC, after a siege of eight months.",
    answers: [
      { label: "Stand in its way", effects: { budget: -3, stocksLost: { smallArms: 4 } }, ripple: "warmaster" },
      { label: "Point it at the Romans", effects: { ...romeBlack(3), budget: 1 } },
    ] },

  { id: "rifle", title: "A captured rifle", side: "rome", when: "any",
    text: "A decurion has brought in one of the thunder-sticks, with five of its little bronze eggs. The armourer wants to take it to pieces. The senior centurion wants to carry it round the camp on a pole, so that the men can see that it is only wood and iron.",
    answers: [
      { label: "Give it to the armourer", effects: { studied: { weapon: "rifle", blacks: 1 }, ...romeBlack(1) } },
      { label: "Parade it", effects: { ...romeWhite(10), budget: -1 } },
    ] },
  { id: "chickens", title: "The chickens will not eat", side: "rome", when: "any",
    text: "The sacred chickens have been offered the best barley in the province, and have looked at it. The whole army knows by breakfast. Their keeper mentions, with a cough, that they are always hungrier after a day or two without.",
    history: "Roman commanders took omens from how the sacred chickens fed.",
    answers: [
      { label: "Starve them, and ask again", effects: { ...romeWhite(10), budget: -1 } },
      { label: "Wait for the gods, and for more men", effects: { budget: 4, ...romeBlack(1) } },
    ] },
  { id: "cicero", title: "A letter from the consul", side: "rome", when: "late",
    text: "Cicero writes, at length, that the state has never been in such danger nor so well defended. He needs every soldier in Italy. He can spare you some money, or else a speech to read to the troops, and he clearly hopes that you will take the speech.",
    history: "Cicero was consul in 63 BC, and denounced Catiline in the Senate that November.",
    answers: [
      { label: "Take the money", effects: { budget: 5, ...republicWhite(2) } },
      { label: "Read them the speech", effects: { ...romeWhite(10), budget: -1 } },
    ] },
  { id: "pompey", title: "Pompey’s clients", side: "rome", when: "won",
    text: "Half the chiefs in the province owe their place to Pompey, and Pompey is in Judaea. After your defeat they have sent to ask, politely, who speaks for him. You could say that you do, and explain it to him afterwards.",
    history: "Pompey made many clients in Hispania in the 70s BC. In 63 BC he took Jerusalem.",
    answers: [
      { label: "Call them out in his name", effects: { budget: 5, ...romeBlack(1) } },
      { label: "Ask only that they burn the enemy’s forage", effects: { stocksLost: { fuel: 3, smallArms: 8 }, ...republicWhite(2) } },
    ] },
  { id: "deserter", title: "A man who says he is a sergeant", side: "rome", when: "lost",
    text: "One of the strangers has walked into camp with his hands up. He learned his Latin as an altar boy, and it is dreadful. He knows where the black water is kept, and which of his comrades have stopped believing that they will get home.",
    answers: [
      { label: "Send him back with a torch", effects: { stocksLost: { fuel: 6 }, ...republicWhite(2) } },
      { label: "Have him shout across the lines", effects: { ...republicBlack(3), budget: -1 } },
    ] },
  { id: "pirates", title: "Retired pirates", side: "rome", when: "any",
    text: "A Cilician captain, who has been an honest farmer for four years and hates it, has seen the iron ship at anchor. He believes that he could get aboard on a dark night. Failing that, he has eleven boats and could bring you recruits from the islands.",
    history: "Pompey cleared the sea of pirates in 67 BC, and settled many of them on the land.",
    answers: [
      { label: "Let him try the ship", effects: { stocksLost: { tankShells: 8, artilleryShells: 10 }, budget: -1 } },
      { label: "Hire the boats", effects: { budget: 4, ...republicWhite(2) } },
    ] },
];
