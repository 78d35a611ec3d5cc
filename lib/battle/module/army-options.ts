import type { ArmyList, Force } from "./army-lists";
import { isSameForce, type NamedArmy, type SavedArmy } from "./named-armies";

/** One line of a side's menu of armies. */
interface ArmyOption {
  id: string;
  name: string;
  force: Force;
}

/** The lines of an unsaved army, for each list that has one. */
export type UnsavedLines = Readonly<Record<string, Force["lines"]>>;

interface ArmySources {
  ready: Force;
  lists: readonly ArmyList[];
  saved: readonly SavedArmy[];
  received?: NamedArmy;
  unsaved: UnsavedLines;
}

interface ArmyMenu {
  options: ArmyOption[];
  /** The id of the option that the builder is showing. */
  shown: string;
  isUnsaved: boolean;
  /** The saved army that the builder's force is a change to. */
  changedFrom?: SavedArmy;
}

export function unsavedId(list: string): string {
  return `list ${list}`;
}

/** `lastShown` is the option that the force was last equal to. It tells two like armies apart. */
export function armyMenu(sources: ArmySources, force: Force, lastShown: string | null): ArmyMenu {
  const { ready, lists, received, unsaved } = sources;
  // Where both sides choose from the same lists, either can field the army.
  const saved = sources.saved.filter((army) => lists.some(({ id }) => id === army.force.list));
  const named: ArmyOption[] = [
    ...(received ? [{ id: "received", name: `${received.name} (passed to you)`, force: received.force }] : []),
    { id: "ready", name: "The scenario’s ready army", force: ready },
    ...saved,
  ];
  const alike = named.filter((option) => isSameForce(option.force, force));
  const match = alike.find(({ id }) => id === lastShown) ?? alike[0];
  const changedFrom = match ? undefined : saved.find((army) => army.id === lastShown && army.force.list === force.list);
  const ofLists = lists.map(({ id: list, name }) => {
    const isShown = !match && list === force.list;
    const lines = isShown ? force.lines : (unsaved[list] ?? []);
    const plain = `${lines.length > 0 ? "Not saved" : "New"}: ${name}`;
    const words = isShown && changedFrom ? `${changedFrom.name} (changed)` : plain;
    return { id: unsavedId(list), name: words, force: { list, lines } };
  });
  return { options: [...named, ...ofLists], shown: match?.id ?? unsavedId(force.list), isUnsaved: !match, changedFrom };
}
