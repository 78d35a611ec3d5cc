import type { ReactNode } from "react";
import { describeGoal, describeVictory, missionRules } from "@/lib/rulesets/time-conquistadors/missions/describe";
import type { HasMission } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { MissionTerms } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import type { Setup } from "@/lib/rulesets/time-conquistadors/schemas";

interface Props extends HasMission, Pick<Setup, "rules"> {
  mission: MissionTerms;
  /** For a form: the picker above has the name, and the rules are one tap away. */
  compact?: boolean;
  /** For a dialog that has the name as its title. */
  untitled?: boolean;
  /** What is at stake, after the goal. */
  children?: ReactNode;
}

/** What the GM reads out before a battle. */
export function MissionBriefing({ compact, untitled = compact, children, ...battle }: Props): ReactNode {
  const { name, briefing } = battle.mission;
  const rules = (
    <ul className="list-disc space-y-1 pl-5 text-sm print:text-[8.5pt]">
      {missionRules(battle).map((rule, place) => (
        <li key={place} className="break-inside-avoid">
          {rule}
        </li>
      ))}
    </ul>
  );
  return (
    <div className="max-w-prose space-y-2 gap-x-6 print:max-w-none print:columns-2">
      {!untitled && <h2 className="display text-2xl leading-none [column-span:all]">{name}</h2>}
      {briefing && <p className="border-l-4 border-line pl-3 whitespace-pre-line">{briefing}</p>}
      <p className="break-inside-avoid font-semibold">{(compact ? describeGoal : describeVictory)(battle)}</p>
      {children}
      {compact ? (
        <details>
          <summary className="disclosure">The mission’s rules</summary>
          <p className="mb-1 text-sm">{describeVictory(battle)}</p>
          {rules}
        </details>
      ) : (
        rules
      )}
    </div>
  );
}
