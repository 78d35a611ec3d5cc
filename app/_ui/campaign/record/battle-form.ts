import { omit, pickBy } from "es-toolkit";
import type { Stocks } from "@/lib/battle/schemas";
import { stockIds } from "@/lib/battle/stocks";
import { type Campaign, inBattleOrder, isUnrevealed, typeOf } from "@/lib/campaign/campaign";
import { suggestedDeployment } from "@/lib/campaign/fights/deployment";
import type { Fight } from "@/lib/campaign/fights/fights";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { recordedSpending, romeBagAfter, weaponsFromSpending } from "@/lib/campaign/fights/results";
import { marchFor } from "@/lib/campaign/map/march";
import { stakesOf } from "@/lib/campaign/missions/choose";
import type { Mission, MissionStakes } from "@/lib/campaign/missions/schemas";
import { suggestedMission } from "@/lib/campaign/roster/armies";
import { readinessIn } from "@/lib/campaign/roster/readiness";
import type { BattleRecord, FightInput, March, Unit } from "@/lib/campaign/schemas";
import type { Bag } from "@/lib/chance/schemas";
import type { Side, Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { numeralNamer } from "@/lib/rulesets/time-conquistadors/forces";
import type { Fate, UnitType, Weapon } from "@/lib/rulesets/time-conquistadors/schemas";
import { recordOf } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import type { AttackerAndTown } from "../attacker-and-town";

/** What the GM says of one unit. */
export interface UnitInput {
  fought: boolean;
  /** In this battle, on top of those that it brought. */
  taken: number;
  fate: Fate;
  spent: Partial<Stocks>;
}

/** One unit's line of the form. */
export interface FormLine extends UnitInput {
  id: string;
  name: string;
  side: Side;
  profile: UnitType;
  /** A Roman unit that is new to this battle: already saved, or only on this form. */
  fresh: false | "saved" | "typed";
  hidden: boolean;
  brought: number;
  /** Why it is not in the suggested army, if there is a reason. */
  whyAbsent?: string;
}

export const ABSENT: UnitInput = { fought: false, taken: 0, fate: "standing", spent: {} };

export interface NamedRecruits {
  locals: { unitType: string; name?: string }[];
  defectorIds: string[];
}

/** A battle as the form holds it. Whatever is left out is worked out. */
export interface BattleForm extends AttackerAndTown {
  winner?: Winner;
  /** With its effects. None in a campaign without missions, or in an episode. */
  mission?: MissionStakes;
  lines: FormLine[];
  spent: Partial<Stocks>;
  marchFuel?: number;
  weaponsUsed?: Weapon[];
  romeBag: Partial<Bag>;
  recruits: NamedRecruits | null;
}

function lineFor(campaign: Campaign, unit: Unit, fought: boolean): FormLine {
  const { id, name, side, hits } = unit;
  const hidden = isUnrevealed(campaign, unit);
  return { id, name, side, profile: typeOf(campaign, unit), fresh: false, hidden, brought: hits, ...ABSENT, fought };
}

export function hitsAfter({ brought, taken, fate, profile }: FormLine): number {
  return fate === "eliminated" ? profile.strength : Math.max(0, brought + taken);
}

function readyUnits(campaign: Campaign): Unit[] {
  return inBattleOrder(campaign, campaign.units).filter((unit) => unit.status === "ready");
}

/** The id for one more new Roman unit. It names the type, so a line can be made again from its id alone. */
export function freshId(type: string, ids: readonly string[]): string {
  let number = 1;
  while (ids.includes(`new ${number} ${type}`)) number++;
  return `new ${number} ${type}`;
}

export function freshLines(
  campaign: Campaign,
  ids: readonly string[],
  fought: boolean,
  taken: readonly string[],
): FormLine[] {
  const nameFor = numeralNamer([...taken, ...campaign.units.map((unit) => unit.name)]);
  return ids.flatMap((id): FormLine[] => {
    const type = campaign.types.find((type) => type.id === id.split(" ")[2]);
    if (!type) return [];
    const name = nameFor(type.unitName);
    const unit: Unit = { id, name, side: "rome", type: type.id, origin: "rome", status: "ready", hits: 0 };
    return [{ ...lineFor(campaign, unit, fought), fresh: "typed" }];
  });
}

/** The armies that the set-up page would suggest for the attacker, town and mission that the form shows. */
export function suggestedForm(
  campaign: Campaign,
  saved: AttackerAndTown,
  { attacker, town }: AttackerAndTown,
  picked?: Mission,
): BattleForm {
  const usual = suggestedMission(campaign, town, attacker);
  const deployment = suggestedDeployment(campaign, town, attacker, picked ?? usual);
  const { raise } = deployment.orders;
  const serving = readyUnits(campaign).map((unit): FormLine => {
    const { fielded, whyNot, notes } = readinessIn(campaign, deployment, unit);
    return { ...lineFor(campaign, unit, fielded), whyAbsent: fielded ? undefined : (whyNot ?? notes.join(" ")) };
  });
  const freshIds = raise.reduce<string[]>((ids, type) => [...ids, freshId(type, ids)], []);
  const lines = [...serving, ...freshLines(campaign, freshIds, true, [])];
  const rations = pickBy(omit(deployment.marchSpent, ["fuel"]), Boolean);
  return { ...saved, mission: stakesOf(campaign, usual, attacker), lines, spent: rations, romeBag: {}, recruits: null };
}

export function toNamedRecruits(joined: readonly Unit[]): NamedRecruits {
  return {
    locals: joined.filter(({ origin }) => origin === "local").map(({ type, name }) => ({ unitType: type, name })),
    defectorIds: joined.filter(({ origin }) => origin !== "local").map(({ id }) => id),
  };
}

/** A fight as it is stored. `before` is the campaign as it began. */
export function savedFightForm(
  before: Campaign,
  fight: Fight,
  { record, raised, recruits, mission }: FightInput,
  joined: readonly Unit[],
): BattleForm {
  const savedLine = (unit: Unit): FormLine => {
    const ended = fight.units.find(({ unitId }) => unitId === unit.id);
    const { spent = {} } = record.units?.find(({ unitId }) => unitId === unit.id) ?? {};
    const line = lineFor(before, unit, ended !== undefined);
    return { ...line, taken: (ended?.hits ?? unit.hits) - unit.hits, fate: ended?.fate ?? line.fate, spent };
  };
  return {
    winner: fight.winner,
    attacker: record.attacker ?? nextAttacker(before),
    town: fight.town,
    mission,
    lines: [
      ...readyUnits(before).map(savedLine),
      ...raised.map((unit): FormLine => ({ ...savedLine(unit), fresh: "saved" })),
    ],
    spent: record.spent ?? {},
    marchFuel: record.marchFuel ?? 0,
    weaponsUsed: record.weaponsUsed,
    romeBag: record.romeBag ?? {},
    recruits: recruits && toNamedRecruits(joined),
  };
}

function unitsIn({ lines }: BattleForm): NonNullable<BattleRecord["units"]> {
  // Hits that did not change are left out, so that a correction to an earlier battle carries through this one.
  return lines
    .filter((line) => line.fought && !line.fresh)
    .map((line) => ({
      unitId: line.id,
      hits: hitsAfter(line) === line.brought ? undefined : hitsAfter(line),
      fate: line.fate,
      spent: line.spent,
    }));
}

/** Those of the form's Romans who could come over: they fought, and lived. */
export function couldDefect({ side, fought, fate }: FormLine): boolean {
  return side === "rome" && fought && fate !== "eliminated";
}

/** A unit that is only on the form has no id yet, and goes by its place among the raised. */
function recruitsIn({ recruits, lines }: BattleForm, raised: readonly FormLine[]): object | null {
  if (!recruits) return null;
  const defectors = lines.filter((line) => couldDefect(line) && recruits.defectorIds.includes(line.id));
  return {
    locals: recruits.locals,
    defectorIds: defectors.filter(({ fresh }) => fresh !== "typed").map(({ id }) => id),
    raisedDefectors: defectors.filter(({ fresh }) => fresh === "typed").map((line) => raised.indexOf(line)),
  };
}

interface FormDefaults {
  march: March | null;
  marchFuel: number;
  weaponsUsed: Weapon[];
  romeBag: Bag;
}

/** What the form fills in for the GM. */
export function defaultsFor(campaign: Campaign, form: BattleForm): FormDefaults {
  const fought = form.lines.filter((line) => line.fought);
  const march = marchFor(campaign, form);
  const vehicles = fought.filter(({ side, profile }) => side === "republic" && profile.arm === "vehicle");
  const spending = recordedSpending(campaign, { spent: form.spent, units: unitsIn(form) });
  const weaponsUsed = form.weaponsUsed ?? (isRefusal(spending) ? [] : weaponsFromSpending(campaign, spending));
  const romeBag = romeBagAfter(
    campaign,
    weaponsUsed,
    fought.filter(({ side }) => side === "rome"),
  );
  return { march, marchFuel: vehicles.length * (march?.fuel ?? 0), weaponsUsed, romeBag };
}

export function recordIn(campaign: Campaign, form: BattleForm): Record<string, unknown> {
  const defaults = defaultsFor(campaign, form);
  const { winner, attacker, town, weaponsUsed, marchFuel = defaults.marchFuel } = form;
  const spent = recordOf(stockIds(campaign), (stock) => form.spent[stock]);
  const { white = defaults.romeBag.white, black = defaults.romeBag.black } = form.romeBag;
  const romeBag = (form.romeBag.white ?? form.romeBag.black) === undefined ? undefined : { white, black };
  const fresh = form.lines.filter((line) => line.fought && line.fresh);
  const raised = fresh.map((line) => ({
    unitType: line.profile.id,
    name: line.name,
    hits: hitsAfter(line),
    fate: line.fate,
  }));
  const recruits = recruitsIn(form, fresh);
  const [mission, units] = [form.mission?.id, unitsIn(form)];
  return { winner, attacker, town, mission, spent, marchFuel, units, raised, weaponsUsed, romeBag, recruits };
}
