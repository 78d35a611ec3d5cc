import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import type { Orders } from "./orders";
import type { Hint, TableModel } from "./table-model";

/** Advice goes stale with any change to the game. */
export function currentHint({ advice, blank }: Orders, version: number): Hint | null {
  return blank && advice?.version === version ? advice : null;
}

/** The computer's answer, which stays until the player does something. */
export function Advice({ orders }: { orders: Orders }): ReactNode {
  const shown = currentHint(orders, useCommands().seat.changes);
  return (
    shown && (
      <div role="group" aria-label="The computer’s advice" className="flex items-center gap-2 bg-glow px-2 py-1">
        <p className="grow text-sm leading-tight">{shown.text}</p>
        <ActionButton className="shrink-0 px-2 text-base" onPress={() => orders.act(shown.action)}>
          Do that
        </ActionButton>
      </div>
    )
  );
}

export function AskForAdvice({ model: { hint }, orders }: { model: TableModel; orders: Orders }): ReactNode {
  const { seat, showToast } = useCommands();
  const ask = (): Promise<void> | undefined =>
    hint?.().then(
      (advice) => orders.revise({ advice: { ...advice, version: seat.changes } }),
      () => showToast("The advice could not be fetched. Check the connection."),
    );
  return (
    hint && (
      <button type="button" className="button button-quiet w-20 shrink-0 px-0 text-sm leading-none" onClick={ask}>
        What would you do?
      </button>
    )
  );
}
