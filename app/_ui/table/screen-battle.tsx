"use client";

import { type ReactNode, useMemo, useState } from "react";
import { Table } from "@/app/_ui/battle/tabletop";
import { ActionButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { GM } from "@/lib/battle/battle";
import type { RecentDamage, Report } from "@/lib/battle/report";
import { baseOf, isOnTable } from "@/lib/table/field";
import { withMoves } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type Camera, useCamera } from "./camera";
import { ComputerTurn } from "./computer-turn";
import { type Orders, useOrders } from "./orders";
import { GroupPicks, OrdersPanel, Why } from "./orders-panel";
import { Area, Caption, Ghosts, handleOf, Knob, Lasso, Reach } from "./overlays";
import { turnable } from "./plan";
import { pointerHandlersFor, pressed, unitAt } from "./pointer-handlers";
import { penOf, type SendAction, type TableGame, type Token } from "./table-game";
import { Help } from "./table-help";
import { TableView } from "./table-view";
import { Meanwhile, WhatHappened } from "./what-happened";

interface Props {
  game: TableGame;
  /** The GM, the spectator, or one of the game's sides. */
  role: string;
  latest?: Report;
  lately?: RecentDamage;
  /** How the battle is won, which is told while the sides deploy. */
  aim?: string;
  act: SendAction;
}

function Intentions({ game, orders, camera }: { game: TableGame; orders: Orders; camera: Camera }): ReactNode {
  const { screen, doing } = game;
  const { plan, engagement, aimedAt, lasso, area } = orders;
  const pen = penOf(game);
  const attack = engagement && !isRefusal(engagement) ? engagement : null;
  const handle = doing === "moving" && !plan && !attack && handleOf(turnable(game, orders), pen);
  return (
    <>
      <Ghosts game={game} moves={attack?.moves ?? plan?.moves ?? []} legal={plan?.legal ?? true} />
      {area && <Area corners={area} legal={attack !== null} pen={pen} />}
      {attack && aimedAt && (
        <Caption at={baseOf(screen, aimedAt)} turned={camera.turned} zoom={camera.zoom} across={screen.depth} pen={pen}>
          {attack.moves ? attack.label : attack.summary}
        </Caption>
      )}
      {handle && <Knob {...handle.knob} pen={pen} />}
      {lasso && <Lasso {...lasso} />}
    </>
  );
}

const PROMPTS = {
  deploying: "Drag your units about the marked zone, or leave them as they are.",
  moving: "Drag a unit to move it, or onto an enemy to charge.",
  shooting: "Tap a target, or first tap the ringed units that should shoot.",
};

const ENDINGS = {
  deploying: { label: "Ready", action: { type: "ready" } },
  moving: { label: "End movement", action: { type: "endPhase" } },
  shooting: { label: "End shooting", action: { type: "endPhase" } },
};

function YourMove({ game, orders, ready }: { game: TableGame; orders: Orders; ready: readonly Token[] }): ReactNode {
  const task = game.screen.deploying.length > 0 ? "deploying" : game.doing === "shooting" ? "shooting" : "moving";
  const idle = orders.pickedIds.length === 0;
  const spent = !ready.some(({ id }) => orders.pickedIds.includes(id));
  const { prompt = PROMPTS[task], ending = ENDINGS[task] }: Partial<TableGame> = task === "deploying" ? {} : game;
  return (
    <>
      {task === "shooting" && !orders.pickedIds.every(orders.isOwn) && (
        <Why>None of your units can shoot at it now. Tap a ringed one to list its targets.</Why>
      )}
      {(idle || (orders.blank && game.actingIds)) && (
        <p className="text-sm">
          {orders.several ? "Drag a box round them, or tap each one." : idle && prompt}{" "}
          <b className="font-semibold">{game.reminder}</b>
        </p>
      )}
      {(spent || orders.carriedOver) && task !== "shooting" && <GroupPicks game={game} ready={ready} orders={orders} />}
      {ending && (
        <ActionButton
          className={`w-full max-lg:sticky max-lg:bottom-0 ${idle && task !== "shooting" ? "button-main" : "bg-card"}`}
          onPress={() => orders.act(ending.action)}
        >
          {ending.label}
        </ActionButton>
      )}
    </>
  );
}

