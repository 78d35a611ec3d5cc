import { group } from "d3-array";
import type { BattleRecording } from "@/lib/battle/report";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { BattleEvent, Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { byId } from "@/lib/util/lists";
import { linesOf } from "@/lib/util/words";
import { type Campaign, isEpisode, rosterOf } from "../campaign";
import { realDayInWords } from "../evenings/real-dates";
import { type Fight, fightsOf, fightTitle, fightVerdict } from "../fights/fights";
import { isFinalAssault } from "../fights/next-battle";
import { fightRecordings } from "../fights/recordings";
import { type FightSnapshot, fightSnapshots, type History } from "../history/history";
import { correctionWarnings } from "../history/starting-state";
import { interludeAfter } from "../interval/interval-words";
import { TERRAIN_DETAILS } from "../map/terrain";
import { holderOf, townNamed } from "../map/towns";
import type { CampaignEvent, Correction, FightEntry } from "../schemas";
import { campaignDate } from "./calendar";
import { notesOn } from "./notes";
import { phrasePicker } from "./phrasing";
import { recapOf, reportOf } from "./report";
import type { ChronicleNote } from "./schemas";
import { type Moment, momentsOf } from "./turning-points";

/** One fight's page of the chronicle. */
export interface ChronicleEntry {
  fight: Fight;
  snapshot: FightSnapshot;
  /** Its log, and the bags that it began with. A battle entered by form has neither. */
  moments: Moment[];
  opening?: Setup["bags"];
  headline: string;
  dateline: string;
  /** The app's report, or the GM's in its place. */
  paragraphs: string[];
  /** Whether the fight has been corrected since the GM rewrote its report. */
  isOutdated: boolean;
  /** What happened between it and the next battle. */
  interlude: string[];
  recap: string;
  marks: string[];
  corrections: Correction[];
  notes: ChronicleNote[];
}

export function headlineAt(campaign: Campaign, name: string | null, attacker: Side): string {
  const town = townNamed(campaign, name);
  if (town && campaign.rules.map && holderOf(campaign, town.name) === attacker) return `The battle near ${town.name}`;
  if (town && attacker === "rome") return `The defence of ${town.name}`;
  if (town) return `${TERRAIN_DETAILS[town.terrain].headline} ${town.name}`;
  return isFinalAssault(campaign) && campaign.held.length === 0 ? "The last stand on the beach" : "In open country";
}

/** A fight's entry lists the units that it began with, even those that are hidden today. */
function withoutSecrets(fightEntry: FightEntry, whole: Campaign, seen: Campaign): FightEntry {
  const units = fightEntry.began.units.filter(({ id }) => rosterOf(seen).has(id) || !rosterOf(whole).has(id));
  return { ...fightEntry, began: { ...fightEntry.began, units } };
}

function interludeAfterFight(campaign: Campaign, { id }: Fight): string[] {
  const number = campaign.results.findIndex((result) => result.id === id) + 1;
  return number > 0 ? interludeAfter(campaign, number) : [];
}

/** `today` is the campaign as the reader may see it. With `wanted`, only those fights are written up. */
export function chronicleEntries(
  history: History,
  today: Campaign,
  events: readonly CampaignEvent[],
  wanted: (fight: Fight) => boolean = () => true,
): ChronicleEntry[] {
  const logs = fightRecordings(today, events);
  const fights = fightsOf(today);
  const snapshots = fightSnapshots(history);
  const strays = group(
    today.units.filter(({ joinedAfter }) => joinedAfter && !fights.some(({ id }) => id === joinedAfter)),
    ({ id }) => snapshots.findIndex(({ after }) => after.units.some((unit) => unit.id === id && unit.joinedAfter)),
  );
  return snapshots.flatMap((snapshot, place) => {
    const { fightEntry, before, closed, after } = snapshot;
    const fight = byId(fights, fightEntry.account.id);
    if (!wanted(fight)) return [];
    const log = isEpisode(fight) ? undefined : (logs.get(fight.id) as BattleRecording<Setup, BattleEvent> | undefined);
    const moments = log ? momentsOf(log) : [];
    const sources = {
      fight,
      before,
      closed,
      after,
      today,
      moments,
      playedBy: logs.get(fight.id)?.by ?? [],
      march: fightEntry.began.march,
      strays: strays.get(place) ?? [],
      say: phrasePicker(place),
    };
    const [rewritten, playedOn] = [today.rewrittenReports[fight.id], today.playedOn[fight.id]];
    const played = playedOn ? ` · played on ${realDayInWords(playedOn)}` : "";
    return {
      fight,
      snapshot,
      moments,
      opening: log?.setup.bags,
      headline: isEpisode(fight) ? fight.name : headlineAt(before, fight.town, fight.attacker),
      dateline: `${campaignDate(fight.day)} · ${fightTitle(fight)} · ${fightVerdict(fight)}${played}`,
      paragraphs: rewritten ? linesOf(rewritten.text) : reportOf(sources),
      isOutdated:
        !!rewritten &&
        today.corrections.slice(rewritten.correctionsBefore).some(({ battleId }) => battleId === fight.id),
      interlude: interludeAfterFight(today, fight),
      recap: recapOf(sources),
      marks: correctionWarnings(before, withoutSecrets(fightEntry, history.campaign, today)),
      corrections: today.corrections.filter(({ battleId }) => battleId === fight.id),
      notes: notesOn(today, fight.id),
    };
  });
}
