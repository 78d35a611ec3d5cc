import type { Change } from "@/lib/server/games/live";

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 2000;
const HIDDEN_MS = 5000;

export type Connection = "open" | "lost" | "shutOut";

interface Listener {
  /** Asked at each attempt to connect. */
  query(): string;
  onChange(change: Change): void;
  onConnection(connection: Connection): void;
  /** Whether a hidden tab should look in now and then. */
  whenHidden: boolean;
}

/** Which database this document was rendered from, once the server has said. It changes when a backup is restored. */
let restoreId: number | undefined;

/** With this, the server refuses a request from a page that is older than a restore. */
export function restoreHeader(): Record<string, string> {
  return restoreId === undefined ? {} : { "X-Restore-Id": String(restoreId) };
}

export function listen(api: string, { query, onChange, onConnection, whenHidden }: Listener): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let latest = 0;

  function disconnect(then?: () => void, after?: number): void {
    source?.close();
    clearTimeout(timer);
    if (then) timer = setTimeout(then, after);
  }

  function lost(): void {
    onConnection("lost");
    disconnect(connect, RETRY_MS);
  }

  function alive(): void {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    onConnection("open");
  }

  function reload(): void {
    disconnect();
    location.reload();
  }

  function changed({ data }: MessageEvent<string>): void {
    const change = JSON.parse(data) as Change;
    const { version, restoreId: serverRestoreId = 0 } = change;
    restoreId ??= serverRestoreId;
    // A version only falls if an older copy of the database has been put back by hand.
    if (serverRestoreId !== restoreId || version < latest) return reload();
    latest = version;
    alive();
    onChange(change);
    // A browser allows six connections to a server, so a hidden tab gives its own up.
    if (document.hidden) disconnect(whenHidden ? connect : undefined, HIDDEN_MS);
  }

  function shutOut(): void {
    onConnection("shutOut");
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
    timer = setTimeout(lost, SILENCE_MS);
    source = new EventSource(`${api}/events${query()}`);
    source.onmessage = changed;
    source.onerror = failed;
    source.addEventListener("heartbeat", alive);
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

export type Answer<Body> = { ok: true; body: Body } | { ok: false; status: number | null; detail: string };

const UNREACHABLE =
  "The server did not answer. Check the Wi-Fi and that the app is running, then try again: nothing will be done twice.";

/** A proxy's own pages for a server that it cannot reach. */
const GATEWAY_FAULTS = [502, 503, 504];

/** A status of null means that the request may or may not have arrived. */
export async function request<Body>(url: string, init: RequestInit): Promise<Answer<Body>> {
  const response = await fetch(url, { ...init, headers: { ...restoreHeader(), ...init.headers } }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return { ok: true, body: answer };
  if (!response || response.ok || (!answer && GATEWAY_FAULTS.includes(response.status)))
    return { ok: false, status: null, detail: UNREACHABLE };
  const { status } = response;
  return { ok: false, status, detail: answer?.detail ?? `The server failed to do that (error ${status}).` };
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
