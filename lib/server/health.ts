import type { Refusal } from "@/lib/util/refusal";
import { loadTimeline } from "./games/timeline";
import { type Host, theHost } from "./host";
import { orStorageFault } from "./storage-faults";

interface Health {
  status: "ok";
  /** Of the games that have been asked for. Left out when there are none. */
  unreadableGames?: number;
}

/** It tries a real write each time, so it reports a fault as soon as there is one, and no longer than it lasts. */
export function health(open: () => Host = theHost): Health | Refusal {
  return orStorageFault(() => {
    const host = open();
    for (const id of [...host.unreadable]) loadTimeline(host, id);
    if (host.damage) throw host.damage;
    host.events.tryWriting();
    return { status: "ok", unreadableGames: host.unreadable.size || undefined };
  });
}
