"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "./command-button";
import { useCommands } from "./commands";

export function UndoButton(): ReactNode {
  const { seat, send } = useCommands();
  const [said, say] = useState<{ words: string; version: number } | null>(null);
  const { undo, version } = seat;

  function press(): void {
    if ("whyNot" in undo) return say({ words: undo.whyNot, version });
    send({ type: "undo" }, { onDone: () => say({ words: `Took back ${undo.summary}.`, version: version + 1 }) });
  }

  return (
    <span className="relative">
      <ActionButton
        className={`button-quiet no-underline hover:bg-white/15 ${"whyNot" in undo ? "text-chalk/60" : ""}`}
        title={"whyNot" in undo ? undo.whyNot : `Undo ${undo.summary}`}
        onPress={press}
        onBlur={() => say(null)}
      >
        Undo
      </ActionButton>
      <span
        role="status"
        className="pointer-events-none absolute top-full right-0 z-40 w-max max-w-64 bg-night text-sm not-empty:px-3 not-empty:py-2"
      >
        {said?.version === version && said.words}
      </span>
    </span>
  );
}
