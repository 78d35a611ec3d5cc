import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/command-button";

export function Abandon({ what, sends }: { what: "battle" | "episode"; sends: object }): ReactNode {
  return (
    <div className="mt-5 space-y-2 border-t border-line pt-4">
      <p className="hint">Or call it off. It will count for nothing, and every hit and shell is put back.</p>
      <CommandButton sends={sends}>Abandon the {what}</CommandButton>
    </div>
  );
}
