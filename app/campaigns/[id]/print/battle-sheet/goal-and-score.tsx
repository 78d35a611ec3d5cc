import type { ReactNode } from "react";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import { begin } from "@/lib/rulesets/time-conquistadors/battle";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { scoreOf, turnLimitOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { Objective } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { HitsToTick } from "../boxes";

const SCORE_NAMES: Record<Objective["kind"], string> = {
  hold: "Turns held",
  exit: "Units off the table",
  destroyMarkers: "Stores destroyed",
  destroyUnits: "Units destroyed",
};

function Tally({ name, boxes, ticked }: { name: string; boxes: number; ticked: number }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      {name} <HitsToTick strength={boxes} hits={ticked} />
    </span>
  );
}

/** The goal, and boxes for the turns, the score, and the hits on gates and stores. */
export function GoalAndScore({ campaign, deployment }: { campaign: Campaign; deployment: Deployment }): ReactNode {
  const { mission, fixtures = [] } = deployment;
  const score = scoreOf(openBattle(campaign)?.state ?? begin(deployment));
  return (
    <section className="space-y-1">
      <p>
        {mission && <b className="display mr-1 text-[10pt]">{mission.name}</b>} {describeGoal(deployment)}
      </p>
      <p className="flex flex-wrap gap-x-4 gap-y-1">
        <Tally name="Turns" boxes={turnLimitOf(deployment)} ticked={0} />
        {score && mission?.objective && (
          <Tally name={SCORE_NAMES[mission.objective.kind]} boxes={score.needed} ticked={score.done} />
        )}
        {fixtures.map(({ id, name, profile, hits }) => (
          <Tally key={id} name={`${name}: hits`} boxes={profile.strength} ticked={hits} />
        ))}
      </p>
    </section>
  );
}
