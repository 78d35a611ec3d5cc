import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { RulesReference } from "@/app/_ui/battle/rules-reference";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { BattleReplay } from "@/app/_ui/rulesets/time-conquistadors/battle-replay";
import { BattleScreen } from "@/app/_ui/rulesets/time-conquistadors/battle/battle-screen";
import { Losses, Spent } from "@/app/_ui/rulesets/time-conquistadors/battle/casualties";
import { LastBlow } from "@/app/_ui/rulesets/time-conquistadors/battle/last-blow";
import { ReplayLink, type ReplayPage, stepAskedFor } from "@/app/_ui/table/replay-parts";
import { LoneFrame } from "@/app/games/lone-frame";
import { loneBattle } from "@/lib/battle/lone-battle";
import { recentDamageIn, retell } from "@/lib/battle/ruleset";
import { battleReference } from "@/lib/rulesets/time-conquistadors/reference";
import { describeOutcome } from "@/lib/rulesets/time-conquistadors/report";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { visitGame } from "@/lib/server/pages";

export const metadata: Metadata = { title: "A one-off battle" };

const KIND = loneBattle(timeConquistadors);

export default async function OneOffBattle(
  props: ReplayPage & { params: Promise<{ id: string }> },
): Promise<ReactNode> {
  const visit = await visitGame(KIND, (await props.params).id);
  const { name, setup } = visit.opening;
  const { battle } = visit.state;
  const step = battle.outcome && (await stepAskedFor(props, visit.steps.length));
  const rules = <RulesReference chapters={battleReference(battle.rules)} />;
  if (step !== null) {
    return (
      <LoneFrame visit={visit} over rules={rules}>
        <BattleReplay title={name} setup={setup} steps={visit.steps} step={step} />
      </LoneFrame>
    );
  }
  const { log } = retell(timeConquistadors, setup, visit.steps);
  return (
    <LoneFrame visit={visit} log={log} over={battle.outcome !== null} rules={rules}>
      {battle.outcome ? (
        <>
          <PageTitle
            above={`${name} · turn ${battle.turn} · ${describeOutcome(battle.outcome)}`}
            title={VERDICTS[battle.outcome.winner]}
          >
            <ReplayLink />
            <Link href="/games/time-conquistadors" className="button button-main">
              Fight another
            </Link>
          </PageTitle>
          <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-3">
            <LastBlow log={log} />
            <Losses units={battle.units} />
            <Spent spending={battle.spending} />
          </div>
        </>
      ) : (
        <BattleScreen title={name} battle={battle} last={log.at(-1)} lately={recentDamageIn(log)} />
      )}
    </LoneFrame>
  );
}
