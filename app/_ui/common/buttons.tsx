"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, type MouseEvent, type ReactNode, use, useState } from "react";
import { SPECTATOR } from "@/lib/battle/battle";
import { standingCommands } from "./command-queue";
import { type SendOptions, useCommands } from "./commands";
import { post, request } from "./connection";
import { CloseDialog } from "./dialog";
import { Problem } from "./page-parts";

const DOUBLE_TAP = { ms: 300, pixels: 32 };

/** The page answers a tap at once, so the second half of a double tap would press whatever has taken the button's place. */
export function ignoreSecondTap(first: MouseEvent): void {
  const passed = new AbortController();
  function swallow(second: globalThis.MouseEvent): void {
    if (Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) > DOUBLE_TAP.pixels) return;
    second.preventDefault();
    second.stopPropagation();
  }
  addEventListener("click", swallow, { capture: true, signal: passed.signal });
  setTimeout(() => passed.abort(), DOUBLE_TAP.ms);
}

/** A button that takes a double tap as one. It does nothing while a form is being saved, but keeps the keyboard's focus. */
export function ActionButton({
  onPress,
  className = "",
  ...button
}: ComponentProps<"button"> & { onPress(): void }): ReactNode {
  const { busy } = useCommands();
  return (
    <button
      type="button"
      {...button}
      className={`button ${className}`}
      aria-disabled={busy || undefined}
      onClick={(click) => {
        if (busy) return;
        ignoreSecondTap(click);
        onPress();
      }}
    />
  );
}

export function CommandButton({
  sends,
  options,
  ...button
}: ComponentProps<"button"> & { sends: object; options?: SendOptions }): ReactNode {
  const { send } = useCommands();
  return <ActionButton {...button} onPress={() => send(sends, options)} />;
}

interface UndoProps {
  className: string;
  /** Names what would be taken back, where there is room to. */
  spelledOut?: boolean;
  /** What to do at the real table once it is undone. */
  afterwards?: string;
}

/** Undo stays pressable when it cannot act, so that a phone, which has no tooltips, can be told why. */
export function UndoAndRedo({ className, spelledOut, afterwards = "" }: UndoProps): ReactNode {
  const { seat, fight, pending, send, showToast } = useCommands();
  if (seat.role === SPECTATOR) return null;
  const unanswered = standingCommands(pending).at(-1);
  const undo = unanswered ? { summary: unanswered.summary ?? "the last step" } : seat.undo;
  const redo = !unanswered && seat.redo;

  function reverse(type: "undo" | "redo", words: string): void {
    send(
      { type, fightId: seat.fightId, withAutomatic: fight?.table.battle.screen && true },
      { quick: Boolean(fight), onDone: () => showToast(`${words}. ${afterwards}`) },
    );
  }

  return (
    <>
      {redo && (
        <ActionButton
          className={`button-quiet shrink-0 ${className}`}
          title={`Redo ${redo.summary}`}
          onPress={() => reverse("redo", `Put back ${redo.summary}`)}
        >
          Redo
        </ActionButton>
      )}
      <ActionButton
        className={`button-quiet ${className} ${"whyNot" in undo ? "opacity-70" : ""}`}
        title={"whyNot" in undo ? undo.whyNot : `Undo ${undo.summary}`}
        onPress={() => ("whyNot" in undo ? showToast(undo.whyNot) : reverse("undo", `Took back ${undo.summary}`))}
      >
        <span className="wrap-normal">
          Undo {spelledOut && "summary" in undo && <span className="max-sm:sr-only">{undo.summary}</span>}
        </span>
      </ActionButton>
    </>
  );
}

interface RequestButtonProps {
  method?: "POST" | "DELETE";
  url: string;
  body?: object;
  goTo?: string;
  className?: string;
  children: ReactNode;
}

/** For what is done to a game from outside its log: its links, its notices and its deletion. */
export function RequestButton({
  method = "POST",
  url,
  body,
  goTo,
  className = "",
  children,
}: RequestButtonProps): ReactNode {
  const router = useRouter();
  const closeDialog = use(CloseDialog);
  const [problem, setProblem] = useState<string | null>(null);

  async function press(click: MouseEvent): Promise<void> {
    ignoreSecondTap(click);
    const answer = await (body ? post(url, body) : request(url, { method }));
    if (!answer.ok) return setProblem(answer.detail);
    closeDialog?.();
    if (goTo) router.push(goTo);
    router.refresh();
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <button type="button" className={`button ${className}`} onClick={press}>
        {children}
      </button>
    </>
  );
}
