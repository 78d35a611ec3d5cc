import Link from "next/link";
import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { TakeHome } from "@/app/_ui/campaign/evenings/evenings";
import { unitPage } from "@/app/_ui/campaign/paths";
import { strengthInWords } from "@/app/_ui/campaign/roster/army";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { ownAndRest } from "@/lib/campaign/players";
import { type Ability, glanceAt } from "@/lib/campaign/roster/glance";
import type { Unit } from "@/lib/campaign/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";

function Cell({ of, ability: { words, isLimited } }: { of: string; ability: Ability }): ReactNode {
  return (
    <small>
      <span className="sr-only"> {of}: </span>
      {isLimited ? <mark>{words}</mark> : words}
    </small>
  );
}

function Lines({
  visit: { campaign, home, seat },
  units,
}: {
  visit: CampaignVisit;
  units: readonly Unit[];
}): ReactNode {
  return (
    <ul>
      {units.map((unit) => {
        const glance = glanceAt(campaign, unit);
        return (
          <li key={unit.id} aria-label={unit.name} className="glance-line">
            <a href={unitPage(home, unit.id)}>
              <span>
                <UnitName unit={unit} />{" "}
                <span>
                  <HitBoxes strength={glance.strength} hits={glance.hits} className="size-2" />{" "}
                  {unit.commander !== seat.player?.name && unit.commander}
                </span>
              </span>
              {"whyNot" in glance ? (
                <small className="col-span-3">
                  <mark>{glance.whyNot}</mark>
                </small>
              ) : (
                <>
                  <Cell of="Fight" ability={glance.fight} />
                  <Cell of="Shoot" ability={glance.shoot} />
                  <Cell of="Move" ability={glance.move} />
                </>
              )}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

/** A line for each unit, saying what it can do today. A named player's own come first. */
export function MyUnits({
  visit,
  side,
  className,
}: {
  visit: CampaignVisit;
  side: Side;
  className: string;
}): ReactNode {
  const { campaign, seat, home } = visit;
  const [own, rest] = ownAndRest(campaign, side, seat.player?.id);
  return (
    <Section title="My units" aside={own.length === 0 && strengthInWords(campaign, side)} className={className}>
      {own.length + rest.length === 0 ? (
        <p className="hint">No unit is in the field.</p>
      ) : (
        <div aria-hidden className="glance-line -mt-2">
          <p className="hint">
            <span />
            <span>Ready</span>
            <span>Shoot</span>
            <span>Move</span>
          </p>
        </div>
      )}
      <Lines visit={visit} units={own.length > 0 ? own : rest} />
      {own.length > 0 && rest.length > 0 && (
        <details className="border-t border-line">
          <summary className="disclosure">The rest of the side ({rest.length})</summary>
          <Lines visit={visit} units={rest} />
        </details>
      )}
      <Link href={`${home}/roster`} prefetch={false} className="button button-quiet -ml-2 text-sm">
        See their cards
      </Link>
      <TakeHome visit={visit} className="button-quiet text-sm" />
    </Section>
  );
}
