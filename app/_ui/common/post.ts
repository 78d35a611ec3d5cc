import { restoreHeader } from "./live";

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
