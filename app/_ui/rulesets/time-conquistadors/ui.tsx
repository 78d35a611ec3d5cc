import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { RulesetUi } from "@/app/_ui/battle/ruleset-ui";
import { type Battle, isMovement, isShooting, isTally } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { ByHand } from "./battle/by-hand";
import { MeleePhase } from "./battle/melee-phase";
import { MovementPhase } from "./battle/movement-phase";
import { Result } from "./battle/result";
import { ShootingPhase } from "./battle/shooting-phase";
import { Tally, TallySwitch } from "./battle/tally";

// Loaded on demand, since a battle's page needs neither.
const OneOffSetUp = dynamic(async () => (await import("./set-up")).OneOffSetUp);
const StandardRules = dynamic(async () => (await import("./printed-rules")).StandardRules);

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  if (isTally(battle)) return <Tally battle={battle} />;
  const Phase = isMovement(battle.phase) ? MovementPhase : isShooting(battle.phase) ? ShootingPhase : MeleePhase;
  return <Phase key={`${battle.turn} ${battle.phase}`} battle={battle} />;
}

export const ui: RulesetUi<Battle> = {
  ruleset,
  TabletopPanel,
  ByHand,
  TableOptions: TallySwitch,
  loadTable: () => import("./table-model"),
  Result,
  SetUp: (props) => <OneOffSetUp {...props} />,
  PrintedRules: () => <StandardRules />,
};
