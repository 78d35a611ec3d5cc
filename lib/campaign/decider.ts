import { z } from "zod";
import type { Context, Decider } from "@/lib/battle/decider";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { Decision } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { campaignView } from "./api-view";
import type { Campaign } from "./campaign";
import { addNote, editNote, editReport, removeNote } from "./chronicle/notes";
import { type Command, type CommandOf, COMMANDS } from "./commands";
import { setNextEvening, withDaysPlayed } from "./evenings/real-dates";
import { changeTables, startEpisode } from "./fights/episodes";
import { fightTitle } from "./fights/fights";
import { areAllBattlesFought, nextAttacker, nextNumber } from "./fights/next-battle";
import { wasFoughtOnScreen } from "./fights/open-fights";
import { abandonFight, nextAutomaticStep, playStep, stepActors, stepSummary, takeBackReady } from "./fights/playing";
import { recordBattle } from "./fights/record-battle";
import { areFightsWellShaped } from "./fights/recordings";
import { isStaleAfter, scopeOf } from "./fights/scope";
import { splitArmy } from "./fights/split-army";
import { startBattle } from "./fights/start-battle";
import { correctFight, type CorrectionCommand } from "./history/corrections";
import { beginHistory, evolveHistory, type History } from "./history/history";
import { withOrdersRevealed, withTablesSettled } from "./interval/around-fights";
import { removeEvent, saveEvent } from "./interval/change-cards";
import { honourUnit } from "./interval/honours";
import { giveOrder, leaveToComputer, revealOrders, withdrawOrder } from "./interval/orders";
import { answerEvent, playEvent } from "./interval/story-events";
import { addTown, giveTown, planMarch } from "./map/change-map";
import { adoptMissions, removeMission, saveMission } from "./missions/change-missions";
import { addPlayer, editPlayer, removePlayer } from "./players";
import { chooseArmy } from "./roster/choose-army";
import { addUnitType, editUnitType, removeUnitType } from "./roster/edit-types";
import { decline, enlist, testDefection, testDefections } from "./roster/recruitment";
import { addUnits, armPrisoners, assignCommander, editUnit, removeUnit, renameUnit } from "./roster/roster";
import { campaignEvent, type CampaignEvent, type Opening, storedOpening } from "./schemas";
import { renameHiddenNamesakes, seenBy } from "./secrets";
import { moveStores } from "./stores/shares";
import { correctStock } from "./stores/stores";
import { changeCollection } from "./template/change-collection";
import { changeRules } from "./template/change-rules";
import { addStock, removeStock } from "./template/change-stocks";
import { waitingFor } from "./waiting";

interface Handler<Given> {
  /** Reads after "Undo". */
  summary: string | { of(campaign: Campaign, command: Given): string };
  decide(campaign: Campaign, command: Given, context: Context, history: History): Decision<CampaignEvent>;
  /** Left out, the command is the GM's alone. */
  actors?(campaign: Campaign, command: Given): readonly string[];
}

function owner({ units }: Campaign, { unitId }: { unitId: string }): readonly string[] {
  const unit = units.find(({ id }) => id === unitId);
  // Either player may be told that there is no such unit.
  return unit ? [unit.side] : SIDES;
}

function ownerOfAll(campaign: Campaign, { unitIds }: { unitIds: string[] }): readonly string[] {
  return SIDES.filter((side) => unitIds.every((unitId) => owner(campaign, { unitId }).includes(side)));
}

const theRepublic = (): readonly string[] => ["republic"];

const ownSide = (_: Campaign, { side }: { side: string }): readonly string[] => [side];

function chooser({ drawnEvents }: Campaign, { drawnId }: { drawnId: string }): readonly string[] {
  const drawn = drawnEvents.find(({ id }) => id === drawnId);
  return drawn ? [drawn.event.side] : SIDES;
}

function sideOfPlayer({ players }: Campaign, { playerId }: { playerId: string }): readonly string[] {
  const player = players.find(({ id }) => id === playerId);
  return player ? [player.side] : SIDES;
}

