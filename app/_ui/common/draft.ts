import { usePathname } from "next/navigation";
import { createContext, use, useState } from "react";
import type { Seat } from "@/lib/server/http/pages";
import { CommandsContext, type Receipt } from "./commands";
import { readStoredValue, useStoredValue } from "./stored-value";

/** What the user put in a field, and what the game had there at the time. */
interface Edit {
  value: unknown;
  over: unknown;
}

type Edits = Readonly<Record<string, Edit>>;

interface Stored {
  edits: Edits;
  /** What "Start again" cleared. */
  cleared?: Edits;
  /** The command that carried the edits. */
  sent?: Receipt;
  /** Which showing of the form the edits began in. */
  showing?: number;
}

export interface DraftField<Value> {
  /** What the user put there, or else what the game has. */
  value: Value;
  saved: Value;
  edited: boolean;
  /** Whether the game's value has changed too since the user changed it, and to something else. */
  clashes: boolean;
  set(value: Value): void;
  /** Settles a clash with this value. */
  settle(value: Value): void;
}

/** The fields of one form that its user has changed. Every other field follows the game. */
export interface Draft {
  /** The form changes something that the game already holds, and does not add to it. */
  editing: boolean;
  /** The names of the changed fields. */
  names: string[];
  field<Value>(name: string, saved: Value): DraftField<Value>;
  /** Whether the changes are left from before the form was last opened. */
  resumed: boolean;
  /** Why there are changes to bring back, if there are. */
  setAside: "cleared" | "undone" | null;
  clear(): void;
  bringBack(): void;
  /** Forgets the changes, once they are saved somewhere that has no Undo. */
  forget(): void;
  markSent(receipt: Receipt): void;
}

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The entries of `wanted` that differ from what the game has. */
export function changesFrom(saved: object, wanted: object): Record<string, unknown> {
  const current = new Map(Object.entries(saved));
  const differs = ([name, value]: [string, unknown]): boolean => value !== undefined && !same(value, current.get(name));
  return Object.fromEntries(Object.entries(wanted).filter(differs));
}

function fateOf(sent: Receipt | undefined, seat: Seat | undefined): "unsaved" | "saved" | "undone" {
  if (!sent || !seat) return "unsaved";
  if (seat.recent.commandIds.includes(sent.commandId)) return "saved";
  if (sent.version === undefined || sent.version > seat.version) return "unsaved";
  return sent.version > seat.recent.after ? "undone" : "saved";
}

interface Contents {
  edits: Edits;
  setAside: { why: "cleared" | "undone"; edits: Edits } | null;
}

/** An undone addition returns to its form. An undone change is only offered, or the undo would seem to do nothing. */
function contentsOf(stored: Stored | null, seat: Seat | undefined, editing: boolean): Contents {
  const fate = fateOf(stored?.sent, seat);
  if (!stored || fate === "saved") return { edits: {}, setAside: null };
  if (fate === "undone" && editing) return { edits: {}, setAside: { why: "undone", edits: stored.edits } };
  return { edits: stored.edits, setAside: stored.cleared ? { why: "cleared", edits: stored.cleared } : null };
}

/** It is kept in the tab under this name, so it outlasts Escape, Back, a reload and an undo. */
export function useDraft(name: string, { editing = false } = {}): Draft {
  const seat = use(CommandsContext)?.seat;
  const key = ["draft", seat?.role, usePathname(), name].join(" ");
  const [stored, keep] = useStoredValue<Stored>(key, "tab");
  const [showing] = useState(Math.random);
  const { edits, setAside } = contentsOf(stored, seat, editing);
  const names = Object.keys(edits);

  function latest(): Stored {
    const now = readStoredValue<Stored>(key, "tab");
    const { edits, setAside } = contentsOf(now, seat, editing);
    const cleared = setAside?.why === "cleared" ? setAside.edits : undefined;
    return { edits, cleared, showing: Object.keys(edits).length > 0 ? now?.showing : showing };
  }

  function write(field: string, edit: Edit | null): void {
    const now = latest();
    const others = Object.entries(now.edits).filter(([other]) => other !== field);
    keep({ ...now, edits: Object.fromEntries(edit ? [...others, [field, edit]] : others) });
  }

  function field<Value>(field: string, saved: Value): DraftField<Value> {
    const edit = Object.hasOwn(edits, field) ? edits[field] : undefined;
    const put = (value: Value, over: unknown): void => write(field, same(value, saved) ? null : { value, over });
    const clashes = edit !== undefined && !same(saved, edit.over) && !same(saved, edit.value);
    return {
      value: edit ? (edit.value as Value) : saved,
      saved,
      edited: edit !== undefined,
      clashes,
      // Typing on does not settle a clash: the user may not have looked up.
      set: (value) => put(value, clashes ? edit.over : saved),
      settle: (value) => put(value, saved),
    };
  }

  return {
    editing,
    names,
    field,
    resumed: names.length > 0 && stored?.showing !== showing,
    setAside: setAside && Object.keys(setAside.edits).length > 0 ? setAside.why : null,
    clear: () => keep({ edits: {}, cleared: latest().edits }),
    bringBack: () => keep({ edits: { ...edits, ...setAside?.edits }, showing }),
    forget: () => keep(null),
    markSent: (sent) => keep({ ...(readStoredValue<Stored>(key, "tab") ?? { edits: {} }), cleared: undefined, sent }),
  };
}

export const DraftContext = createContext<Draft | null>(null);

/** The draft of the form that a control stands in. */
export function useFormDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error("This control needs a DraftForm above it");
  return draft;
}
