import type { ReactNode } from "react";
import { GM, type Role } from "@/lib/battle/battle";
import type { Seat } from "@/lib/server/http/pages";
import { capitalised } from "@/lib/util/words";
import { RequestButton, UndoButton } from "./buttons";
import { Dialog } from "./dialog";

export function roleName(role: Role): string {
  return role === "gm" ? "GM" : capitalised(role);
}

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

export function ExportAndDelete({ seat, noun }: { seat: Seat; noun: string }): ReactNode {
  return (
    <div className="space-y-2">
      <p>An export holds the whole {noun} and its history, but no links. Import it on the home page.</p>
      <div className="flex flex-wrap gap-3">
        <a href={`${seat.api}/export`} download className="button">
          Export the {noun}
        </a>
        <Dialog opener={`Delete the ${noun}`} title={`Delete the ${noun}`} className="button-quiet">
          <p className="mb-4">
            Everyone is shut out of it. From this browser’s home page you can bring it back, or purge it for good.
          </p>
          <RequestButton method="DELETE" url={seat.api} goTo="/" className="button-main">
            Delete it
          </RequestButton>
        </Dialog>
      </div>
    </div>
  );
}
