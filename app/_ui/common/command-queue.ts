import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Change } from "@/lib/server/games/live";
import type { Seat } from "@/lib/server/games/seat-view";
import { LIMITS } from "@/lib/util/limits";
import { type Answer, request, restoreHeader } from "./connection";
import { readStoredValue, showStoredValues, useStoredValue, writeStoredValue } from "./stored-value";

/** A command that has had no answer yet. It outlasts a reload, and the closing of its tab. */
export interface Queued {
  commandId: string;
  command: object;
  expectedVersion?: number;
  ownVersions?: number[];
  /** For a step in a fight, the phase that it was tapped in. */
  phaseKey?: string;
  /** More may be tapped while it is on its way. */
  quick?: boolean;
  /** Reads after "Undo". */
  summary?: string;
  goTo?: { from: string; to: string };
  /** Which database the page was drawn from. */
  headers?: Record<string, string>;
}

// `crypto.randomUUID` is missing over plain http.
export function newCommandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function typeOf({ command }: Queued): unknown {
  return "type" in command && command.type;
}

/** Those that no later undo among them takes back. */
export function standingCommands(commands: readonly Queued[]): Queued[] {
  const standing: Queued[] = [];
  for (const queued of commands) {
    if (typeOf(queued) === "undo") standing.pop();
    else standing.push(queued);
  }
  return standing;
}

/** After a refusal, a waiting undo would take back something other than what was meant. */
function afterAnswer(later: readonly Queued[], answer: Answer<Change>): Queued[] {
  if (!answer.ok) return later.filter((queued) => typeOf(queued) !== "undo" && typeOf(queued) !== "redo");
  return later.map((queued) => ({ ...queued, ownVersions: [...(queued.ownVersions ?? []), answer.body.version] }));
}

const [GIVE_UP_MS, RETRY_MS] = [8000, 1000];
const TOO_FAST = 429;

function deliver(url: string, queued: Queued): Promise<Answer<Change>> {
  const { commandId, expectedVersion, ownVersions, phaseKey, command, headers } = queued;
  return request(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify({ commandId, expectedVersion, ownVersions, phaseKey, ...command }),
    signal: AbortSignal.timeout(GIVE_UP_MS),
  });
}

interface CommandQueue {
  commands: readonly Queued[];
  /** The server did not answer the last attempt. */
  isStuck: boolean;
  /** Whether a command that is not `quick` is in it now, even if no render has shown that yet. */
  isWaitingForOne(): boolean;
  /** False if it is full. `commands` has it after the next `showStoredValues`. */
  add(queued: Queued): boolean;
}

const NONE: readonly Queued[] = [];

function queuedAt(key: string): readonly Queued[] {
  return readStoredValue<Queued[]>(key, "browser") ?? NONE;
}

/** Sends a seat's commands one at a time and in order. One with no answer is sent again under its own id, so it applies once. */
export function useCommandQueue(
  seat: Seat,
  query: () => string,
  onAnswer: (queued: Queued, answer: Answer<Change>) => void,
): CommandQueue {
  const key = `queue ${seat.name} ${seat.api}`;
  const [commands] = useStoredValue<Queued[]>(key, "browser");
  const [isStuck, setStuck] = useState(false);
  const urlNow = useEffectEvent(() => `${seat.api}/commands${query()}`);
  const answered = useEffectEvent(onAnswer);
  const wake = useRef(() => {});

  useEffect(() => {
    let [isSending, isMounted] = [false, true];
    async function sendAll(): Promise<void> {
      if (isSending) return;
      isSending = true;
      for (let [next] = queuedAt(key); next && isMounted; [next] = queuedAt(key)) {
        const answer = await deliver(urlNow(), next);
        // The next page sends it again, and gets the same answer.
        if (!isMounted) return;
        const isUnanswered = !answer.ok && (answer.status === null || answer.status === TOO_FAST);
        setStuck(isUnanswered);
        if (isUnanswered) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        else {
          const [first, ...later] = queuedAt(key);
          // Another tab may have sent it too, and heard first.
          if (first?.commandId === next.commandId) writeStoredValue(key, "browser", afterAnswer(later, answer));
          showStoredValues();
          answered(next, answer);
        }
      }
      isSending = false;
    }
    wake.current = sendAll;
    void sendAll();
    // A tab that has been closed may have left some.
    addEventListener("focus", sendAll);
    return () => {
      isMounted = false;
      removeEventListener("focus", sendAll);
    };
  }, [key]);

  function add(queued: Queued): boolean {
    if (queuedAt(key).length >= LIMITS.queuedTaps) return false;
    writeStoredValue(key, "browser", [...queuedAt(key), { ...queued, headers: restoreHeader() }]);
    wake.current();
    return true;
  }

  return { commands: commands ?? NONE, isStuck, isWaitingForOne: () => queuedAt(key).some(({ quick }) => !quick), add };
}
