import { sum } from "es-toolkit";
import type { Context } from "@/lib/battle/decider";
import type { Stock } from "@/lib/battle/schemas";
import { STOCKS } from "@/lib/battle/stocks";
import { statedCondition } from "@/lib/rulesets/time-conquistadors/losses";
import { byId } from "@/lib/util/lists";
import { allOrRefusal, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Campaign, typeOf } from "../campaign";
import type { CommandOf } from "../commands";
import { prepareFight } from "../fights/taking-the-field";
import { raiseUnits } from "../roster/muster";
import { recruitsOf } from "../roster/recruitment";
import { makeNamedRecruits } from "../roster/stated-recruits";
import type { BattleRecord, FightInput } from "../schemas";

type Changes = CommandOf<"amendBattle">;

/** A total that is lowered beneath the units' own shares takes their place, unless the correction gives new shares too. */
function unitsWithinTotals(record: BattleRecord, { spent = {}, units = record.units ?? [] }: Changes): BattleRecord["units"] {
  const saved = new Map(record.units?.map((unit) => [unit.unitId, unit.spent]));
  const isRestated = (stock: Stock): boolean =>
    units.some((unit) => unit.spent?.[stock] && unit.spent[stock] !== saved.get(unit.unitId)?.[stock]);
  const beneath = STOCKS.filter(
    (stock) => (spent[stock] ?? Infinity) < sum(units.map((unit) => unit.spent?.[stock] ?? 0)) && !isRestated(stock),
  );
  const cleared = Object.fromEntries(beneath.map((stock) => [stock, 0]));
  return units.map((unit) => (unit.spent ? { ...unit, spent: { ...unit.spent, ...cleared } } : unit));
}

function amendedRecord(record: BattleRecord, changes: Changes): BattleRecord {
  const {
    winner = record.winner,
    attacker = record.attacker,
    town = record.town,
    spent = record.spent,
    marchFuel = record.marchFuel,
    raised = record.raised,
    weaponsUsed = record.weaponsUsed,
    romeBag = record.romeBag,
  } = changes;
  const units = unitsWithinTotals(record, changes);
  return { winner, attacker, town, spent, marchFuel, units, raised, weaponsUsed, romeBag };
}

/** In a played fight, the GM's figures are checked as a form's are, and count from what each unit now brings. */
function withCheckedUnits(before: Campaign, input: FightInput): FightInput | Refusal {
  const { record, play } = input;
  if (!play) return input;
  const fielded = { ...play.fielded };
  const units = allOrRefusal(
    (record.units ?? []).map((stated) => {
      const unit = byId(before.units, stated.unitId);
      const profile = typeOf(before, unit);
      const condition = statedCondition(unit.name, profile, stated.hits ?? unit.hits, stated.fate);
      fielded[unit.id] = { morale: profile.morale, ...fielded[unit.id], hits: unit.hits };
      return isRefusal(condition) ? condition : { ...stated, ...condition };
    }),
  );
  return isRefusal(units) ? units : { ...input, record: { ...record, units }, play: { ...play, fielded } };
}

/** `before` is the campaign as the fight began. */
export function amendedInput(
  before: Campaign,
  today: Campaign,
  input: FightInput,
  changes: Changes,
  context: Context,
): FightInput | Refusal {
  const record = amendedRecord(input.record, changes);
  const unitIds = changes.units?.map(({ unitId }) => unitId) ?? [];
  const prepared = prepareFight(before, { town: record.town, unitIds, requests: [] }, context);
  if (isRefusal(prepared)) return prepared;
  const { town } = prepared.details;
  // New names are chosen against today's roster, which later battles have added to.
  const naming = { ...before, units: today.units, results: today.results };
  const raised = raiseUnits(naming, "rome", "rome", record.raised ?? [], context.newId, input.raised);
  if (isRefusal(raised)) return raised;
  const locals = recruitsOf(today, input.id).filter(({ origin }) => origin === "local");
  const units = [...today.units.filter(({ id }) => !raised.some((unit) => unit.id === id)), ...raised];
  const recruits =
    changes.recruits === undefined
      ? input.recruits
      : makeNamedRecruits({ ...naming, units }, { town, raised }, changes.recruits, context, locals);
  if (isRefusal(recruits)) return recruits;
  const amended = { ...input, record: { ...record, town }, raised, recruits };
  return changes.units ? withCheckedUnits(before, amended) : amended;
}
