"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { useCommands } from "@/app/_ui/commands";
import { Dialog } from "@/app/_ui/dialog";
import { BATTLE_FORM, BattleFields } from "../../../../_record/battle-fields";
import { type Draft, recordIn } from "../../../../_record/draft";
import { CorrectionPreview } from "./correction-preview";

interface Props extends Pick<ComponentProps<typeof BattleFields>, "campaign" | "booked"> {
  battleId: string;
  /** The battle's own page. */
  page: string;
  asBooked: Draft;
}

export function CorrectionForm({ battleId, page, campaign, asBooked, booked }: Props): ReactNode {
  const { seat } = useCommands();
  const [draft, setDraft] = useState(asBooked);
  const was = recordIn(campaign, asBooked);
  const changes = Object.entries(recordIn(campaign, draft)).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(was[field]),
  );
  return (
    <div className={BATTLE_FORM}>
      <BattleFields
        campaign={campaign}
        booked={booked}
        draft={draft}
        change={(more) => setDraft({ ...draft, ...more })}
      />
      <div className="sticky bottom-0 col-span-full flex justify-between gap-3 border-t-2 border-ink bg-paper py-3">
        <Dialog opener="Preview the correction" title="What it would change" className="button-main grow sm:grow-0">
          {changes.length === 0 ? (
            <p>Nothing on the form has been changed yet.</p>
          ) : (
            <CorrectionPreview
              correction={{ type: "amendBattle", battleId, ...Object.fromEntries(changes) }}
              submit="Apply the correction"
              goTo={page}
            />
          )}
        </Dialog>
        <Dialog opener="Strike it out" title="What striking it out would change">
          <CorrectionPreview
            correction={{ type: "strikeBattle", battleId }}
            submit="Strike it from the books"
            goTo={`${seat.page}/battles`}
          />
        </Dialog>
      </div>
    </div>
  );
}
