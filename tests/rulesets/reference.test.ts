import { createElement, type ReactNode } from "react";
import { prerender } from "react-dom/static";
import { describe, expect, test } from "vitest";
import { PrintedWithSavedTables } from "@/app/_ui/battle/module/printed-rules";
import type { RuleChapter } from "@/lib/battle/ruleset";
import { MODULES } from "@/lib/rulesets/registry";

const markupOf = async (node: ReactNode) => new Response((await prerender(node)).prelude).text();

/** Every passage, escaped as a page holds it. */
function passagesIn(chapters: RuleChapter[]) {
  const rules = chapters.flatMap(({ rules }) => rules);
  return Promise.all(rules.flatMap(({ author, base, ruling }) => [author, base, ruling].filter(Boolean)).map(markupOf));
}

describe.each(MODULES)("$name's printed page", (ruleset) => {
  const chapters = ruleset.chapters(ruleset.tables.standard);
  const page = () => markupOf(createElement(PrintedWithSavedTables, { ruleset }));

  test("has every rule for a real table", async () => {
    const [printed, passages] = [await page(), await passagesIn(chapters.filter(({ title }) => title !== "On screen"))];
    expect(passages.length).toBeGreaterThan(10);
    expect(passages.filter((passage) => !printed.includes(passage))).toEqual([]);
  });

  test("has none of the rulings for the screen", async () => {
    const [printed, passages] = [await page(), await passagesIn(chapters.filter(({ title }) => title === "On screen"))];
    expect(passages).not.toEqual([]);
    expect(passages.filter((passage) => printed.includes(passage))).toEqual([]);
  });
});
