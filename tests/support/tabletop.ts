import { type HasType, type UnitOf, withUnits } from "@/lib/battle/battle";
import { withManualRolls } from "@/lib/battle/manual-rolls";
import type { Force, ForceLine } from "@/lib/battle/module/army-lists";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import type { BattleRequest } from "@/lib/battle/module/set-up";
import { decide, evolveAll } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import type { CommonAction } from "@/lib/battle/requests";
import type { Throw } from "@/lib/chance/schemas";
import { MODULES } from "@/lib/rulesets/registry";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { accepted } from "./club";

export const force = (list: string, ...lines: ForceLine[]): Force => ({ list, lines });

/** A module's battle, played with scripted dice. Units go by their ids: "red-2" is red's second choice. */
export function tabletop<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>(
  game: ModuleRuleset<Battle, Action, Event>,
  request: BattleRequest = {},
) {
  const ruleset = byId(MODULES, game.id);
  const self = {
    battle: accepted(ruleset.setUp(request)) as Battle,
    said: "",
    /** The throws that the last action asked for. */
    throws: [] as Throw[],
    unit: <Unit extends UnitOf<Battle> = UnitOf<Battle>>(id: string) => byId(self.battle.units, id) as Unit,
    /** Each list of faces is one throw, and all must be used. Throws the refusal's words if it is refused. */
    act(action: Action | CommonAction, ...rolled: number[][]) {
      const parsed = ruleset.action.parse(action);
      const events = withManualRolls({ rolled }, (chance) => decide(ruleset, self.battle, parsed, chance));
      if (isRefusal(events)) throw new Error(events.detail);
      const { lines } = replayStep(ruleset, self.battle, events).report;
      self.said = lines.filter((line) => typeof line === "string").join(" ");
      self.throws = lines.filter((line) => typeof line !== "string");
      self.battle = evolveAll(ruleset, self.battle, events) as Battle;
      return self;
    },
    put(changes: Partial<Battle>) {
      self.battle = { ...self.battle, ...changes };
      return self;
    },
    set(id: string, changes: Partial<UnitOf<Battle>>) {
      self.battle = withUnits(self.battle, [id], changes);
      return self;
    },
  };
  return self;
}
