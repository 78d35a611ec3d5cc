import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import { type Battle, DESTROYED, isConfused, isEngaged, type Unit } from "./battle";
import { whyWaiting } from "./command";
import type { WarmasterEvent } from "./events";
import { nextCommandTurn } from "./harm";

export function correction(_: Battle, unit: Unit): UnitEditor<Battle, WarmasterEvent> {
  const sheet = fields(unit.name, "Two hits are a wound, and three destroy it.", {
    hits: [intField("Hits", 0, DESTROYED), unit.hits],
    confused: [switchField("Confused"), isConfused(unit)],
    ...(isEngaged(unit) && { freed: [switchField("Take it out of melee"), false] as const }),
  });
  return unitEditor(sheet, (step, { hits, confused, freed }) => {
    const waiting = whyWaiting(step.battle);
    if (waiting) return waiting;
    const confusedUntil = confused ? (unit.confusedUntil ?? nextCommandTurn(step, unit.side)) : null;
    step.emit({
      type: "unitSet",
      unitId: unit.id,
      changes: { hits, confusedUntil },
      freed: freed || hits === DESTROYED,
    });
  });
}
