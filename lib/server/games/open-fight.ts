import type { HasType, Role } from "@/lib/battle/battle";
import type { LoneBattle, LoneOpening } from "@/lib/battle/lone-battle";
import { battleSeenBy } from "@/lib/battle/play";
import type { Table } from "@/lib/battle/players";
import type { BattleRecording } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import { rosterUnitsIn } from "@/lib/campaign/campaign";
import { roleIn, rulesetOf, seatingOf } from "@/lib/campaign/fights/playing";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { leads } from "@/lib/campaign/players";
import type { CampaignEvent } from "@/lib/campaign/schemas";
import type { LogRow, Timeline } from "../host";
import { collectionOf, historyIn } from "./deciders";

/** A fight under way, the same whether it is a campaign's or stands alone. */
export interface FightUnderWay {
  ruleset: Ruleset;
  /** As the seat may see it. */
  table: Table;
  /** The seat's role in this game's own terms. */
  role: Role;
  /** Who leads each unit, by its id. */
  commanders: Record<string, string>;
  /** What a row holds of this fight. Only the row that began it has a set-up. */
  partIn(row: LogRow): Partial<BattleRecording>;
  /** A lone battle's is in no row. */
  setup?: unknown;
}

function loneFight({ decider, state, opening }: Timeline, role: Role): FightUnderWay | null {
  const [ruleset, { battle }] = [rulesetOf({ rulesetId: decider.id }), state as LoneBattle];
  if (battle.outcome) return null;
  return {
    ruleset,
    table: { battle: battleSeenBy(ruleset, battle, role), players: [] },
    role,
    commanders: {},
    partIn: ({ events }) => ({ steps: [events as HasType[]] }),
    setup: (opening as LoneOpening).setup,
  };
}

function campaignFight(timeline: Timeline, seatRole: Role, fightId: string | undefined): FightUnderWay | null {
  const { campaign } = historyIn(timeline);
  const fight = campaign.openFights.find(({ id }) => id === fightId);
  if (!fight) return null;
  const [ruleset, role] = [rulesetOf(fight), roleIn(fight, seatRole)];
  const elsewhere = campaign.players.filter(({ id }) => fight.playerIds?.includes(id) === false);
  const units = rosterUnitsIn(campaign, fight).filter((unit) => !elsewhere.some((player) => leads(player, unit)));
  function partIn(row: LogRow): Partial<BattleRecording> {
    const events = row.events as CampaignEvent[];
    const steps = events.filter((event) => event.type === "fightStepped").filter((step) => step.fightId === fightId);
    const { setup } = fightRecordings(campaign, events).get(fightId ?? "") ?? {};
    return { setup, steps: steps.map(({ events }) => events), by: steps.map(({ by }) => by) };
  }
  return {
    ruleset,
    table: { ...seatingOf(campaign, fight), battle: battleSeenBy(ruleset, fight.state, role) },
    role,
    commanders: Object.fromEntries(units.flatMap(({ id, commander }) => (commander ? [[id, commander]] : []))),
    partIn,
  };
}

/** Null once it has ended. A lone battle needs no id. */
export function fightUnderWay(timeline: Timeline, role: Role, fightId?: string): FightUnderWay | null {
  return collectionOf(timeline.decider.id) === "battles"
    ? loneFight(timeline, role)
    : campaignFight(timeline, role, fightId);
}
