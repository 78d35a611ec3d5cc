"use client";

import { createContext, type ReactNode, use, useRef, useState } from "react";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import type { Invitations } from "@/lib/server/access/invitations";
import type { Link } from "@/lib/server/access/seats";
import { RequestButton } from "./buttons";
import { useCommands } from "./commands";
import { Dialog } from "./dialog";
import { Field, Select } from "./fields";
import { CopyButton, QrCode } from "./link-parts";
import { ScanAgain } from "./scan-again";
import { Notice } from "./page-parts";
import { seatTitle } from "./seat-title";

function powersOf({ role, player }: Link): string {
  if (player) return "acts for their own units";
  if (role === GM) return "can change anything";
  return role === SPECTATOR ? "can only look" : "acts for that side";
}

function ReplaceLink({ link }: { link: Link }): ReactNode {
  const { api } = useCommands().seat;
  const { role, player, seatName } = link;
  const title = player ? `Replace ${player.name}’s link` : `Replace the ${seatTitle(link)} link`;
  const url = `${api}/links/${encodeURIComponent(seatName)}`;
  const hasPlayers = use(Links).links.some((other) => other.player && other.role === role);
  return (
    <Dialog opener="Replace" openerLabel={title} title={title} className="button-quiet">
      <p className="mb-4">
        The old link stops working at once, and everyone who opened it is shut out until they open the new one.
        {role === GM && " This browser stays GM."}
        {player && " A phone that has scanned the side’s code could come back by that, so replace both if it is lost."}
        {hasPlayers && " Other players who have picked their names stay in."}
      </p>
      <div className="flex flex-wrap gap-2">
        {player && (
          <RequestButton url={`${url}?withSide`} className="button-main">
            Replace both
          </RequestButton>
        )}
        <RequestButton url={url} className={player ? "" : "button-main"}>
          {player ? "Only this link" : "Replace it"}
        </RequestButton>
      </div>
    </Dialog>
  );
}

const Links = createContext<{ links: readonly Link[]; origin?: string; reachable?: boolean }>({ links: [] });

function Invitation({ link }: { link: Link }): ReactNode {
  const { seat } = useCommands();
  const { origin, reachable } = use(Links);
  const input = useRef<HTMLInputElement>(null);
  const [name, url] = [seatTitle(link), `${origin}/join/${link.token}`];
  return (
    <div className="card break-inside-avoid space-y-2 p-3">
      <h3 className="display text-center text-3xl wrap-anywhere">{name}</h3>
      {reachable && <QrCode text={url} label={`QR code of the ${name} link`} />}
      <Field ref={input} label={`${name} link`} hint={powersOf(link)} value={url} readOnly />
      <div className="flex justify-between print:hidden">
        <CopyButton input={input} />
        {seat.role === GM && <ReplaceLink link={link} />}
      </div>
    </div>
  );
}

export function PlayersLink({ playerId }: { playerId: string }): ReactNode {
  const link = use(Links).links.find(({ player }) => player?.id === playerId);
  return link && <Invitation link={link} />;
}

function UnreachableNotice({ command }: { command: string }): ReactNode {
  return (
    <Notice>
      <p className="font-semibold">Phones cannot reach this computer yet, so these links work only here.</p>
      <ol className="list-decimal pl-5">
        <li>Put this computer and the phones on the same Wi-Fi or hotspot. It needs no internet.</li>
        <li>Go to the window where the app is running, and press Ctrl+C. Nothing is lost.</li>
        <li>
          Start it again with <code className="font-semibold whitespace-nowrap">{command}</code>
        </li>
        <li>Reload this page. It will show a code for each phone to scan.</li>
      </ol>
    </Notice>
  );
}

const CARDS = "grid grid-cols-[repeat(auto-fill,minmax(min(100%,15rem),1fr))] gap-x-12 gap-y-6";

/** `children` are the GM's list of players, whose links are shown there. */
export function ShareLinks({
  origins,
  reachable,
  lanCommand,
  links,
  moved,
  children,
}: Invitations & { children?: ReactNode }): ReactNode {
  const isGm = useCommands().seat.role === GM;
  const [picked, setPicked] = useState("");
  const origin = origins.find((one) => one === picked) ?? origins[0];
  const cards = (ofGm: boolean): ReactNode[] =>
    links
      .filter(({ role, player }) => (role === GM) === ofGm && !(player && children))
      .map((link) => <Invitation key={link.seatName} link={link} />);
  return (
    <Links value={{ links, origin, reachable }}>
      <div className="max-w-5xl space-y-4">
        {moved && (
          <div className="print:hidden">
            <ScanAgain moved={moved} />
          </div>
        )}
        {reachable ? (
          <p>Point a phone’s camera at a code, and it takes that seat. There is no account or password.</p>
        ) : (
          isGm && <UnreachableNotice command={lanCommand} />
        )}
        <div className={CARDS}>{cards(false)}</div>
        {origins.length > 1 && (
          <div className="max-w-md print:hidden">
            <Select
              label="This computer’s address"
              hint="if a phone cannot connect, try another"
              options={new Map(origins.map((one) => [one, one]))}
              value={origin}
              onChange={({ target }) => setPicked(target.value)}
            />
          </div>
        )}
        {children}
        {cards(true).length > 0 && (
          <details className="print:hidden">
            <summary className="disclosure">The GM’s own link: keep it from the room</summary>
            <div className={CARDS}>{cards(true)}</div>
          </details>
        )}
      </div>
    </Links>
  );
}
