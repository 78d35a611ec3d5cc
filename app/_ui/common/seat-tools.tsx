"use client";

import type { ReactNode } from "react";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import { RequestButton, UndoAndRedo } from "./buttons";
import { useCommands } from "./commands";
import { Dialog } from "./dialog";
import { seatTitle } from "./seat-title";
import { AlertChoices } from "./your-move";

/** A button for each seat that this browser may move to. */
export function OtherSeats({ className = "" }: { className?: string }): ReactNode {
  const { api, others } = useCommands().seat;
  return (
    <div className="flex flex-wrap gap-1.5">
      {others.map((other) => (
        <RequestButton
          key={other.name}
          url={`${api}/seat/${encodeURIComponent(other.name)}`}
          className={`wrap-anywhere ${className}`}
        >
          {seatTitle(other)}
        </RequestButton>
      ))}
    </div>
  );
}

function AboutTheSeat({ children }: { children?: ReactNode }): ReactNode {
  const { role, player, others, gmAsSide } = useCommands().seat;
  const isGm = role === GM || gmAsSide;
  return (
    <div className="space-y-4">
      {others.length > 0 && (
        <div className="space-y-1">
          <p>{isGm ? "Take another seat. You will see only what it sees." : "Who are you?"}</p>
          <OtherSeats />
        </div>
      )}
      {player?.away && <p>The GM has marked you away, so nobody waits for you. Tell them when you are back.</p>}
      {player && !isGm && <p className="hint">Not {player.name}? Scan your side’s code again, and pick your name.</p>}
      {children}
      {role !== SPECTATOR && <AlertChoices />}
    </div>
  );
}

/** `children` go in the seat's dialog. */
export function SeatTools({ children }: { children?: ReactNode }): ReactNode {
  const { seat } = useCommands();
  const badge = (
    <span className="display max-w-32 truncate border border-chalk/50 px-1.5 tracking-wide">
      <span className="sr-only">Your seat: </span>
      {seatTitle(seat)}
      {seat.player?.away && " (away)"}
    </span>
  );
  return (
    <>
      <UndoAndRedo className="no-underline hover:bg-white/15" />
      {seat.role === SPECTATOR && !seat.gmAsSide ? (
        badge
      ) : (
        <Dialog
          opener={badge}
          title={`Your seat: ${seatTitle(seat)}`}
          look="flex min-h-11 min-w-11 items-center justify-center hover:bg-white/15"
        >
          <AboutTheSeat>{children}</AboutTheSeat>
        </Dialog>
      )}
      {seat.gmAsSide && (
        <RequestButton url={`${seat.api}/seat/${GM}`} className="button-quiet hover:bg-white/15">
          Back to the GM’s seat
        </RequestButton>
      )}
    </>
  );
}

export function ExportAndDelete({ noun }: { noun: string }): ReactNode {
  const { seat } = useCommands();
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
