import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PrintedRulesPage } from "@/app/_ui/battle/ruleset-parts";
import { findRuleset } from "@/lib/rulesets/registry";

export const metadata: Metadata = { title: "The rules on one page" };

export default async function PrintedRules({ params }: { params: Promise<{ ruleset: string }> }): Promise<ReactNode> {
  const { id } = findRuleset((await params).ruleset) ?? notFound();
  return <PrintedRulesPage rulesetId={id} />;
}
