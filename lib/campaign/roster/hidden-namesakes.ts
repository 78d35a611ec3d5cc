import { distinctNamer, nameKey } from "@/lib/util/namesakes";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { isUnrevealed, rosterOf } from "../campaign";
import { evolveHistory } from "../history/fold";
import type { History } from "../history/history";
import type { CampaignEvent } from "../schemas";

/** Adds to a decision the numbering of each hidden unit whose name it gives to another unit. */
export function renameHiddenNamesakes(history: History, decision: Decision<CampaignEvent>): Decision<CampaignEvent> {
  const { campaign: before } = history;
  const secretIds = before.units.filter((unit) => isUnrevealed(before, unit)).map(({ id }) => id);
  if (isRefusal(decision) || secretIds.length === 0) return decision;
  const { units } = decision.reduce(evolveHistory, history).campaign;
  const newlyNamed = units.filter(({ id, name }) => !secretIds.includes(id) && rosterOf(before).get(id)?.name !== name);
  const given = new Set(newlyNamed.map(({ name }) => nameKey(name)));
  const namesakes = units.filter(({ id, name }) => secretIds.includes(id) && given.has(nameKey(name)));
  const nameFor = distinctNamer(units.map(({ name }) => name));
  return [
    ...decision,
    ...namesakes.map(
      ({ id, name }) => ({ type: "unitChanged", unitId: id, changes: { name: nameFor(name) } }) as const,
    ),
  ];
}
