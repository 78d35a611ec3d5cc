import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { BattleScreen } from "@/app/_ui/battle/battle-screen";
import { BattleReplay, ReplayLink, type ReplayPage, stepAskedFor } from "@/app/_ui/battle/replay";
import { RulesAndTables } from "@/app/_ui/battle/rules-reference";
import { BattleResult } from "@/app/_ui/battle/ruleset-parts";
import { CommandsProvider } from "@/app/_ui/common/commands";
import { Dialog } from "@/app/_ui/common/dialog";
import { Masthead, Page, PageTitle, Section } from "@/app/_ui/common/page-parts";
import { ExportAndDelete, SeatTools } from "@/app/_ui/common/seat-tools";
import { ShareLinks } from "@/app/_ui/common/share-links";
import { GM } from "@/lib/battle/battle";
import { loneBattle } from "@/lib/battle/lone-battle";
import { replayBattle } from "@/lib/battle/report";
import { findRuleset } from "@/lib/rulesets/registry";
import { invitations } from "@/lib/server/access/invitations";
import type { FightView } from "@/lib/server/games/fight-view";
import type { Seat } from "@/lib/server/games/seat-view";
import { visitGame } from "@/lib/server/http/pages";

interface FrameProps {
  visit: { id: string; seat: Seat };
  fight?: FightView | null;
  hasLog?: boolean;
  rules: ReactNode;
  children: ReactNode;
}

const IN_MASTHEAD = "button-quiet no-underline hover:bg-white/15";

/** What surrounds any battle that has no campaign: its rules and its links. */
export async function Frame({ visit, fight, hasLog, rules, children }: FrameProps): Promise<ReactNode> {
  const nav = (
    <div className="flex flex-wrap max-sm:order-last max-sm:-mt-2 max-sm:-ml-2 max-sm:w-full">
      <Dialog opener="Rules" title="The rules of this battle" className={IN_MASTHEAD} wide>
        {rules}
      </Dialog>
      <Dialog opener="Share" title="Links for other players" className={IN_MASTHEAD} wide>
        <ShareLinks {...await invitations(visit)} />
        {visit.seat.role === GM && (
          <Section title="Keep or move it" className="mt-6">
            <ExportAndDelete noun="battle" />
          </Section>
        )}
      </Dialog>
      {hasLog && (
        <a href="#log" className={`button ${IN_MASTHEAD}`}>
          Log
        </a>
      )}
    </div>
  );
  return (
    <CommandsProvider seat={visit.seat} fight={fight}>
      <Masthead nav={nav} tools={<SeatTools />} />
      <Page>{children}</Page>
    </CommandsProvider>
  );
}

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
  const { name, battle } = visit.state;
  const { outcome } = battle;
  const recording = { setup: visit.opening.setup, steps: visit.steps };
  const step = outcome && (await stepAskedFor(props, visit.steps.length));
  const rules = <RulesAndTables {...ruleset.reference(battle)} />;
  if (step !== null) {
    return (
      <Frame visit={visit} rules={rules}>
        <BattleReplay title={name} ruleset={ruleset} {...recording} step={step} />
      </Frame>
    );
  }
  if (!outcome)
    return (
      <Frame visit={visit} fight={visit.viewOfFight()} hasLog rules={rules}>
        <BattleScreen title={name} commandFields={{ type: "act" }} />
      </Frame>
    );
  const { log } = replayBattle(ruleset, recording);
  return (
    <Frame visit={visit} hasLog rules={rules}>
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
      <div id="log" className="mt-8">
        <BattleLog log={log} />
      </div>
    </Frame>
  );
}
