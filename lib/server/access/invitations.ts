import { headers } from "next/headers";
import { GM } from "@/lib/battle/battle";
import { commandToRun } from "../command-line";
import type { Seat } from "../games/seat-view";
import { loadTimeline } from "../games/timeline";
import { theHost } from "../host";
import { originAskedFor } from "../http/messages";
import { lanAddresses, reachableOrigins } from "./host-names";
import { type MovedAddress, movedAddress } from "./moved-address";
import { type Link, linksOf } from "./seats";

export interface LinkOrigins {
  /** What a link may start with, the likeliest first. */
  origins: string[];
  /** False when the links work on this computer only. */
  reachable: boolean;
  lanCommand: string;
}

export interface Invitations extends LinkOrigins {
  links: Link[];
  /** Only the GM is told. */
  moved: MovedAddress | null;
}

export async function linkOrigins(): Promise<LinkOrigins> {
  const asked = originAskedFor(await headers());
  const origins = reachableOrigins(asked, theHost().onLan ? lanAddresses() : []);
  return {
    origins: origins.length > 0 ? origins : [asked.origin],
    reachable: origins.length > 0,
    lanCommand: commandToRun("--lan"),
  };
}

/** The GM sees every link; anyone else, only their own. */
export async function invitations({ id, seat }: { id: string; seat: Seat }): Promise<Invitations> {
  const host = theHost();
  const timeline = loadTimeline(host, id);
  const links = timeline ? linksOf(host, timeline) : [];
  return {
    ...(await linkOrigins()),
    moved: seat.role === GM ? movedAddress(host, id) : null,
    links: links.filter(({ seatName }) => seat.role === GM || seatName === seat.name),
  };
}
