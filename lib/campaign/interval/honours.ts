import { type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { hasTrait, type Trait, TRAIT_DETAILS } from "@/lib/rulesets/time-conquistadors/traits";
import { againstRule, type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { type Campaign, findUnit, type FoughtBattle, isInAFight, rosterOf, typeOf } from "../campaign";
import type { CommandOf } from "../commands";
import type { Honour, JournalEvent, Unit } from "../schemas";
import { HONOURS, MOST_HONOURS } from "./constants";
import { isBattleUnderWay, latestInterval } from "./interval";

// BB-7

export function honoursOf({ honours }: Campaign, unitId: string): Honour[] {
  return honours.filter((honour) => honour.unitId === unitId);
}

export function describeHonour({ results }: Campaign, { battleId, trait }: Honour): string {
  const { number = 0, town } = results.find(({ id }) => id === battleId) ?? {};
  return `Honoured ${town ? `at ${town}` : `after battle ${number}`}: ${TRAIT_DETAILS[trait].name}`;
}

/** The battles whose honours may still be given: those since the last interval, or until the next begins, its own. */
function battlesToHonour(campaign: Campaign): FoughtBattle[] {
  const waiting = campaign.openFights.flatMap(({ endedBeside }) => endedBeside);
  const ids = isBattleUnderWay(campaign) ? waiting : [...waiting, ...(latestInterval(campaign)?.battleIds ?? [])];
  return campaign.rules.honours ? campaign.results.filter(({ id }) => ids.includes(id)) : [];
}

export function traitsToGain(campaign: Campaign, unit: Unit): Trait[] {
  return HONOURS.filter((trait) => !hasTrait(typeOf(campaign, unit), trait));
}

/** Its survivors that are still with the side, and have room for an honour. */
function deserving(campaign: Campaign, { units }: FoughtBattle, side: Side): Unit[] {
  return units
    .flatMap((fought) => (fought.side === side ? (rosterOf(campaign).get(fought.unitId) ?? []) : []))
    .filter(
      (unit) =>
        unit.side === side &&
        unit.status === "ready" &&
        !isInAFight(campaign, unit.id) &&
        honoursOf(campaign, unit.id).length < MOST_HONOURS &&
        traitsToGain(campaign, unit).length > 0,
    );
}

interface HonourToGive {
  battle: FoughtBattle;
  units: Unit[];
}

export function honoursToGive(campaign: Campaign, side: Side): HonourToGive[] {
  return battlesToHonour(campaign)
    .filter(({ id }) => !campaign.honours.some((honour) => honour.battleId === id && honour.side === side))
    .map((battle) => ({ battle, units: deserving(campaign, battle, side) }))
    .filter(({ units }) => units.length > 0);
}

function whyNotHonoured(campaign: Campaign, unit: Unit): string {
  if (honoursOf(campaign, unit.id).length >= MOST_HONOURS) return `${unit.name} holds two honours already.`;
  const battle = battlesToHonour(campaign).find(({ units }) => units.some(({ unitId }) => unitId === unit.id));
  if (!battle) return `${unit.name} did not fight in the last battle, or the next has begun.`;
  const isGiven = campaign.honours.some(({ battleId, side }) => battleId === battle.id && side === unit.side);
  return isGiven
    ? `${capitalised(SIDE_NAMES[unit.side])} has given its honour for that battle.`
    : `${unit.name} is lost, has changed sides, or is on a table.`;
}

export function honourUnit(campaign: Campaign, { unitId, trait }: CommandOf<"honourUnit">): Decision<JournalEvent> {
  if (!campaign.rules.honours) return refuse("This campaign is played without honours.");
  const unit = findUnit(campaign, unitId);
  if (isRefusal(unit)) return unit;
  const open = honoursToGive(campaign, unit.side).find(({ units }) => units.includes(unit));
  if (!open) return againstRule("BB-7", whyNotHonoured(campaign, unit));
  if (!traitsToGain(campaign, unit).includes(trait))
    return refuse(`${unit.name} is ${TRAIT_DETAILS[trait].name.toLowerCase()} already.`);
  return [{ type: "unitHonoured", honour: { battleId: open.battle.id, side: unit.side, unitId, trait } }];
}

/** Whether a correction has left the unit in that battle, and alive after it. */
export function isStillDeserved({ results }: Campaign, { battleId, unitId }: Honour): boolean {
  const battle = results.find(({ id }) => id === battleId);
  return !!battle?.units.some((fought) => fought.unitId === unitId && fought.fate !== "eliminated");
}
