import { partition } from "es-toolkit";
import type { ReactNode } from "react";
import type { Draft, DraftField } from "@/app/_ui/common/draft";
import { describeAmounts } from "@/lib/battle/stocks";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { campaignAfter } from "@/lib/campaign/evolve";
import { suggestedDeployment } from "@/lib/campaign/fights/deployment";
import { betweenBattles } from "@/lib/campaign/forecast/autoplay";
import { pointsOfArmy, romanBudget } from "@/lib/campaign/roster/roman-army";
import type { Collection } from "@/lib/campaign/schemas";
import {
  catalogueOf,
  collectionEvents,
  collectionOrRoster,
  whyNoArmy,
} from "@/lib/campaign/template/change-collection";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { numberedIds } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { Catalogue } from "./catalogue";

interface Counting {
  fieldOf(type: UnitType): DraftField<number>;
  /** The counts that have been changed. */
  counts: Collection;
  /** The campaign as they would leave it. */
  preview: Campaign;
}

/** The steppers of a catalogue, held in a draft. */
export function countingIn(draft: Draft, campaign: Campaign): Counting {
  const saved = collectionOrRoster(campaign);
  const fieldOf = ({ id }: UnitType): DraftField<number> => draft.field(`owned ${id}`, saved[id] ?? 0);
  const changed = catalogueOf(campaign).filter((type) => fieldOf(type).edited);
  const counts = Object.fromEntries(changed.map((type) => [type.id, fieldOf(type).value]));
  const events = changed.length > 0 ? collectionEvents(campaign, counts, numberedIds("counted")) : [];
  return { fieldOf, counts, preview: campaignAfter(campaign, events) };
}

interface Props {
  campaign: Campaign;
  counting: Counting;
  titleOf?(type: UnitType): ReactNode;
  children: ReactNode;
}

export function CountingCatalogue({ campaign, counting: { fieldOf }, titleOf, children }: Props): ReactNode {
  const types = catalogueOf(campaign);
  return (
    <div>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="max-w-3xl">{children}</p>
        <button type="button" className="button" onClick={() => types.forEach((type) => fieldOf(type).set(0))}>
          Set all to 0
        </button>
      </div>
      <Catalogue
        types={types}
        formula={campaign.pointsFormula}
        countOf={(type) => fieldOf(type).value}
        onCount={(type, count) => fieldOf(type).set(count)}
        titleOf={titleOf}
      />
    </div>
  );
}

/** What the collection comes to in the next battle. It stays in sight while the steppers are pressed. */
export function CollectionSummary({ campaign, saved }: { campaign: Campaign; saved?: Campaign }): ReactNode {
  const why = whyNoArmy(campaign);
  if (why) return <p className="min-w-0 flex-1 basis-64 text-sm font-semibold">{why}</p>;
  const { units, number } = suggestedDeployment(betweenBattles(campaign));
  const [waves, onTable] = partition(units, ({ reserve }) => reserve === true);
  const [republic = 0, rome = 0] = SIDES.map((side) => onTable.filter((unit) => unit.side === side).length);
  const romans = units.flatMap(({ side, profile }) => (side === "rome" ? profile.id : []));
  const [budget, was] = [romanBudget(campaign), romanBudget(saved ?? campaign)];
  const hasBudget = campaign.rules.romanArmy === "budget";
  const isShort = hasBudget && waves.length >= rome && pointsOfArmy(campaign, romans) < 0.8 * budget;
  const guarded = campaign.units.filter(({ status }) => status === "prisoner").length;
  return (
    <p className="min-w-0 flex-1 basis-64 text-sm">
      <b className="font-semibold">
        Battle {number}: {counted(republic, "Republican unit")}
        {guarded > 0 && ` (and ${guarded} under guard)`} against {counted(rome, "Roman")}
        {waves.length > 0 && `, and ${waves.length} more in waves`}.
      </b>{" "}
      {hasBudget && budget !== was && `Rome’s budget follows the Republic’s force, from ${was} points to ${budget}. `}
      {isShort && "These miniatures cannot use up Rome’s budget, so it will be weak. "}
      {!hasBegun(campaign) && `Cargo: ${describeAmounts(campaign, campaign.rules.stocks) || "none"}.`}
    </p>
  );
}
