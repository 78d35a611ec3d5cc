import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { SPECTATOR } from "@/lib/battle/battle";
import type { FightUpdate, FightView } from "@/lib/server/games/fight-view";
import type { Change } from "@/lib/server/games/live";
import type { Seat } from "@/lib/server/games/seat-view";
import { type Connection, listen } from "./connection";

interface Live {
  connection: Connection;
  /** The latest that the server has reported. */
  version: number;
  fight?: FightView;
  /** Whether the server must draw the page again to bring it up to date. */
  isBehind: boolean;
  /** Asks the server for the fight's changes. */
  query(): string;
  /** Takes in a command's answer, and says whether that brought the page up to date. */
  accept(change: Change): boolean;
}

function newer(drawn: FightView | undefined, heard: FightView | undefined): FightView | undefined {
  const isSame = heard?.seat.name === drawn?.seat.name && heard?.seat.fightId === drawn?.seat.fightId;
  return drawn && heard && isSame && heard.seat.version > drawn.seat.version ? heard : drawn;
}

/** Each change comes twice to whoever made it, by the answer and by the stream, and the second no longer fits. */
function updated(view: FightView, update: FightUpdate | undefined): FightView {
  if (update?.seatName !== view.seat.name) return view;
  if ("whole" in update) return newer(view, update.whole) as FightView;
  const fits = update.from === view.seat.version && update.patch.length > 0;
  return fits ? immutableJSONPatch(view, update.patch as JSONPatchDocument) : view;
}

/** What the server has said since it drew the page. */
export function useLive(seat: Seat, drawn: FightView | undefined, onHeard: () => void): Live {
  const [connection, setConnection] = useState<Connection>("open");
  const [heard, setHeard] = useState<{ version: number; fight?: FightView; otherSeat?: string }>({ version: 0 });
  // Changes can come faster than renders.
  const latest = useRef(heard);

  function query(): string {
    const fight = newer(drawn, latest.current.fight);
    return fight ? `?fight=${fight.seat.fightId ?? ""}&since=${fight.seat.version}` : "";
  }

  function accept({ version, fight: update }: Change): boolean {
    const before = newer(drawn, latest.current.fight);
    const fight = before && updated(before, update);
    const otherSeat = update?.seatName === seat.name ? undefined : update?.seatName;
    latest.current = { version: Math.max(version, latest.current.version), fight, otherSeat };
    setHeard(latest.current);
    onHeard();
    return fight !== undefined && fight.seat.version >= version;
  }

  const queryNow = useEffectEvent(query);
  const onChange = useEffectEvent(accept);
  const { api, name, role } = seat;
  const following = drawn && (drawn.seat.fightId ?? "");
  useEffect(
    () =>
      listen(api, {
        query: () => queryNow(),
        onChange: (change) => onChange(change),
        onConnection: setConnection,
        whenHidden: role !== SPECTATOR,
      }),
    [api, name, role, following],
  );

  const fight = newer(drawn, heard.fight);
  const isBehind =
    heard.version > (fight?.seat ?? seat).version ||
    (fight?.redrawAfter ?? 0) > seat.version ||
    (heard.otherSeat ?? name) !== name;
  return { connection, version: heard.version, fight, isBehind, query, accept };
}
