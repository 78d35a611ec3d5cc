"use client";

import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Progress, studyJob, useJob } from "@/app/_ui/campaign/forecast/jobs";
import { houseRuleChangesIn, PresetRuleFields } from "@/app/_ui/campaign/house-rule-fields";
import { ruleFieldsFor } from "@/app/_ui/campaign/rule-fields-props";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { DraftForm, isSameValue, showClash, useDraft } from "@/app/_ui/common/draft";
import { Choice } from "@/app/_ui/common/fields";
import { Notice, Problem, Section } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { POLICIES } from "@/lib/campaign/forecast/autoplay";
import {
  benchTrials,
  changeInWords,
  compareTrials,
  type Comparison,
  isSignificant,
} from "@/lib/campaign/forecast/bench";
import { percentagePoints } from "@/lib/campaign/forecast/estimates";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { isRefusal } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";

/** For each policy, before and after. */
const RUNS = 200;

function Changes({ comparison: { policy, rows }, done }: { comparison: Comparison; done: number }): ReactNode {
  return (
    <table className="w-full text-right leading-tight tabular-nums">
      <thead>
        <tr className="text-sm *:pb-1 *:pl-2 *:font-semibold">
          <th scope="col" className="display pl-0! text-left text-xl">
            {POLICIES[policy]}
          </th>
          {["Before", "After", "Change"].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ measure, before, after, change }) => (
          <tr
            key={measure}
            className={`border-t border-line *:py-1.5 ${isSignificant(change) ? "bg-glow font-semibold" : ""}`}
          >
            <th scope="row" className="text-left font-[inherit] text-sm">
              {measure}
            </th>
            {[`${percentagePoints(before.value)}%`, `${percentagePoints(after.value)}%`, changeInWords(change)].map(
              (cell, column) => (
                <td key={column} className="pl-2 whitespace-nowrap">
                  {done > 0 ? cell : "…"}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface BeforeAndAfterProps {
  trials: Trial[];
  seed: number;
  children: ReactNode;
}

function BeforeAndAfter({ trials, seed, children }: BeforeAndAfterProps): ReactNode {
  const run = useJob(useMemo(() => studyJob({ trials, runs: RUNS, seed }), [trials, seed]));
  const { samples = [], done = 0 } = run.answer ?? {};
  const top = useRef<HTMLDivElement>(null);
  // The button that asks for it is at the foot of a long form.
  useEffect(() => top.current?.focus(), [trials]);
  return (
    <div ref={top} tabIndex={-1} className="outline-none">
      <Section title="Before and after" aside="on the same dice" className="space-y-3">
        <Progress
          run={run}
          sofar={`${formatNumber(trials.length * done)} of ${formatNumber(trials.length * RUNS)} campaigns`}
        />
        <div className="grid gap-x-10 gap-y-4 *:min-w-0 lg:grid-cols-2">
          {compareTrials(trials, samples).map((comparison) => (
            <Changes key={comparison.policy} comparison={comparison} done={done} />
          ))}
        </div>
        <p className="hint">
          The computer plays both sides. A change is in points, with its margin of error, and is picked out when it is
          larger than that margin.
        </p>
        {children}
      </Section>
    </div>
  );
}

const STARTS = { today: "From today", landing: "From the landing" };
type Start = keyof typeof STARTS;

export function RulesBench({ starts, seed }: { starts: Partial<Record<Start, Campaign>>; seed: number }): ReactNode {
  const { send } = useCommands();
  const draft = useDraft("bench", { editing: true });
  const element = useRef<HTMLFormElement>(null);
  const [tried, setTried] = useState<{ typed: unknown; trials: Trial[] } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const campaign = (starts[draft.field<Start>("start", "today").value] ?? starts.today ?? starts.landing) as Campaign;
  const typed = draft.names.toSorted().map((name) => [name, draft.field(name, null).value]);
  const [adopted, setAdopted] = useState(false);

  function compare(form: FormData): void {
    const trials = benchTrials(campaign, houseRuleChangesIn(form, campaign.rules));
    setProblem(isRefusal(trials) ? trials.detail : null);
    setTried(isRefusal(trials) ? null : { typed, trials });
    setAdopted(false);
  }

  /** It takes the figures that the form shows now, compared or not. */
  function adopt(form: HTMLFormElement | null): void {
    if (!form?.reportValidity() || showClash(form)) return;
    const rules = houseRuleChangesIn(new FormData(form), campaign.rules);
    send({ type: "changeRules", rules }, { onSent: draft.markSent, onDone: () => setAdopted(true) });
  }

  return (
    <>
      {tried && (
        <BeforeAndAfter trials={tried.trials} seed={seed}>
          {!adopted && !isSameValue(typed, tried.typed) && (
            <Notice>
              You have changed the figures since this comparison. Adopting takes them as they stand below.
            </Notice>
          )}
          <div className="flex flex-wrap items-center gap-x-4">
            <ActionButton className="button-main max-sm:w-full" onPress={() => adopt(element.current)}>
              Adopt these rules
            </ActionButton>
            <span role="status" className="font-semibold">
              {adopted && !draft.setAside && "Adopted."}
            </span>
          </div>
        </BeforeAndAfter>
      )}
      <Section title="Try a house rule" aside="nothing changes until you adopt it">
        <DraftForm
          ref={element}
          draft={draft}
          className="space-y-4"
          onSend={compare}
          onProblem={(words) => {
            setProblem(words);
            setAdopted(false);
          }}
        >
          {starts.today && starts.landing && (
            <Choice legend="Play the campaign" name="start" options={STARTS} initial="today" />
          )}
          <PresetRuleFields {...ruleFieldsFor(campaign)} />
          <div className="sticky bottom-0 space-y-2 border-t-2 border-ink bg-paper py-3">
            <Problem>{problem}</Problem>
            <button className="button button-main max-sm:w-full">Compare before and after</button>
          </div>
        </DraftForm>
      </Section>
    </>
  );
}
