import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["lib/chance/bag.ts", 'import "@/lib/battle/words";', "import/no-restricted-paths"],
  ["lib/rulesets/registry.ts", 'import "../campaign/calendar";', "import/no-restricted-paths"],
  ["lib/campaign/calendar.ts", 'import "@/db/schema";', "import/no-restricted-paths"],
  ["app/page.tsx", 'import "@/db/schema";', "import/no-restricted-paths"],
  ["lib/server/host.ts", 'import "@/app/_ui/post";', "import/no-restricted-paths"],
  ["lib/campaign/calendar.ts", 'import "react";', "no-restricted-imports"],
  ["lib/campaign/calendar.ts", 'import "node:fs";', "import/no-nodejs-modules"],
  ["lib/battle/words.ts", "Math.random();", "no-restricted-properties"],
  ["lib/battle/words.ts", "new Date();", "no-restricted-syntax"],
])("the linter stops %s from %s", async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((message) => message.ruleId)).toEqual([rule]);
});
