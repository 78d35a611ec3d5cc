import type { ReactNode } from "react";
import type { Role } from "@/lib/battle/game";
import { roleName } from "./roles";
import { UndoButton } from "./undo-button";

export function SeatTools({ role }: { role: Role }): ReactNode {
  return (
    <>
      <UndoButton className="no-underline hover:bg-white/15" />
      <span className="display border border-chalk/50 px-1.5 tracking-wide">
        <span className="sr-only">Your seat: </span>
        {roleName(role)}
      </span>
    </>
  );
}
