import type { ReactNode } from "react";
import { BattleScreen } from "@/app/_ui/battle/battle-screen";
import { CommandButton } from "@/app/_ui/common/command-button";
import { recentDamageIn, type Report } from "@/lib/battle/report";
import { battleTitle, isEpisode, type OpenFight } from "@/lib/campaign/campaign";
import { roleIn, stepEnvelope } from "@/lib/campaign/fights/playing";
import type { CampaignVisit } from "./visit";

function Abandon({ fight }: { fight: OpenFight }): ReactNode {
  const [noun, command] = isEpisode(fight)
    ? ["episode", { type: "abandonEpisode", episodeId: fight.id }]
    : ["battle", { type: "abandonBattle", battleId: fight.id }];
  return (
    <div className="mt-5 space-y-2 border-t border-line pt-4">
      <p className="hint">Or call it off. It will count for nothing, and every hit and shell is put back.</p>
      <CommandButton sends={command}>Abandon the {noun}</CommandButton>
    </div>
  );
}

/** A campaign's fight under way, in whatever game. */
export function OpenFightScreen({
  visit,
  fight,
  log,
}: {
  visit: CampaignVisit;
  fight: OpenFight;
  log: readonly Report[];
}): ReactNode {
  const commanders = visit.campaign.units.flatMap(({ id, commander }) => (commander ? [[id, commander]] : []));
  return (
    <BattleScreen
      rulesetId={fight.rulesetId}
      title={isEpisode(fight) ? fight.name : battleTitle(fight)}
      battle={fight.state}
      latest={log.at(-1)}
      recentDamage={recentDamageIn(log)}
      role={roleIn(fight, visit.seat.role)}
      envelope={stepEnvelope(fight)}
      commanders={Object.fromEntries(commanders)}
      abandon={visit.isGm && <Abandon fight={fight} />}
    />
  );
}
