"use client";

import { type ReactNode, use, useEffect, useRef, useState } from "react";
import { ignoreSecondTap } from "./buttons";
import { type SendOptions, useCommands, useRefusalMessage } from "./commands";
import { CloseDialog } from "./dialog";
import { type Draft, DraftForm, useDraft } from "./draft";
import { Problem } from "./page-parts";

interface Props {
  /** Left out, the form has a draft of its own, named after its button. */
  draft?: Draft;
  read(form: FormData): object;
  submit: string;
  options?: SendOptions;
  /** Shown once the command has been applied, by a form that stays on screen. */
  done?: string;
  className?: string;
  /** For a long form, whose button and refusal should stay in sight. */
  sticky?: boolean;
  /** Shown next to the button. */
  beside?: ReactNode;
  /** Why it cannot be sent as it stands. */
  whyNot?: string;
  /** Holds it back while part of it is still on its way. */
  isWaiting?: boolean;
  children: ReactNode;
}

const MOST_RESENDS = 5;

/** Sends what its draft holds as a command, and says beside the button why it was refused. */
export function CommandForm({
  draft: given,
  read,
  submit,
  options,
  done,
  className = "space-y-4",
  sticky,
  beside,
  whyNot,
  isWaiting,
  children,
}: Props): ReactNode {
  const { seat, send, busy } = useCommands();
  const closeDialog = use(CloseDialog);
  const own = useDraft(submit);
  const draft = given ?? own;
  const [problem, setProblem] = useRefusalMessage(seat.version, busy);
  const [saved, setSaved] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const resends = useRef({ made: 0, due: false });

  // An edit refused as stale is resent after the refresh, or a busy game could block it. A clash still stops it.
  useEffect(() => {
    if (busy || !resends.current.due) return;
    element.current?.requestSubmit();
    resends.current.due = false;
  });

  function onDone(): void {
    setSaved(true);
    setProblem(null);
    closeDialog?.();
    options?.onDone?.();
  }

  function onSend(form: FormData): void {
    // With nothing changed there is nothing to save, and no step to leave for Undo.
    if (draft.editing && draft.names.length === 0) return onDone();
    setProblem(null);
    const made = resends.current.due ? resends.current.made + 1 : 0;
    const resend = (): void => void (resends.current = { made, due: true });
    send(read(form), {
      ...options,
      onSent(receipt) {
        draft.markSent(receipt);
        options?.onSent?.(receipt);
      },
      onDone,
      showRefusal: setProblem,
      onStale: draft.editing && made < MOST_RESENDS ? resend : undefined,
    });
  }

  return (
    <DraftForm
      ref={element}
      draft={draft}
      className={className}
      onSend={onSend}
      onProblem={(words) => {
        setProblem(words);
        setSaved(false);
      }}
    >
      {children}
      <div className={`col-span-full space-y-2 ${sticky ? "sticky bottom-0 border-t-2 border-ink bg-paper py-3" : ""}`}>
        <Problem>{whyNot || problem}</Problem>
        <div className="flex flex-wrap items-center gap-x-4">
          <button
            className="button button-main max-sm:w-full"
            disabled={Boolean(whyNot) || isWaiting}
            aria-disabled={busy || undefined}
            onClick={ignoreSecondTap}
          >
            {submit}
          </button>
          {beside}
          <span role="status" className="font-semibold">
            {saved && !draft.setAside && done}
          </span>
        </div>
      </div>
    </DraftForm>
  );
}
