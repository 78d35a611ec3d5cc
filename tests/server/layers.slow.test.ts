import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import config from "@/.dependency-cruiser.mjs";
import { folder } from "../support/club";

const eslint = new ESLint();

test.each([
  ['import "react";', "no-restricted-imports"],
  ['import "node:fs";', "import/no-nodejs-modules"],
  ["Math.random();", "no-restricted-properties"],
  ["new Date();", "no-restricted-syntax"],
])("the linter keeps %s out of the pure layers", async (code, rule) => {
  for (const filePath of ["lib/campaign/books.ts", "lib/util/words.ts"]) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    expect(messages.map((message) => message.ruleId)).toEqual([rule]);
  }
});

/** The rules broken in a tree where each of these files imports a type from the next. */
async function brokenBy(...files: string[]) {
  const baseDir = mkdtempSync(join(folder, "imports-"));
  for (const [place, file] of files.entries()) {
    const path = join(baseDir, `${file}.ts`);
    if (place > files.indexOf(file)) continue;
    const next = files[place + 1] && `${"../".repeat(file.split("/").length - 1)}${files[place + 1]}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, next ? `import type { A } from "${next}"; export type B = A;` : "export type A = 1;");
  }
  const { tsPreCompilationDeps } = config.options;
  const { output } = await cruise([`${files[0]}.ts`], {
    baseDir,
    tsPreCompilationDeps,
    validate: true,
    ruleSet: { forbidden: config.forbidden },
  });
  return output["summary"].violations.map(({ rule }) => rule.name);
}

test.each([
  [["app/page", "lib/server/a", "lib/campaign/a", "lib/rulesets/ants/a", "lib/battle/a", "lib/util/a"], []],
  [["lib/battle/a", "lib/battle/b", "lib/battle/a"], ["no-circles"]],
  [["lib/battle/a", "lib/rulesets/ants/a"], ["imports-point-down"]],
  [["lib/server/a", "app/_ui/common/a"], ["imports-point-down"]],
  [["lib/campaign/a", "db/schema"], ["only-the-server-reaches-db"]],
  [["app/page", "db/schema"], ["only-the-server-reaches-db"]],
  [["db/schema", "lib/util/a"], ["db-knows-no-game"]],
  [["lib/cli/a", "scripts/a"], ["nothing-imports-the-tools"]],
  [["lib/rulesets/ants/a", "lib/rulesets/tusk/a"], ["no-game-imports-another"]],
  [["app/_ui/battle/a", "lib/rulesets/tusk/a"], ["shared-ui-imports-no-game"]],
  [["app/_ui/battle/a", "app/games/a"], ["shared-ui-imports-no-route"]],
])("imports along %j break %j", async (files, rules) => {
  expect(await brokenBy(...files)).toEqual(rules);
});
