import type { ReactNode } from "react";
import type { Battle } from "@/lib/rulesets/ants/battle";
import { game } from "@/lib/rulesets/ants/game";
import { isMovement } from "@/lib/rulesets/ants/movement";
import { isSquirting } from "@/lib/rulesets/ants/squirting";
import { kitOf } from "../../kit";
import { Marking } from "./marking";
import { Melee } from "./melee";
import { Movement } from "./movement";
import { Squirting } from "./squirting";
import { tableGameOf } from "./table-game";

function Screen({ battle }: { battle: Battle }): ReactNode {
  if (battle.phase === "marking") return <Marking battle={battle} />;
  if (isMovement(battle)) return <Movement battle={battle} />;
  return isSquirting(battle) ? <Squirting battle={battle} /> : <Melee battle={battle} />;
}

export const kit = kitOf(game, Screen, tableGameOf);
