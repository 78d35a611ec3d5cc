import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { epilogueOf } from "@/lib/campaign/chronicle/epilogue";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { Prose } from "./dispatch";

export function Epilogue({ campaign, className = "" }: { campaign: Campaign; className?: string }): ReactNode {
  const verdict = verdictOf(campaign);
  if (!verdict || openBattle(campaign)) return null;
  return (
    <Section title="Epilogue" aside={VERDICTS[verdict.winner]} className={`space-y-3 ${className}`}>
      <Prose paragraphs={epilogueOf(campaign, verdict)} />
    </Section>
  );
}