const correcting: Handler<CorrectionCommand>["decide"] = (_, command, context, history) =>
  correctFight(history, command, context);

const HANDLERS: { [Type in Command["type"]]: Handler<CommandOf<Type>> } = {
  renameCampaign: { summary: "the campaign’s new name", decide: (_, { name }) => [{ type: "campaignRenamed", name }] },
  changeRules: { summary: "the change of house rules", decide: changeRules },
  correctStock: { summary: "the correction to the stores", decide: correctStock },
  addUnit: { summary: "the new unit", decide: (campaign, unit, context) => addUnits(campaign, [unit], context) },
  addUnits: { summary: "the new units", decide: (campaign, { units }, context) => addUnits(campaign, units, context) },
  assignCommander: { summary: "the change of commander", decide: assignCommander, actors: ownerOfAll },
  addPlayer: { summary: "the new player", decide: addPlayer, actors: ownSide },
  editPlayer: { summary: "the change to a player", decide: editPlayer },
  removePlayer: { summary: "the removal of a player", decide: removePlayer },
  takeBackReady: { summary: "the taking back of a tick", decide: takeBackReady, actors: sideOfPlayer },
  saveNotes: { summary: "the change to the notes", decide: (_, { notes }) => [{ type: "notesSaved", notes }] },
  editUnit: { summary: "the change to a unit", decide: editUnit },
  renameUnit: { summary: "the renaming", decide: renameUnit, actors: owner },
  armPrisoners: { summary: "the arming of the prisoners", decide: armPrisoners, actors: owner },
  addUnitType: { summary: "the new unit type", decide: addUnitType },
  editUnitType: { summary: "the change to a unit type", decide: editUnitType },
  removeUnit: { summary: "the removal of a unit", decide: removeUnit },
  removeUnitType: { summary: "the removal of a unit type", decide: removeUnitType },
  changeCollection: { summary: "the change to the collection", decide: changeCollection },
  addStock: { summary: "the new stock", decide: addStock },
  removeStock: { summary: "the removal of a stock", decide: removeStock },
  saveMission: { summary: "the change to a mission", decide: saveMission },
  removeMission: { summary: "the removal of a mission", decide: removeMission },
  adoptMissions: { summary: "the adoption of the missions", decide: adoptMissions },
  startBattle: { summary: "the start of the battle", decide: withOrdersRevealed(startBattle) },
  act: { summary: { of: stepSummary }, decide: playStep, actors: stepActors },
  abandonBattle: { summary: "the abandoning of the battle", decide: abandonFight },
  recordBattle: { summary: "the recorded battle", decide: withOrdersRevealed(recordBattle) },
  testDefection: { summary: "the defection draw", decide: testDefection, actors: () => SIDES },
  testDefections: { summary: "the defection draws", decide: testDefections, actors: () => SIDES },
  enlist: { summary: "the enlistment", decide: enlist, actors: theRepublic },
  decline: { summary: "the declined offer", decide: decline, actors: theRepublic },
  amendBattle: { summary: "the correction to a battle", decide: correcting },
  strikeBattle: { summary: "the striking out of a battle", decide: correcting },
  planMarch: { summary: "the choice of town", decide: planMarch, actors: (campaign) => [nextAttacker(campaign)] },
  giveTown: { summary: "the change of a town’s holder", decide: giveTown },
  addTown: { summary: "the new town", decide: addTown },
  nameGeneral: { summary: "the general’s new name", decide: (_, { name }) => [{ type: "generalNamed", name }] },
  addNote: { summary: "the note in the chronicle", decide: addNote, actors: () => SIDES },
  editNote: { summary: "the change to a note", decide: editNote, actors: () => SIDES },
  removeNote: { summary: "the removal of a note", decide: removeNote, actors: () => SIDES },
  editReport: { summary: "the change to a report", decide: editReport },
  setNextEvening: { summary: "the date of the next evening", decide: setNextEvening },
  startEpisode: { summary: "the start of the episode", decide: withOrdersRevealed(startEpisode) },
  actEpisode: { summary: { of: stepSummary }, decide: playStep, actors: stepActors },
  abandonEpisode: { summary: "the abandoning of the episode", decide: abandonFight },
  splitArmy: { summary: "the split of the army", decide: withOrdersRevealed(splitArmy) },
  moveStores: { summary: "the move of stores", decide: moveStores },
  // No summary names an order, since it shows beside Undo.
  giveOrder: { summary: "the secret order", decide: giveOrder, actors: ownSide },
  withdrawOrder: { summary: "the change of orders", decide: withdrawOrder, actors: ownSide },
  leaveToComputer: { summary: "the computer’s choices", decide: leaveToComputer },
  revealOrders: { summary: "the revealing of the orders", decide: revealOrders },
  chooseArmy: { summary: "the choice of Rome’s army", decide: chooseArmy, actors: () => ["rome"] },
  answerEvent: { summary: "the answer", decide: answerEvent, actors: chooser },
  honourUnit: { summary: "the honour", decide: honourUnit, actors: owner },
  playEvent: { summary: "the playing of an event", decide: playEvent },
  saveEvent: { summary: "the change to an event", decide: saveEvent },
  removeEvent: { summary: "the removal of an event", decide: removeEvent },
  changeTables: { summary: "the change to a module’s tables", decide: changeTables },
};

