"use client";

import { type ReactNode, use } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { CloseDialog } from "@/app/_ui/common/dialog";
import { useDraft } from "@/app/_ui/common/draft";
import { Field, TextArea, textIn } from "@/app/_ui/common/fields";
import { LIMITS } from "@/lib/util/limits";

interface Props {
  battleId: string;
  text: string;
  playedOn: string;
  isRewritten: boolean;
}

export function ReportForm({ battleId, text, playedOn, isRewritten }: Props): ReactNode {
  const closeDialog = use(CloseDialog);
  const draft = useDraft(`report ${battleId}`, { editing: true });
  // A change of date alone must leave the report the app's, so that it still follows corrections.
  const read = (form: FormData): object => ({
    type: "editReport",
    battleId,
    text: draft.field("text", text).edited ? form.get("text") : undefined,
    playedOn: textIn(form, "playedOn") ?? null,
  });

  function onDone(): void {
    draft.forget();
    closeDialog?.();
  }

  const restore = (
    <CommandButton className="button-quiet" sends={{ type: "editReport", battleId, text: "" }} options={{ onDone }}>
      Bring back the app’s report
    </CommandButton>
  );
  return (
    <CommandForm draft={draft} submit="Save the report" read={read} beside={isRewritten && restore}>
      <TextArea
        label="The report"
        hint="once you change it, a correction no longer rewrites it"
        name="text"
        rows={12}
        maxLength={LIMITS.notes}
        defaultValue={text}
      />
      <div className="max-w-48">
        <Field label="Played on" name="playedOn" type="date" defaultValue={playedOn} />
      </div>
    </CommandForm>
  );
}
