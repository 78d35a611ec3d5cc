import { unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { choiceField, fields, intField } from "@/lib/battle/sheet";
import { recordOf } from "@/lib/util/lists";
import { against } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { diceInBag } from "./battle";
import { ORDERS } from "./constants";
import type { AntaresEvent, Battle, Squad } from "./schemas";
import { goTo } from "./stages";

export function correction(_: Battle, squad: Squad): UnitEditor<Battle, AntaresEvent> {
  const sheet = fields(squad.name, "Models come off from the last, and back from the first.", {
    models: [intField("Models", 0, squad.raised.length), squad.models.length],
    pins: [intField("Pins", 0, Math.max(30, squad.pins)), squad.pins],
    order: [choiceField("Order", { none: "None yet", ...recordOf(ORDERS, capitalised) }), squad.order ?? "none"],
  });
  return unitEditor(sheet, (step, { models, pins, order }) => {
    const { stage } = step.battle;
    if ("targetId" in stage || "unitId" in stage) return against("AT-9", "Finish this unit’s shooting first.");
    const standing = squad.models.map(({ id }) => id);
    const fallen = squad.raised.map(({ id }) => id).filter((id) => !standing.includes(id));
    const modelIds = [...standing, ...fallen].slice(0, models);
    step.emit({ type: "squadSet", unitId: squad.id, modelIds, pins, order: order === "none" ? null : order });
    if (stage.at === "order" && diceInBag(step.battle, stage.side) === 0) goTo(step, { at: "draw" });
  });
}
