import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { run } from "../support/command-line";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

test("the command line compares rules and sizes an army, for a new campaign or an exported one", async () => {
  const balance = (...flags: string[]) => run(["balance", "--runs", "10", ...flags], {});
  const { id, tokens } = await server.campaign({ battles: 2 });
  const file = join(server.folder, "exported.json");
  writeFileSync(
    file,
    `\ufeff${JSON.stringify((await server.call(`/campaigns/${id}/export`, tokens.gm)).body, null, 2)}`,
  );

  const dry = ["--campaign", file, "--set", "stocks.fuel=0"];
  const { stdout, stderr } = balance(...dry);
  expect(stdout).toMatch(/The tanks stop before the last battle +0% +100% +\+100/);
  expect(stderr).toContain("100%");
  expect(balance(...dry).stdout).toBe(stdout);
  expect(balance("--chance", "50").stdout).toMatch(/^The nearest is \d+ units: Legionary cohort/);
  expect(balance("--set", "petrol=3")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no house rule “petrol”"),
  });
  expect(balance("--set", "stocks.fuel=lots")).toMatchObject({ status: 1, stderr: expect.stringContaining("Fuel") });
});
