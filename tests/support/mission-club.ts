import type { Mission } from "@/lib/campaign/missions/schemas";
import { suggestedMission } from "@/lib/campaign/roster/armies";
import type { HouseRuleChanges } from "@/lib/campaign/schemas";
import { TEMPLATE_LABEL } from "@/lib/campaign/template/options";
import { seededChance } from "@/lib/chance/seeded";
import { clubFrom, ELEPHANTS } from "./club";
import { mission } from "./missions";
import { withRoundNumbers } from "./numbers";

export const comes = (when: Mission["comes"]["when"], attacker = null, grounds = mission("any").comes.grounds) => ({
  comes: { when, attacker, grounds },
});
export const exit = (more = {}) =>
  ({ kind: "exit", by: "attacker", edge: "north", units: "vehicles", percent: 100, ...more }) as const;

export function withMissions(missions: Mission[], rules: HouseRuleChanges = {}) {
  const c = clubFrom({ template: { ...TEMPLATE_LABEL, missions }, rules: withRoundNumbers(rules) }, seededChance(1));
  return Object.assign(c, {
    save: (saved: Mission) => c.send({ type: "saveMission", mission: saved }),
    ids: () => c.state().missions.map(({ id }) => id),
    next: (town?: string | null, attacker?: "rome" | "republic") => suggestedMission(c.state(), town, attacker).id,
    begin: (more = {}) => c.send({ type: "startBattle", ...more }),
    declare: (winner: string) => c.act({ type: "declare", winner }),
    amend: (changes: object) => c.send({ type: "amendBattle", battleId: c.state().results[0].id, ...changes }),
    noted: () => c.state().results.map((result) => result.mission?.id),
    addElephants() {
      c.send({ type: "addUnitType", profile: ELEPHANTS, owned: 2 });
      return c.state().types.at(-1).id;
    },
  });
}

export const WELL = mission("well", { win: { stocksLost: { fuel: 3 } }, loss: { stocksLost: { fuel: 10 } } });
export const MILL = mission("mill", { ...comes("picked"), win: { stocksLost: { fuel: 7 } } });
