"use client";

import { type ReactNode, useEffect, useState } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { type SendOptions, useCommands } from "@/app/_ui/common/commands";
import { Field } from "@/app/_ui/common/fields";
import { textIn } from "@/app/_ui/common/form-data";
import { Problem } from "@/app/_ui/common/page-parts";
import { type Answer, post } from "@/app/_ui/common/post";
import type { Preview } from "@/lib/campaign/history/preview";
import { WAY_OUT_NAMES, type WayOut, WAYS_OUT } from "@/lib/campaign/history/ways-out";
import { LIMITS } from "@/lib/util/limits";
import { toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";

/** Null until the answer to this very question, on this version of the books, has come. */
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
            {counted(marked.length, "later battle")} will keep the result and the draws, and be marked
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

export function CorrectionPreview({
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
