"use client";

import { type ReactNode, use, useState } from "react";
import { type SendOptions, useCommands } from "./commands";
import { CloseDialog } from "./dialog";
import { Problem } from "./page-parts";

interface Props {
  read(form: FormData): object;
  submit: string;
  options?: SendOptions;
  /** Shown once the command has landed, by a form that stays on screen. */
  done?: string;
  className?: string;
  /** For a long form, whose button and refusal should stay in sight. */
  sticky?: boolean;
  /** Stands next to the button. */
  beside?: ReactNode;
  children: ReactNode;
}

/** Keeps what was typed when the command is refused, and says why beside the button. */
export function CommandForm({
  read,
  submit,
  options,
  done,
  className = "space-y-4",
  sticky,
  beside,
  children,
}: Props): ReactNode {
  const { send, busy } = useCommands();
  const closeDialog = use(CloseDialog);
  const [outcome, setOutcome] = useState<{ problem?: string; saved?: boolean }>({});

  function onDone(): void {
    setOutcome({ saved: true });
    closeDialog?.();
    options?.onDone?.();
  }

  return (
    <form
      className={className}
      onChange={() => setOutcome({})}
      onSubmit={(event) => {
        event.preventDefault();
        send(read(new FormData(event.currentTarget)), {
          ...options,
          onDone,
          onRefused: (problem) => setOutcome({ problem }),
        });
      }}
    >
      {children}
      <div className={`col-span-full space-y-2 ${sticky ? "sticky bottom-0 border-t-2 border-ink bg-paper py-3" : ""}`}>
        <Problem>{outcome.problem}</Problem>
        <div className="flex flex-wrap items-center gap-x-4">
          <button className="button button-main max-sm:w-full" aria-disabled={busy || undefined}>
            {submit}
          </button>
          {beside}
          <span role="status" className="font-semibold">
            {outcome.saved && done}
          </span>
        </div>
      </div>
    </form>
  );
}
