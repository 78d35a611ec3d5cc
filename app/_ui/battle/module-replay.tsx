import type { ReactNode } from "react";
import { Replay } from "@/app/_ui/table/replay";
import { Muster } from "@/app/_ui/table/replay-parts";
import { retell } from "@/lib/battle/ruleset";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { Typed } from "@/lib/rulesets/module/game";
import type { Module } from "@/lib/rulesets/module/ruleset";
import { PastTable } from "./past-table";

interface Props {
  title: string;
  ruleset: Module;
  setup: ModuleBattle;
  steps: Typed[][];
  step: number;
}

export function ModuleReplay({ title, ruleset, setup, steps, step }: Props): ReactNode {
  const { game } = ruleset;
  const { battle, log } = retell(ruleset, setup, steps.slice(0, step));
  return (
    <Replay title={title} step={step} steps={steps.length} latest={log.at(-1)}>
      {battle.screen ? (
        <PastTable moduleId={game.id} battle={battle} latest={log.at(-1)} step={step} />
      ) : (
        <Muster sides={game.sides} units={battle.units.map((unit) => ({ ...unit, state: game.condition(unit) }))} />
      )}
    </Replay>
  );
}
