"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { useDraft } from "@/app/_ui/draft";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextTown } from "@/lib/campaign/map/targets";
import { nextAttacker, nextNumber } from "@/lib/campaign/next-battle";
import { occasionIn } from "../../../_parts/occasion-fields";
import { battlePage } from "../../../_parts/paths";
import { withEdits } from "../../../_record/battle-edits";
import { BATTLE_FORM, BattleFields } from "../../../_record/battle-fields";
import { recordIn, suggestedForm } from "../../../_record/battle-form";

export function RecordForm({ campaign }: { campaign: Campaign }): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft(`battle ${nextNumber(campaign)}`);
  const planned = { attacker: nextAttacker(campaign), town: nextTown(campaign) };
  const saved = suggestedForm(campaign, planned, occasionIn(draft, planned));
  const form = withEdits(campaign, saved, draft);
  return (
    <CommandForm
      draft={draft}
      submit="Record the result"
      sticky
      read={() => ({ type: "recordBattle", ...recordIn(campaign, form) })}
      options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
      className={BATTLE_FORM}
    >
      <BattleFields campaign={campaign} saved={saved} form={form} />
    </CommandForm>
  );
}
