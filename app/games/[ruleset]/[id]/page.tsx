import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { BattleReplay } from "@/app/_ui/battle/battle-replay";
import { BattleScreen } from "@/app/_ui/battle/battle-screen";
import { GameReference } from "@/app/_ui/battle/rules-reference";
import { BattleResult } from "@/app/_ui/battle/ruleset-parts";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { ReplayLink, type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { LoneFrame } from "@/app/games/lone-frame";
import { loneBattle } from "@/lib/battle/lone-battle";
import { battleSeenBy } from "@/lib/battle/play";
import { recentDamageIn, replayBattle } from "@/lib/battle/report";
import { findRuleset } from "@/lib/rulesets/registry";
import { visitGame } from "@/lib/server/http/pages";

interface Props extends ReplayPage {
  params: Promise<{ ruleset: string; id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findRuleset((await params).ruleset)?.words.oneOff };
}

export default async function LoneBattlePage(props: Props): Promise<ReactNode> {
  const params = await props.params;
  const ruleset = findRuleset(params.ruleset) ?? notFound();
  const visit = await visitGame(loneBattle(ruleset), params.id);
  const { role } = visit.seat;
  const { name, battle } = visit.state;
  const { outcome } = battle;
  const recording = { setup: visit.opening.setup, steps: visit.steps };
  const step = outcome && (await stepAskedFor(props, visit.steps.length));
  const rules = <GameReference {...ruleset.reference(battle)} />;
  if (step !== null) {
    return (
      <LoneFrame visit={visit} over rules={rules}>
        <BattleReplay title={name} ruleset={ruleset} {...recording} step={step} />
      </LoneFrame>
    );
  }
  const { log } = replayBattle(ruleset, recording);
  return (
    <LoneFrame visit={visit} log={log} over={outcome !== null} rules={rules}>
      {outcome ? (
        <>
          <PageTitle
            above={`${name} · turn ${battle.turn} · ${ruleset.words.ending(outcome)}`}
            title={ruleset.words.verdict(outcome.winner)}
          >
            <ReplayLink />
            <Link href={`/games/${ruleset.id}`} className="button button-main">
              Fight another
            </Link>
          </PageTitle>
          <BattleResult rulesetId={ruleset.id} battle={battle} last={log.at(-1)} step={log.length} />
        </>
      ) : (
        <BattleScreen
          rulesetId={ruleset.id}
          title={name}
          battle={battleSeenBy(ruleset, battle, role)}
          latest={log.at(-1)}
          recentDamage={recentDamageIn(log)}
          role={role}
          envelope={{ type: "act" }}
        />
      )}
    </LoneFrame>
  );
}
