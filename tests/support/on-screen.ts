import { type ManualRolls, withManualRolls } from "@/lib/battle/manual-rolls";
import { battleSeenBy, decide, evolveAll } from "@/lib/battle/play";
import { isDeploying } from "@/lib/battle/virtual-table";
import { findRuleset } from "@/lib/rulesets/registry";
import { INCH } from "@/lib/table/geometry";
import type { Feature } from "@/lib/table/schemas";
import { terrainBuilder } from "@/lib/table/terrain";
import { isRefusal } from "@/lib/util/refusal";

type Spot = [x: number, y: number, facing?: number];

/** A battle on screen, deployed by hand on the given terrain, in inches or another unit. Units go by id. */
export function onScreen(
  rulesetId: string,
  request: object,
  spots?: Record<string, Spot>,
  terrain: Feature[] = [],
  unit = INCH,
) {
  const { at } = terrainBuilder(unit);
  const ruleset = findRuleset(rulesetId);
  const setup = ruleset.setUp({ ...request, onScreen: {} });
  if (isRefusal(setup)) throw new Error(setup.detail);
  // Tests reach into any game's state.
  let battle = JSON.parse(JSON.stringify(ruleset.begin(setup)));
  const self = {
    state: () => battle,
    unit: (id: string) => battle.units.find((unit) => unit.id === id),
    base: (id: string) => battle.screen.bases.find((base) => base.id === id),
    at: (id: string) => [self.base(id).x / unit, self.base(id).y / unit].map((length) => Math.round(length * 10) / 10),
    forced: () => (isDeploying(battle) ? null : ruleset.screen.forced(battle)),
    view: (role: string) => battleSeenBy(ruleset, battle, role) as typeof battle,
    act(action: object, stated: ManualRolls = {}) {
      const events = withManualRolls(stated, (chance) => decide(ruleset, battle, ruleset.action.parse(action), chance));
      if (isRefusal(events)) throw new Error(events.detail);
      battle = evolveAll(ruleset, battle, events);
      return events;
    },
    move: (id: string, ...legs: [number, number][]) => ({
      unitId: id,
      path: legs.map((leg) => at(...leg)),
      facing: self.base(id).facing,
    }),
    go: (id: string, ...legs: [number, number][]) => self.act({ type: "place", moves: [self.move(id, ...legs)] }),
    endPhase: () => self.act({ type: "endPhase" }),
  };
  if (!spots) return self;
  while (battle.screen.deploying.length > 0) self.act({ type: "ready" });
  const bases = battle.screen.bases.map((base) => {
    const [x, y, facing = base.facing] = spots[base.id] ?? [base.x / unit, base.y / unit];
    return { ...base, ...at(x, y), facing };
  });
  battle = { ...battle, screen: { ...battle.screen, terrain, bases } };
  return self;
}
