import type { ReactNode } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { isSquirtPhase } from "@/lib/rulesets/ants/attacks";
import { isMovementPhase } from "@/lib/rulesets/ants/movement";
import { ruleset } from "@/lib/rulesets/ants/ruleset";
import type { Battle } from "@/lib/rulesets/ants/schemas";
import { Melee, Squirting } from "./attacks";
import { Marking } from "./marking";
import { Movement } from "./movement";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  if (battle.phase === "marking") return <Marking battle={battle} />;
  if (isMovementPhase(battle)) return <Movement battle={battle} />;
  return isSquirtPhase(battle) ? <Squirting battle={battle} /> : <Melee battle={battle} />;
}

export const ui = moduleUi(ruleset, { TabletopPanel, loadTable: () => import("./table-model") });
