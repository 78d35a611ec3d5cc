"use client";

import { type ComponentProps, type ReactNode, useRef } from "react";
import { withEdits } from "@/app/_ui/campaign/record/battle-edits";
import { BATTLE_FORM, BattleFields } from "@/app/_ui/campaign/record/battle-fields";
import { recordIn } from "@/app/_ui/campaign/record/battle-form";
import { useCommands } from "@/app/_ui/common/commands";
import { Dialog } from "@/app/_ui/common/dialog";
import { changesFrom, useDraft } from "@/app/_ui/common/draft";
import { DraftForm, showClash } from "@/app/_ui/common/draft-form";
import { CorrectionPreview } from "./correction-preview";

interface Props extends Pick<ComponentProps<typeof BattleFields>, "campaign" | "saved" | "booked"> {
  battleId: string;
  /** The battle's own page. */
  page: string;
  /** Every unit's name today. */
  names: readonly string[];
}

export function CorrectionForm({ battleId, page, campaign, saved, existing, names }: Props): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft("correction", { editing: true });
  const element = useRef<HTMLFormElement>(null);
  const form = withEdits(campaign, saved, draft, names);
  const changes = changesFrom(recordIn(campaign, saved), recordIn(campaign, form));
  return (
    <div>
      <DraftForm ref={element} draft={draft} className={BATTLE_FORM}>
        <BattleFields campaign={campaign} existing={existing} saved={saved} form={form} />
      </DraftForm>
      <div className="sticky bottom-0 mt-8 flex justify-between gap-3 border-t-2 border-ink bg-paper py-3">
        <Dialog
          opener="Preview the correction"
          title="What it would change"
          className="button-main grow sm:grow-0"
          mayOpen={() => !showClash(element.current)}
        >
          {Object.keys(changes).length === 0 ? (
            <p>Nothing on the form has been changed yet.</p>
          ) : (
            <CorrectionPreview
              correction={{ type: "amendBattle", battleId, ...changes }}
              submit="Apply the correction"
              options={{ goTo: page, onSent: draft.markSent }}
            />
          )}
        </Dialog>
        <Dialog opener="Strike it out" title="What striking it out would change">
          <CorrectionPreview
            correction={{ type: "strikeBattle", battleId }}
            submit="Strike it from the books"
            options={{ goTo: `${seat.page}/battles` }}
          />
        </Dialog>
      </div>
    </div>
  );
}
