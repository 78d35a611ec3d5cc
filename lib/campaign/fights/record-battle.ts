import type { Context } from "@/lib/battle/decider";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { makeNamedRecruits } from "../roster/recruitment";
import type { FightEntry } from "../schemas";
import { closeFight } from "./results";
import { prepareFight } from "./start-battle";

export function recordBattle(
  campaign: Campaign,
  command: CommandOf<"recordBattle">,
  context: Context,
): Decision<FightEntry> {
  const { winner, attacker, spent, marchFuel, units = [], raised = [], weaponsUsed, romeBag } = command;
  const unitIds = units.map((unit) => unit.unitId);
  const prepared = prepareFight(campaign, { ...command, unitIds, requests: raised }, context);
  if (isRefusal(prepared)) return prepared;
  const { id, town } = prepared.details;
  const naming = { ...campaign, units: [...campaign.units, ...prepared.raised] };
  const recruits = makeNamedRecruits(naming, { town, raised: prepared.raised }, command.recruits, context);
  if (isRefusal(recruits)) return recruits;
  const record = { winner, attacker, town, spent, marchFuel, units, raised, weaponsUsed, romeBag };
  return closeFight(campaign, { id, record, raised: prepared.raised, recruits });
}
