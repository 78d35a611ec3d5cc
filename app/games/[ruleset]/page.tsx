import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SetUpPage } from "@/app/_ui/battle/ruleset-parts";
import { Masthead, Page } from "@/app/_ui/common/page-parts";
import { findRuleset, MODULES } from "@/lib/rulesets/registry";
import { needsCreateKey } from "@/lib/server/access/create-key";
import { linkOrigins } from "@/lib/server/access/invitations";

interface Props {
  params: Promise<{ ruleset: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findRuleset((await params).ruleset)?.words.oneOff };
}

export default async function LoneBattleSetUp({ params }: Props): Promise<ReactNode> {
  const { id, odds } = findRuleset((await params).ruleset) ?? notFound();
  return (
    <>
      <Masthead />
      <Page>
        <SetUpPage
          rulesetId={id}
          needsKey={needsCreateKey()}
          hasOdds={Object.keys(odds).length > 0}
          links={await linkOrigins()}
          gameNames={Object.fromEntries(MODULES.map((game) => [game.id, game.name]))}
        />
      </Page>
    </>
  );
}
