import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "@/db/open";
import { replayBattle } from "@/lib/battle/report";
import { campaignView } from "@/lib/campaign/api-view";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { entriesOf } from "@/lib/campaign/history/history";
import { fightingUnits } from "@/lib/campaign/roster/armies";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import type { CampaignEvent, HouseRuleChanges } from "@/lib/campaign/schemas";
import { TEMPLATE_LABEL } from "@/lib/campaign/template/options";
import type { Chance } from "@/lib/chance/chance";
import { createCampaign } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { submit } from "@/lib/server/games/pipeline";
import { loadTimeline } from "@/lib/server/games/timeline";
import { type Host, hostOn } from "@/lib/server/host";
import { isRefusal } from "@/lib/util/refusal";
import { withRoundNumbers } from "./numbers";

export let folder: string;
export let host: Host;

/** Gives a test file a real SQLite file of its own, and returns the way to remove it. */
export function openClubHost() {
  folder = mkdtempSync(join(tmpdir(), "tc-test-"));
  const db = openDatabase(folder);
  // Waiting for the disk would take half of these tests' time, and none of them cuts the power.
  db.$client.pragma("synchronous = OFF");
  host = hostOn(db);
  return () => {
    host.close();
    rmSync(folder, { recursive: true });
  };
}

export function accepted<T>(answer: T) {
  if (isRefusal(answer)) throw new Error(answer.detail);
  return answer as Exclude<T, { refused: string }>;
}

export function timelineOf(id: string, from = host) {
  const timeline = loadTimeline(from, id);
  if (!timeline) throw new Error("No such game");
  return timeline;
}

/** A new campaign, driven through the real pipeline. Units go by their names. */
export const club = (rules?: HouseRuleChanges, chance?: Chance) => clubFrom({ rules: withRoundNumbers(rules) }, chance);

/** The same with no missions, so that nothing is at stake and every battle is on the town's ground. */
export const pitchedClub = (rules?: HouseRuleChanges) =>
  clubFrom({ template: { ...TEMPLATE_LABEL, missions: [] }, rules: withRoundNumbers(rules) });

/** A new campaign with today's defaults for all that the request leaves out. */
export function clubFrom(request: { template?: unknown; rules?: HouseRuleChanges } = {}, chance?: Chance) {
  const { id, tokens } = accepted(createCampaign(host, { name: "Thursday club", ...request }));
  let commands = 0;
  const self = {
    id,
    tokens,
    timeline: () => timelineOf(id),
    state: () => historyIn(self.timeline()).campaign,
    view: () => campaignView(self.state(), "gm"),
    events: () => self.timeline().activeRows.flatMap((entry) => entry.events) as CampaignEvent[],
    entries: () => entriesOf(historyIn(self.timeline())),
    unit(name: string) {
      const unit = self.state().units.find((candidate) => candidate.name === name);
      if (!unit) throw new Error(`No unit is called ${name}`);
      return unit;
    },
    idOf: (name: string) => self.unit(name).id,
    history: (name: string) => serviceRecords(self.state(), historyIn(self.timeline())).get(self.idOf(name)),
    offer: (name?: string) =>
      self.state().offers.findLast((offer) => (name ? offer.unitId === self.idOf(name) : offer.kind === "locals")),
    attempt: (command: object, role = "gm") =>
      submit(host, { role, timeline: self.timeline() }, { commandId: `c${commands++}`, ...command }, chance),
    send: (command: object, role = "gm") => accepted(self.attempt(command, role)),
    record: (winner: string, more = {}) => self.send({ type: "recordBattle", winner, ...more }),
    fates: (fate: string, ...names: string[]) => names.map((name) => ({ unitId: self.idOf(name), fate })),
    start(more: { attacker?: string; [field: string]: unknown } = {}) {
      const defending = more.attacker === "rome";
      const units = [...fightingUnits(self.state(), "republic", defending), ...fightingUnits(self.state(), "rome")];
      return self.send({ type: "startBattle", attacker: "republic", unitIds: units.map((unit) => unit.id), ...more });
    },
    battle() {
      const battle = openBattle(self.state());
      if (!battle) throw new Error("No battle is under way");
      return battle;
    },
    step: (action: object, drawn?: number[]) => ({ type: "act", battleId: self.battle().id, action, drawn }),
    act: (action: object, drawn?: number[], role = "gm") => self.send(self.step(action, drawn), role),
    shot: (firer: string, fire: number, target: string) => ({
      type: "shoot",
      firers: [{ unitId: self.idOf(firer), fire }],
      targetId: self.idOf(target),
    }),
  };
  return self;
}

export const TANK = "T-26 “Libertad”";
export const GUN = "Field gun “Ebro”";
export const PRISONERS = "Moroccan regulares";

/** A played fight's last state and its log. Undefined for one that was entered by form. */
export function replayed(campaign: Campaign, events: readonly CampaignEvent[], fightId: string) {
  const recording = fightRecordings(campaign, events).get(fightId);
  return recording && replayBattle(recording.ruleset, recording);
}

/** A unit type of the GM's own. */
export const ELEPHANTS = {
  name: "Elephants",
  era: "ancient",
  arm: "cavalry",
  weapon: null,
  move: 6,
  range: 0,
  fire: 0,
  melee: 6,
  morale: 1,
  strength: 4,
};
