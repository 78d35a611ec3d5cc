import { compact, uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { Counter } from "@/app/_ui/battle/counters";
import { Section } from "@/app/_ui/common/page-parts";
import { battleTitle, type Campaign, openBattles, rulesInForce } from "@/lib/campaign/campaign";
import { plusOrLess, reasonsFrom } from "@/lib/campaign/effects/describe-effects";
import { currentDeployment, type Deployment } from "@/lib/campaign/fights/deployment";
import { battlesSeen, studiedAway } from "@/lib/campaign/fights/next-battle";
import { blacksForUse, shockAfter } from "@/lib/rulesets/time-conquistadors/combat";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { inSentence, listed } from "@/lib/util/words";
import { BagContents, FilledBag } from "./filled-bag";

function shockToCome(deployment: Deployment): string {
  const { rules, shock, units } = deployment;
  const most = blacksForUse(
    { rules, shock, weaponsUsed: [] },
    uniq(compact(units.map(({ profile }) => profile.weapon))),
  );
  if (most === 0) return "No weapon of 1938 that takes the field will add any black.";
  return rules.shockTiming === "everyShot"
    ? "More black goes in with every 1938 shot."
    : `Up to ${most} more black as the weapons of 1938 open fire.`;
}

export function NextBags({ campaign }: { campaign: Campaign }): ReactNode {
  const battles = openBattles(campaign);
  // A battle that is taken up on another evening needs the bags as they were left.
  if (battles.length > 0)
    return battles.map((battle) => (
      <Section
        key={battle.id}
        title="Fill the bags"
        aside={`as they stand in ${battleTitle(battle).replace("B", "b")}`}
        className="space-y-4"
      >
        {SIDES.map((side) => (
          <BagContents key={side} side={side} bag={battle.state.bags[side]} usual={battle.rules.bags[side]} />
        ))}
      </Section>
    ));
  const deployment = currentDeployment(campaign);
  return (
    <Section title="Fill the bags" aside={`for battle ${deployment.number}`}>
      <div className="space-y-4">
        <FilledBag side="republic" deployment={deployment} />
        <FilledBag side="rome" deployment={deployment}>
          {shockToCome(deployment)}
        </FilledBag>
      </div>
    </Section>
  );
}

const MOST_COLUMNS = 9;
const TALLEST_STACK = 4;

function Stack({ blacks }: { blacks: number }): ReactNode {
  if (blacks === 0 || blacks > TALLEST_STACK) return <span className="figure text-xl">{blacks}</span>;
  return Array.from({ length: blacks }, (_, index) => <Counter key={index} colour="black" />);
}

function ByBattle({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules, results } = campaign;
  const now = results.length;
  const shockIn = (fought: number): number =>
    fought === now
      ? Math.max(...Object.values(currentDeployment(campaign).shock))
      : shockAfter(fought > now ? rules : rulesInForce(campaign), fought);
  const length = Math.max(rules.battles, now + 1);
  const first = Math.max(0, Math.min(now - 2, length - MOST_COLUMNS));
  const shown = Array.from({ length: Math.min(length, MOST_COLUMNS) }, (_, column) => first + column);
  return (
    <>
      <ol className="flex">
        {shown.map((fought) => (
          <li
            key={fought}
            aria-current={fought === now ? "step" : undefined}
            className="flex flex-1 flex-col justify-end py-1.5 text-center aria-[current]:bg-glow"
          >
            <span className="sr-only">
              Battle {fought + 1}: {shockIn(fought)} black
            </span>
            <span aria-hidden className="flex flex-col items-center gap-1">
              <span className={`flex flex-col gap-1 ${fought < now ? "opacity-35" : ""}`}>
                <Stack blacks={shockIn(fought)} />
              </span>
              <span className={fought === now ? "font-semibold" : "text-muted"}>{fought + 1}</span>
            </span>
          </li>
        ))}
      </ol>
      <p className="hint mt-1">
        In battle {now + 1}, a use of 1938 weapons adds {shockIn(now)} black to Rome’s bag.
      </p>
    </>
  );
}

function ByUse({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules } = campaign;
  return (
    <dl className="divide-y divide-line">
      {campaign.weaponClasses.map(({ id: weapon, name }) => {
        const seen = battlesSeen(campaign, weapon);
        const toCome = rules.shock.slice(seen + 1, seen + MOST_COLUMNS);
        return (
          <div key={weapon} className="flex items-baseline justify-between gap-3 py-1">
            <dt className="font-semibold">{name}</dt>
            <dd className="hint">
              <span className="figure text-xl text-ink">{currentDeployment(campaign).shock[weapon]}</span> now,{" "}
              {toCome.length > 0 ? `then ${toCome.join(", ")}` : "and from now on"}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function FadingShock({ campaign }: { campaign: Campaign }): ReactNode {
  const byBattle = rulesInForce(campaign).shockFades === "byBattle";
  const effects = reasonsFrom(currentDeployment(campaign).effects, ({ shock }) => plusOrLess(shock));
  const studied = campaign.weaponClasses.flatMap(({ id, name }) =>
    studiedAway(campaign, id) > 0 ? `${inSentence(name)} (${studiedAway(campaign, id)} less)` : [],
  );
  return (
    <Section
      title="Fading shock"
      aside={byBattle ? "blacks, battle by battle" : "fades only in battles where it is used"}
    >
      {byBattle ? <ByBattle campaign={campaign} /> : <ByUse campaign={campaign} />}
      {effects.length > 0 && <p className="hint">For this battle only, that is the usual {listed(effects)}.</p>}
      {studied.length > 0 && <p className="hint">Rome has studied the {listed(studied)}, for good.</p>}
    </Section>
  );
}
