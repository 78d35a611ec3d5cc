import type { ReactNode } from "react";
import { GM } from "@/lib/battle/battle";
import type { Seat } from "@/lib/server/http/pages";
import { RequestButton } from "./request-button";
import { roleName } from "./roles";
import { UndoButton } from "./undo-button";

export function SeatTools({ seat }: { seat: Seat }): ReactNode {
  return (
    <>
      <UndoButton className="no-underline hover:bg-white/15" />
      <span className="display border border-chalk/50 px-1.5 tracking-wide">
        <span className="sr-only">Your seat: </span>
        {roleName(seat.role)}
      </span>
      {seat.gmAsSide && (
        <RequestButton url={`${seat.api}/seat/${GM}`} className="button-quiet hover:bg-white/15">
          Back to the GM’s seat
        </RequestButton>
      )}
    </>
  );
}
