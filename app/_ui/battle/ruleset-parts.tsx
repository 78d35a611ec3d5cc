"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { type ResultProps, type SetUpProps, useRulesetUi } from "./ruleset-ui";

// Client entry points. A server page passes a ruleset's id, and each renders that ruleset's own component.

type OfRuleset<Props = object> = Props & { rulesetId: string };

export function SetUpPage({ rulesetId, ...props }: OfRuleset<SetUpProps>): ReactNode {
  const { SetUp } = useRulesetUi(rulesetId);
  return <SetUp {...props} />;
}

export function PrintedRulesPage({ rulesetId }: OfRuleset): ReactNode {
  const { PrintedRules } = useRulesetUi(rulesetId);
  return <PrintedRules />;
}

export function BattleResult({ rulesetId, ...props }: OfRuleset<Omit<ResultProps, "ruleset">>): ReactNode {
  const { ruleset, Result } = useRulesetUi(rulesetId);
  return <Result ruleset={ruleset} {...props} />;
}

export const PastTable = dynamic(async () => (await import("@/app/_ui/table/still-table")).StillTable);
