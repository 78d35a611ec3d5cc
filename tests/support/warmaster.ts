import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import { replayStep } from "@/lib/battle/report";
import { findRuleset } from "@/lib/rulesets/registry";
import { workOutRound } from "@/lib/rulesets/warmaster/combat";
import { workOutMarch } from "@/lib/rulesets/warmaster/screen/orders";
import { measuredFight } from "@/lib/rulesets/warmaster/screen/situations";
import { CM } from "@/lib/table/geometry";
import type { Feature } from "@/lib/table/schemas";
import { terrainBuilder } from "@/lib/table/terrain";
import { accepted } from "./club";
import { onScreen } from "./on-screen";
import { force } from "./tabletop";

export const { block } = terrainBuilder(CM);
export const [GENERAL, LEADER, RED, RED_2, RED_3] = ["red-1", "red-2", "red-3", "red-4", "red-5"];
export const [CONSUL, BLUE, BLUE_2] = ["blue-1", "blue-2", "blue-3"];
export const NEXT = { type: "nextPhase" };
export const PASS = { rolled: [[1, 1]] };
export const FAIL = { rolled: [[6, 5]] };

export type Spots = Record<string, [x: number, y: number, facing?: number]>;
export interface Setting {
  red?: ForceLine[];
  blue?: ForceLine[];
  terrain?: Feature[];
  portents?: boolean;
}

/**
 * Red is Swedish and faces up the table, with a general of 8 and a leader of 7. Blue is Roman and faces down it.
 * Infantry is 8 cm by 4. Whatever has no spot stays by its own edge, out of the way.
 */
export function field(spots: Spots = {}, { red, blue, terrain = [], portents }: Setting = {}) {
  const staff = [unitsOf(1, "swedishGeneral", { portents: Number(Boolean(portents)) }), unitsOf(1, "swedishLeader")];
  const forces = {
    red: force("swedish", ...staff, ...(red ?? [unitsOf(5, "poleArms")])),
    blue: force("roman", unitsOf(1, "general"), ...(blue ?? [unitsOf(5, "auxiliaries")])),
  };
  const request = { scenario: "ridge", forces, allowIllegal: true };
  const usual: Spots = { [RED]: [50, 70], [GENERAL]: [50, 85], [LEADER]: [140, 115] };
  return onScreen("warmaster", request, { ...usual, ...spots }, terrain, CM);
}
export type Table = ReturnType<typeof field>;

export const march = (...moves: ReturnType<Table["move"]>[]) => ({
  type: "march" as const,
  commanderId: GENERAL,
  moves,
});
export const facing = (move: ReturnType<Table["move"]>, degrees: number) => ({ ...move, facing: degrees });
export const charge = (targetId = BLUE, ...unitIds: string[]) => ({
  type: "charge",
  commanderId: GENERAL,
  unitIds: unitIds.length > 0 ? unitIds : [RED],
  targetId,
});
export const alone = (unitId: string, ...targetIds: string[]) => ({ type: "initiative", unitId, targetIds });
export const brief = (commanderId: string, order: string) => ({ type: "standingOrder", commanderId, order, cm: 0 });
export const modifiers = (t: Table, action = march(t.move(RED, [50, 69]))) =>
  Object.fromEntries(accepted(workOutMarch(t.state(), action)).items.slice(1));
export const round = (t: Table) => accepted(workOutRound(t.state(), measuredFight(t.state(), t.unit(RED))));
export const logOf = (t: Table, action: object, stated = {}) => {
  const before = t.state();
  return replayStep(findRuleset("warmaster"), before, t.act(action, stated))
    .report.lines.filter((line) => typeof line === "string")
    .join(" ");
};
