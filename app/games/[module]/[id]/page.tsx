import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ModuleBattleScreen } from "@/app/_ui/battle/module-battle";
import { ModuleReference } from "@/app/_ui/battle/module-reference";
import { ModuleReplay } from "@/app/_ui/battle/module-replay";
import { HowItEnded } from "@/app/_ui/battle/outcome";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { ReplayLink, type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { LoneFrame } from "@/app/games/lone-frame";
import { loneBattle } from "@/lib/battle/lone-battle";
import { recentDamageIn, retell } from "@/lib/battle/ruleset";
import { verdictOf } from "@/lib/rulesets/module/game";
import { findModule } from "@/lib/rulesets/registry";
import { visitGame } from "@/lib/server/pages";

interface Props extends ReplayPage {
  params: Promise<{ module: string; id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findModule((await params).module)?.name };
}

export default async function LoneModuleBattle(props: Props): Promise<ReactNode> {
  const { module: moduleId, id } = await props.params;
  const ruleset = findModule(moduleId) ?? notFound();
  const { game } = ruleset;
  const visit = await visitGame(loneBattle(ruleset), id);
  const { role } = visit.seat;
  const { name, setup } = visit.opening;
  const { battle } = visit.state;
  const step = battle.outcome && (await stepAskedFor(props, visit.steps.length));
  const rules = <ModuleReference game={game} tables={battle.tables} />;
  if (step !== null) {
    return (
      <LoneFrame visit={visit} over rules={rules}>
        <ModuleReplay title={name} ruleset={ruleset} setup={setup} steps={visit.steps} step={step} />
      </LoneFrame>
    );
  }
  const { log } = retell(ruleset, setup, visit.steps);
  return (
    <LoneFrame visit={visit} log={log} over={battle.outcome !== null} rules={rules}>
      {battle.outcome ? (
        <>
          <PageTitle
            above={`${name} · turn ${battle.turn} · ${battle.outcome.why}`}
            title={verdictOf(game, battle.outcome.winner)}
          >
            <ReplayLink />
            <Link href={`/games/${moduleId}`} className="button button-main">
              Fight another
            </Link>
          </PageTitle>
          <HowItEnded game={game} battle={battle} log={log} />
        </>
      ) : (
        <ModuleBattleScreen
          moduleId={moduleId}
          title={name}
          battle={ruleset.view(battle, role)}
          latest={log.at(-1)}
          lately={recentDamageIn(log)}
          role={role}
          envelope={{ type: "act" }}
        />
      )}
    </LoneFrame>
  );
}
