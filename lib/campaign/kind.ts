import { nextAutomaticAction } from "@/lib/battle/computer";
import type { Context, Decider } from "@/lib/battle/decider";
import type { Dice } from "@/lib/chance/dice";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import type { Decision } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { battleTitle, type Campaign, type Opening } from "./campaign";
import { addNote, editNote, removeNote } from "./chronicle/notes";
import { type Command, type CommandOf, COMMANDS } from "./commands";
import { episodeTitle } from "./episodes/episode";
import { changeTables, startEpisode } from "./episodes/opening";
import { abandonEpisode, actEpisode, episodeActors, moduleFor } from "./episodes/playing";
import type { CampaignEvent } from "./events";
import { renamingHiddenNamesakes } from "./hidden-namesakes";
import { correct, type CorrectionCommand } from "./history/corrections";
import { beginHistory, evolve } from "./history/fold";
import type { History } from "./history/history";
import { addTown, giveTown, planMarch } from "./map/orders";
import { isFoughtOut, nextAttacker, nextNumber } from "./next-battle";
import { recordBattle } from "./recorded-battle";
import { decline, enlist, testDefection, wasFoughtOnScreen } from "./recruitment";
import { abandonBattle, act, startBattle } from "./resolved-battle";
import { addUnits, addUnitType, armPrisoners, assignCommander, editUnit, editUnitType, renameUnit } from "./roster";
import { seenBy } from "./secrets";
import { changeRules, correctStock } from "./stores";

interface Handler<Given> {
  summary: string;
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

function whoseTurn({ battle }: Campaign, { action }: CommandOf<"act">): readonly string[] {
  return battle ? timeConquistadors.actors(battle.state, action) : SIDES;
}

const theRepublic = (): readonly string[] => ["republic"];

const correcting: Handler<CorrectionCommand>["decide"] = (_, command, context, history) =>
  correct(history, command, context);

const HANDLERS: { [Type in Command["type"]]: Handler<CommandOf<Type>> } = {
  renameCampaign: { summary: "the campaign’s new name", decide: (_, { name }) => [{ type: "campaignRenamed", name }] },
  changeRules: { summary: "the change of house rules", decide: changeRules },
  correctStock: { summary: "the correction to the stores", decide: correctStock },
  addUnit: { summary: "the new unit", decide: (campaign, unit, context) => addUnits(campaign, [unit], context) },
  addUnits: { summary: "the new units", decide: (campaign, { units }, context) => addUnits(campaign, units, context) },
  assignCommander: { summary: "the change of commander", decide: assignCommander, actors: ownerOfAll },
  saveNotes: { summary: "the change to the notes", decide: (_, { notes }) => [{ type: "notesSaved", notes }] },
  editUnit: { summary: "the change to a unit", decide: editUnit },
  renameUnit: { summary: "the renaming", decide: renameUnit, actors: owner },
  armPrisoners: { summary: "the arming of the prisoners", decide: armPrisoners, actors: owner },
  addUnitType: { summary: "the new unit type", decide: addUnitType },
  editUnitType: { summary: "the change to a unit type", decide: editUnitType },
  startBattle: { summary: "the start of the battle", decide: startBattle },
  act: { summary: "the last step of the battle", decide: act, actors: whoseTurn },
  abandonBattle: { summary: "the abandoning of the battle", decide: abandonBattle },
  recordBattle: { summary: "the recorded battle", decide: recordBattle },
  testDefection: { summary: "the defection draw", decide: testDefection, actors: () => SIDES },
  enlist: { summary: "the enlistment", decide: enlist, actors: theRepublic },
  decline: { summary: "the declined offer", decide: decline, actors: theRepublic },
  amendBattle: { summary: "the correction to a battle", decide: correcting },
  strikeBattle: { summary: "the striking out of a battle", decide: correcting },
  planMarch: { summary: "the choice of town", decide: planMarch, actors: (campaign) => [nextAttacker(campaign)] },
  giveTown: { summary: "the change of a town’s holder", decide: giveTown },
  addTown: { summary: "the new town", decide: addTown },
  nameGeneral: { summary: "the general’s new name", decide: (_, { name }) => [{ type: "generalNamed", name }] },
  addNote: { summary: "the note in the chronicle", decide: addNote },
  editNote: { summary: "the change to a note", decide: editNote },
  removeNote: { summary: "the removal of a note", decide: removeNote },
  startEpisode: { summary: "the start of the episode", decide: startEpisode },
  actEpisode: { summary: "the last step of the episode", decide: actEpisode, actors: episodeActors },
  abandonEpisode: { summary: "the abandoning of the episode", decide: abandonEpisode },
  changeTables: { summary: "the change to a module’s tables", decide: changeTables },
};

function handlerOf(command: Command): Handler<Command> {
  return HANDLERS[command.type];
}

function summarise({ campaign: { episode } }: History, command: Command): string {
  if (command.type === "act") return timeConquistadors.summarise(command.action);
  if (command.type === "actEpisode" && episode) return moduleFor(episode).summarise(command.action);
  return handlerOf(command).summary;
}

function nextByItself({ campaign: { battle, episode } }: History): ((dice: Dice) => Command) | null {
  const inBattle = battle && nextAutomaticAction(timeConquistadors, battle.state);
  if (inBattle) return (dice) => ({ type: "act", battleId: battle.id, action: inBattle(dice) });
  const inEpisode = episode && nextAutomaticAction(moduleFor(episode), episode.state);
  return inEpisode && ((dice) => ({ type: "actEpisode", episodeId: episode.id, action: { ...inEpisode(dice) } }));
}

function isOnScreen({ campaign }: History, command: Command, log: () => readonly CampaignEvent[]): boolean {
  if (command.type !== "testDefection") return Boolean((campaign.battle ?? campaign.episode)?.state.screen);
  return wasFoughtOnScreen(log(), campaign.offers.find(({ id }) => id === command.offerId)?.battleId);
}

function progress(campaign: Campaign): string {
  if (campaign.battle) return `${battleTitle(campaign.battle)}, turn ${campaign.battle.state.turn}`;
  if (campaign.episode) return `${episodeTitle(campaign.episode)}, turn ${campaign.episode.state.turn}`;
  if (isFoughtOut(campaign)) return `${counted(campaign.results.length, "battle")} fought`;
  return `Battle ${nextNumber(campaign)} of ${campaign.rules.battles} is next`;
}

export const campaignDecider: Decider<History, Command, CampaignEvent, Opening> = {
  id: "campaign",
  sides: SIDES,
  commands: COMMANDS,
  begin: beginHistory,
  evolve,
  actors: ({ campaign }, command) => handlerOf(command).actors?.(campaign, command) ?? [],
  decide: (history, command, context) =>
    renamingHiddenNamesakes(history, handlerOf(command).decide(history.campaign, command, context, history)),
  nextAutomaticCommand: nextByItself,
  isOnScreen,
  view: ({ campaign }, role) => seenBy(campaign, role),
  summarise,
  headline: ({ campaign }) => ({ name: campaign.name, progress: progress(campaign) }),
};
