import { headers } from "next/headers";
import { GM, type Role } from "@/lib/battle/battle";
import { commandToRun } from "../command-line";
import { loadTimeline } from "../games/timeline";
import { theHost } from "../host";
import { cameByHttps, hostAskedFor } from "../http/messages";
import type { Seat } from "../http/pages";
import { lanAddresses, reachableOrigins } from "./host-names";
import { linksOf } from "./seats";

export interface LinkOrigins {
  /** What a link may start with, the likeliest first. */
  origins: string[];
  /** False when the links work on this computer only. */
  reachable: boolean;
  lanCommand: string;
}

export interface Invitations extends LinkOrigins {
  links: { role: Role; token: string }[];
}

export async function linkOrigins(): Promise<LinkOrigins> {
  const sent = await headers();
  const scheme = cameByHttps(sent) ? "https" : "http";
  const asked = new URL(`${scheme}://${hostAskedFor(sent)}`);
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
    links: links
      .filter(({ role }) => seat.role === GM || role === seat.role)
      .map(({ role, token }) => ({ role, token })),
  };
}
