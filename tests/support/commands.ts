import { openEpisode } from "@/lib/campaign/campaign";
import { type club, GUN, PRISONERS, TANK } from "./club";
import { storyEvent } from "./interval";
import { mission } from "./missions";
import { seatPlayer } from "./players";

type Club = ReturnType<typeof club>;

const profile = {
  name: "Mules",
  era: "ancient",
  arm: "foot",
  weapon: null,
  move: 6,
  range: 0,
  fire: 0,
  melee: 0,
  morale: 1,
  strength: 1,
};
const won = (c: Club) => c.record("republic", { town: "Ildum", units: c.fates("routed", "Auxilia I") });
const edeta = { name: "Edeta", latitude: 39.63, longitude: -0.6, people: "Edetani", recruit: "cavalry" };
const noted = (c: Club) => c.send({ type: "addNote", text: "Rain" }) && { noteId: c.state().chronicleNotes[0].id };
const acting =
  (action: (c: Club) => object, phases = 0) =>
  (c: Club) => {
    c.start();
    for (let phase = 0; phase < phases; phase++) c.act({ type: "endPhase" });
    return c.step(action(c));
  };

const inEpisode = (action?: object) => (c: Club) => {
  c.send({ type: "startEpisode", module: "warmaster" });
  return { episodeId: openEpisode(c.state())?.id, ...(action && { action }) };
};

function ticked(c: Club) {
  const [marc] = ["Marc", "Pere"].map((name) => seatPlayer(c, name, "rome"));
  c.start({ attacker: "rome" });
  marc.act({ type: "endPhase" });
  return { fightId: c.battle().id, playerId: marc.id };
}

const LEVY = { side: "rome", order: "levy" };
const answering = (eventId: string) => (c: Club) =>
  c.send({ type: "playEvent", eventId }) && { drawnId: c.state().drawnEvents[0].id, answer: 0 };

