import type { ReactNode } from "react";
import type { Seat } from "@/lib/server/http/pages";
import { Dialog } from "./dialog";
import { RequestButton } from "./request-button";

/** The GM's ways to take a game elsewhere, or to be rid of it. */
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
