"use client";

import type { ReactNode } from "react";
import { SPECTATOR } from "@/lib/battle/battle";
import { ActionButton } from "./command-button";
import { useCommands } from "./commands";

interface Props {
  className: string;
  /** Names what would be taken back, where there is room to. */
  spelledOut?: boolean;
  /** What to do at the real table once it is undone. */
  afterwards?: string;
}

/** Stays pressable when it cannot act, so that a phone, which has no tooltips, can be told why. */
export function UndoButton({ className, spelledOut, afterwards = "" }: Props): ReactNode {
  const { seat, send, tell } = useCommands();
  const { undo } = seat;
  if (seat.role === SPECTATOR) return null;

  function press(): void {
    if ("whyNot" in undo) tell(undo.whyNot);
    else send({ type: "undo" }, { onDone: () => tell(`Took back ${undo.summary}. ${afterwards}`) });
  }

  return (
    <ActionButton
      className={`button-quiet ${className} ${"whyNot" in undo ? "opacity-70" : ""}`}
      title={"whyNot" in undo ? undo.whyNot : `Undo ${undo.summary}`}
      onPress={press}
    >
      Undo {spelledOut && "summary" in undo && undo.summary}
    </ActionButton>
  );
}
