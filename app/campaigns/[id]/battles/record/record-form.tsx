"use client";

import { type ReactNode, useState } from "react";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextNumber } from "@/lib/campaign/next-battle";
import { battlePage } from "../../../_parts/paths";
import { BATTLE_FORM, BattleFields } from "../../../_record/battle-fields";
import { firstDraft, recordIn } from "../../../_record/draft";

export function RecordForm({ campaign }: { campaign: Campaign }): ReactNode {
  const { seat } = useCommands();
  const [draft, setDraft] = useState(() => firstDraft(campaign));
  return (
    <CommandForm
      submit="Record the result"
      sticky
      read={() => ({ type: "recordBattle", ...recordIn(campaign, draft) })}
      options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
      className={BATTLE_FORM}
    >
      <BattleFields campaign={campaign} draft={draft} change={(changes) => setDraft({ ...draft, ...changes })} />
    </CommandForm>
  );
}
