import type { ReactNode } from "react";
import { MissionSelect } from "@/app/_ui/campaign/mission-select";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";
import { Warning } from "@/app/_ui/common/page-parts";
import { MissionBriefing } from "@/app/_ui/rulesets/time-conquistadors/missions/briefing";
import { TablePlan } from "@/app/_ui/rulesets/time-conquistadors/missions/table-plan";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { nextTown } from "@/lib/campaign/map/march";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { enemyOf, type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { UNIT_GROUPS } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";

/** MS-1: only a mission about marked units can lack what it needs. */
function whyPitched({ name, objective }: Mission, attacker: Side): string | null {
  if (!objective || !("units" in objective)) return null;
  const by = sideIn({ attacker }, objective.by);
  const owner = SIDE_NAMES[objective.kind === "exit" ? by : enemyOf(by)];
  return `This will be a pitched battle: “${name}” needs ${owner} to field one of its ${UNIT_GROUPS[objective.units].name}.`;
}

function warningFor(wanted: Mission, { plan, attacker }: Deployment): string | null {
  if (plan.id !== wanted.id) return whyPitched(wanted, attacker);
  const meant = wanted.comes.attacker ?? attacker;
  return meant === attacker ? null : `“${wanted.name}” is written for ${SIDE_NAMES[meant]} to attack.`;
}

interface Props {
  campaign: Campaign;
  deployment: Deployment;
  suggested: Mission;
  wanted: Mission;
}

export function MissionFields({ campaign, deployment, suggested, wanted }: Props): ReactNode {
  const { mission, plan, attacker, rules, stakes } = deployment;
  const warning = warningFor(wanted, deployment);
  return (
    <div className="space-y-2">
      <MissionSelect
        campaign={campaign}
        saved={suggested}
        savedAttack={{ attacker: nextAttacker(campaign), town: nextTown(campaign) }}
      />
      {warning && <Warning>{warning}</Warning>}
      <div>
        {mission && (
          <MissionBriefing mission={mission} attacker={attacker} rules={rules} compact>
            <StakesSummary campaign={campaign} stakes={stakes} />
          </MissionBriefing>
        )}
        <details>
          <summary className="disclosure">The table plan</summary>
          <TablePlan plan={plan} attacker={attacker} />
        </details>
      </div>
    </div>
  );
}
