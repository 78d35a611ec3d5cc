import type { Page, Route } from "@playwright/test";
import { pick } from "es-toolkit";
import { decide } from "@/lib/battle/play";
import { isDeploying } from "@/lib/battle/virtual-table";
import type { Throw } from "@/lib/chance/schemas";
import { seededChance } from "@/lib/chance/seeded";
import { findRuleset } from "@/lib/rulesets/registry";
import type { Server } from "./server";

/**
 * Makes a one-off battle's dice fall as `facesFor` says, though the page asks the app to roll. Each of the page's
 * actions, and each forced step that rolls, reaches the server with its dice stated. Only the GM's own actions may roll.
 */
export async function loadDice(
  page: Page,
  server: Server,
  { id, tokens }: { id: string; tokens: Record<string, string> },
  facesFor: (wanted: Throw) => number[],
) {
  async function throwsFor(given?: object) {
    const { ruleset: rulesetId, battle } = (await server.call(`/battles/${id}`, tokens.gm)).body;
    const ruleset = findRuleset(rulesetId);
    const action = given ?? (!isDeploying(battle) && ruleset.screen.forced(battle));
    const rolled: number[][] = [];
    const roll = (wanted: Throw) => rolled[rolled.push(facesFor(wanted)) - 1];
    if (action) decide(ruleset, battle, ruleset.action.parse(action), { ...seededChance(1), roll });
    return rolled.length > 0 ? { type: "act", action, rolled } : null;
  }

  async function withDice(route: Route) {
    const { type = "act", action, commandId = crypto.randomUUID(), ...seen } = route.request().postDataJSON();
    const stated = type === "act" && (await throwsFor(action));
    if (!stated) return route.continue();
    const postData = { commandId, ...pick(seen, ["expectedVersion", "ownVersions", "phaseKey"]), ...stated };
    if (action) return route.continue({ postData });
    const { status, body } = await server.call(`/battles/${id}/commands`, tokens.gm, postData);
    return route.fulfill({ status, json: body });
  }

  await page.route(/\/(commands|computer)(\?|$)/, withDice);
}

export const all = (face: number, { count }: Throw) => Array<number>(count).fill(face);
