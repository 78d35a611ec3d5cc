"use client";

import type { ReactNode } from "react";
import { StillTable } from "@/app/_ui/table/still-table";
import type { BattleState } from "@/lib/battle/battle";
import type { Report } from "@/lib/battle/report";
import { type ResultProps, type SetUpProps, useRulesetUi } from "./ruleset-ui";

// A page on the server names a game by its id, and these draw that game's part of it.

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

export function PastTable({
  rulesetId,
  battle,
  ...shown
}: OfRuleset<{ battle: BattleState; latest?: Report; step: number }>): ReactNode {
  const game = useRulesetUi(rulesetId).tableGameOf?.(battle);
  return game && <StillTable game={game} {...shown} />;
}
