import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { withGuards } from "@/lib/cli/request-guards";
import { serve } from "../support/server";

const PRODUCTION =
  "script-src 'self' NONCE; default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

async function policyAt(url: string) {
  return (await fetch(url)).headers.get("content-security-policy")?.replace(/'nonce-[\w-]+'/, "NONCE");
}

test("the command serves the production policy, even where NODE_ENV says development", async () => {
  const server = await serve({ NODE_ENV: "development" });
  onTestFinished(() => server.close());
  expect(await policyAt(`${server.url}/api/v1/health`)).toBe(PRODUCTION);
});

test("development's policy adds eval, and nothing else", async () => {
  const server = createServer(withGuards(async (_, response) => void response.end(), true)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  expect(await policyAt(`http://127.0.0.1:${port}`)).toBe(PRODUCTION.replace("NONCE", "NONCE 'unsafe-eval'"));
});
