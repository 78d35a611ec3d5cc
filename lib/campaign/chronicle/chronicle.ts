import { byId } from "@/lib/battle/lists";
import type { Setup } from "@/lib/rulesets/time-conquistadors/battle";
import { type Beat, courseOf } from "@/lib/rulesets/time-conquistadors/course";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { battleLogs } from "../battle-story";
import { campaignDate } from "../calendar";
import type { Campaign, Correction } from "../campaign";
import type { CampaignEvent } from "../events";
import { type Fight, fightsOf, fightTitle, fightVerdict, isEpisode } from "../fights";
import { type Chapter, chaptersOf } from "../history/chapters";
import { marksOf } from "../history/footing";
import type { History } from "../history/history";
import { GROUNDS } from "../map/terrain";
import { townNamed } from "../map/towns";
import { type ChronicleNote, notesOn } from "./notes";
import { voiceOf } from "./phrasing";
import { recapOf, reportOf } from "./report";

/** One fight's page of the chronicle. */
export interface Dispatch {
  fight: Fight;
  chapter: Chapter;
  /** Its log, and the bags that it began with. A battle entered by form has neither. */
  course: Beat[];
  opening?: Setup["bags"];
  headline: string;
  dateline: string;
  paragraphs: string[];
  recap: string;
  marks: string[];
  corrections: Correction[];
  notes: ChronicleNote[];
}

export function headlineAt(campaign: Campaign, name: string | null, attacker: Side): string {
  const town = townNamed(campaign, name);
  if (town && attacker === "rome") return `The defence of ${town.name}`;
  return town ? `${GROUNDS[town.terrain].headline} ${town.name}` : "In open country";
}

/** `today` is the campaign as the reader may see it. With `wanted`, only those fights are written up. */
export function dispatchesOf(
  history: History,
  today: Campaign,
  events: readonly CampaignEvent[],
  wanted: (fight: Fight) => boolean = () => true,
): Dispatch[] {
  const logs = battleLogs(today, events);
  const fights = fightsOf(today);
  return chaptersOf(history).flatMap((chapter, place) => {
    const { booking, before, closed, after } = chapter;
    const fight = byId(fights, booking.account.id);
    if (!wanted(fight)) return [];
    const log = logs.get(fight.id);
    const course = log ? courseOf(log.setup, log.steps) : [];
    const sources = { fight, before, closed, after, today, course, march: booking.began.march, say: voiceOf(place) };
    return {
      fight,
      chapter,
      course,
      opening: log?.setup.bags,
      headline: isEpisode(fight) ? fight.name : headlineAt(today, fight.town, fight.attacker),
      dateline: `${campaignDate(fight.day)} · ${fightTitle(fight)} · ${fightVerdict(fight)}`,
      paragraphs: reportOf(sources),
      recap: recapOf(sources),
      marks: marksOf(before, booking),
      corrections: today.corrections.filter(({ battleId }) => battleId === fight.id),
      notes: notesOn(today, fight.id),
    };
  });
}
