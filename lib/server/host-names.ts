import type { IncomingHttpHeaders } from "node:http";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { isOwnName, publicUrl } from "./addresses";

function nameIn(host: string): string | undefined {
  const isOnlyAHost = /^([\w.-]+|\[[\da-f:.]+\])(:\d*)?$/i.test(host);
  return isOnlyAHost ? URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "") : undefined;
}

/**
 * Another site can point its own name at this computer, and its pages would then count as the app's. A proxy's
 * forwarded name is held to the same test, since behind one every visitor would pass for the host.
 */
export function whyForeignHost(headers: IncomingHttpHeaders, addressCalled?: string): Refusal | null {
  const forwarded = headers["x-forwarded-host"]?.toString().split(",") ?? [];
  const isOurs = (name?: string): boolean =>
    name !== undefined && (name === addressCalled || name === publicUrl()?.hostname || isOwnName(name));
  const foreign = [headers.host ?? "", ...forwarded].find((host) => !isOurs(nameIn(host.trim())));
  if (foreign === undefined) return null;
  return refuse(
    `This server does not answer to the name “${foreign.slice(0, 100)}”. Use an address that it printed when it started. To serve that name, set TC_PUBLIC_URL to its full address and start the server again.`,
    "forbidden",
  );
}
