import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

// It keeps to loopback, signs its own certificate, and leaves the computer's trust store alone.
const OPTIONS = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}
`;

/** The real Caddy, with the manual's own Caddyfile but for the two addresses. */
export async function startCaddy(publicHost: string, appHost: string) {
  const manual = readFileSync(join(import.meta.dirname, "../../docs/reference/server.md"), "utf8");
  const site = manual.match(/```caddyfile\n(.*?)```/s)?.[1] ?? "";
  const home = mkdtempSync(join(tmpdir(), "tc-caddy-"));
  writeFileSync(
    join(home, "Caddyfile"),
    OPTIONS + site.replace("club.example", publicHost).replace("127.0.0.1:3000", appHost),
  );
  const env = { PATH: process.env.PATH, HOME: home, NODE_ENV: process.env.NODE_ENV };
  const caddy = spawn("caddy", ["run"], { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(caddy, "exit");
  const said: string[] = [];
  for await (const line of createInterface(caddy.stderr)) {
    said.push(line);
    if (!line.includes("certificate obtained successfully")) continue;
    setImmediate(() => caddy.stderr.resume());
    return async () => {
      caddy.kill("SIGKILL");
      await exited;
      rmSync(home, { recursive: true });
    };
  }
  throw new Error(`Caddy stopped:\n${said.join("\n")}`);
}
