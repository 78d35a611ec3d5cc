import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import type { Command } from "@/lib/campaign/commands";
import { suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import type { HouseRuleChanges } from "@/lib/campaign/schemas";
import { seededChance } from "@/lib/chance/seeded";
import { createCampaign, playScript } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import type { Host } from "@/lib/server/host";
import { isRefusal } from "@/lib/util/refusal";
import { scriptedAction } from "../scripted-play";

export interface PlayedCampaign {
  id: string;
  token: string;
  commands: number;
  state: Campaign;
}

const PLENTY = { fuel: 100_000, smallArms: 100_000, tankShells: 100_000, artilleryShells: 100_000 };

export function nextStep(campaign: Campaign): Command | null {
  const battle = openBattle(campaign);
  return battle && { type: "act", battleId: battle.id, action: scriptedAction(battle.state) };
}

/** The next command of a campaign that is played to this many battles. */
export function nextCommand(campaign: Campaign, battles: number, atTheTable: boolean): Command | null {
  const step = nextStep(campaign);
  const fought = campaign.results.length === battles;
  if (step) return fought && step.type === "act" && step.action.type === "shoot" ? null : step;
  // The Republic's dead come back, so that a long campaign has as much to fight with as a short one.
  const dead = campaign.units.find((unit) => unit.side === "republic" && unit.status === "eliminated");
  if (dead) return { type: "editUnit", unitId: dead.id, status: "ready", hits: 0 };
  return fought && !atTheTable ? null : { type: "startBattle", ...suggestedOrders(campaign) };
}

/** Whole battles played shot by shot; with `atTheTable`, one more is left at its first shot. */
export function playedCampaign(
  host: Host,
  battles: number,
  atTheTable: boolean,
  rules: HouseRuleChanges = {},
): PlayedCampaign {
  const created = createCampaign(host, { name: "Bench", rules: { ...rules, stocks: PLENTY } });
  if (isRefusal(created)) throw new Error(created.detail);
  const script = (campaign: Campaign): Command | null => nextCommand(campaign, battles, atTheTable);
  const timeline = host.events.transaction(() => playScript(host, created.id, script, seededChance(1)));
  return {
    id: created.id,
    token: created.tokens.gm ?? "",
    commands: timeline.version,
    state: historyIn(timeline).campaign,
  };
}
