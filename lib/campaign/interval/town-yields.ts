import { maxBy } from "es-toolkit";
import { counted } from "@/lib/util/words";
import { type Campaign, republicanUnits, typeOf } from "../campaign";
import { effectEvents } from "../effects/apply-effects";
import type { Effects } from "../effects/schemas";
import { campaignAfter } from "../evolve";
import { isFinalAssault } from "../fights/next-battle";
import { townNamed, yieldOf } from "../map/towns";
import type { JournalEvent, Town } from "../schemas";
import { type Yield, YIELDS } from "./constants";
import { isMachine } from "./targets";

// BB-6: what a town gives the Republic while it holds it. Rome's gain is in denying that.

const HITS_MENDED = 2;
const TRIBES_WHITES = 2;

export function describeYield({ rules }: Pick<Campaign, "rules">, kind: Yield): string {
  return {
    smiths: `after each battle, the most damaged vehicle or gun recovers ${counted(HITS_MENDED, "hit")}`,
    grain: `after each battle, the unit with the most hits, other than a vehicle or gun, recovers ${counted(HITS_MENDED, "hit")}`,
    port: `the Republic can sail from it to attack any other port, for ${rules.seaFuel} fuel a vehicle`,
    tribe: `for the last battle, a unit offers to join and the Republic’s bag gains ${TRIBES_WHITES} white`,
  }[kind];
}

function mending(campaign: Campaign, machines: boolean): Effects | null {
  const hurt = republicanUnits(campaign.units).filter(
    (unit) => unit.hits > 0 && isMachine(typeOf(campaign, unit)) === machines,
  );
  const worst = maxBy(hurt, ({ hits }) => hits);
  return worst ? { hitsMended: { unitId: worst.id, hits: HITS_MENDED } } : null;
}

function effectsOfTown(campaign: Campaign, { name, recruit }: Town): Effects | null {
  const kind = yieldOf(campaign, name);
  if (kind === "smiths" || kind === "grain") return mending(campaign, kind === "smiths");
  const isCalled = kind === "tribe" && isFinalAssault(campaign);
  return isCalled ? { recruit, counters: { republic: { white: TRIBES_WHITES } } } : null;
}

/** What the Republic's towns bring as an interval opens. */
export function yieldEvents(campaign: Campaign, intervalId: string): JournalEvent[] {
  const events: JournalEvent[] = [];
  for (const name of campaign.held) {
    const kind = yieldOf(campaign, name);
    const now = kind && campaignAfter(campaign, events);
    const effects = now && effectsOfTown(now, townNamed(campaign, name) as Town);
    if (!effects) continue;
    const source = {
      id: `${intervalId}.town.${name}`,
      name: `${YIELDS[kind].replace(/^A /, "The ")} of ${name}`,
      town: name,
    };
    events.push(...effectEvents(now, source, effects));
  }
  return events;
}
