import { type Draft, type DraftField, isSameValue } from "@/app/_ui/common/draft";
import { stockIds } from "@/lib/battle/stocks";
import type { Campaign } from "@/lib/campaign/campaign";
import { stakesOf } from "@/lib/campaign/missions/choose";
import { recordOf } from "@/lib/util/lists";
import { type AttackerAndTown, attackerAndTownIn } from "../attacker-and-town";
import { pickedMission } from "../mission-select";
import { ABSENT, type BattleForm, freshLines, type UnitInput } from "./battle-form";

/** A unit's line is one field, so a player's orders cannot untick a unit whose losses the GM has entered. */
export function entryField(draft: Draft, saved: BattleForm, id: string): DraftField<UnitInput> {
  const { fought, taken, fate, spent } = saved.lines.find((line) => line.id === id) ?? ABSENT;
  const field = draft.field(`unit ${id}`, { fought, taken, fate, spent });
  // A new battle's suggestions also move when the GM picks another town, attacker or mission, and that is no clash.
  const moved = !draft.editing && draft.names.some((name) => ["town", "attacker", "mission"].includes(name));
  return moved ? { ...field, clashes: false } : field;
}

/** Changing the town or attacker switches to a blank fuel field, and keeps the saved value in case they change back. */
export function marchField(saved: BattleForm, { attacker, town }: AttackerAndTown): { name: string; saved?: number } {
  const moved = saved.marchFuel !== undefined && !isSameValue([attacker, town], [saved.attacker, saved.town]);
  return moved ? { name: "otherMarchFuel" } : { name: "marchFuel", saved: saved.marchFuel };
}

/** `saved` with the GM's changes. A new Roman unit avoids the names in `taken`. */
export function withEdits(
  campaign: Campaign,
  saved: BattleForm,
  draft: Draft,
  taken: readonly string[] = [],
): BattleForm {
  function number(name: string, figure: number | undefined): number | undefined {
    const { value } = draft.field(name, String(figure ?? ""));
    return value === "" ? undefined : Number(value);
  }
  const attack = attackerAndTownIn(draft, saved);
  const march = marchField(saved, attack);
  const picked = pickedMission(campaign, draft, saved.mission);
  const addedIds = draft.names
    .flatMap((name) => name.match(/^unit (new .+)/)?.[1] ?? [])
    .filter((id) => !saved.lines.some((line) => line.id === id))
    .toSorted((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const added = freshLines(campaign, addedIds, false, [...taken, ...saved.lines.map(({ name }) => name)]);
  return {
    ...attack,
    mission: picked ? stakesOf(campaign, picked, attack.attacker) : saved.mission,
    winner: draft.field("winner", saved.winner).value,
    lines: [...saved.lines, ...added].map((line) => ({ ...line, ...entryField(draft, saved, line.id).value })),
    spent: recordOf(stockIds(campaign), (stock) => number(`spent.${stock}`, saved.spent[stock])),
    marchFuel: number(march.name, march.saved),
    weaponsUsed: draft.field("weaponsUsed", saved.weaponsUsed).value,
    romeBag: recordOf(["white", "black"], (colour) => number(`romeBag.${colour}`, saved.romeBag[colour])),
    recruits: draft.field("recruits", saved.recruits).value,
  };
}
