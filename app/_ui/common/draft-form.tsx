"use client";

import type { ComponentProps, ReactNode } from "react";
import { type Draft, DraftContext, type DraftField } from "./draft";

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
  const fold = clash?.closest("details");
  if (fold) fold.open = true;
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

interface Props extends Omit<ComponentProps<"form">, "onSubmit"> {
  draft: Draft;
  onSend?(form: FormData): void;
  /** Told of a clash that held the form back, and of null whenever the user changes something. */
  onProblem?(problem: string | null): void;
}

/** A form whose named fields are held in a draft. */
export function DraftForm({ draft, onSend, onProblem, children, ...form }: Props): ReactNode {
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
