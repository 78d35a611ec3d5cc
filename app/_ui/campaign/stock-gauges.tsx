import type { ReactNode } from "react";
import { amountIn } from "@/lib/battle/stocks";
import { type Campaign, currentSupply, openBattle } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { marchFor, nextTown } from "@/lib/campaign/map/march";
import { openTowns } from "@/lib/campaign/map/verdict";
import { gaugesOf, type StockProjection, stockProjections } from "@/lib/campaign/stores/stores";
import { formatNumber } from "@/lib/util/words";

/** The average hides this, since the landing and defences have no march. */
function nextMarch(campaign: Campaign): string {
  const town = openTowns(campaign).length > 0 ? nextTown(campaign) : null;
  const march = marchFor(campaign, { attacker: nextAttacker(campaign), town });
  return march ? ` Marches count too: the one on ${town} takes ${march.fuel} for each vehicle.` : "";
}

function describeProjection({ rules, results }: Campaign, { rate, lastsThrough, ration }: StockProjection): string {
  if (ration === null) return `${formatNumber(Math.round(rate))} a battle, on average.`;
  const rationed = ` To see the campaign out, spend ${formatNumber(ration)} a battle.`;
  if (lastsThrough === null) return `None spent yet.${rationed}`;
  const pace = `At the average so far, ${rate < 1 ? "under 1" : formatNumber(Math.round(rate))} a battle, it`;
  if (lastsThrough >= rules.battles) return `${pace} lasts the campaign.`;
  if (lastsThrough === results.length) return `${pace} runs out in battle ${lastsThrough + 1}.${rationed}`;
  return `${pace} lasts through battle ${lastsThrough}.${rationed}`;
}

export function StockGauges({ campaign, className }: { campaign: Campaign; className: string }): ReactNode {
  const battle = openBattle(campaign);
  const where =
    campaign.openFights.length > 1 ? "at the tables" : `in ${battle ? `battle ${battle.number}` : "the episode"}`;
  const supply = currentSupply(campaign);
  const { rules, stocks } = supply;
  const projectionOf = stockProjections(campaign);
  return (
    <div className={className}>
      {gaugesOf(campaign).map(({ id: stock, name, perMarch, held, cargo, share, isLow: low }) => {
        const spentToday = amountIn(campaign.stocks, stock) - held;
        const isFired = supply.weaponClasses.some((weapon) => weapon.stock === stock);
        const isFree = stock === "fuel" ? rules.fuelPerMove === 0 : !isFired || rules.ammunitionPerFire === 0;
        const weakened = isFree
          ? "Low. "
          : `Low: ${stock === "fuel" ? "vehicles move" : "fire is"} at ${rules.lowStockEffect}%. `;
        return (
          <div key={stock} role="group" aria-label={name}>
            <p className="flex items-baseline justify-between gap-2">
              <span className="font-semibold">{name}</span>{" "}
              <span className="hint">
                <span className="figure text-2xl text-ink">{formatNumber(held)}</span> of {formatNumber(cargo)}
              </span>
            </p>
            <div className="relative my-1 h-3 bg-well">
              <div className={`h-full ${low ? "bg-attention" : "bg-republic"}`} style={{ width: `${share * 100}%` }} />
              <div
                title="Low at or below this mark"
                className="absolute -inset-y-1 w-0.5 bg-ink outline-1 outline-paper"
                style={{ left: `${rules.lowStockPercent}%` }}
              />
            </div>
            <p className="hint">
              {low && <b className="font-semibold text-rome">{held === 0 ? "None left." : weakened}</b>}
              {held > 0 &&
                (spentToday > 0
                  ? `${formatNumber(spentToday)} spent so far ${where}.`
                  : describeProjection(campaign, projectionOf(stock)))}
              {stock === "fuel" && stocks.fuel > 0 && nextMarch(campaign)}
              {!!perMarch && ` Each unit on a march uses ${perMarch}.`}
            </p>
          </div>
        );
      })}
      <p className="hint">
        A stock below its mark is low. Low ammunition cuts fire to {rules.lowStockEffect}%, and low fuel does that to a
        vehicle’s move.
      </p>
    </div>
  );
}