function handlerOf(command: Command): Handler<Command> {
  return HANDLERS[command.type];
}

function isOnScreen({ campaign }: History, command: Command, log: () => readonly CampaignEvent[]): boolean {
  const fightId = command.type === "act" ? command.battleId : command.type === "actEpisode" ? command.episodeId : null;
  if (command.type !== "testDefection")
    return campaign.openFights.some(({ id, state }) => id === fightId && state.screen);
  return wasFoughtOnScreen(log(), campaign.offers.find(({ id }) => id === command.offerId)?.battleId);
}

function progress(campaign: Campaign): string {
  const tables = campaign.openFights.map((fight) => `${fightTitle(fight)}, turn ${fight.state.turn}`);
  if (tables.length > 0) return tables.join("; ");
  if (areAllBattlesFought(campaign)) return `${counted(campaign.results.length, "battle")} fought`;
  return `Battle ${nextNumber(campaign)} of ${campaign.rules.battles} is next`;
}

export const campaignDecider: Decider<History, Command, CampaignEvent, Opening> = {
  id: "campaign",
  sides: SIDES,
  commands: COMMANDS,
  isWellShaped: (opening, events) =>
    z.validate(storedOpening, opening) &&
    events.every((event) => z.validate(campaignEvent, event)) &&
    areFightsWellShaped(events as CampaignEvent[]),
  begin: beginHistory,
  evolve: evolveHistory,
  actors: ({ campaign }, command) => handlerOf(command).actors?.(campaign, command) ?? [],
  decide(history, command, context) {
    const decision = handlerOf(command).decide(history.campaign, command, context, history);
    const settled = withTablesSettled(history, renameHiddenNamesakes(history, decision));
    return withDaysPlayed(history.campaign, settled, context);
  },
  nextAutomaticCommand: ({ campaign }, fightId) => nextAutomaticStep(campaign, fightId),
  fights: { scopeOf, isStaleAfter },
  players: ({ campaign }) => campaign.players,
  waitingFor: ({ campaign }, role, playerId) => waitingFor(campaign, role, playerId),
  isOnScreen,
  view: ({ campaign }, role) => seenBy(campaign, role),
  toApi: ({ campaign }, role) => campaignView(campaign, role),
  summarise({ campaign }, command, [first]) {
    if ("action" in command && first?.type === "readyChanged") return "the ready tick";
    const { summary } = handlerOf(command);
    return typeof summary === "string" ? summary : summary.of(campaign, command);
  },
  headline: ({ campaign }) => ({ name: campaign.name, progress: progress(campaign) }),
};
