import { useEffect, useState } from "react";

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 2000;

interface LiveStatus {
  /** The latest version that the server has reported. */
  version: number;
  connection: "open" | "lost" | "shutOut";
}

/** Which database this document was rendered from, once the server has said. It changes when a backup is restored. */
let restoreId: number | undefined;

/** With this, the server refuses a request from a page that is older than a restore. */
function restoreHeader(): Record<string, string> {
  return restoreId === undefined ? {} : { "X-Restore-Id": String(restoreId) };
}

function listen(api: string, onStatus: (change: Partial<LiveStatus>) => void): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let latest = 0;

  function disconnect(then?: () => void, after?: number): void {
    source?.close();
    clearTimeout(timer);
    if (then) timer = setTimeout(then, after);
  }

  function lost(): void {
    onStatus({ connection: "lost" });
    disconnect(connect, RETRY_MS);
  }

  function alive(change: Partial<LiveStatus>): void {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    onStatus(change);
  }

  function reload(): void {
    disconnect();
    location.reload();
  }

  function changed({ data }: MessageEvent<string>): void {
    const { version, restoreId: serverRestoreId = 0 } = JSON.parse(data) as { version: number; restoreId?: number };
    restoreId ??= serverRestoreId;
    // A version only falls if an older copy of the database has been put back by hand.
    if (serverRestoreId !== restoreId || version < latest) return reload();
    latest = version;
    alive({ version, connection: "open" });
    if (document.hidden) disconnect();
  }

  function shutOut(): void {
    onStatus({ connection: "shutOut" });
    disconnect(connect, SILENCE_MS);
  }

  // An EventSource does not say why it was refused, so a plain request asks.
  async function failed(): Promise<void> {
    const refused = source?.readyState === EventSource.CLOSED;
    lost();
    const asking = { method: "HEAD", headers: restoreHeader() };
    const status = refused && (await fetch(api, asking).catch(() => null))?.status;
    if (status === 409) reload();
    if (status === 401 || status === 404) shutOut();
  }

  function connect(): void {
    disconnect();
    // A browser allows six connections to a server, so a hidden tab gives its own up, once it has the restore id.
    if (document.hidden && restoreId !== undefined) return;
    timer = setTimeout(lost, SILENCE_MS);
    source = new EventSource(`${api}/events`);
    source.onmessage = changed;
    source.onerror = failed;
    source.addEventListener("heartbeat", () => alive({}));
    // The GM's own browser may hold a new link by now, so reconnect and let the server decide.
    source.addEventListener("shutOut", connect);
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, listening);
  addEventListener("online", connect, listening);
  addEventListener("offline", lost, listening);
  connect();
  return () => {
    listening.abort();
    disconnect();
  };
}

export function useLive(api: string): LiveStatus {
  const [live, setLive] = useState<LiveStatus>({ version: 0, connection: "open" });
  useEffect(() => listen(api, (change) => setLive((before) => ({ ...before, ...change }))), [api]);
  return live;
}

export type Answer<Body> = { ok: true; body: Body } | { ok: false; status: number | null; detail: string };

const UNREACHABLE =
  "The server did not answer. Check the Wi-Fi and that the app is running, then try again: nothing will be done twice.";

export async function request<Body>(url: string, init: RequestInit): Promise<Answer<Body>> {
  try {
    const response = await fetch(url, { ...init, headers: { ...init.headers, ...restoreHeader() } });
    const answer = await response.json();
    return response.ok ? { ok: true, body: answer } : { ok: false, status: response.status, detail: answer.detail };
  } catch {
    return { ok: false, status: null, detail: UNREACHABLE };
  }
}

/** A file goes as it is, and anything else as JSON. */
export function post<Body>(url: string, body: object, bearer?: string): Promise<Answer<Body>> {
  // `fetch` cannot put such a character in a header, and its error would pass for a lost connection.
  const stray = bearer?.match(/[^ -ÿ]/u)?.[0];
  if (stray)
    return Promise.resolve({ ok: false, status: 401, detail: `That key is wrong: none has “${stray}” in it.` });
  const authorization = bearer ? { Authorization: `Bearer ${bearer}` } : undefined;
  if (body instanceof Blob) return request(url, { method: "POST", headers: authorization, body });
  const headers = { "Content-Type": "application/json", ...authorization };
  return request(url, { method: "POST", headers, body: JSON.stringify(body) });
}
