import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ModulePrintedRules } from "@/app/_ui/battle/module/printed-rules";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { ConquistadorsReference } from "@/app/_ui/rulesets/time-conquistadors/printed-rules";
import { SPECTATOR } from "@/lib/battle/battle";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { parseCells } from "@/lib/battle/sheet";
import { type Campaign, isInAFight, openEpisode, rulesInForce } from "@/lib/campaign/campaign";
import { currentReadiness } from "@/lib/campaign/roster/current-readiness";
import { seenBy } from "@/lib/campaign/secrets";
import { findModule, MODULES } from "@/lib/rulesets/registry";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";

export const metadata: Metadata = { title: "The rules on one page" };

/** An episode under way keeps the tables that it began with. */
function tablesInForce(campaign: Campaign, ruleset: ModuleRuleset): unknown {
  const episode = openEpisode(campaign);
  return episode?.rulesetId === ruleset.id
    ? episode.state.tables
    : parseCells(ruleset.tables, campaign.tables[ruleset.id]);
}

/** A battle under way keeps the profiles that it began with. */
function typesInForce(campaign: Campaign): UnitType[] {
  return campaign.types.map((type) => {
    const fielded = campaign.units.find((unit) => unit.type === type.id && isInAFight(campaign, unit.id));
    return fielded ? { ...type, ...currentReadiness(campaign, fielded).profile } : type;
  });
}

type Props = CampaignPage & { searchParams: Promise<{ module?: string }> };

export default async function Reference(props: Props): Promise<ReactNode> {
  const { campaign, home } = await visitCampaign(props);
  const { module: asked = openEpisode(campaign)?.rulesetId ?? "" } = await props.searchParams;
  const ruleset = findModule(asked);
  const games = [{ id: "", name: "Time Conquistadors" }, ...MODULES];
  const tools = games.map(({ id, name }) => (
    <a
      key={id}
      href={`?module=${id}`}
      aria-current={id === (ruleset?.id ?? "") || undefined}
      className="chip aria-[current]:bg-glow"
    >
      {name}
    </a>
  ));
  const back = `${home}/rules`;
  if (ruleset)
    return (
      <ModulePrintedRules rulesetId={ruleset.id} tables={tablesInForce(campaign, ruleset)} back={back} tools={tools} />
    );
  const types = typesInForce(seenBy(campaign, SPECTATOR));
  return (
    <ConquistadorsReference
      back={back}
      campaign={{ ...campaign, rules: rulesInForce(campaign), types }}
      tools={tools}
    />
  );
}
