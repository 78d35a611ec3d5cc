import { type Campaign, isLiving, startingForce } from "@/lib/campaign/campaign";
import type { Command } from "@/lib/campaign/commands";
import type { Unit } from "@/lib/campaign/schemas";
import { seededChance } from "@/lib/chance/seeded";
import { playScript } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import type { Host } from "@/lib/server/host";
import { nextCommand, playedCampaign, type PlayedCampaign } from "./history";

const SEASON = { battles: 7, survivors: 30, gone: 50 };

/** So that a season's roster has the same size, however its battles went. */
function makeUpNumbers(units: readonly Unit[]): Command | null {
  const length = SEASON.survivors + SEASON.gone - units.length;
  return length > 0
    ? { type: "addUnits", units: Array.from({ length }, () => ({ side: "rome", unitType: "cohort" })) }
    : null;
}

function retireSurplus(units: readonly Unit[]): Command | null {
  const living = units.filter(isLiving);
  const roman = living.findLast(({ side }) => side === "rome");
  return roman && living.length > SEASON.survivors ? { type: "editUnit", unitId: roman.id, status: "retired" } : null;
}

function reinforce(campaign: Campaign): Command {
  const units = startingForce(campaign).map(({ side, type, status }) => ({ side, unitType: type, status }));
  return { type: "addUnits", units };
}

/** Each season of seven battles is fought by new armies, so that the roster and its histories grow together. */
export function campaignOfSeasons(host: Host, seasons: number): PlayedCampaign {
  let played = playedCampaign(host, 0, false, { battles: seasons * SEASON.battles + 2 });
  for (let season = 1; season <= seasons; season++) {
    const resting = new Set(season === 1 ? [] : played.state.units.map(({ id }) => id));
    const script = (campaign: Campaign): Command | null => {
      const units = campaign.units.filter(({ id }) => !resting.has(id));
      if (units.length === 0) return reinforce(campaign);
      return (
        nextCommand({ ...campaign, units }, season * SEASON.battles, false) ??
        makeUpNumbers(units) ??
        retireSurplus(units)
      );
    };
    const timeline = host.events.transaction(() => playScript(host, played.id, script, seededChance(1)));
    played = { ...played, commands: timeline.version, state: historyIn(timeline).campaign };
  }
  return played;
}
