import { stringify } from "safe-stable-stringify";
import { isRefusal } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import { contextFor, deployBattle } from "./autoplay";
import type { BattleTrial, Trial } from "./trials";

/** What only people read. Anything else is taken to matter, so a new rule cannot leave a forecast out of date. */
const WITHOUT_TEXT: Partial<Campaign> = { name: "", general: "", notes: "", chronicleNotes: [], corrections: [] };

function unnamed<Named extends { name: string }>(named: Named): Named {
  return { ...named, name: "", unitName: "", commander: null };
}

/** A battle depends only on what stands on its table as it begins. */
function relevantState(trial: Trial | BattleTrial): object {
  const { campaign, policy } = trial;
  if (!("orders" in trial)) {
    const [units, types] = [campaign.units.map(unnamed), campaign.types.map(unnamed)];
    // The tables are those of the time ripples, which a forecast leaves out.
    return { ...campaign, ...WITHOUT_TEXT, tables: {}, units, types, policy };
  }
  const begun = deployBattle(campaign, trial.orders, contextFor(0));
  if (isRefusal(begun)) return begun;
  const { state } = begun.battle;
  return { ...state, units: state.units.map((unit) => unnamed({ ...unit, profile: unnamed(unit.profile) })), policy };
}

/** Trials with the same inputs give the same samples. */
export function inputsOf(trial: Trial | BattleTrial): string {
  return stringify(relevantState(trial));
}
