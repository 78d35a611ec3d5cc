"use client";

import { type ReactNode, useMemo, useState } from "react";
import { BattleLayout } from "@/app/_ui/battle/battle-layout";
import { Awaited, DamageSinceLastMove, WhatHappened } from "@/app/_ui/battle/battle-log";
import { usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { Warning } from "@/app/_ui/common/page-parts";
import { GM } from "@/lib/battle/battle";
import { baseOf, isOnTable } from "@/lib/table/field";
import { isRefusal } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type Camera, useCamera } from "./camera-and-gestures";
import { ComputerTurn } from "./computer-turn";
import { currentHint, HintPanel } from "./hint";
import { turnableBases } from "./move-plan";
import { type Orders, useOrders } from "./orders";
import { GroupPicks, OrdersPanel } from "./orders-panel";
import { Caption, Ghosts, Lasso, Reach, TemplateArea, TurnKnob, turnKnobOf } from "./overlays";
import { handleKey, pointerHandlersFor, unitAt } from "./pointer-and-keys";
import { scaleOf, type SendAction, type TableModel, type Token } from "./table-model";
import { Help } from "./table-tools";
import { TableView } from "./table-view";

interface Props {
  model: TableModel;
  /** The GM, the spectator, or one of the game's sides. */
  role: string;
  /** The harm done in the latest steps, by version. */
  harm: Readonly<Record<number, string>>;
  /** How the battle is won, shown while the sides deploy. */
  victory?: string;
  act: SendAction;
}

