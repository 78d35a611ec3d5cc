import { GM, type HasType, type Role, SPECTATOR } from "@/lib/battle/battle";
import { nextAutomaticAction } from "@/lib/battle/bots";
import type { Context } from "@/lib/battle/decider";
import type { ServerModule } from "@/lib/battle/module/server-module";
import { actors, phaseKeyOf, ruleFor } from "@/lib/battle/play";
import { playFromSeat, readyIds, type Table } from "@/lib/battle/players";
import { sidesOf } from "@/lib/battle/ruleset";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import type { Dice } from "@/lib/chance/dice";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { byId } from "@/lib/util/lists";
import { againstRule, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { mapResult, type MaybeSlices } from "@/lib/util/slices";
import { type Campaign, isEpisode, type OpenFight, rosterUnitsIn } from "../campaign";
import type { CommandOf } from "../commands";
import { leads, playersOver, presentPlayers } from "../players";
import type { CampaignEvent, Episode } from "../schemas";
import { episodeInput } from "./episodes";
import { battleInput, closeFight } from "./results";

type StepCommand = CommandOf<"act" | "actEpisode">;
type AbandonCommand = CommandOf<"abandonBattle" | "abandonEpisode">;

export function rulesetOf({ rulesetId }: { rulesetId: string }): ServerRuleset {
  return byId(RULESETS, rulesetId);
}

export function moduleOf({ rulesetId }: Episode): ServerModule {
  return byId(MODULES, rulesetId);
}

/** A campaign seat as a role in one fight. Rome's player takes whichever side the Republic does not. */
export function roleIn(fight: Pick<Episode, "rulesetId" | "side">, role: Role): Role {
  if (role === GM || role === SPECTATOR) return role;
  return sidesOf(rulesetOf(fight)).find((side) => (side === fight.side) === (role === "republic")) as string;
}

/**
 * Unless the GM has said who sits where, a player who leads nothing in one of several fights is taken to be at another.
 * A unit whose player sits elsewhere is for anyone of its side at this table to order.
 */
export function seatingOf(campaign: Campaign, fight: OpenFight): Table {
  const { state: battle, ready, playerIds } = fight;
  if (campaign.players.length === 0) return { battle, players: [] };
  const units = rosterUnitsIn(campaign, fight);
  const players = SIDES.flatMap((side) =>
    playerIds
      ? presentPlayers(campaign, side).filter(({ id }) => playerIds.includes(id))
      : playersOver(campaign, side, units),
  )
    .map((player) => ({
      id: player.id,
      name: player.name,
      side: roleIn(fight, player.side),
      unitIds: units.filter((unit) => leads(player, unit)).map(({ id }) => id),
    }))
    .filter(({ unitIds }) => playerIds || unitIds.length > 0 || campaign.openFights.length === 1);
  return { battle, players, ready };
}

export function takeBackReady(
  campaign: Campaign,
  { fightId, playerId }: CommandOf<"takeBackReady">,
  context: Context,
): Decision<CampaignEvent> {
  const fight = campaign.openFights.find(({ id }) => id === fightId);
  if (!fight) return refuse("No such fight is under way.", "notFound");
  if ((context.playerId ?? playerId) !== playerId) return refuse("That tick is another player’s.", "forbidden");
  const ticked = readyIds(rulesetOf(fight), seatingOf(campaign, fight));
  if (!ticked.includes(playerId)) return refuse("There is no tick to take back in this phase.");
  const playerIds = ticked.filter((id) => id !== playerId);
  return [{ type: "readyChanged", fightId, ready: { phaseKey: phaseKeyOf(rulesetOf(fight), fight.state), playerIds } }];
}

/** The API names a battle and an episode by different fields. */
function findOpenFight(
  { openFights, results, episodes }: Campaign,
  command: StepCommand | AbandonCommand,
): OpenFight | Refusal {
  const [id, episode] = "battleId" in command ? [command.battleId, false] : [command.episodeId, true];
  const fight = openFights.find((open) => open.id === id && isEpisode(open) === episode);
  if (fight) return fight;
  if (!(episode ? episodes : results).some((finished) => finished.id === id))
    return refuse(episode ? "No such episode is being played." : "No such battle is being fought.", "notFound");
  return episode
    ? againstRule("LK-5", "That episode is over. Undo its last step to play on.")
    : refuse("That battle is over. Undo its last step to play on.");
}

function findStep(campaign: Campaign, command: StepCommand): { fight: OpenFight; action: HasType } | Refusal {
  const fight = findOpenFight(campaign, command);
  if (isRefusal(fight)) return fight;
  // The schema of `actEpisode` cannot know which game is being played.
  const action = command.type === "act" ? command.action : parse(rulesetOf(fight).action, command.action);
  return isRefusal(action) ? action : { fight, action };
}

export function stepActors(campaign: Campaign, command: StepCommand): readonly string[] {
  const step = findStep(campaign, command);
  // Either player may be told what is wrong with the command.
  if (isRefusal(step)) return SIDES;
  const allowed = actors(rulesetOf(step.fight), step.fight.state, step.action);
  return SIDES.filter((side) => allowed.includes(roleIn(step.fight, side)));
}

export function stepSummary(campaign: Campaign, command: StepCommand): string {
  const fight = findOpenFight(campaign, command);
  return isRefusal(fight) ? "the last step" : ruleFor(rulesetOf(fight), command.action).summary;
}

/** One action. The one that ends the fight also closes it. */
export function playStep(
  campaign: Campaign,
  command: StepCommand,
  { chance, playerId }: Context,
): Decision<CampaignEvent> {
  const step = findStep(campaign, command);
  if (isRefusal(step)) return step;
  const { fight, action } = step;
  const played = playFromSeat(rulesetOf(fight), seatingOf(campaign, fight), playerId, action, chance);
  if (isRefusal(played)) return played;
  const { events, ready } = played;
  const ticks: CampaignEvent[] = ready ? [{ type: "readyChanged", fightId: fight.id, ready }] : [];
  if (ready && events.length === 0) return ticks;
  const by = campaign.players.find(({ id }) => id === playerId)?.name;
  const stepped: CampaignEvent = { type: "fightStepped", fightId: fight.id, events, ...(by && { by }) };
  if (!played.battle.outcome) return [stepped, ...ticks];
  const ended = { ...fight, state: played.battle } as OpenFight;
  const entry = closeFight(
    campaign,
    isEpisode(ended) ? episodeInput(campaign, moduleOf(ended), ended) : battleInput(campaign, ended),
  );
  return isRefusal(entry) ? entry : [stepped, ...entry];
}

/** TC-13: no result, and no change to the campaign. */
export function abandonFight(campaign: Campaign, command: AbandonCommand): Decision<CampaignEvent> {
  const fight = findOpenFight(campaign, command);
  if (isRefusal(fight)) return fight;
  const abandoned: CampaignEvent = { type: "fightAbandoned", fightId: fight.id };
  return isEpisode(fight) ? [abandoned] : [abandoned, { type: "unitsDismissed", unitIds: fight.raisedIds }];
}

/** The fields of a step command to this fight, without its action. */
export function stepEnvelope(
  fight: OpenFight,
): { type: "act"; battleId: string } | { type: "actEpisode"; episodeId: string } {
  return isEpisode(fight) ? { type: "actEpisode", episodeId: fight.id } : { type: "act", battleId: fight.id };
}

/** In that fight, or with no id in any. */
export function nextAutomaticStep(
  { openFights }: Campaign,
  fightId?: string,
): ((dice: Dice) => MaybeSlices<StepCommand>) | null {
  for (const fight of openFights) {
    const next = (fightId ?? fight.id) === fight.id && nextAutomaticAction(rulesetOf(fight), fight.state);
    if (next)
      return (dice) =>
        mapResult(next(dice), (action): StepCommand => ({ ...stepEnvelope(fight), action: { ...action } }));
  }
  return null;
}
