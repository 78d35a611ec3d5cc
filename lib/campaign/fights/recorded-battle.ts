import type { Context } from "@/lib/battle/decider";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { book } from "../history/booking";
import { recruitsNamed } from "../roster/stated-recruits";
import type { FightEntry } from "../schemas";
import { takeTheField } from "./taking-the-field";

export function recordBattle(
  campaign: Campaign,
  command: CommandOf<"recordBattle">,
  context: Context,
): Decision<FightEntry> {
  const { winner, attacker, spent, marchFuel, units = [], raised = [], weaponsUsed, romeBag } = command;
  const unitIds = units.map((unit) => unit.unitId);
  const field = takeTheField(campaign, { ...command, unitIds, levies: raised }, context);
  if (isRefusal(field)) return field;
  const { id, town } = field.occasion;
  const naming = { ...campaign, units: [...campaign.units, ...field.raised] };
  const recruits = recruitsNamed(naming, { town, raised: field.raised }, command.recruits, context);
  if (isRefusal(recruits)) return recruits;
  const record = { winner, attacker, town, spent, marchFuel, units, raised, weaponsUsed, romeBag };
  return book(campaign, { id, record, raised: field.raised, recruits });
}
