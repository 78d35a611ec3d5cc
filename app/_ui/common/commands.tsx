"use client";

import { usePathname, useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState, useTransition } from "react";
import type { Seat } from "@/lib/server/http/pages";
import { useLive } from "./live";
import { Problem } from "./page-parts";
import { post } from "./post";
import { useProblem } from "./problem";
import { useStoredValue } from "./stored-value";

/** A command that has been sent, with its version once it is known to have landed. */
export interface Receipt {
  commandId: string;
  version?: number;
}

export interface SendOptions {
  /** The page to open once the command has landed. */
  goTo?: string;
  /** Only for a command that adds something, and so can overwrite nothing that happened since the page was drawn. */
  anyVersion?: boolean;
  /** Called as the command leaves, and again when it has landed. */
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
  /** How many of this page’s own commands have landed. */
  landed: number;
  send(command: object, options?: SendOptions): void;
  /** Shows a passing remark at the top of the screen. */
  tell(words: string): void;
}

export const CommandsContext = createContext<Commands | null>(null);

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

/** A command that got no answer, and may have landed all the same. It is kept over a reload. */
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
  const [redrawing, redraw] = useTransition();
  const [remark, tell] = useRemark();
  const inFlight = useRef(false);
  const [unanswered, setUnanswered] = useStoredValue<Unanswered>(`unanswered ${seat.role} ${seat.api}`, "tab");
  const lastOptions = useRef<SendOptions>({});
  const [landed, setLanded] = useState(0);
  const busy = sending || redrawing;
  const [problem, setProblem] = useProblem(seat.version, busy);
  const trouble = useCatchUp(seat, busy);

  function finish(goTo?: string): void {
    setLanded((count) => count + 1);
    setProblem(null);
    lastOptions.current.onDone?.();
    if (goTo) router.push(goTo);
  }

  const finishUnanswered = useEffectEvent(() => {
    if (!unanswered) return;
    setUnanswered(null);
    lastOptions.current.onSent?.({ commandId: unanswered.commandId, version: unanswered.version + 1 });
    tell("That went through, though its answer was lost.");
    redraw(() => finish(unanswered.path === path ? unanswered.goTo : undefined));
  });
  const wentThrough = !busy && unanswered !== null && seat.recent.commandIds.includes(unanswered.commandId);
  useEffect(() => {
    if (wentThrough) finishUnanswered();
  }, [wentThrough]);

  async function send(command: object, options: SendOptions = {}): Promise<void> {
    if (inFlight.current || redrawing) return;
    const { goTo, anyVersion, onSent, onRefused = setProblem, onStale } = options;
    inFlight.current = true;
    lastOptions.current = options;
    setSending(true);
    setProblem(null);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));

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

    const lagged = !answer.ok && answer.status === STALE && !trouble && onStale;
    if (answer.ok) onSent?.({ commandId, version: answer.body.version });
    else if (lagged) lagged();
    else onRefused(answer.detail);
    redraw(() => {
      if (answer.ok) finish(goTo);
      if (answered) router.refresh();
    });
    if (!lagged) await settled;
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
