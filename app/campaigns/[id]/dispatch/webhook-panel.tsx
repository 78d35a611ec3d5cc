"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, use, useEffect, useState } from "react";
import { RequestButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { post, request } from "@/app/_ui/common/connection";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import { Field } from "@/app/_ui/common/fields";
import { Problem, Section } from "@/app/_ui/common/page-parts";
import type { WebhookStatus } from "@/lib/server/notices/webhook";

function AddressForm({ url }: { url: string }): ReactNode {
  const [router, closeDialog] = [useRouter(), use(CloseDialog)];
  const [problem, setProblem] = useState<string | null>(null);

  async function connect(submit: FormEvent<HTMLFormElement>): Promise<void> {
    submit.preventDefault();
    const answer = await post(url, { url: new FormData(submit.currentTarget).get("url") });
    if (!answer.ok) return setProblem(answer.detail);
    closeDialog?.();
    router.refresh();
  }

  return (
    <form method="post" className="space-y-4" onSubmit={connect}>
      <ol className="list-decimal pl-5">
        <li>In Discord, edit the club’s channel. Open Integrations, then Webhooks.</li>
        <li>Make a new webhook, and copy its URL.</li>
        <li>Paste it here. The dispatch is posted at once, so that you can see it work.</li>
      </ol>
      <Field
        label="The webhook’s address"
        hint="kept secret, and never shown again"
        name="url"
        inputMode="url"
        required
      />
      <Problem>{problem}</Problem>
      <button className="button button-main max-sm:w-full">Connect</button>
    </form>
  );
}

const LOOK_AGAIN_MS = 2000;

/** Sending changes nothing in the game, so no stream tells of it. */
function useRefreshWhenSent(url: string, status: WebhookStatus): void {
  const router = useRouter();
  const [shown, isSending] = [JSON.stringify(status), status.waiting && !status.stopped];
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(async () => {
      const answer = await request(url, {});
      if (answer.ok && JSON.stringify(answer.body) !== shown) router.refresh();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [url, shown, isSending, router]);
}

function describe({ connected, waiting, stopped, fault }: WebhookStatus): string {
  if (!connected)
    return "The app can post each result, the next evening and “your move” to a Discord channel by itself.";
  if (stopped) return "Nothing is lost, but no more is sent until you give a new address or try again.";
  if (fault) return "Nothing is lost. The app keeps trying while it is running.";
  return waiting ? "Sending…" : "Connected. Every notice has been sent.";
}

export function WebhookPanel({ status }: { status: WebhookStatus }): ReactNode {
  const url = `${useCommands().seat.api}/webhook`;
  const { connected, fault } = status;
  useRefreshWhenSent(url, status);
  return (
    <Section title="Discord" className="space-y-2">
      <Problem>{fault}</Problem>
      <p role="status">{describe(status)}</p>
      <div className="flex flex-wrap gap-2">
        {fault && (
          <RequestButton url={url} body={{}}>
            Try again now
          </RequestButton>
        )}
        <Dialog opener={connected ? "Give a new address" : "Connect a channel"} title="Notices to Discord">
          <AddressForm url={url} />
        </Dialog>
        {connected && (
          <RequestButton method="DELETE" url={url} className="button-quiet">
            Stop the notices
          </RequestButton>
        )}
      </div>
    </Section>
  );
}
