import { bound, figures, upTo } from "@/lib/battle/sheet";

export const TABLES = bound({
  turns: figures("Turn limits", "The author’s profiles and dice are complete, so these are our only numbers.", {
    ambush: [upTo("Turns in Ambush", 1, 100), 20],
    battle: [upTo("Turns in any other battle", 1, 100), 12],
  }),
});

export type Tables = typeof TABLES.standard;
