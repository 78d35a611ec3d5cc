"use client";

import type { ReactNode } from "react";
import { CollectionSummary, CountingCatalogue, countingIn } from "@/app/_ui/campaign/collection/counting";
import { CommandForm } from "@/app/_ui/common/command-form";
import { Dialog } from "@/app/_ui/common/dialog";
import { Clash, useDraft } from "@/app/_ui/common/draft";
import { type Campaign, hasBegun } from "@/lib/campaign/campaign";
import { catalogueOf } from "@/lib/campaign/template/change-collection";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { UnitTypeForm } from "./unit-type-form";

/** The catalogue stands outside the form, since each type has a form of its own. */
export function CollectionForm({ campaign }: { campaign: Campaign }): ReactNode {
  const draft = useDraft("collection", { editing: true });
  const counting = countingIn(draft, campaign);
  const titleOf = (type: UnitType): ReactNode =>
    campaign.types.includes(type) ? (
      <Dialog
        opener={type.name}
        openerLabel={`Edit the type ${type.name}`}
        title={type.name}
        look="link -my-3 min-h-11 text-left"
      >
        <UnitTypeForm campaign={campaign} type={type} />
      </Dialog>
    ) : undefined;
  return (
    <div>
      <CountingCatalogue campaign={campaign} counting={counting} titleOf={titleOf}>
        {!campaign.collection && (
          <b className="font-semibold">Your miniatures are not counted yet, and so limit nothing. </b>
        )}
        Count units, not figures.{" "}
        {hasBegun(campaign)
          ? "A unit with no miniatures stays on the roster, and waits in camp."
          : "Until the first battle, each unit of 1938 that you count lands with the ship."}{" "}
        Tap a name to change its profile.
      </CountingCatalogue>
      <CommandForm
        draft={draft}
        submit="Save the collection"
        done="Saved."
        className="sticky bottom-0 mt-4 space-y-2 border-t-2 border-ink bg-paper py-3"
        read={() => ({ type: "changeCollection", counts: counting.counts })}
        beside={<CollectionSummary campaign={counting.preview} saved={hasBegun(campaign) ? campaign : undefined} />}
      >
        {catalogueOf(campaign).map((type) => (
          <Clash key={type.id} field={counting.fieldOf(type)} now={`${counting.fieldOf(type).saved} of ${type.name}`} />
        ))}
      </CommandForm>
    </div>
  );
}
