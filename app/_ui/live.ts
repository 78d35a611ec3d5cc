import { useEffect, useState } from "react";

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 2000;

export interface Heard {
  /** The latest version that the server has told of. */
  version: number;
  connection: "open" | "lost" | "shutOut";
}

function listen(api: string, hear: (news: Partial<Heard>) => void): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function hangUp(then?: () => void, after?: number): void {
    source?.close();
    clearTimeout(timer);
    if (then) timer = setTimeout(then, after);
  }

  function lost(): void {
    hear({ connection: "lost" });
    hangUp(connect, RETRY_MS);
  }

  function alive(news: Partial<Heard>): void {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    hear(news);
  }

  function shutOut(): void {
    hear({ connection: "shutOut" });
    hangUp(connect, SILENCE_MS);
  }

  // An EventSource does not say why it was turned away, so a plain request asks.
  async function failed(): Promise<void> {
    const turnedAway = source?.readyState === EventSource.CLOSED;
    lost();
    const status = turnedAway && (await fetch(api, { method: "HEAD" }).catch(() => null))?.status;
    if (status === 401 || status === 404) shutOut();
  }

  function connect(): void {
    hangUp();
    // A browser allows six connections to a server, so a hidden tab gives its own up.
    if (document.hidden) return;
    timer = setTimeout(lost, SILENCE_MS);
    source = new EventSource(`${api}/events`);
    source.onmessage = ({ data }) => alive({ version: JSON.parse(data).version, connection: "open" });
    source.onerror = failed;
    source.addEventListener("heartbeat", () => alive({}));
    // The GM's own browser may hold a new link by now, so this only reconnects, and learns the rest from that.
    source.addEventListener("shutOut", connect);
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, listening);
  addEventListener("online", connect, listening);
  addEventListener("offline", lost, listening);
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

export function useLive(api: string): Heard {
  const [heard, setHeard] = useState<Heard>({ version: 0, connection: "open" });
  useEffect(() => listen(api, (news) => setHeard((before) => ({ ...before, ...news }))), [api]);
  return heard;
}
