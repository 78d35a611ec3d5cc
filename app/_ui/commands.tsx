"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useRef, useState, useTransition } from "react";
import type { Seat } from "@/lib/server/pages";
import { useLive } from "./live";
import { Problem } from "./page-parts";
import { post } from "./post";

export interface SendOptions {
  /** The page to open once the command has landed. */
  goTo?: string;
  /** For a command that means the same whatever has happened since the page was drawn. */
  anyVersion?: boolean;
  onDone?(): void;
  /** Left out, a refusal is shown at the top of the screen. */
  onRefused?(detail: string): void;
}

interface Commands {
  seat: Seat;
  busy: boolean;
  /** How many of this page’s own commands have landed. */
  landed: number;
  send(command: object, options?: SendOptions): void;
  /** Shows a passing remark at the top of the screen. */
  tell(words: string): void;
}

const CommandsContext = createContext<Commands | null>(null);

/** Long enough that the second half of a double tap cannot hit the button that appears next. */
const SETTLE_MS = 300;

// `crypto.randomUUID` is missing over plain http.
function newCommandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

const TROUBLE = {
  lost: "No connection, so this page may be out of date. Trying again…",
  shutOut: "This link has been replaced, or the game deleted. Ask the GM for a new one.",
};

/** Redraws the page when another device changes the game, and returns any trouble in words. */
function useCatchUp(seat: Seat, busy: boolean): string | null {
  const router = useRouter();
  const { version, connection } = useLive(seat.api);
  // With the server away, a refresh would swap the page and its typing for the browser's error page.
  const behind = connection === "open" && !busy && version > seat.version;
  useEffect(() => {
    if (behind) router.refresh();
  }, [behind, version, seat.version, router]);
  return connection === "open" ? null : TROUBLE[connection];
}

const REMARK_MS = 4000;

function useRemark(): [string | undefined, (words: string) => void] {
  const [remark, setRemark] = useState<{ words: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRemark(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  return [remark?.words, (words) => setRemark({ words })];
}

export function CommandsProvider({ seat, children }: { seat: Seat; children: ReactNode }): ReactNode {
  const router = useRouter();
  const [sending, setSending] = useState(false);
  const [redrawing, redraw] = useTransition();
  const [problem, setProblem] = useState<{ words: string; unansweredAt?: number } | null>(null);
  const [remark, tell] = useRemark();
  const inFlight = useRef(false);
  const unanswered = useRef<{ text: string; commandId: string } | null>(null);
  const [landed, setLanded] = useState(0);
  const busy = sending || redrawing;
  const trouble = useCatchUp(seat, busy);

  async function send(command: object, { goTo, anyVersion, onDone, onRefused }: SendOptions = {}): Promise<void> {
    if (inFlight.current || redrawing) return;
    inFlight.current = true;
    setSending(true);
    setProblem(null);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));

    // A command that got no answer may have landed, so its repeat keeps the same id.
    const text = JSON.stringify(command);
    const commandId = unanswered.current?.text === text ? unanswered.current.commandId : newCommandId();
    const answer = await post(`${seat.api}/commands`, {
      commandId,
      expectedVersion: anyVersion ? undefined : seat.version,
      ...command,
    });
    const answered = answer.ok || answer.status !== null;
    unanswered.current = answered ? null : { text, commandId };

    if (!answer.ok && onRefused) onRefused(answer.detail);
    else if (!answer.ok) setProblem({ words: answer.detail, unansweredAt: answered ? undefined : seat.version });
    redraw(() => {
      if (answer.ok) setLanded((count) => count + 1);
      if (answer.ok) onDone?.();
      if (answer.ok && goTo) router.push(goTo);
      if (answered) router.refresh();
    });
    await settled;
    inFlight.current = false;
    setSending(false);
  }

  return (
    <CommandsContext value={{ seat, busy, landed, send, tell }}>
      <p
        role="status"
        className="sticky top-0 z-30 bg-attention text-center text-sm font-semibold text-night not-empty:p-2 print:hidden"
      >
        {trouble}
      </p>
      {children}
      <p
        role="status"
        className="pointer-events-none fixed inset-x-3 top-14 z-40 mx-auto w-fit bg-ink text-paper shadow-xl not-empty:px-4 not-empty:py-2"
      >
        {remark}
      </p>
      {/* Once the page has caught up, it shows for itself whether an unanswered command landed. */}
      {problem && (problem.unansweredAt ?? seat.version) === seat.version && (
        <div className="fixed inset-x-3 top-3 z-50 mx-auto flex max-w-xl bg-card shadow-xl *:first:grow">
          <Problem>{problem.words}</Problem>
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
