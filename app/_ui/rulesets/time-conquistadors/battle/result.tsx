import Link from "next/link";
import type { ReactNode } from "react";
import { LatestDraw, ReportLines } from "@/app/_ui/battle/battle-log";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import type { ResultProps } from "@/app/_ui/battle/ruleset-ui";
import { Section } from "@/app/_ui/common/page-parts";
import { AftermathTip } from "@/app/_ui/table/coach";
import type { Report } from "@/lib/battle/report";
import type { Spending } from "@/lib/battle/schemas";
import { amountIn, totalSpent } from "@/lib/battle/stocks";
import { allUnits, type Battle, FATE_NAMES } from "@/lib/rulesets/time-conquistadors/battle";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { DeployedUnit, Fate } from "@/lib/rulesets/time-conquistadors/schemas";
import { carriedStocks, type Supply } from "@/lib/rulesets/time-conquistadors/supply";
import { counted, formatNumber } from "@/lib/util/words";
import { SideName, UnitName } from "../units";

/** The draw or the step that ended a battle, which the players would otherwise never see. */
export function LastDraw({ last }: { last?: Report }): ReactNode {
  if (!last) return null;
  if (last.draws.length === 0)
    return (
      <Section title="How it ended" aside={last.when}>
        <ReportLines report={last} />
      </Section>
    );
  return (
    <Section title="The last draw" aside={last.when}>
      <LatestDraw report={last} />
    </Section>
  );
}

type Casualty = DeployedUnit & { fate: Fate; hitsBefore?: number };

const hitsSuffered = ({ hits, hitsBefore = 0 }: Casualty): number => hits - hitsBefore;
const isHarmed = (unit: Casualty): boolean => hitsSuffered(unit) > 0 || unit.fate !== "standing";

/** `blank` is for a battle recorded by form with no losses entered, which does not mean that there were none. */
export function Losses({ units, blank }: { units: readonly Casualty[]; blank?: boolean }): ReactNode {
  if (blank)
    return (
      <Section title="Losses">
        <p className="hint">None was recorded.</p>
      </Section>
    );
  return (
    <Section title="Losses">
      {SIDES.map((side) => {
        const army = units.filter((unit) => unit.side === side);
        const harmed = army.filter(isHarmed);
        return (
          <div key={side} className="mb-4">
            <h3 className="flex items-baseline justify-between text-lg">
              <SideName side={side} />{" "}
              <span className="hint">
                {army.length === 0
                  ? "no units were recorded"
                  : `${army.length - harmed.length} of ${army.length} took no hit`}
              </span>
            </h3>
            <ul className="divide-y divide-line">
              {harmed.map((unit) => (
                <li key={unit.id} className="grid grid-cols-[1fr_auto_5.5rem] items-center gap-2 py-1">
                  <UnitName unit={unit} />
                  <HitBoxes strength={unit.profile.strength} hits={unit.hits} />
                  <span className={`text-right ${unit.fate === "eliminated" ? "font-semibold" : ""}`}>
                    {unit.fate === "standing" ? counted(hitsSuffered(unit), "hit") : FATE_NAMES[unit.fate]}
                  </span>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </Section>
  );
}

export function Spent({ game, spending }: { game: Supply; spending: readonly Spending[] }): ReactNode {
  const spent = totalSpent(spending);
  const carried = carriedStocks(game);
  const shown = game.stockList.filter((stock) => spent[stock.id] || carried.includes(stock));
  return (
    <Section title="Spent" aside="never replaced">
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-2 text-center">
        {shown.map(({ id: stock, name }) => (
          <div key={stock} className="flex flex-col-reverse justify-end">
            <dt className="hint leading-tight">{name}</dt>
            <dd className="figure text-3xl">{formatNumber(amountIn(spent, stock))}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function Result({ battle, last }: ResultProps<Battle>): ReactNode {
  return (
    <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-3 [&>aside]:col-span-full">
      <AftermathTip>
        This is what the battle cost. In a campaign, whatever was spent is gone for good, hits carry over, and a win
        brings Iberians and routed Romans to your side.{" "}
        <Link href="/" prefetch={false} className="link font-semibold">
          Start a campaign
        </Link>
        .
      </AftermathTip>
      <LastDraw last={last} />
      <Losses units={allUnits(battle)} />
      <Spent game={battle} spending={battle.spending} />
    </div>
  );
}