/** A battle on the virtual table, for any game. */
export function ScreenBattle({ game, role, latest, lately = [], aim, act }: Props): ReactNode {
  const { seat, busy } = useCommands();
  const { screen, inPlay } = game;
  const persons = Object.keys(game.sides).filter((side) => !screen.computer[side] && side !== game.selfRun);
  const people = persons.filter((side) => role === GM || role === side);
  const [sent, setSent] = useState({ version: -1, moves: [] as Move[] });
  const [uncovered, uncover] = useState("");
  // Forgotten as soon as the moment passes, or an undo would bring it back.
  if (uncovered && uncovered !== game.moment) uncover("");
  // With two people at one screen, bases that wait beside the table are shown only when their player asks.
  const hiding = people.length > 1 && uncovered !== game.moment;
  const hidden = hiding ? screen.bases.filter((base) => !isOnTable(screen, base)) : [];
  const curtained = !busy && game.doing === "moving" && hidden.some(({ side }) => inPlay.includes(side));
  const paused = screen.paused ?? false;
  const computersTurn = seat.nextIsAutomatic || paused;
  const mayAct = !computersTurn && !curtained && inPlay.some((side) => people.includes(side));
  const orders = useOrders(game, mayAct, (action, moves) => {
    setSent({ version: seat.version, moves });
    if ("type" in action && (action.type === "endPhase" || action.type === "ready")) uncover("");
    act(action);
  });
  const camera = useCamera(game, people.length === 1 ? people[0] : undefined);
  // A move is shown at once, and the server's answer then confirms it.
  const ahead = busy && sent.version === seat.version ? sent.moves : undefined;
  const bases = useMemo(
    () => (ahead ? withMoves(screen, ahead) : screen).bases.filter((base) => !hiding || isOnTable(screen, base)),
    [screen, ahead, hiding],
  );
  const ready = game.tokens.filter(({ id, idle }) => !idle && orders.isOwn(id));
  const { pickedIds, engagement, aimedAt } = orders;
  // The latest step is told in full, so it is left out of these.
  const missed = sent.version >= 0 && sent.version < seat.version ? lately.slice(sent.version - seat.version, -1) : [];
  const only = pickedIds.length === 1 && pickedIds[0];
  const marked = [
    aimedAt,
    ...(mayAct ? (game.urgentIds ?? []) : []),
    ...(engagement && !isRefusal(engagement) ? (engagement.bystanderIds ?? []) : []),
  ];

  const table = (
    <div className="col-span-2">
      <TableView
        game={game}
        camera={camera}
        bases={bases}
        you={people.length === 1 ? people[0] : undefined}
        latest={latest}
        step={seat.version}
        refocusOn={`${orders.targetId} ${pickedIds.length > 0}`}
        hands={pointerHandlersFor(game, bases, orders)}
        onKeyDown={(event) => pressed(event, game, orders, camera) && event.preventDefault()}
        onFocus={(event) => orders.revise({ pointedId: unitAt(event) ?? null })}
        pickedIds={pickedIds}
        lookOf={(id) => ({
          picked: pickedIds.includes(id),
          marked:
            marked.includes(id) || (game.doing === "shooting" && !aimedAt && ready.some((token) => token.id === id)),
          dim:
            game.doing === "moving" &&
            orders.isOwn(id) &&
            game.tokens.some((token) => token.id === id && token.idle && !token.helpless),
          focusable: orders.isOwn(id) || (mayAct && (pickedIds.length > 0 || game.doing === "shooting")),
        })}
        under={
          only && (
            <Reach
              game={game}
              id={only}
              aimed={orders.aim ? game.templates?.(only)[orders.aim.name]?.range : undefined}
            />
          )
        }
      >
        <Intentions game={game} orders={orders} camera={camera} />
      </TableView>
    </div>
  );

  function panel(): ReactNode {
    if (computersTurn) return null;
    if (mayAct && game.question) return game.question(orders.act);
    if (mayAct)
      return (
        !orders.plan?.legal &&
        !orders.targetId &&
        !orders.area && <YourMove game={game} orders={orders} ready={ready} />
      );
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
      onCancel={!orders.blank && (() => orders.pick([]))}
      afterUndo=""
      slim
      help={<Help game={game} aim={aim} className="-my-1 ml-auto px-1 text-sm sm:hidden" />}
    >
      {/* First, so that its buttons stay put while the report below them changes length. */}
      {computersTurn && <ComputerTurn latest={latest} paused={paused} untilTheEnd={persons.length === 0} act={act} />}
      {aim && screen.deploying.length > 0 && orders.blank && (
        <p className="text-sm">
          <b className="font-semibold">To win.</b> {aim}
        </p>
      )}
      {orders.blank && mayAct && <Meanwhile harms={missed} />}
      {orders.blank && <WhatHappened key={seat.version} report={latest} />}
      {pickedIds.length > 0 && <OrdersPanel game={game} orders={orders} />}
      {panel()}
    </Table>
  );
}
