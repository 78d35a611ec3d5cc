import { spawnSync } from "node:child_process";
import which from "which";
import { installedBrowser } from "./installed-browser";

const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;
const installers = [
  ...(canUseApt ? ["apt-get update && apt-get install -y chromium-headless-shell", "apt-get install -y chromium"] : []),
  "npx playwright install chromium",
];

for (const installer of installers) {
  if (installedBrowser()) break;
  console.log(`The browser tests need Chromium. Trying: ${installer}`);
  spawnSync(installer, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

if (!installedBrowser()) {
  console.error("No browser could be installed. Put Chromium or Chrome on PATH, or set TC_BROWSER to its full path.");
  process.exit(1);
}
