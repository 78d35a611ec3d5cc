import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { LatestDraw } from "@/app/_ui/battle/battle-log";
import { usePlay } from "@/app/_ui/battle/play";
import type { ResultProps, RulesetUi } from "@/app/_ui/battle/ruleset-ui";
import { useCommands } from "@/app/_ui/common/commands";
import { type Battle, isMovement, isShooting } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { ByHand } from "./battle/by-hand";
import { Losses, Spent } from "./battle/casualties";
import { LastBlow } from "./battle/last-blow";
import { MeleePhase } from "./battle/melee-phase";
import { MovementPhase } from "./battle/movement-phase";
import type { Play } from "./battle/play";
import { ShootingPhase } from "./battle/shooting-phase";
import { tableGameOf } from "./screen/table-game";

// A battle's page needs neither.
const OneOffSetUp = dynamic(async () => (await import("./one-off-form")).OneOffSetUp);
const StandardRules = dynamic(async () => (await import("./printed-rules")).StandardRules);

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  const { seat } = useCommands();
  const { mayAct, latest, act } = usePlay();
  const play: Play = {
    battle,
    mayAct,
    latest: latest && latest.draws.length > 0 ? <LatestDraw key={seat.version} report={latest} /> : null,
    act: (action, drawn, onDone) => act(action, { drawn }, onDone),
  };
  const Phase = isMovement(battle.phase) ? MovementPhase : isShooting(battle.phase) ? ShootingPhase : MeleePhase;
  return <Phase key={`${battle.turn} ${battle.phase}`} play={play} />;
}

function Result({ battle, last }: ResultProps<Battle>): ReactNode {
  return (
    <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-3">
      <LastBlow last={last} />
      <Losses units={battle.units} />
      <Spent spending={battle.spending} />
    </div>
  );
}

export const ui: RulesetUi<Battle> = {
  ruleset,
  TabletopPanel,
  ByHand,
  tableGameOf,
  Result,
  SetUp: (props) => <OneOffSetUp {...props} />,
  PrintedRules: () => <StandardRules />,
};
