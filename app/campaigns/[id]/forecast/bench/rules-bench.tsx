"use client";

import { type ReactNode, useState } from "react";
import { Choice } from "@/app/_ui/fields";
import { Problem, Section } from "@/app/_ui/page-parts";
import { isRefusal, type Refusal } from "@/lib/battle/refusal";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { benchTrials } from "@/lib/campaign/forecast/bench";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { houseRulesIn } from "../../../_parts/house-rule-fields";
import { PresetRuleFields } from "../../../_parts/preset-rule-fields";
import { BeforeAndAfter } from "./before-and-after";

const STARTS = { today: "From today", landing: "From the landing" };
type Start = keyof typeof STARTS;

export function RulesBench({ starts, seed }: { starts: Partial<Record<Start, Campaign>>; seed: number }): ReactNode {
  const [chosen, choose] = useState<Start>("today");
  const [tried, setTried] = useState<{ changes: object; trials: Trial[] | Refusal } | null>(null);
  const campaign = (starts[chosen] ?? starts.today ?? starts.landing) as Campaign;
  const trials = tried?.trials;

  function compare(form: FormData): void {
    const changes = houseRulesIn(form);
    setTried({ changes, trials: benchTrials(campaign, changes) });
  }

  return (
    <>
      {tried && trials && !isRefusal(trials) && <BeforeAndAfter trials={trials} changes={tried.changes} seed={seed} />}
      <Section title="Try a house rule" aside="nothing changes until you adopt it">
        <form
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            compare(new FormData(event.currentTarget));
          }}
        >
          {starts.today && starts.landing && (
            <Choice legend="Play the campaign" name="start" options={STARTS} initial="today" onChoose={choose} />
          )}
          <PresetRuleFields rules={campaign.rules} types={campaign.types} cargoFixed={hasBegun(campaign)} />
          <div className="sticky bottom-0 space-y-2 border-t-2 border-ink bg-paper py-3">
            <Problem>{isRefusal(trials) && trials.detail}</Problem>
            <button className="button button-main max-sm:w-full">Compare before and after</button>
          </div>
        </form>
      </Section>
    </>
  );
}
