"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Field } from "./fields";
import { textIn } from "./form-data";
import { Problem } from "./page-parts";
import { post } from "./post";

interface Props {
  url: string;
  read?(form: FormData): object;
  submit: string;
  main?: boolean;
  needsKey: boolean;
  children?: ReactNode;
  /** Stands below the button, for what most people will skip. */
  extras?: ReactNode;
}

/** Starts a game, then opens its GM link like any other. */
export function CreateForm({ url, read, submit, main = true, needsKey, children, extras }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const inFlight = useRef(false);

  function hold(held: boolean): void {
    inFlight.current = held;
    setBusy(held);
  }

  // The back button can restore this page as it was left, in mid-submit.
  useEffect(() => {
    const release = (): void => hold(false);
    addEventListener("pageshow", release);
    return () => removeEventListener("pageshow", release);
  }, []);

  async function create(form: FormData): Promise<void> {
    if (inFlight.current) return;
    hold(true);
    const answer = await post<{ tokens: { gm: string } }>(url, read?.(form) ?? {}, textIn(form, "createKey"));
    if (answer.ok) return location.assign(new URL(`/join/${answer.body.tokens.gm}`, location.href));
    setProblem(answer.detail);
    hold(false);
  }

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        void create(new FormData(event.currentTarget));
      }}
    >
      {children}
      {needsKey && (
        <Field label="Create key" hint="Set by whoever runs this server" name="createKey" type="password" required />
      )}
      <Problem>{problem}</Problem>
      <button className={`button max-sm:w-full ${main ? "button-main" : ""}`} aria-disabled={busy || undefined}>
        {submit}
      </button>
      {extras}
    </form>
  );
}
