"use client";

import type { ReactNode } from "react";
import { SPECTATOR } from "@/lib/battle/game";
import { ActionButton } from "./command-button";
import { useCommands } from "./commands";

/** Stays pressable when it cannot act, so that a phone, which has no tooltips, can be told why. */
export function UndoButton({ className }: { className: string }): ReactNode {
  const { seat, send, tell } = useCommands();
  const { undo } = seat;
  if (seat.role === SPECTATOR) return null;

  function press(): void {
    if ("whyNot" in undo) tell(undo.whyNot);
    else send({ type: "undo" }, { onDone: () => tell(`Took back ${undo.summary}.`) });
  }

  return (
    <ActionButton
      className={`button-quiet ${className} ${"whyNot" in undo ? "opacity-70" : ""}`}
      title={"whyNot" in undo ? undo.whyNot : `Undo ${undo.summary}`}
      onPress={press}
    >
      Undo
    </ActionButton>
  );
}