/** A command that would be accepted, and the players who may give it besides the GM. */
export const COMMAND_TABLE: [type: string, players: string[], fields: (c: Club) => object][] = [
  ["undo", [], (c) => c.record("rome") && {}],
  ["undo", ["rome"], (c) => c.send({ type: "renameUnit", unitId: c.idOf("Cohors I"), name: "I" }, "rome") && {}],
  ["redo", [], (c) => c.record("rome") && c.send({ type: "undo" }) && {}],
  ["addPlayer", ["rome"], () => ({ side: "rome", name: "Marc" })],
  ["editPlayer", [], (c) => ({ playerId: seatPlayer(c, "Marc", "rome").id, away: true })],
  ["removePlayer", [], (c) => ({ playerId: seatPlayer(c, "Marc", "rome").id })],
  ["takeBackReady", ["rome"], ticked],
  ["testDefections", ["republic", "rome"], (c) => won(c) && { battleId: c.state().results[0].id }],
  ["renameCampaign", [], () => ({ name: "Friday club" })],
  ["changeRules", [], () => ({ rules: { cover: 2 } })],
  ["correctStock", [], () => ({ stock: "fuel", change: 1, reason: "Found" })],
  ["addUnit", [], () => ({ side: "republic", unitType: "tank" })],
  ["addUnits", [], () => ({ units: [{ side: "republic", unitType: "tank" }] })],
  ["saveNotes", [], () => ({ notes: "The garrison is weak." })],
  ["assignCommander", ["republic"], (c) => ({ unitIds: [c.idOf(TANK)], commander: "Ana" })],
  ["assignCommander", [], (c) => ({ unitIds: [c.idOf(TANK), c.idOf("Cohors I")], commander: "Ana" })],
  ["editUnit", [], (c) => ({ unitId: c.idOf(TANK), hits: 1 })],
  ["renameUnit", ["republic"], (c) => ({ unitId: c.idOf(TANK), name: "Durruti" })],
  ["renameUnit", ["rome"], (c) => ({ unitId: c.idOf("Cohors I"), name: "Prima" })],
  ["armPrisoners", ["republic"], (c) => ({ unitId: c.idOf(PRISONERS) })],
  ["addUnitType", [], () => ({ profile })],
  ["editUnitType", [], () => ({ unitType: "cohort", retired: true })],
  ["startBattle", [], (c) => ({ attacker: "rome", unitIds: [c.idOf(TANK)], raise: ["cohort"] })],
  ["changeCollection", [], () => ({ counts: { elephant: 1 } })],
  ["removeUnit", [], (c) => ({ unitId: c.idOf(TANK) })],
  ["removeUnitType", [], () => ({ unitType: "elephant" })],
  ["addStock", [], () => ({ name: "Food", amount: 40, perMarch: 1 })],
  ["removeStock", [], (c) => c.send({ type: "addStock", name: "Food", amount: 40 }) && { stock: "food" }],
  ["saveMission", [], () => ({ mission: mission("well") })],
  ["removeMission", [], () => ({ missionId: "pitched" })],
  ["adoptMissions", [], (c) => c.send({ type: "removeMission", missionId: "pitched" }) && {}],
  ["recordBattle", [], () => ({ winner: "rome" })],
  ["abandonBattle", [], (c) => c.start() && { battleId: c.battle().id }],
  ["testDefection", ["republic", "rome"], (c) => won(c) && { offerId: c.offer("Auxilia I")?.id }],
  ["enlist", ["republic"], (c) => won(c) && { offerId: c.offer()?.id }],
  ["decline", ["republic"], (c) => won(c) && { offerId: c.offer()?.id }],
  ["act", ["republic"], acting(() => ({ type: "endPhase" }))],
  ["act", ["rome"], acting(() => ({ type: "endPhase" }), 2)],
  ["act", ["republic"], acting((c) => ({ type: "move", unitIds: [c.idOf(TANK)] }))],
  ["act", ["republic"], acting((c) => c.shot(GUN, 4, "Cohors I"), 1)],
  ["act", ["rome"], acting(() => ({ type: "concede", side: "rome" }))],
  ["act", [], acting(() => ({ type: "declare", winner: "rome" }))],
  ["act", [], acting((c) => ({ type: "setUnit", unitId: c.idOf(TANK), hits: 1 }))],
  ["act", [], acting(() => ({ type: "setBag", side: "republic", bag: { white: 9, black: 0 } }))],
  ["act", [], acting(() => ({ type: "setPhase", turn: 2, phase: "melee" }))],
  ["amendBattle", [], (c) => won(c) && { battleId: c.state().results[0].id, winner: "rome" }],
  ["strikeBattle", [], (c) => won(c) && { battleId: c.state().results[0].id }],
  ["planMarch", ["republic"], (c) => won(c) && { town: "Dertosa" }],
  ["planMarch", ["rome"], (c) => won(c) && c.record("rome") && { town: "Ildum" }],
  ["giveTown", [], () => ({ town: "Ildum", side: "republic" })],
  ["addTown", [], () => ({ ...edeta, terrain: "hills", roadsTo: ["Saguntum"] })],
  ["nameGeneral", [], () => ({ name: "Corvinus" })],
  ["setNextEvening", [], () => ({ evening: null })],
  ["editReport", [], (c) => won(c) && { battleId: c.state().results[0].id, text: "We won." }],
  ["addNote", ["republic", "rome"], () => ({ text: "A fine evening" })],
  ["editNote", [], (c) => ({ ...noted(c), private: true })],
  ["removeNote", [], noted],
  ["changeTables", [], () => ({ module: "ants", tables: { "turns.battle": 3 } })],
  ["giveOrder", ["republic"], (c) => won(c) && { side: "republic", order: "rest" }],
  ["giveOrder", ["rome"], (c) => won(c) && { side: "rome", order: "levy" }],
  ["withdrawOrder", ["rome"], (c) => won(c) && c.send({ type: "giveOrder", ...LEVY }) && LEVY],
  ["leaveToComputer", [], (c) => won(c) && { side: "rome" }],
  ["revealOrders", [], (c) => won(c) && {}],
  [
    "chooseArmy",
    ["rome"],
    (c) => c.send({ type: "changeRules", rules: { romanArmy: "budget" } }) && { counts: { cohort: 1 } },
  ],
  ["honourUnit", ["rome"], (c) => won(c) && { unitId: c.idOf("Auxilia I"), trait: "steady" }],
  ["playEvent", [], () => ({ eventId: "rifle" })],
  ["answerEvent", ["rome"], answering("rifle")],
  ["answerEvent", ["republic"], answering("mine")],
  ["saveEvent", [], () => ({ event: storyEvent("well") })],
  ["removeEvent", [], () => ({ eventId: "rifle" })],
  ["splitArmy", [], () => ({ tables: Array(2).fill({ module: "ants", unitIds: [], allotment: {} }) })],
  ["moveStores", [], (c) => c.start() && { from: c.battle().id, stocks: { fuel: 1 } }],
  ["startEpisode", [], () => ({ module: "ants" })],
  ["abandonEpisode", [], inEpisode()],
  ["actEpisode", ["rome"], inEpisode({ type: "nextPhase" })],
  ["actEpisode", ["republic"], inEpisode({ type: "concede", side: "blue" })],
  ["actEpisode", [], inEpisode({ type: "declare", winner: "blue" })],
];
