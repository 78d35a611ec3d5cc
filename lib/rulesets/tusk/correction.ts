import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import type { Battle, TuskEvent, Unit } from "./schemas";

export function correction({ turn }: Battle, unit: Unit): UnitEditor<Battle, TuskEvent> {
  if (unit.kind === "hunter") {
    const sheet = fields(unit.name, `It is dead at ${unit.strength}.`, {
      hits: [intField("Hits", 0, unit.strength), unit.hits],
      attacked: [switchField("Has attacked this turn"), unit.attacked],
    });
    return unitEditor(sheet, (step, values) => step.emit({ type: "unitSet", unit: { ...unit, ...values } }));
  }
  const sheet = fields(unit.name, "An ant set as dead emits no pheromone.", {
    dead: [switchField("Dead"), unit.dead],
    baited: [switchField("Has touched bait"), unit.baited],
    stunned: [intField("Turns stunned, counting this one", 0, 6), Math.max(0, unit.stunnedUntil - turn + 1)],
  });
  return unitEditor(sheet, (step, { stunned, ...values }) =>
    step.emit({ type: "unitSet", unit: { ...unit, ...values, stunnedUntil: turn + stunned - 1 } }),
  );
}
