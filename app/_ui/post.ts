export type Answer<Body> = { ok: true; body: Body } | { ok: false; status: number | null; detail: string };

const UNREACHABLE = "The server did not answer. Check that it is running, then try again: nothing will be done twice.";

export async function post<Body>(url: string, body: object, bearer?: string): Promise<Answer<Body>> {
  try {
    const headers = { "Content-Type": "application/json", ...(bearer && { Authorization: `Bearer ${bearer}` }) };
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    const answer = await response.json();
    return response.ok ? { ok: true, body: answer } : { ok: false, status: response.status, detail: answer.detail };
  } catch {
    return { ok: false, status: null, detail: UNREACHABLE };
  }
}
