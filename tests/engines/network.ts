import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { LAN_NAME } from "../support/served";

const WATCHER = "/watch-for-faults.js";

/** Runs before a page's own scripts. The list is in the tab's storage, so that it outlives the page. */
function watchForFaults() {
  const note = (fault: unknown) =>
    sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${location.pathname}: ${fault}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(`blocked by ${violatedDirective}`));
  // React only logs an error that a boundary has caught.
  console.error = (...parts) => note(parts.join(" "));
}

/**
 * The browser's proxy, and all that it can reach. It gives the server a network name, as phones see it, and adds the
 * watcher to each page. WebKit's driver can do neither.
 */
export async function startNetwork(serverUrl: string) {
  const origin = serverUrl.replace("127.0.0.1", LAN_NAME);
  const proxy = createServer((request, response) => {
    const { url = "", method, headers } = request;
    if (!url.startsWith(`${origin}/`)) return response.writeHead(403).end();
    const path = url.slice(origin.length);
    if (path === WATCHER) return response.setHeader("Content-Type", "text/javascript").end(`(${watchForFaults})()`);
    const options = { path, method, agent: false, headers: { ...headers, "accept-encoding": "identity" } };
    const onward = forward(serverUrl, options, async (answer) => {
      const isPage = answer.headers["content-type"]?.startsWith("text/html");
      if (isPage) delete answer.headers["content-length"];
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (!isPage) return pipeline(answer, response, () => {});
      const page = await text(answer).catch(() => "");
      response.end(page.replace("<head>", `<head><script src="${WATCHER}"></script>`));
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  });
  // Closing an idle connection could race with the browser's next use of it.
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    origin,
    proxy: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
