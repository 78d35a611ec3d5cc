import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import { isConfused, isEngaged } from "./battle";
import { whyWaiting } from "./command";
import { DESTROYED } from "./constants";
import { nextCommandTurn } from "./harm";
import type { Battle, Unit, WarmasterEvent } from "./schemas";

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
