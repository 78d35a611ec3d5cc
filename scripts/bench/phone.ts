import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Browser, Page } from "@playwright/test";

const [LATENCY_MS, CPU_SLOWDOWN] = [40, 4];

function relayLate(from: Socket, to: Socket): void {
  from.setNoDelay();
  from.on("data", (bytes) => setTimeout(() => to.write(bytes), LATENCY_MS / 2));
  from.on("close", () => setTimeout(() => to.destroy(), LATENCY_MS));
  from.on("error", () => {});
}

/** The address of a relay that adds the latency. Chromium's own emulation would let a stream's messages through at once. */
export async function acrossWifi(url: string): Promise<string> {
  const relay = createServer((phone) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    relayLate(phone, server);
    relayLate(server, phone);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
}

/** Opens each address in turn, and then slows the processor. */
export async function phoneAt(browser: Browser, ...urls: string[]): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  for (const url of urls) await page.goto(url, { waitUntil: "networkidle" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}
