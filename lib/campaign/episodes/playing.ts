import { type Context, GM, type Role, SPECTATOR } from "@/lib/battle/decider";
import { type Report, retell } from "@/lib/battle/ruleset";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { Typed } from "@/lib/rulesets/module/game";
import type { Module } from "@/lib/rulesets/module/ruleset";
import { MODULES } from "@/lib/rulesets/registry";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import { against, type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { type Campaign, stocksToday } from "../campaign";
import type { CommandOf } from "../commands";
import type { CampaignEvent } from "../events";
import { book } from "../history/booking";
import { episodeAccount } from "./account";
import { asItStands, type Episode, type OpenEpisode } from "./episode";

export function moduleFor({ moduleId }: Episode): Module {
  return byId(MODULES, moduleId);
}

/** Rome's player takes whichever side the Republic does not. */
export function roleIn(episode: Episode, role: Role): Role {
  if (role === GM || role === SPECTATOR) return role;
  return moduleFor(episode).sides.find((side) => (side === episode.side) === (role === "republic")) as string;
}

function underWay({ episode, episodes }: Campaign, episodeId: string): OpenEpisode | Refusal {
  if (episode?.id === episodeId) return episode;
  if (episodes.some(({ id }) => id === episodeId))
    return against("LK-5", "That episode is over. Undo its last step to play on.");
  return refuse("No such episode is being played.", "notFound");
}

export function episodeActors({ episode }: Campaign, command: CommandOf<"actEpisode">): readonly string[] {
  const action = episode && parse(moduleFor(episode).action, command.action);
  // Either player may be told what is wrong with the command.
  if (!action || isRefusal(action)) return SIDES;
  const actors = moduleFor(episode).actors(episode.state, action);
  return SIDES.filter((side) => actors.includes(roleIn(episode, side)));
}

export function actEpisode(
  campaign: Campaign,
  command: CommandOf<"actEpisode">,
  context: Context,
): Decision<CampaignEvent> {
  const episode = underWay(campaign, command.episodeId);
  if (isRefusal(episode)) return episode;
  const { decide, evolve, action: schema } = moduleFor(episode);
  const action = parse(schema, command.action);
  if (isRefusal(action)) return action;
  const before = asItStands(campaign, episode, stocksToday(campaign));
  const events = decide(before, action, context.chance);
  if (isRefusal(events)) return events;
  const step: CampaignEvent = { type: "episodeStepped", episodeId: episode.id, events };
  const state = events.reduce(evolve, before);
  const { game } = moduleFor(episode);
  const closing = state.outcome ? book(campaign, episodeAccount(campaign, game, { ...episode, state })) : [];
  return isRefusal(closing) ? closing : [step, ...closing];
}

/** No result, and no change to the books. */
export function abandonEpisode(
  campaign: Campaign,
  { episodeId }: CommandOf<"abandonEpisode">,
): Decision<CampaignEvent> {
  const episode = underWay(campaign, episodeId);
  return isRefusal(episode) ? episode : [{ type: "episodeAbandoned", episodeId }];
}

export function episodeLog(
  episode: Episode,
  events: readonly CampaignEvent[],
): { setup: ModuleBattle; steps: Typed[][] } {
  const setups = events.flatMap((event) =>
    event.type === "episodeBegan" && event.episode.id === episode.id ? [event.setup] : [],
  );
  const steps = events.flatMap((event) =>
    event.type === "episodeStepped" && event.episodeId === episode.id ? [event.events] : [],
  );
  return { setup: setups[0] as ModuleBattle, steps };
}

export function episodeStory(
  episode: Episode,
  events: readonly CampaignEvent[],
): { battle: ModuleBattle; log: Report[] } {
  const { setup, steps } = episodeLog(episode, events);
  return retell(moduleFor(episode), setup, steps);
}
