import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import which from "which";
import { freePort } from "../support/caddy";
import { PHONE } from "../support/served";

const { width, height } = PHONE.viewport;

function program(...names: string[]) {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`These tests need ${names.join(" or ")} on PATH. See .ci/run for how to install it.`);
  return path;
}

const NO_BACKGROUND_NETWORKING = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  // Otherwise Firefox goes round a proxy that refuses its own requests.
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
};

const ENGINES = {
  webkit: {
    command: () => [program("xvfb-run"), "-a", "-s", "-screen 0 1600x1200x24", program("WebKitWebDriver")],
    // The toolbar's buttons would keep the window wider than a phone.
    prepare(home: string) {
      const folder = join(home, ".config/gtk-3.0");
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "gtk.css"), "* { min-width: 0; margin: 0; padding: 0 }");
    },
    capabilities: () => ({ "webkitgtk:browserOptions": { args: ["--automation"] } }),
    async resize(driver: WebDriver) {
      // The window's size includes its toolbar.
      const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
  },
  firefox: {
    command: () => [program("geckodriver"), "--websocket-port=0"],
    capabilities: () => ({
      webSocketUrl: true,
      "moz:firefoxOptions": {
        binary: program("firefox-esr", "firefox"),
        args: ["-headless"],
        // As on a phone, scroll bars take no room.
        prefs: { ...NO_BACKGROUND_NETWORKING, "ui.useOverlayScrollbars": 1 },
      },
    }),
    // Its window cannot be as narrow as a phone, but the page within it can.
    async resize(driver: WebDriver) {
      const params = { context: await driver.getWindowHandle(), viewport: { width, height } };
      await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
    },
  },
};

/** A browser with a new profile, at a phone's size. */
export async function startEngine(name: string, proxy: string) {
  const engine = ENGINES[name];
  const [command, ...args] = engine.command();
  const capabilities = { ...engine.capabilities(), proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy } };
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), `tc-${name}-`))];
  engine.prepare?.(home);
  // In a group of its own, so that the browser and the X server can be stopped with it.
  const service = spawn(command, [...args, "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
  });
  const exited = once(service, "exit");
  const kill = () => service.exitCode === null && process.kill(-service.pid);
  process.once("exit", kill);

  let driver: WebDriver | undefined;
  async function stop() {
    await driver?.quit().catch(() => {});
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`), `${name}'s driver answers`).toPass({ timeout: 60_000 });
    // Selenium's `Builder` is not used, since it may download a driver and send statistics.
    driver = await WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
    await engine.resize(driver);
    return { driver, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
