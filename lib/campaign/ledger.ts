import { recordOf, unique } from "@/lib/battle/lists";
import { adjusted, type Spending, STOCKS, type Stocks, totalSpent } from "@/lib/rulesets/time-conquistadors/stocks";
import { battleTitle, type Campaign, type Occasion } from "./campaign";
import type { CampaignEvent } from "./events";

interface Movement {
  title: string;
  battleNumber: number | null;
  change: Stocks;
  byUnit: { name: string; spent: Stocks }[];
}

export interface LedgerEntry extends Movement {
  balance: Stocks;
}

const NOTHING: Stocks = recordOf(STOCKS, () => 0);

function battleMovement(campaign: Campaign, battle: Occasion, spending: readonly Spending[], note = ""): Movement {
  const spent = totalSpent(spending);
  return {
    title: battleTitle(battle) + note,
    battleNumber: battle.number,
    change: recordOf(STOCKS, (stock) => 0 - spent[stock]),
    byUnit: unique(spending.map((line) => line.unitId)).map((unitId) => ({
      name: campaign.units.find((unit) => unit.id === unitId)?.name ?? "No unit named",
      spent: totalSpent(spending.filter((line) => line.unitId === unitId)),
    })),
  };
}

function movementsIn(campaign: Campaign, event: CampaignEvent): Movement[] {
  if (event.type === "battleClosed") return [battleMovement(campaign, event.result, event.result.spending)];
  if (event.type !== "stockCorrected") return [];
  return [
    {
      title: `GM’s correction: ${event.reason}`,
      battleNumber: null,
      change: adjusted(NOTHING, event.stock, event.change),
      byUnit: [],
    },
  ];
}

/** Every point that came aboard or left the stores, oldest first. */
export function ledger(campaign: Campaign, events: readonly CampaignEvent[]): LedgerEntry[] {
  const { battle } = campaign;
  const movements: Movement[] = [
    { title: "The ship’s cargo", battleNumber: null, change: campaign.rules.stocks, byUnit: [] },
    ...events.flatMap((event) => movementsIn(campaign, event)),
    ...(battle ? [battleMovement(campaign, battle, battle.state.spending, ", so far")] : []),
  ];
  let balance = NOTHING;
  return movements.map((movement) => {
    balance = recordOf(STOCKS, (stock) => balance[stock] + movement.change[stock]);
    return { ...movement, balance };
  });
}
