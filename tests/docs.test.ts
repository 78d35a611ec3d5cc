import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const FILES = readdirSync("docs", { recursive: true, encoding: "utf8" }).map((name) => join("docs", name));
const PAGES = ["README.md", "CHANGELOG.md", ...FILES.filter((name) => name.endsWith(".md"))];

const prose = (page: string) => readFileSync(page, "utf8").replace(/```.*?```/gs, "");

/** As GitHub makes them: no punctuation, hyphens for spaces, and a number after a repeat. */
function anchorsIn(page: string) {
  const slugs = [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, place) => {
    const repeats = slugs.slice(0, place).filter((earlier) => earlier === slug).length;
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  });
}

const LINKS = PAGES.flatMap((page) =>
  [...prose(page).matchAll(/\]\(([^)\s]+)\)|<img src="([^"]+)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { page, link, anchor, file: path ? join(dirname(page), path) : page };
    }),
);

test("every link and picture in the manual leads to a file, and to a heading in it", () => {
  const broken = LINKS.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)));
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test("every page and picture in the manual is linked from another page", () => {
  const used = new Set(LINKS.filter(({ page, file }) => file !== page).map(({ file }) => file));
  expect(FILES.filter((name) => /\.\w+$/.test(name) && !used.has(name))).toEqual([]);
});
