"use client";

import { usePathname, useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useMemo, useRef, useState, useTransition } from "react";
import type { FightView } from "@/lib/server/games/fight-view";
import type { Change } from "@/lib/server/games/live";
import type { Seat } from "@/lib/server/games/seat-view";
import { counted } from "@/lib/util/words";
import { newCommandId, type Queued, useCommandQueue } from "./command-queue";
import type { Answer, Connection } from "./connection";
import { useLive } from "./live";
import { Problem } from "./page-parts";
import { showStoredValues } from "./stored-value";
import { useYourMove } from "./your-move";

/** Long enough to read a refusal while others play on. */
const READING_MS = 4000;

/**
 * A refusal to show. It goes once the game has moved on, since its cause may have been mended. `busy` is true until the
 * page shows the version that refused it. Those that are `kept` add up and stay, for taps that may need entering again.
 */
export function useRefusalMessage(
  version: number,
  busy: boolean,
): [string | null, (words: string | null, kept?: boolean) => void] {
  const [problem, setProblem] = useState<{ words: string; kept?: boolean; version?: number; read?: boolean } | null>(
    null,
  );
  if (problem && problem.version === undefined && !busy) setProblem({ ...problem, version });
  useEffect(() => {
    if (!problem || problem.read || problem.kept) return;
    const timer = setTimeout(() => setProblem({ ...problem, read: true }), READING_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  const outdated = problem?.read && (problem.version ?? version) !== version;
  function show(words: string | null, kept?: boolean): void {
    setProblem((before) => {
      if (words === null) return null;
      if (!before?.kept) return { words, kept };
      return before.words.endsWith(words) ? before : { words: `${before.words}\n${words}`, kept: true };
    });
  }
  return [problem && !outdated ? problem.words : null, show];
}

/** A command that has been sent, with its version once it is known to have been applied. */
export interface Receipt {
  commandId: string;
  version?: number;
}

export interface SendOptions extends Pick<Queued, "quick" | "phaseKey" | "summary"> {
  /** The page to open once the command has been applied. */
  goTo?: string;
  /** Only for a command that adds something, and so can overwrite nothing that happened since the page was rendered. */
  anyVersion?: boolean;
  /** The page has nothing to show for it but the server's answer, so it waits a moment for that. */
  needsAnswer?: boolean;
  /** Called as the page shows that it has been sent. */
  onShown?(): void;
  /** Called as the command is sent, and again when it has been applied. */
  onSent?(receipt: Receipt): void;
  onDone?(): void;
  /** Left out, a refusal is shown at the top of the screen. */
  showRefusal?(detail: string): void;
  onRefused?(): void;
  /** Called in place of a refusal when a live page was a moment behind the game. */
  onStale?(): void;
}

interface Commands {
  seat: Seat;
  /** On the page of a fight under way: the latest that the server has said of it. */
  fight?: FightView;
  /** This seat's commands that the game does not show yet, oldest first. */
  pending: readonly Queued[];
  /** A command that is not `quick` is on its way. */
  busy: boolean;
  /** How many commands this page has sent. */
  sentCount: number;
  send(command: object, options?: SendOptions): void;
  /** Shows a message at the top of the screen for a few seconds. */
  showToast(words: string): void;
  /** A fight on screen that has ended stays on the page, for its last blow to be seen, until this is called. */
  showResult(): void;
}

export const CommandsContext = createContext<Commands | null>(null);

const TOAST_MS = 4000;

function useToast(): [string | undefined, (words: string) => void] {
  const [toast, setToast] = useState<{ words: string } | null>(null);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return [toast?.words, (words) => setToast({ words })];
}

function warningFor(connection: Connection, unsent: number): string | null {
  if (connection === "shutOut") return "This link has been replaced, or the game deleted. Ask the GM for a new one.";
  if (unsent > 0) return `No connection. ${counted(unsent, "change is", "changes are")} waiting: keep this page open.`;
  return connection === "lost" ? "No connection, so this page may be out of date. Trying again…" : null;
}

const STALE = 409;
const ANSWER_MS = 150;

interface Props {
  seat: Seat;
  /** Given, the page follows that fight without being drawn again. */
  fight?: FightView | null;
  children: ReactNode;
}

export function CommandsProvider({ seat: drawnSeat, fight: drawnFight, children }: Props): ReactNode {
  const router = useRouter();
  const path = usePathname();
  const [refreshing, startRefresh] = useTransition();
  const [toast, showToast] = useToast();
  const [sentCount, setSentCount] = useState(0);
  const optionsOf = useRef(new Map<string, SendOptions>());
  const showSent = useRef<(() => void) | null>(null);
  const live = useLive(drawnSeat, drawnFight ?? undefined, () => showSent.current?.());
  const { fight, connection } = live;
  const seat = fight?.seat ?? drawnSeat;
  const queue = useCommandQueue(seat, live.query, onAnswer);
  const { commandIds } = seat.recent;
  // The stream may bring a command's result before its answer does.
  const pending = useMemo(
    () => queue.commands.filter(({ commandId }) => !commandIds.includes(commandId)),
    [queue.commands, commandIds],
  );
  const busy = refreshing || queue.commands.some(({ quick }) => !quick);
  const [problem, setProblem] = useRefusalMessage(seat.version, busy);
  useYourMove(seat.waiting);

  const [endSeenAt, setEndSeenAt] = useState(0);
  const isEnding = fight?.table.battle.outcome && endSeenAt !== seat.version;
  // With the server down, a refresh would replace the page, and anything typed, with the browser's error page.
  const isBehind = connection === "open" && !busy && !isEnding && live.isBehind;
  useEffect(() => {
    if (isBehind) router.refresh();
  }, [isBehind, live.version, drawnSeat, router]);

  function onAnswer({ commandId, goTo, quick }: Queued, answer: Answer<Change>): void {
    showSent.current?.();
    const { onSent, onDone, showRefusal, onRefused, onStale } = optionsOf.current.get(commandId) ?? {};
    optionsOf.current.delete(commandId);
    if (!answer.ok) {
      if (answer.status === STALE && connection === "open" && onStale) onStale();
      else if (showRefusal) showRefusal(answer.detail);
      // On screen nothing has happened on a real table, so there is nothing to enter again.
      else setProblem(answer.detail, quick && !fight?.table.battle.screen);
      onRefused?.();
      if (!quick || connection !== "open") startRefresh(() => router.refresh());
      return;
    }
    onSent?.({ commandId, version: answer.body.version });
    if (live.accept(answer.body) && !goTo) return onDone?.();
    startRefresh(() => {
      onDone?.();
      if (goTo?.from === path) router.push(goTo.to);
      router.refresh();
    });
  }

  function send(command: object, options: SendOptions = {}): void {
    const { goTo, anyVersion, quick, phaseKey, summary } = options;
    if (!quick && (refreshing || queue.isWaitingForOne())) return;
    const commandId = newCommandId();
    optionsOf.current.set(commandId, options);
    options.onSent?.({ commandId });
    const isQueued = queue.add({
      commandId,
      command,
      expectedVersion: anyVersion ? undefined : seat.version,
      ...{ phaseKey, quick, summary },
      goTo: goTo ? { from: path, to: goTo } : undefined,
    });
    if (!isQueued) return setProblem("Too many changes are waiting for the connection. That one was not kept.");
    // A quick tapper would otherwise wipe a refusal before reading it.
    if (!quick) setProblem(null);
    const shown = new AbortController();
    function show(): void {
      if (shown.signal.aborted) return;
      shown.abort();
      showStoredValues();
      setSentCount((count) => count + 1);
      options.onShown?.();
    }
    if (!options.needsAnswer) return show();
    // Drawing a page that says only "on its way" would flicker, and hold the answer up. Any new touch ends the wait.
    showSent.current = show;
    setTimeout(show, ANSWER_MS);
    for (const touch of ["pointerdown", "keydown"])
      addEventListener(touch, show, { capture: true, signal: shown.signal });
  }

  return (
    <CommandsContext
      value={{ seat, fight, pending, busy, sentCount, send, showToast, showResult: () => setEndSeenAt(seat.version) }}
    >
      <p
        role="status"
        // In a fight it must move nothing under a finger.
        className={`top-0 z-30 bg-attention text-center text-sm font-semibold text-night not-empty:p-2 print:hidden ${fight ? "pointer-events-none fixed inset-x-0" : "sticky"}`}
      >
        {warningFor(connection, queue.isStuck ? queue.commands.length : 0)}
      </p>
      <div aria-busy={queue.commands.length > 0 || refreshing} className="sending" />
      {children}
      <p
        role="status"
        className="toast pointer-events-none fixed inset-x-3 top-14 z-40 mx-auto w-fit bg-ink text-paper shadow-xl not-empty:px-4 not-empty:py-2"
      >
        {toast}
      </p>
      {problem && (
        <div className="fixed inset-x-3 top-3 z-50 mx-auto flex max-h-[50dvh] max-w-xl overflow-y-auto bg-card shadow-xl *:first:grow">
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
