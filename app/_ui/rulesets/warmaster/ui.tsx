import type { ReactNode } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import type { Battle } from "@/lib/rulesets/warmaster/schemas";
import { Checks } from "./checks";
import { Combat, FollowUp } from "./combat";
import { Command, Muddle, Portents } from "./command";
import { Shooting } from "./shooting";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  const { pending, phase } = battle;
  if (pending?.at === "portents") return <Portents battle={battle} order={pending.order} />;
  if (pending?.at === "muddle") return <Muddle battle={battle} commanderId={pending.commanderId} />;
  if (pending?.at === "victory") return <FollowUp battle={battle} unitIds={pending.unitIds} />;
  if (phase === "command") return <Command battle={battle} />;
  if (phase === "shooting") return <Shooting battle={battle} />;
  return phase === "combat" ? <Combat battle={battle} /> : <Checks battle={battle} />;
}

export const ui = moduleUi(ruleset, { TabletopPanel, loadTable: () => import("./table-model") });
