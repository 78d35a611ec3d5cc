"use client";

import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { withEdits } from "@/app/_ui/campaign/record/battle-edits";
import { BATTLE_FORM, BattleFields } from "@/app/_ui/campaign/record/battle-fields";
import { recordIn } from "@/app/_ui/campaign/record/battle-form";
import { CommandForm } from "@/app/_ui/common/command-form";
import { type SendOptions, useCommands } from "@/app/_ui/common/commands";
import { type Answer, post } from "@/app/_ui/common/connection";
import { Dialog } from "@/app/_ui/common/dialog";
import { changesFrom, DraftForm, showClash, useDraft } from "@/app/_ui/common/draft";
import { Field, textIn } from "@/app/_ui/common/fields";
import { Problem } from "@/app/_ui/common/page-parts";
import type { Preview } from "@/lib/campaign/history/preview";
import { WAY_OUT_NAMES, type WayOut, WAYS_OUT } from "@/lib/campaign/history/ways-out";
import { LIMITS } from "@/lib/util/limits";
import { toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";

/** Null until the preview of this correction, at this version of the campaign, has arrived. */
function usePreview(correction: object): Answer<Preview> | null {
  const { api, version } = useCommands().seat;
  const body = JSON.stringify(correction);
  const [heard, setHeard] = useState<{ body: string; version: number; answer: Answer<Preview> } | null>(null);
  useEffect(() => {
    let wanted = true;
    void post<Preview>(`${api}/preview`, JSON.parse(body)).then(
      (answer) => wanted && setHeard({ body, version, answer }),
    );
    return () => void (wanted = false);
  }, [api, body, version]);
  return heard?.body === body && heard.version === version ? heard.answer : null;
}

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }): ReactNode {
  return (
    <section aria-label={heading}>
      <h3 className="display tracking-wide text-muted">{heading}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function Consequences({ changes, consequences, marked }: Extract<Preview, { stands: true }>): ReactNode {
  return (
    <>
      {changes.length > 0 && <Lines heading="In this battle" lines={changes} />}
      {consequences.map((group) => (
        <Lines key={group.heading} {...group} />
      ))}
      {consequences.length === 0 && <p>The campaign stands today just as it did.</p>}
      {marked.length > 0 && (
        <details>
          <summary className="disclosure">
            {counted(marked.length, "later battle")} would have begun differently, but will not be fought again
          </summary>
          <div className="space-y-2 text-sm">
            {marked.map(({ title, marks }, index) => (
              <Lines key={index} heading={title} lines={marks} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function CorrectionPreview({
  correction,
  submit,
  options,
}: {
  correction: object;
  submit: string;
  options: SendOptions;
}): ReactNode {
  const [waysOut, setWaysOut] = useState<WayOut[]>([]);
  // A way out stays on offer once another has made it needless, since the GM may prefer it.
  const [offered, setOffered] = useState<WayOut[]>([]);
  const answer = usePreview({ ...correction, waysOut });
  if (!answer) return <p role="status">Working it through…</p>;
  if (!answer.ok) return <Problem>{answer.detail}</Problem>;
  const preview = answer.body;
  const ways = WAYS_OUT.filter((way) => offered.includes(way) || (!preview.stands && preview.waysOut.includes(way)));
  const choices = ways.map((way) => (
    <button
      key={way}
      type="button"
      className="chip w-full justify-start text-left"
      aria-pressed={waysOut.includes(way)}
      onClick={() => {
        setOffered(ways);
        setWaysOut(toggled(waysOut, way));
      }}
    >
      {WAY_OUT_NAMES[way]}
    </button>
  ));
  if (!preview.stands) {
    return (
      <div className="grid gap-3">
        <Problem>{preview.detail}</Problem>
        {ways.length > 0 && (
          <p>
            You can close this and correct what is in the way first. Or pick ways out, and see what they do before
            anything is applied:
          </p>
        )}
        {choices}
      </div>
    );
  }
  return (
    <CommandForm
      submit={submit}
      className="space-y-3"
      read={(form) => ({ ...correction, waysOut, reason: textIn(form, "reason") })}
      options={options}
    >
      {choices}
      <Consequences {...preview} />
      <Field label="Why" hint="optional; everyone sees it" name="reason" maxLength={LIMITS.reason} />
    </CommandForm>
  );
}

interface CorrectionFormProps extends Pick<ComponentProps<typeof BattleFields>, "campaign" | "saved" | "existing"> {
  battleId: string;
  /** The battle's own page. */
  page: string;
  /** Every unit's name today. */
  names: readonly string[];
}

export function CorrectionForm({ battleId, page, campaign, saved, existing, names }: CorrectionFormProps): ReactNode {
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
