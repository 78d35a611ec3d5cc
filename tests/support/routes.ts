import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { MODULES } from "@/lib/rulesets/registry";
import type { Server } from "./server";

const APP = join(import.meta.dirname, "../../app");
const FILES = readdirSync(APP, { recursive: true, encoding: "utf8" });
const named = (name: string) => FILES.filter((file) => basename(file) === name);
const addressOf = (file: string) => `/${dirname(file).replaceAll(sep, "/")}`.replace("/.", "/");

/** Such as "POST /api/v1/campaigns/[id]/commands". */
export const ROUTES = named("route.ts").flatMap((file) =>
  (readFileSync(join(APP, file), "utf8").match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g) ?? []).map(
    (method) => `${method} ${addressOf(file)}`,
  ),
);

export const PAGES = named("page.tsx").map(addressOf);

export const filled = (path: string, params: Record<string, string>) =>
  path.replace(/\[+\.*(\w+)\]+/g, (_, name) => params[name] ?? "nothing");

/** Every page of one game, for each of its fights. `view` is as the API gives it. */
export function pagesOf({ id, ruleset, battles, episodes, units, nextBattle }) {
  if (ruleset) return ["", "?step=1"].map((query) => `/games/${ruleset}/${id}${query}`);
  const numbers = (fights: unknown[]) => [...fights, "under way"].map((_, place) => String(place + 1));
  const each = (page: string) => {
    if (page.includes("[module]")) return MODULES.map(({ id }) => ({ module: id }));
    if (page.includes("[fightId]")) return [...battles, ...episodes].map(({ id }) => ({ fightId: id }));
    if (page.includes("[unitId]")) return [units[0], units.at(-1)].map((unit) => ({ unitId: unit?.id }));
    if (page.includes("[missionId]")) return [{ missionId: nextBattle.mission?.id }];
    if (!page.includes("[number]")) return [{}];
    const fought = numbers(page.includes("episodes") ? episodes : battles);
    return fought.flatMap((number) => [{ number }, { number: `${number}?step=1` }]);
  };
  return PAGES.filter((page) => page.startsWith("/campaigns/")).flatMap((page) =>
    each(page).map((params) => filled(page, { id, ...params })),
  );
}

/** The header of a browser that has opened this link. */
export async function cookieFor({ url }: Server, token: string) {
  const { headers } = await fetch(`${url}/join/${token}`, { redirect: "manual" });
  return { Cookie: headers.get("set-cookie")?.split(";")[0] ?? "" };
}
