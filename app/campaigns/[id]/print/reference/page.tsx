import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ModuleOnOnePage } from "@/app/_ui/battle/module-on-one-page";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { ConquistadorsReference } from "@/app/_ui/rulesets/time-conquistadors/printed-rules";
import { SPECTATOR } from "@/lib/battle/decider";
import { filledIn } from "@/lib/battle/sheet";
import { type Campaign, isOnTheTable, rulesInForce } from "@/lib/campaign/campaign";
import { seenBy } from "@/lib/campaign/secrets";
import { unitToday } from "@/lib/campaign/unit-today";
import type { AnyGame } from "@/lib/rulesets/module/game";
import { findModule, MODULES } from "@/lib/rulesets/registry";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";

export const metadata: Metadata = { title: "The rules on one page" };

/** An episode under way keeps the tables that it began with. */
function tablesInForce({ episode, tables }: Campaign, game: AnyGame): unknown {
  return episode?.moduleId === game.id ? episode.state.tables : filledIn(game.tables, tables[game.id]);
}

/** A battle under way keeps the profiles that it began with. */
function typesInForce(campaign: Campaign): UnitType[] {
  return campaign.types.map((type) => {
    const fielded = campaign.units.find((unit) => unit.type === type.id && isOnTheTable(campaign, unit.id));
    return fielded ? { ...type, ...unitToday(campaign, fielded).profile } : type;
  });
}

type Props = CampaignPage & { searchParams: Promise<{ module?: string }> };

export default async function Reference(props: Props): Promise<ReactNode> {
  const { campaign, home } = await visitCampaign(props);
  const { module: asked = campaign.episode?.moduleId ?? "" } = await props.searchParams;
  const game = findModule(asked)?.game;
  const games = [{ id: "", name: "Time Conquistadors" }, ...MODULES.map((module) => module.game)];
  const tools = games.map(({ id, name }) => (
    <a
      key={id}
      href={`?module=${id}`}
      aria-current={id === (game?.id ?? "") || undefined}
      className="chip aria-[current]:bg-glow"
    >
      {name}
    </a>
  ));
  const back = `${home}/rules`;
  if (game)
    return <ModuleOnOnePage moduleId={game.id} tables={tablesInForce(campaign, game)} back={back} tools={tools} />;
  const types = typesInForce(seenBy(campaign, SPECTATOR));
  return <ConquistadorsReference back={back} rules={rulesInForce(campaign)} types={types} tools={tools} />;
}
