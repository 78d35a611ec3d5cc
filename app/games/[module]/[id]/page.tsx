import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ModuleBattleScreen } from "@/app/_modules/module-battle";
import { ModuleReference } from "@/app/_modules/module-reference";
import { HowItEnded } from "@/app/_modules/outcome";
import { PageTitle } from "@/app/_ui/page-parts";
import { loneBattle } from "@/lib/battle/lone-battle";
import { retell } from "@/lib/battle/ruleset";
import { verdictOf } from "@/lib/rulesets/module/game";
import { findModule } from "@/lib/rulesets/registry";
import { visitGame } from "@/lib/server/pages";
import { LoneFrame } from "../../lone-frame";

interface Props {
  params: Promise<{ module: string; id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findModule((await params).module)?.name };
}

export default async function LoneModuleBattle({ params }: Props): Promise<ReactNode> {
  const { module: moduleId, id } = await params;
  const ruleset = findModule(moduleId) ?? notFound();
  const { game } = ruleset;
  const visit = await visitGame(loneBattle(ruleset), id);
  const { role } = visit.seat;
  const { name, setup } = visit.opening;
  const { battle, log } = retell(ruleset, setup, visit.steps);
  return (
    <LoneFrame
      visit={visit}
      log={log}
      over={battle.outcome !== null}
      rules={<ModuleReference game={game} tables={battle.tables} />}
    >
      {battle.outcome ? (
        <>
          <PageTitle
            above={`${name} · turn ${battle.turn} · ${battle.outcome.why}`}
            title={verdictOf(game, battle.outcome.winner)}
          >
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
          role={role}
          envelope={{ type: "act" }}
        />
      )}
    </LoneFrame>
  );
}
