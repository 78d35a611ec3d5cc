import { figures, upTo, yesOrNo } from "@/lib/battle/sheet";
import { correcting, type Correction } from "../module/game";
import type { Battle, Unit } from "./battle";
import type { TuskEvent } from "./events";

export function correction({ turn }: Battle, unit: Unit): Correction<Battle, TuskEvent> {
  if (unit.kind === "hunter") {
    const sheet = figures(unit.name, `It is dead at ${unit.strength}.`, {
      hits: [upTo("Hits", 0, unit.strength), unit.hits],
      attacked: [yesOrNo("Has attacked this turn"), unit.attacked],
    });
    return correcting(sheet, (step, values) => step.emit({ type: "unitSet", unit: { ...unit, ...values } }));
  }
  const sheet = figures(unit.name, "An ant set as dead emits no pheromone.", {
    dead: [yesOrNo("Dead"), unit.dead],
    baited: [yesOrNo("Has touched bait"), unit.baited],
    stunned: [upTo("Turns stunned, counting this one", 0, 6), Math.max(0, unit.stunnedUntil - turn + 1)],
  });
  return correcting(sheet, (step, { stunned, ...values }) =>
    step.emit({ type: "unitSet", unit: { ...unit, ...values, stunnedUntil: turn + stunned - 1 } }),
  );
}
