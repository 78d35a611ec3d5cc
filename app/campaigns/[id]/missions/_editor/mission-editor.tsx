"use client";

import { type ReactNode, useMemo, useState } from "react";
import { EffectFields } from "@/app/_ui/campaign/effect-fields";
import { missionPage } from "@/app/_ui/campaign/paths";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { useDraft } from "@/app/_ui/common/draft";
import { Field, TextArea } from "@/app/_ui/common/fields";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { enemyOf, type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { LIMITS } from "@/lib/util/limits";
import { attackerIn } from "../words";
import { ArmiesFold } from "./army-fields";
import { Clashes } from "./clashes";
import { ComesFold } from "./comes-fields";
import { copyOf, type Editing, editingOf, faultsOf, PART_NAMES } from "./mission-draft";
import { ObjectiveFold } from "./objective-fields";
import { Fold } from "./plain-fields";
import { PlanBoard } from "./plan-board";
import { usePlanEditing } from "./plan-editing";
import { PlanTools } from "./plan-tools";
import { type Attempt, attemptAt, TrialReport } from "./try-it";

/** A mission outlives any roster and map, so its effects name no unit and no town. */
const EFFECT_KINDS: readonly (keyof Mission["win"])[] = [
  "recruit",
  "counters",
  "shock",
  "hitsRecovered",
  "stocksLost",
  "budget",
  "mission",
];

/** More would cover the plan on a phone. The rest show as these are mended. */
const MOST_FAULTS_SHOWN = 2;

function BriefingFold({ mission, onChange }: Editing): ReactNode {
  return (
    <Fold title="Briefing and special rule">
      <div className="col-span-full space-y-3">
        <TextArea
          label="Briefing"
          hint="to read out before the battle"
          rows={6}
          maxLength={LIMITS.briefing}
          value={mission.briefing}
          onChange={({ target }) => onChange({ ...mission, briefing: target.value })}
        />
        <Field
          label="Special rule"
          hint="the players apply it, and the computer does not"
          maxLength={LIMITS.specialRule}
          value={mission.special}
          onChange={({ target }) => onChange({ ...mission, special: target.value })}
        />
      </div>
    </Fold>
  );
}

interface Props {
  campaign: Campaign;
  source: Mission;
  /** It makes a new mission, and leaves the source as it is. */
  isCopy: boolean;
}

export function MissionEditor({ campaign, source, isCopy }: Props): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft("mission", { editing: !isCopy });
  const start = useMemo(() => (isCopy ? copyOf(campaign, source) : source), [campaign, source, isCopy]);
  const editing = editingOf(campaign, draft, start);
  const plan = usePlanEditing(editing);
  const { mission, onChange } = editing;
  const [eitherSide, setEitherSide] = useState<Side>("republic");
  const attacker = attackerIn(mission, eitherSide);
  // Finding a way to each marker is too slow to repeat at each letter of the briefing.
  const judged = JSON.stringify({ ...mission, briefing: "", special: "" });
  const faults = useMemo(() => faultsOf(campaign, JSON.parse(judged)), [campaign, judged]);
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const isFaulty = faults.length > 0;

  function tryWith(side: Side): void {
    setEitherSide(side);
    setAttempt(attemptAt(campaign, mission, side));
  }

  return (
    <CommandForm
      sticky
      // The two buttons share a row on a phone, to leave room for the plan.
      className="space-y-4 max-sm:[&_.button-main]:w-auto max-sm:[&_.button-main]:grow max-sm:[&_[role=status]:empty]:absolute"
      beside={
        <button type="button" className="button" disabled={isFaulty} onClick={() => tryWith(attacker)}>
          Try it
        </button>
      }
      draft={draft}
      submit="Save the mission"
      done="Saved."
      whyNot={faults.slice(0, MOST_FAULTS_SHOWN).join("\n")}
      read={() => ({ type: "saveMission", mission: { ...mission, special: mission.special.trim() } })}
      options={{ goTo: missionPage(seat.page, mission.id) }}
    >
      {!isCopy && <Clashes campaign={campaign} draft={draft} saved={source} />}
      <div
        className="isolate grid items-start gap-x-8 gap-y-3 *:min-w-0 lg:grid-cols-2 lg:grid-rows-[auto_1fr]"
        // Enter after a measurement is no wish to save and leave.
        onKeyDown={(event) =>
          event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
        }
        // A browser cannot point to a fault in a closed fold.
        onInvalid={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
      >
        <div className="lg:col-start-2">
          <Field
            label="Mission’s name"
            maxLength={LIMITS.name}
            value={mission.name}
            onChange={({ target }) => onChange({ ...mission, name: target.value })}
          />
        </div>
        <div className="mx-auto w-full max-w-[max(22rem,100svh-16rem)] lg:sticky lg:top-2 lg:row-span-2 lg:row-start-1">
          <PlanBoard {...plan} attacker={attacker} />
        </div>
        <div className="space-y-3 lg:col-start-2">
          <div className="flex flex-wrap items-center justify-between gap-x-3 border-l-4 border-attention bg-glow px-3">
            <p role="status" aria-label="The goal" className="py-2 font-semibold">
              {describeGoal({ rules: campaign.rules, attacker, mission })}
            </p>
            {mission.comes.attacker === null && (
              <button
                type="button"
                className="button button-quiet -mx-2 text-sm"
                onClick={() => setEitherSide(enemyOf(attacker))}
              >
                See it with {SIDE_NAMES[enemyOf(attacker)]} attacking
              </button>
            )}
          </div>
          <PlanTools {...plan} />
          <div className="border-t border-line">
            <ObjectiveFold {...editing} mostTurns={campaign.rules.turnLimit} />
            <BriefingFold {...editing} />
            <ArmiesFold {...editing} />
            <ComesFold {...editing} />
            {(["win", "loss"] as const).map((result) => (
              <EffectFields
                key={result}
                title={PART_NAMES[result]}
                campaign={campaign}
                kinds={EFFECT_KINDS}
                effects={mission[result]}
                onChange={(effects) => onChange({ ...mission, [result]: effects })}
              />
            ))}
          </div>
          {attempt && (
            <TrialReport
              attempt={attempt}
              mission={mission}
              attacker={attacker}
              onSwap={mission.comes.attacker || isFaulty ? undefined : tryWith}
            />
          )}
        </div>
      </div>
    </CommandForm>
  );
}
