"use client";

import { type ReactNode, useRef, useState } from "react";
import { houseRuleChangesIn } from "@/app/_ui/campaign/house-rule-fields";
import { PresetRuleFields } from "@/app/_ui/campaign/preset-rule-fields";
import { ActionButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { same, useDraft } from "@/app/_ui/common/draft";
import { DraftForm, showClash } from "@/app/_ui/common/draft-form";
import { Choice } from "@/app/_ui/common/fields";
import { Notice, Problem, Section } from "@/app/_ui/common/page-parts";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { benchTrials } from "@/lib/campaign/forecast/bench";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { isRefusal } from "@/lib/util/refusal";
import { BeforeAndAfter } from "./before-and-after";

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
          {!adopted && !same(typed, tried.typed) && (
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
          <PresetRuleFields rules={campaign.rules} types={campaign.types} cargoFixed={hasBegun(campaign)} />
          <div className="sticky bottom-0 space-y-2 border-t-2 border-ink bg-paper py-3">
            <Problem>{problem}</Problem>
            <button className="button button-main max-sm:w-full">Compare before and after</button>
          </div>
        </DraftForm>
      </Section>
    </>
  );
}
