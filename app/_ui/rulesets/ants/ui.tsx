import type { ReactNode } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { isMovement } from "@/lib/rulesets/ants/movement";
import { ruleset } from "@/lib/rulesets/ants/ruleset";
import type { Battle } from "@/lib/rulesets/ants/schemas";
import { isSquirting } from "@/lib/rulesets/ants/squirting";
import { Marking } from "./marking";
import { Melee } from "./melee";
import { Movement } from "./movement";
import { Squirting } from "./squirting";
import { tableGameOf } from "./table-game";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  if (battle.phase === "marking") return <Marking battle={battle} />;
  if (isMovement(battle)) return <Movement battle={battle} />;
  return isSquirting(battle) ? <Squirting battle={battle} /> : <Melee battle={battle} />;
}

export const ui = moduleUi(ruleset, { TabletopPanel, tableGameOf });
