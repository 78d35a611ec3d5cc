"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { post } from "./connection";
import { type Draft, DraftForm, useDraft } from "./draft";
import { Field, textIn } from "./fields";
import { Problem } from "./page-parts";

interface Props {
  /** Left out, the form has a draft of its own, named after its button. */
  draft?: Draft;
  url: string;
  read?(form: FormData): object;
  submit: string;
  main?: boolean;
  needsKey: boolean;
  children?: ReactNode;
  /** Shown below the button, for options that most people skip. */
  extras?: ReactNode;
  /** For a long form. It stays in sight, with the button and any refusal. */
  summary?: ReactNode;
}

/** Starts a game, then opens its GM link like any other. */
export function CreateForm(props: Props): ReactNode {
  const { url, read, submit, main = true, needsKey, children, extras, summary } = props;
  const own = useDraft(submit);
  const draft = props.draft ?? own;
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const inFlight = useRef(false);

  function setInFlight(value: boolean): void {
    inFlight.current = value;
    setBusy(value);
  }

  // The back button can restore this page as it was left, in mid-submit.
  useEffect(() => {
    const release = (): void => setInFlight(false);
    addEventListener("pageshow", release);
    return () => removeEventListener("pageshow", release);
  }, []);

  async function create(form: FormData): Promise<void> {
    if (inFlight.current) return;
    setInFlight(true);
    const answer = await post<{ tokens: { gm: string } }>(url, read?.(form) ?? {}, textIn(form, "createKey"));
    if (answer.ok) {
      addEventListener("pagehide", draft.forget, { once: true });
      return location.assign(new URL(`/join/${answer.body.tokens.gm}`, location.href));
    }
    setProblem(answer.detail);
    setInFlight(false);
  }

  return (
    <DraftForm draft={draft} className="space-y-4" onSend={create} onProblem={setProblem}>
      {children}
      {needsKey && (
        <Field label="Create key" hint="Set by whoever runs this server" name="createKey" type="password" required />
      )}
      <div className={`space-y-2 ${summary ? "sticky bottom-0 border-t-2 border-ink bg-paper py-3" : ""}`}>
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
          <button className={`button max-sm:w-full ${main ? "button-main" : ""}`} aria-disabled={busy || undefined}>
            {submit}
          </button>
          {summary}
        </div>
      </div>
      {extras}
    </DraftForm>
  );
}
