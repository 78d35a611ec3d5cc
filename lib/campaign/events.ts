import type { Cells } from "@/lib/battle/sheet";
import type { Stock } from "@/lib/battle/stocks";
import type { Draw } from "@/lib/chance/bag";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { Typed } from "@/lib/rulesets/module/game";
import type { Setup } from "@/lib/rulesets/time-conquistadors/battle";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/events";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import type { Correction, Offer, OfferStatus, OpenBattle, Result, Unit } from "./campaign";
import type { ChronicleNote } from "./chronicle/notes";
import type { Episode, PlayedEpisode } from "./episodes/episode";
import type { FightInput } from "./history/account";
import type { StartingState } from "./history/footing";
import type { HouseRules } from "./house-rules";
import type { Plan } from "./map/targets";
import type { Road, Town } from "./map/towns";

export type UnitChanges = Partial<Pick<Unit, "name" | "side" | "type" | "status" | "hits" | "commander" | "hidden">>;

/** A battle or an episode in the books. Its events are folded; the rest lets a correction work them out again. */
export interface FightEntry {
  type: "fightBooked";
  account: FightInput;
  began: StartingState;
  events: BookEvent[];
}

/** What lasts from one battle to the next. The journal keeps these, and a correction may revise them. */
export type BookEvent =
  | FightEntry
  | { type: "campaignRenamed"; name: string }
  | { type: "notesSaved"; notes: string }
  | { type: "rulesChanged"; rules: HouseRules }
  | { type: "tablesChanged"; moduleId: string; changes: Cells }
  | { type: "stockCorrected"; stock: Stock; change: number; reason: string }
  | { type: "unitJoined"; unit: Unit }
  | { type: "unitChanged"; unitId: string; changes: UnitChanges }
  | { type: "unitsDismissed"; unitIds: string[] }
  | { type: "prisonersArmed"; unitId: string }
  | { type: "unitTypeSaved"; unitType: UnitType }
  | { type: "battleClosed"; result: Result }
  | { type: "episodeClosed"; result: PlayedEpisode }
  | { type: "offersMade"; offers: Offer[] }
  | { type: "defectionTested"; offerId: string; draw: Draw; status: "open" | "loyal" }
  | { type: "offerSettled"; offerId: string; status: OfferStatus }
  // `kept` is the GM's ruling that it joins, though a correction has taken its offer away.
  | { type: "localsEnlisted"; offerId: string; battleId: string; unit: Unit; kept?: true }
  | { type: "unitDefected"; offerId: string; battleId: string; unitId: string; kept?: true }
  | { type: "marchPlanned"; plan: Plan }
  | { type: "townTaken"; town: string; side: Side }
  | { type: "townAdded"; town: Town; roads: Road[] }
  | { type: "generalNamed"; name: string }
  | { type: "noteWritten"; note: ChronicleNote }
  | { type: "noteRemoved"; noteId: string }
  | { type: "correctionLogged"; correction: Correction };

/** What happens on the table. No correction touches these, so the draws stay as they were made. */
export type FightEvent =
  | { type: "battleBegan"; battle: Omit<OpenBattle, "state">; setup: Setup }
  | { type: "battleStepped"; battleId: string; events: BattleEvent[] }
  | { type: "battleAbandoned"; battleId: string }
  | { type: "episodeBegan"; episode: Episode; setup: ModuleBattle }
  | { type: "episodeStepped"; episodeId: string; events: Typed[] }
  | { type: "episodeAbandoned"; episodeId: string };

/** The events that take the place of the journal's entry at this index. */
export interface Revision {
  at: number;
  events: BookEvent[];
}

export type CampaignEvent = BookEvent | FightEvent | { type: "journalRevised"; revisions: Revision[] };

export type EventOf<Type extends CampaignEvent["type"]> = Extract<CampaignEvent, { type: Type }>;

/** With each booking opened out into what it did. */
export function unpacked(entries: readonly BookEvent[]): BookEvent[] {
  return entries.flatMap((entry) => (entry.type === "fightBooked" ? entry.events : entry));
}
