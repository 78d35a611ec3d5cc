import { fields, intField, sections } from "@/lib/battle/sheet";

export const TABLES = sections({
  turns: fields("Turn limits", "The author’s profiles and dice are complete, so these are our only numbers.", {
    ambush: [intField("Turns in Ambush", 1, 100), 20],
    battle: [intField("Turns in any other battle", 1, 100), 12],
  }),
});

export type Tables = typeof TABLES.standard;
