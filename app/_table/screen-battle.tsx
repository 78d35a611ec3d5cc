"use client";

import { type ReactNode, useMemo, useState } from "react";
import { ActionButton } from "@/app/_ui/command-button";
import { useCommands } from "@/app/_ui/commands";
import { Table } from "@/app/_ui/table";
import { GM } from "@/lib/battle/game";
import { isRefusal } from "@/lib/battle/refusal";
import type { Report } from "@/lib/battle/ruleset";
import { listed } from "@/lib/battle/words";
import { baseOf, isOnTable } from "@/lib/table/field";
import { type Move, withMoves } from "@/lib/table/moves";
import { type Camera, useCamera } from "./camera";
import { ComputerTurn } from "./computer-turn";
import { handsFor, pressed, unitAt } from "./hands";
import type { Act, TableGame, Token } from "./kit";
import { type Orders, useOrders } from "./orders";
import { GroupPicks, OrdersPanel } from "./orders-panel";
import { Caption, Ghosts, handleOf, Knob, Lasso, Reach } from "./overlays";
import { TableView } from "./table-view";
import { WhatHappened } from "./what-happened";

interface Props {
  game: TableGame;
  /** The GM, the spectator, or one of the game's sides. */
  role: string;
  latest?: Report;

  act: Act;
}

function Intentions({
  game: { screen, doing },
  orders,
  camera,
}: {
  game: TableGame;
  orders: Orders;
  camera: Camera;
}): ReactNode {
  const { plan, engagement, aimedAt, pickedIds, lasso } = orders;
  const attack = engagement && !isRefusal(engagement) ? engagement : null;
  const handle =
    doing === "moving" && !plan && !attack && handleOf(pickedIds.filter(orders.isOwn).map((id) => baseOf(screen, id)));
  return (
    <>
      <Ghosts screen={screen} moves={attack?.moves ?? plan?.moves ?? []} legal={plan?.legal ?? true} />
      {attack && aimedAt && (
        <Caption at={baseOf(screen, aimedAt)} turned={camera.turned} zoom={camera.zoom} across={screen.depth}>
          {attack.moves ? attack.label : attack.summary}
        </Caption>
      )}
      {handle && <Knob {...handle.knob} />}
      {lasso && <Lasso {...lasso} />}
    </>
  );
}

const PROMPTS = {
  deploying: "Drag your units about the marked zone, or leave them as they are.",
  moving: "Drag a unit to move it, or onto an enemy to charge.",
  shooting: "Tap a ringed unit to shoot, then its target.",
};

function YourMove({ game, orders, ready }: { game: TableGame; orders: Orders; ready: readonly Token[] }): ReactNode {
  const deploying = game.screen.deploying.length > 0;
  const shooting = game.doing === "shooting";
  return (
    <>
      <p className="text-sm">
        {PROMPTS[deploying ? "deploying" : shooting ? "shooting" : "moving"]}{" "}
        <b className="font-semibold">{game.reminder}</b>
      </p>
      {!shooting && <GroupPicks ready={ready} orders={orders} />}
      <ActionButton
        className={`w-full ${shooting ? "" : "button-main"}`}
        onPress={() => orders.act({ type: deploying ? "ready" : "endPhase" })}
      >
        {deploying ? "Ready" : shooting ? "End shooting" : "End movement"}
      </ActionButton>
    </>
  );
}

/** A battle on the virtual table, for any game. */
export function ScreenBattle({ game, role, latest, act }: Props): ReactNode {
  const { seat, busy } = useCommands();
  const { screen, inPlay } = game;
  const people = Object.keys(game.sides).filter((side) => !screen.computer[side] && (role === GM || role === side));
  const [sent, setSent] = useState({ version: -1, moves: [] as Move[] });
  const [uncovered, uncover] = useState("");
  // With two people at one screen, bases that wait beside the table are shown only when their player asks.
  const hiding = people.length > 1 && uncovered !== game.moment;
  const hidden = hiding ? screen.bases.filter((base) => !isOnTable(screen, base)) : [];
  const curtained = game.doing === "moving" && hidden.some(({ side }) => inPlay.includes(side));
  const mayAct = !seat.byItself && !curtained && inPlay.some((side) => people.includes(side));
  const orders = useOrders(game, mayAct, (action, moves) => {
    setSent({ version: seat.version, moves });
    act(action);
  });
  const camera = useCamera(screen, people.length === 1 ? people[0] : undefined);
  // A move is shown at once, and the server's answer then confirms it.
  const ahead = busy && sent.version === seat.version ? sent.moves : undefined;
  const bases = useMemo(
    () => (ahead ? withMoves(screen, ahead) : screen).bases.filter((base) => !hiding || isOnTable(screen, base)),
    [screen, ahead, hiding],
  );
  const ready = game.tokens.filter(({ id, idle }) => !idle && orders.isOwn(id));
  const { pickedIds, engagement, aimedAt } = orders;
  const marked = [aimedAt, ...(engagement && !isRefusal(engagement) ? (engagement.bystanderIds ?? []) : [])];

  const table = (
    <div className="col-span-2">
      <TableView
        game={game}
        camera={camera}
        bases={bases}
        latest={latest}
        step={seat.version}
        hands={handsFor(game, bases, orders)}
        onKeyDown={(event) => pressed(event, game, orders, camera) && event.preventDefault()}
        onFocus={(event) => orders.revise({ pointedId: unitAt(event) ?? null })}
        lookOf={(id) => ({
          picked: pickedIds.includes(id),
          marked:
            marked.includes(id) || (game.doing === "shooting" && !aimedAt && ready.some((token) => token.id === id)),
          dim: game.doing === "moving" && orders.isOwn(id) && !ready.some((token) => token.id === id),
          focusable: orders.isOwn(id) || (mayAct && pickedIds.length > 0),
        })}
        under={pickedIds.length === 1 && <Reach game={game} id={pickedIds[0] as string} />}
      >
        <Intentions game={game} orders={orders} camera={camera} />
      </TableView>
    </div>
  );

  function panel(): ReactNode {
    if (seat.byItself)
      return (
        <ComputerTurn latest={latest} untilTheEnd={Object.keys(game.sides).every((side) => screen.computer[side])} />
      );
    if (mayAct) return pickedIds.length === 0 && <YourMove game={game} orders={orders} ready={ready} />;
    const awaited = listed(inPlay.map((side) => game.sides[side] ?? side));
    if (!curtained) return <p className="hint text-center">Waiting for {awaited}.</p>;
    return (
      <>
        <p>Pass the screen to whoever plays {awaited}. The other player should look away.</p>
        <button type="button" className="button button-main w-full" onClick={() => uncover(game.moment)}>
          Show the hidden bases
        </button>
      </>
    );
  }

  return (
    <Table
      armies={table}
      moment={game.moment}
      onCancel={pickedIds.length > 0 && (() => orders.pick([]))}
      afterUndo=""
      slim
    >
      {pickedIds.length > 0 ? (
        <OrdersPanel game={game} orders={orders} />
      ) : (
        <WhatHappened key={seat.version} report={latest} />
      )}
      {panel()}
    </Table>
  );
}
