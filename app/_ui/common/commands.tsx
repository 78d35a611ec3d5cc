"use client";

import { usePathname, useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState, useTransition } from "react";
import type { Seat } from "@/lib/server/http/pages";
import { post, useLive } from "./connection";
import { Problem } from "./page-parts";
import { useStoredValue } from "./stored-value";

/** Long enough to read a refusal while others play on. */
const READING_MS = 4000;

/**
 * A refusal to show. It goes once the game has moved on, since its cause may have been mended. `busy` is true until the
 * page shows the version that refused it.
 */
export function useRefusalMessage(version: number, busy: boolean): [string | null, (words: string | null) => void] {
  const [problem, setProblem] = useState<{ words: string; version?: number; read?: boolean } | null>(null);
  if (problem && problem.version === undefined && !busy) setProblem({ ...problem, version });
  useEffect(() => {
    if (!problem || problem.read) return;
    const timer = setTimeout(() => setProblem({ ...problem, read: true }), READING_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  const outdated = problem?.read && (problem.version ?? version) !== version;
  return [problem && !outdated ? problem.words : null, (words) => setProblem(words === null ? null : { words })];
}

/** A command that has been sent, with its version once it is known to have been applied. */
export interface Receipt {
  commandId: string;
  version?: number;
}

export interface SendOptions {
  /** The page to open once the command has been applied. */
  goTo?: string;
  /** Only for a command that adds something, and so can overwrite nothing that happened since the page was rendered. */
  anyVersion?: boolean;
  /** Called as the command is sent, and again when it has been applied. */
  onSent?(receipt: Receipt): void;
  onDone?(): void;
  /** Left out, a refusal is shown at the top of the screen. */
  onRefused?(detail: string): void;
  /** Called in place of a refusal when a live page was a moment behind the game. */
  onStale?(): void;
}

interface Commands {
  seat: Seat;
  busy: boolean;
  /** How many of this page’s own commands have been applied. */
  appliedCount: number;
  send(command: object, options?: SendOptions): void;
  /** Shows a message at the top of the screen for a few seconds. */
  showToast(words: string): void;
}

export const CommandsContext = createContext<Commands | null>(null);

/** Long enough that the second half of a double tap cannot hit the button that appears next. */
const DOUBLE_TAP_MS = 300;

// `crypto.randomUUID` is missing over plain http.
function newCommandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

const CONNECTION_WARNINGS = {
  lost: "No connection, so this page may be out of date. Trying again…",
  shutOut: "This link has been replaced, or the game deleted. Ask the GM for a new one.",
};

/** Refreshes the page when another device changes the game. Returns a warning while the connection is down. */
function useLiveRefresh(seat: Seat, busy: boolean): string | null {
  const router = useRouter();
  const { version, connection } = useLive(seat.api);
  // With the server down, a refresh would replace the page, and anything typed, with the browser's error page.
  const behind = connection === "open" && !busy && version > seat.version;
  useEffect(() => {
    if (behind) router.refresh();
  }, [behind, version, seat.version, router]);
  return connection === "open" ? null : CONNECTION_WARNINGS[connection];
}

const TOAST_MS = 4000;

function useToast(): [string | undefined, (words: string) => void] {
  const [toast, setToast] = useState<{ words: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return [toast?.words, (words) => setToast({ words })];
}

/** A command that got no answer, and may have been applied all the same. It is kept over a reload. */
interface Unanswered {
  text: string;
  commandId: string;
  /** The page that sent it, and the version that it showed. */
  path: string;
  version: number;
  goTo?: string;
}

const STALE = 409;

export function CommandsProvider({ seat, children }: { seat: Seat; children: ReactNode }): ReactNode {
  const router = useRouter();
  const path = usePathname();
  const [sending, setSending] = useState(false);
  const [refreshing, startRefresh] = useTransition();
  const [toast, showToast] = useToast();
  const inFlight = useRef(false);
  const [unanswered, setUnanswered] = useStoredValue<Unanswered>(`unanswered ${seat.role} ${seat.api}`, "tab");
  const lastOptions = useRef<SendOptions>({});
  const [appliedCount, setAppliedCount] = useState(0);
  const busy = sending || refreshing;
  const [problem, setProblem] = useRefusalMessage(seat.version, busy);
  const connectionWarning = useLiveRefresh(seat, busy);

  function finish(goTo?: string): void {
    setAppliedCount((count) => count + 1);
    setProblem(null);
    lastOptions.current.onDone?.();
    if (goTo) router.push(goTo);
  }

  const finishUnanswered = useEffectEvent(() => {
    if (!unanswered) return;
    setUnanswered(null);
    lastOptions.current.onSent?.({ commandId: unanswered.commandId, version: unanswered.version + 1 });
    showToast("That went through, though its answer was lost.");
    startRefresh(() => finish(unanswered.path === path ? unanswered.goTo : undefined));
  });
  const wentThrough = !busy && unanswered !== null && seat.recent.commandIds.includes(unanswered.commandId);
  useEffect(() => {
    if (wentThrough) finishUnanswered();
  }, [wentThrough]);

  async function send(command: object, options: SendOptions = {}): Promise<void> {
    if (inFlight.current || refreshing) return;
    const { goTo, anyVersion, onSent, onRefused = setProblem, onStale } = options;
    inFlight.current = true;
    lastOptions.current = options;
    setSending(true);
    setProblem(null);
    const doubleTapPassed = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));

    // The repeat of an unanswered command keeps its id, so that it applies once.
    const text = JSON.stringify(command);
    const repeat = unanswered?.text === text && unanswered.version >= seat.recent.after;
    const commandId = repeat ? unanswered.commandId : newCommandId();
    setUnanswered({ text, commandId, path, version: seat.version, goTo });
    onSent?.({ commandId });
    const answer = await post<{ version: number }>(`${seat.api}/commands`, {
      commandId,
      expectedVersion: anyVersion ? undefined : seat.version,
      ...command,
    });
    const answered = answer.ok || answer.status !== null;
    if (answered) setUnanswered(null);

    const retry = !answer.ok && answer.status === STALE && !connectionWarning && onStale;
    if (answer.ok) onSent?.({ commandId, version: answer.body.version });
    else if (retry) retry();
    else onRefused(answer.detail);
    startRefresh(() => {
      if (answer.ok) finish(goTo);
      if (answered) router.refresh();
    });
    if (!retry) await doubleTapPassed;
    inFlight.current = false;
    setSending(false);
  }

  return (
    <CommandsContext value={{ seat, busy, appliedCount, send, showToast }}>
      <p
        role="status"
        className="sticky top-0 z-30 bg-attention text-center text-sm font-semibold text-night not-empty:p-2 print:hidden"
      >
        {connectionWarning}
      </p>
      {children}
      <p
        role="status"
        className="pointer-events-none fixed inset-x-3 top-14 z-40 mx-auto w-fit bg-ink text-paper shadow-xl not-empty:px-4 not-empty:py-2"
      >
        {toast}
      </p>
      {problem && (
        <div className="fixed inset-x-3 top-3 z-50 mx-auto flex max-w-xl bg-card shadow-xl *:first:grow">
          <Problem>{problem}</Problem>
          <button className="button shrink-0 border-l-0 border-rome" onClick={() => setProblem(null)}>
            OK
          </button>
        </div>
      )}
    </CommandsContext>
  );
}

export function useCommands(): Commands {
  const commands = use(CommandsContext);
  if (!commands) throw new Error("This control needs a CommandsProvider above it");
  return commands;
}