function OrdersOverlay({ model, orders, camera }: { model: TableModel; orders: Orders; camera: Camera }): ReactNode {
  const { screen, activity } = model;
  const { plan, engagement, aimedAt, lasso, area } = orders;
  const scale = scaleOf(model);
  const hint = currentHint(orders, useCommands().seat.changes);
  const attack = engagement && !isRefusal(engagement) ? engagement : null;
  const handle = activity === "moving" && !plan && !attack && turnKnobOf(turnableBases(model, orders), scale);
  return (
    <>
      <Ghosts model={model} moves={attack?.moves ?? plan?.moves ?? hint?.moves ?? []} legal={plan?.legal ?? true} />
      {area && <TemplateArea corners={area} legal={attack !== null} scale={scale} />}
      {attack && aimedAt && (
        <Caption
          at={baseOf(screen, aimedAt)}
          turned={camera.turned}
          zoom={camera.zoom}
          across={screen.depth}
          scale={scale}
        >
          {attack.moves ? attack.label : attack.summary}
        </Caption>
      )}
      {handle && <TurnKnob {...handle.knob} scale={scale} />}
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

function YourMove({ model, orders, ready }: { model: TableModel; orders: Orders; ready: readonly Token[] }): ReactNode {
  const task = model.screen.deploying.length > 0 ? "deploying" : model.activity === "shooting" ? "shooting" : "moving";
  const isAdvised = currentHint(orders, useCommands().seat.changes) !== null;
  const nonePicked = orders.pickedIds.length === 0;
  const spent = !ready.some(({ id }) => orders.pickedIds.includes(id));
  const { prompt = PROMPTS[task], ending = ENDINGS[task] }: Partial<TableModel> = task === "deploying" ? {} : model;
  return (
    <>
      {task === "shooting" && !orders.pickedIds.every(orders.isOwn) && (
        <Warning>None of your units can shoot at it now. Tap a ringed one to list its targets.</Warning>
      )}
      {!isAdvised && (nonePicked || (orders.blank && model.actingIds)) && (
        <p className="text-sm">
          {orders.several ? "Drag a box round them, or tap each one." : nonePicked && prompt}{" "}
          <b className="font-semibold">{model.reminder}</b>
        </p>
      )}
      {!isAdvised && (spent || orders.carriedOver) && task !== "shooting" && (
        <GroupPicks model={model} ready={ready} orders={orders} />
      )}
      <div className="flex flex-wrap items-center gap-2 bg-card empty:hidden max-lg:sticky max-lg:bottom-0">
        {orders.blank && <HintPanel model={model} orders={orders} />}
        {ending && (
          <ActionButton
            className={`grow ${nonePicked && task !== "shooting" ? "button-main" : "bg-card"}`}
            onPress={() => orders.act(ending.action)}
          >
            {ending.label}
          </ActionButton>
        )}
      </div>
    </>
  );
}

/** A battle on the virtual table, for any game. */
export function VirtualTablePanel({ model, role, harm, victory, act }: Props): ReactNode {
  const { seat, pending } = useCommands();
  const { latest, step, awaited: unanswered } = usePlay();
  const { screen, inPlay } = model;
  const humanSides = Object.keys(model.sides).filter((side) => !screen.computer[side] && side !== model.automaticSide);
  const ownSides = humanSides.filter((side) => role === GM || role === side);
  const [actedAt, setActedAt] = useState(Infinity);
  const [uncovered, uncover] = useState("");
  // Reset when the phase changes, or an undo would show the hidden bases again.
  if (uncovered && uncovered !== model.heading) uncover("");
  // With two people at one screen, bases that wait beside the table are shown only when their player asks.
  const hiding = ownSides.length > 1 && uncovered !== model.heading;
  const hidden = hiding ? screen.bases.filter((base) => !isOnTable(screen, base)) : [];
  const awaitingHandover = model.activity === "moving" && hidden.some(({ side }) => inPlay.includes(side));
  const paused = screen.paused ?? false;
  // Until a tap is answered, the server's word on what comes next is out of date.
  const isAutomatic = pending.length > 0 ? inPlay.every((side) => !humanSides.includes(side)) : seat.nextIsAutomatic;
  const computersTurn = isAutomatic || paused;
  const mayAct = !computersTurn && !awaitingHandover && inPlay.some((side) => ownSides.includes(side));
  const orders = useOrders(model, mayAct, (action, options) => {
    function onShown(): void {
      setActedAt(seat.version);
      if ("type" in action && (action.type === "endPhase" || action.type === "ready")) uncover("");
      options?.onShown?.();
    }
    act(action, { onShown });
  });
  const camera = useCamera(model, ownSides.length === 1 ? ownSides[0] : undefined);
  const bases = useMemo(() => screen.bases.filter((base) => !hiding || isOnTable(screen, base)), [screen, hiding]);
  const ready = model.tokens.filter(({ id, whyIdle }) => !whyIdle && orders.isOwn(id));
  const { pickedIds, engagement, aimedAt } = orders;
  // The latest step is shown in full, so it is left out of these.
  const missed = Object.entries(harm).flatMap(([version, words]) =>
    Number(version) > actedAt && Number(version) < step ? words : [],
  );
  const only = pickedIds.length === 1 && pickedIds[0];
  const hint = currentHint(orders, seat.changes);
  const marked = [
    aimedAt,
    ...(hint?.unitIds ?? []),
    ...(mayAct ? (model.urgentIds ?? []) : []),
    ...(engagement && !isRefusal(engagement) ? (engagement.bystanderIds ?? []) : []),
  ];

  const table = (
    <div className="col-span-2">
      <TableView
        model={model}
        camera={camera}
        bases={bases}
        you={ownSides.length === 1 ? ownSides[0] : undefined}
        latest={latest}
        step={step}
        refocusOn={`${orders.targetId} ${pickedIds.length > 0}`}
        handlers={pointerHandlersFor(model, bases, orders)}
        onKeyDown={(event) => handleKey(event, model, orders, camera) && event.preventDefault()}
        onFocus={(event) => orders.revise({ pointedId: unitAt(event) ?? null })}
        pickedIds={pickedIds}
        lookOf={(id) => ({
          picked: pickedIds.includes(id),
          marked:
            marked.includes(id) ||
            (model.activity === "shooting" && !aimedAt && !hint && ready.some((token) => token.id === id)),
          dim:
            model.activity === "moving" &&
            orders.isOwn(id) &&
            model.tokens.some((token) => token.id === id && token.whyIdle && !token.neverActs),
          focusable: orders.isOwn(id) || (mayAct && (pickedIds.length > 0 || model.activity === "shooting")),
        })}
        under={
          only && (
            <Reach
              model={model}
              id={only}
              templateRange={orders.aim ? model.templates?.(only)[orders.aim.name]?.range : undefined}
            />
          )
        }
      >
        <OrdersOverlay model={model} orders={orders} camera={camera} />
      </TableView>
    </div>
  );

  function panel(): ReactNode {
    if (computersTurn) return null;
    if (mayAct && model.question) return model.question(orders.act);
    if (mayAct)
      return (
        !orders.plan?.legal &&
        !orders.targetId &&
        !orders.area && <YourMove model={model} orders={orders} ready={ready} />
      );
    const awaited = listed(inPlay.map((side) => model.sides[side] ?? side));
    if (!awaitingHandover) return <p className="hint text-center">Waiting for {awaited}.</p>;
    return (
      <>
        <p>Pass the screen to whoever plays {awaited}. The other player should look away.</p>
        <button type="button" className="button button-main w-full" onClick={() => uncover(model.heading)}>
          Show the hidden bases
        </button>
      </>
    );
  }

  return (
    <BattleLayout
      armies={table}
      heading={model.heading}
      goal={model.goal}
      onCancel={!orders.blank && (() => orders.pick([]))}
      afterUndo=""
      slim
      help={<Help model={model} victory={victory} className="-my-1 ml-auto px-1 text-sm sm:hidden" />}
    >
      {/* First, so that its buttons stay put while the report below them changes length. */}
      {computersTurn && (
        <ComputerTurn latest={latest} paused={paused} untilTheEnd={humanSides.length === 0} act={act} />
      )}
      {victory && screen.deploying.length > 0 && orders.blank && (
        <p className="text-sm">
          <b className="font-semibold">To win.</b> {victory}
        </p>
      )}
      {orders.blank && mayAct && <DamageSinceLastMove damage={missed} />}
      {orders.blank && (unanswered.length > 0 ? <Awaited /> : <WhatHappened key={step} report={latest} />)}
      {pickedIds.length > 0 && <OrdersPanel model={model} orders={orders} />}
      {panel()}
    </BattleLayout>
  );
}
