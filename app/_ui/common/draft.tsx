"use client";

import { usePathname } from "next/navigation";
import { type ComponentProps, createContext, type ReactNode, use, useState } from "react";
import type { Seat } from "@/lib/server/games/seat-view";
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
  /** A random id for the mounted form in which the edits began. */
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

export function isSameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The entries of `wanted` that differ from what the game has. */
export function changesFrom(saved: object, wanted: object): Record<string, unknown> {
  const current = new Map(Object.entries(saved));
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && !isSameValue(value, current.get(name));
  return Object.fromEntries(Object.entries(wanted).filter(differs));
}

function statusOf(sent: Receipt | undefined, seat: Seat | undefined): "unsaved" | "saved" | "undone" {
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
  const status = statusOf(stored?.sent, seat);
  if (!stored || status === "saved") return { edits: {}, setAside: null };
  if (status === "undone" && editing) return { edits: {}, setAside: { why: "undone", edits: stored.edits } };
  return { edits: stored.edits, setAside: stored.cleared ? { why: "cleared", edits: stored.cleared } : null };
}

/** The draft is in sessionStorage under this name, so it survives Escape, Back, a reload and an undo. */
export function useDraft(name: string, { editing = false } = {}): Draft {
  const seat = use(CommandsContext)?.seat;
  const key = ["draft", seat?.name, usePathname(), name].join(" ");
  const [stored, store] = useStoredValue<Stored>(key, "tab");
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
    store({ ...now, edits: Object.fromEntries(edit ? [...others, [field, edit]] : others) });
  }

  function field<Value>(field: string, saved: Value): DraftField<Value> {
    const edit = Object.hasOwn(edits, field) ? edits[field] : undefined;
    const put = (value: Value, over: unknown): void => write(field, isSameValue(value, saved) ? null : { value, over });
    const clashes = edit !== undefined && !isSameValue(saved, edit.over) && !isSameValue(saved, edit.value);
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
    clear: () => store({ edits: {}, cleared: latest().edits }),
    bringBack: () => store({ edits: { ...edits, ...setAside?.edits }, showing }),
    forget: () => store(null),
    markSent: (sent) => store({ ...(readStoredValue<Stored>(key, "tab") ?? { edits: {} }), cleared: undefined, sent }),
  };
}

export const DraftContext = createContext<Draft | null>(null);

/** The draft of the enclosing form. */
export function useFormDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error("This control needs a DraftForm above it");
  return draft;
}

interface ClashProps<Value> {
  field: DraftField<Value>;
  /** What the game has now, in words. */
  now: string;
  /** The two values as one, where that makes sense. */
  both?: Value;
}

/** Shows a field that someone else has changed too. Its form is not sent until the user has chosen. */
export function Clash<Value>({ field, now, both }: ClashProps<Value>): ReactNode {
  if (!field.clashes) return null;
  const choices = [
    ["Keep mine", field.value],
    ["Use theirs", field.saved],
    ...(both === undefined ? [] : [["Keep both", both] as const]),
  ] as const;
  return (
    <div data-clash role="alert" tabIndex={-1} className="col-span-full my-1 border-2 border-attention bg-glow p-2">
      <p className="max-h-40 overflow-y-auto text-sm whitespace-pre-wrap" tabIndex={now.length > 200 ? 0 : undefined}>
        Someone else has changed this to: <b className="font-semibold">{now || "nothing"}</b>
      </p>
      <div className="mt-1 flex flex-wrap gap-1.5">
        {choices.map(([words, value]) => (
          <button key={words} type="button" className="chip" onClick={() => field.settle(value)}>
            {words}
          </button>
        ))}
      </div>
    </div>
  );
}

const CLASH_PROBLEM = "Someone else has changed the same thing. Choose which to keep, then try again.";

/** Takes the user to the form's first clash, and says whether there is one. */
export function showClash(form: HTMLFormElement | null): boolean {
  const clash = form?.querySelector<HTMLElement>("[data-clash]");
  const details = clash?.closest("details");
  if (details) details.open = true;
  clash?.scrollIntoView({ block: "center" });
  clash?.focus();
  return Boolean(clash);
}

const SET_ASIDE = { cleared: "What you had entered was cleared.", undone: "Your last change here was undone." };

function DraftNotice({ draft: { resumed, setAside, clear, bringBack } }: { draft: Draft }): ReactNode {
  if (!resumed && !setAside) return null;
  return (
    <p className="col-span-full flex items-center justify-between gap-2 border-l-4 border-attention bg-glow pl-3 text-sm">
      {setAside ? SET_ASIDE[setAside] : "This is as you left it, and not yet saved."}
      <button type="button" className="button button-quiet shrink-0 text-sm" onClick={setAside ? bringBack : clear}>
        {setAside ? "Bring it back" : "Start again"}
      </button>
    </p>
  );
}

interface DraftFormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  draft: Draft;
  onSend?(form: FormData): void;
  /** Called with a message when a clash blocks sending, and with null whenever the user changes something. */
  onProblem?(problem: string | null): void;
}

/** A form whose named fields are held in a draft. */
export function DraftForm({ draft, onSend, onProblem, children, ...form }: DraftFormProps): ReactNode {
  return (
    <DraftContext value={draft}>
      <form
        {...form}
        autoComplete="off"
        onChange={() => onProblem?.(null)}
        // Steppers and presets change a form without a change event.
        onClickCapture={({ target }) => (target as Element).closest("button[type=button]") && onProblem?.(null)}
        onSubmit={(event) => {
          event.preventDefault();
          if (showClash(event.currentTarget)) onProblem?.(CLASH_PROBLEM);
          else onSend?.(new FormData(event.currentTarget));
        }}
      >
        <DraftNotice draft={draft} />
        {children}
      </form>
    </DraftContext>
  );
}
