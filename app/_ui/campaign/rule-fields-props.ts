import { STANDARD_TYPE_NAMES } from "@/lib/battle/module/guests";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import { recordOf } from "@/lib/util/lists";

/** All that the house rules' form needs of a campaign, so that a page need not send the rest. */
export interface RuleFieldsProps extends Pick<Campaign, "rules" | "stockList"> {
  /** The names of the types that a list can have. */
  listNames: Record<string, string>;
  cargoFixed: boolean;
}

export function ruleFieldsFor(campaign: Campaign): RuleFieldsProps {
  const listNames = recordOf(
    ROMAN_TYPES,
    (id) => campaign.types.find((type) => type.id === id)?.name ?? STANDARD_TYPE_NAMES[id],
  );
  return { rules: campaign.rules, stockList: campaign.stockList, listNames, cargoFixed: hasBegun(campaign) };
}
