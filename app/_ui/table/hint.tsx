import { type ReactNode, useState } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { Problem } from "@/app/_ui/common/page-parts";
import type { Orders } from "./orders";
import type { Hint, TableModel } from "./table-model";

/** Advice goes stale with any change to the game. */
export function currentHint({ advice, blank }: Orders, version: number): Hint | null {
  return blank && advice?.version === version ? advice : null;
}

/** Asks what the computer would do, and shows its answer until the player does something. */
export function HintPanel({ model: { hint }, orders }: { model: TableModel; orders: Orders }): ReactNode {
  const [failed, setFailed] = useState(false);
  const { version } = useCommands().seat;
  const shown = currentHint(orders, version);
  if (!hint) return null;
  if (shown)
    return (
      <div role="group" aria-label="The computer’s advice" className="flex w-full items-center gap-2 bg-glow px-2 py-1">
        <p className="grow text-sm leading-tight">{shown.text}</p>
        <ActionButton className="shrink-0 text-base" onPress={() => orders.act(shown.action)}>
          Do that
        </ActionButton>
      </div>
    );
  const ask = (): Promise<void> =>
    hint().then(
      (advice) => orders.revise({ advice: { ...advice, version } }),
      () => setFailed(true),
    );
  return (
    <>
      <Problem>{failed ? "The advice could not be fetched. Check the connection." : undefined}</Problem>
      <button type="button" className="button button-quiet px-0 text-sm" onClick={ask}>
        What would you do?
      </button>
    </>
  );
}
