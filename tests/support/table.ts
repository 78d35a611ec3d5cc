import { withManualRolls } from "@/lib/battle/manual-rolls";
import { decide, evolveAll } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { type Battle, begin } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { BATTLE_RULES, type BattleRuleChanges } from "@/lib/rulesets/time-conquistadors/tables";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";

const ARMIES = {
  republic: {
    rifles: "rifles",
    rifles2: "rifles",
    rifles3: "rifles",
    maxim: "maxim",
    tank: "tank",
    tank2: "tank",
    gun: "field-gun",
  },
  rome: {
    cohort: "cohort",
    cohort2: "cohort",
    aux: "auxiliaries",
    aux2: "auxiliaries",
    horse: "cavalry",
    slingers: "slingers",
  },
};

type Armies = { republic?: Record<string, string>; rome?: Record<string, string> };

/** A pitched battle whose units go by short names, played with scripted draws. */
export function table(rules: BattleRuleChanges = {}, start: Partial<Battle> = {}, custom: Armies = {}) {
  const { republic, rome } = { ...ARMIES, ...custom };
  const setup = setUpOneOff({
    scenario: "pitched",
    rules: { shock: BATTLE_RULES.shock, ...rules },
    armies: { republic: Object.values(republic), rome: Object.values(rome) },
  });
  if (isRefusal(setup)) throw new Error(setup.detail);
  const names = [...Object.keys(republic), ...Object.keys(rome)];
  const units = setup.units.map((unit, index) => ({ ...unit, id: names[index], name: names[index] }));

  const self = {
    battle: { ...begin({ ...setup, units }), ...start },
    said: [] as string[],
    unit: (id: string) => byId(self.battle.units, id),
    /** `blacks` scripts each draw. Throws the refusal's words if the action is refused. */
    act(action: Action, ...blacks: number[]) {
      const events = withManualRolls({ drawn: blacks }, (chance) => decide(ruleset, self.battle, action, chance));
      if (isRefusal(events)) throw new Error(events.detail);
      const told = replayStep(ruleset, self.battle, events).report;
      self.battle = evolveAll(ruleset, self.battle, events);
      self.said = told.lines;
      return told;
    },
    goTo: (phase: Battle["phase"], turn = self.battle.turn) => self.act({ type: "setPhase", turn, phase }),
    endPhase: (...moved: string[]) => self.act({ type: "endPhase", moved }),
    shoot(fire: Record<string, number>, targetId: string, blacks: number, cover = false) {
      const firers = Object.entries(fire).map(([unitId, fire]) => ({ unitId, fire }));
      return self.act({ type: "shoot", firers, targetId, cover }, blacks);
    },
    charge: (attackerId: string, defenderId: string, flank = false) =>
      self.act({ type: "charge", attackerId, defenderId, flank }),
    fight: (attackerId: string, defenderId: string, ...blacks: number[]) =>
      self.act({ type: "fight", attackerId, defenderId }, ...blacks),
    setHits: (unitId: string, hits: number) => self.act({ type: "setUnit", unitId, hits }),
  };
  return self;
}

export const SHOOTING = { phase: "attackerShoots" } as const;
export const NO_SHOCK = { shock: [0] };
