import { useEffect, useState } from "react";

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 2000;

export interface Heard {
  /** The latest version that the server has told of. */
  version: number;
  connection: "open" | "lost" | "shutOut";
}

/** Which database this document was drawn from, once the server has said. It changes when a backup is restored. */
let restoreId: number | undefined;

/** With this, the server refuses a request from a page that is older than a restore. */
export function restoreHeader(): Record<string, string> {
  return restoreId === undefined ? {} : { "X-Restore-Id": String(restoreId) };
}

function listen(api: string, hear: (news: Partial<Heard>) => void): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let latest = 0;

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

  function reload(): void {
    hangUp();
    location.reload();
  }

  function changed({ data }: MessageEvent<string>): void {
    const { version, restoreId: present = 0 } = JSON.parse(data) as { version: number; restoreId?: number };
    restoreId ??= present;
    // A version only falls if an older copy of the database has been put back by hand.
    if (present !== restoreId || version < latest) return reload();
    latest = version;
    alive({ version, connection: "open" });
    if (document.hidden) hangUp();
  }

  function shutOut(): void {
    hear({ connection: "shutOut" });
    hangUp(connect, SILENCE_MS);
  }

  // An EventSource does not say why it was turned away, so a plain request asks.
  async function failed(): Promise<void> {
    const turnedAway = source?.readyState === EventSource.CLOSED;
    lost();
    const asking = { method: "HEAD", headers: restoreHeader() };
    const status = turnedAway && (await fetch(api, asking).catch(() => null))?.status;
    if (status === 409) reload();
    if (status === 401 || status === 404) shutOut();
  }

  function connect(): void {
    hangUp();
    // A browser allows six connections to a server, so a hidden tab gives its own up, once it has the restore id.
    if (document.hidden && restoreId !== undefined) return;
    timer = setTimeout(lost, SILENCE_MS);
    source = new EventSource(`${api}/events`);
    source.onmessage = changed;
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
