import type { ReactNode } from "react";
import { QuickReference } from "@/app/_ui/battle/rules-reference";
import { Paper } from "@/app/_ui/common/paper";
import { grid } from "@/lib/battle/sheet";
import type { Campaign } from "@/lib/campaign/campaign";
import { ownedTypes } from "@/lib/campaign/roster/collection";
import { trialCampaign } from "@/lib/campaign/template/opening";
import { campaignReference } from "@/lib/campaign/template/reference";
import { FACTORS } from "@/lib/rulesets/time-conquistadors/profiles";
import { moraleOf, TRAIT_DETAILS } from "@/lib/rulesets/time-conquistadors/traits";

export function ConquistadorsReference({
  back,
  campaign,
  tools,
}: {
  back: string;
  campaign: Campaign;
  tools?: ReactNode;
}): ReactNode {
  const columns = Object.fromEntries(FACTORS.fields.map(({ path, type }) => [path, type]));
  const sheets = (["modern", "ancient"] as const).map((era) => {
    const rows = ownedTypes(campaign)
      .filter((type) => type.era === era && !type.retired)
      .map((type) => {
        const { id, name, move, range, fire, melee, strength, traits = [] } = type;
        const title =
          traits.length > 0
            ? `${name} (${traits.map((trait) => TRAIT_DETAILS[trait].name.toLowerCase()).join(", ")})`
            : name;
        return [id, [title, move, range, fire, melee, moraleOf(type), strength] as const];
      });
    return grid(era === "modern" ? "Units of 1938 *" : "Ancient units *", "", columns, Object.fromEntries(rows));
  });
  return (
    <Paper back={back} title="Time Conquistadors" aside="A game by Vicki. This is an unofficial aid." tools={tools}>
      <QuickReference chapters={campaignReference(campaign).filter(({ screenOnly }) => !screenOnly)} sheets={sheets} />
    </Paper>
  );
}

export function StandardRules(): ReactNode {
  return <ConquistadorsReference back="/games/time-conquistadors" campaign={trialCampaign()} />;
}
