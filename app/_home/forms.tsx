"use client";

import { pickBy } from "es-toolkit";
import Link from "next/link";
import type { ReactNode } from "react";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Field, FileField, textIn } from "@/app/_ui/common/fields";
import { LIMITS } from "@/lib/util/limits";

export function NewCampaignForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const draft = useDraft("new campaign");
  const query = pickBy({ name: draft.field("name", "").value }, Boolean);
  return (
    <CreateForm
      draft={draft}
      url="/api/v1/campaigns"
      submit="Land the ship"
      needsKey={needsKey}
      read={(form) => ({ name: textIn(form, "name") })}
      extras={
        <p>
          <Link href={{ pathname: "/new", query }} prefetch={false} className="link inline-flex min-h-11 items-center">
            First choose your miniatures, the difficulty or a template
          </Link>
        </p>
      }
    >
      <Field label="Campaign name" name="name" placeholder="Thursday club" maxLength={LIMITS.name} required />
    </CreateForm>
  );
}

export function ImportForm({ needsKey }: { needsKey: boolean }): ReactNode {
  return (
    <CreateForm
      url="/api/v1/import"
      submit="Import it"
      main={false}
      needsKey={needsKey}
      read={(form) => form.get("file") as File}
    >
      <FileField label="An exported campaign or battle" name="file" accept=".json" required />
    </CreateForm>
  );
}

const LANDING = { scenario: "landing", onScreen: { computer: { rome: { bot: "standard" } } } };

/** The shortest way to a first battle. */
export function LandingForm(): ReactNode {
  return (
    <CreateForm
      url="/api/v1/battles"
      read={() => ({ ruleset: "time-conquistadors", name: "The landing", setup: LANDING })}
      submit="Play the landing now"
      main={false}
      needsKey={false}
    />
  );
}
