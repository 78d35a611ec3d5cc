"use client";

import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Awaited } from "@/app/_ui/battle/battle-log";
import { StocksStrip } from "@/app/_ui/battle/gauges";
import { usePlay } from "@/app/_ui/battle/play";
import { ReadyTicks } from "@/app/_ui/battle/ready-ticks";
import { UndoAndRedo } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { SPECTATOR } from "@/lib/battle/battle";
import { type StepNews, summarise } from "@/lib/battle/summary";
import { findBase, isOnTable } from "@/lib/table/field";
import { listed, midSentence } from "@/lib/util/words";
import { useTip } from "./coach";
import { ComputerTurn } from "./computer-turn";
import { battlefieldOf, cornersOf, useFraming, useViewing } from "./framing";
import { AskForAdvice, currentHint } from "./hint";
import { playersInterest, strickenIn, watchersInterest } from "./interest";
import { useOrders } from "./orders";
import { OrdersPanel } from "./orders-panel";
import { OrdersOverlay, Reach } from "./overlays";
import { PhaseControls } from "./phase-controls";
import { hasReached, usePlayback } from "./playback";
import { handleKey, pointerHandlersFor, unitAt } from "./pointer-and-keys";
import { pickLooks } from "./rings";
import { ScoreBar } from "./score-bar";
import { BAR_BUTTON, TableLayout, ViewButtons } from "./table-layout";
import type { SendAction, TableModel } from "./table-model";
import { Help } from "./table-tools";
import { TableView } from "./table-view";
import { useTurn } from "./turn";
import { isWorthShowing, StepInPlay, Summary } from "./what-happened";

interface Props {
  title: string;
  model: TableModel;
  /** The GM, the spectator, or one of the game's sides. */
  role: string;
  /** The steps to summarise, by version. */
  recent: Readonly<Record<number, StepNews>>;
  /** The menu has taken the table's place. Play goes on. */
  isHidden: boolean;
  onMenu(): void;
  act: SendAction;
}

/** A battle on the virtual table, for any game. */
export function VirtualTablePanel({ title, model, role, recent, isHidden, onMenu, act }: Props): ReactNode {
  const { seat, showResult } = useCommands();
  const { ruleset, battle, latest, step, awaited } = usePlay();
  const { screen, inPlay } = model;
  const turn = useTurn(model, role);
  const { you, mayAct, isHiding } = turn;
  const playback = usePlayback(model, step, latest, battle.outcome !== null);
  const { shown, stage, skip } = playback;
  const orders = useOrders(model, mayAct, (action, options) => {
    function onShown(): void {
      if ("type" in action && (action.type === "endPhase" || action.type === "ready")) turn.uncover(false);
      options?.onShown?.();
    }
    act(action, { onShown });
  });
  const { pickedIds, blank } = orders;
  const hasLanded = hasReached(playback, "outcome");
  // Orders are given on the table as it is, so a player who has begun one has seen enough.
  if (mayAct && !blank && !hasLanded) skip();
  const isOver = battle.outcome !== null && (stage === "done" || isHidden);
  useEffect(() => {
    if (isOver) showResult();
  }, [isOver, showResult]);

  const bases = useMemo(
    () => shown.screen.bases.filter((base) => !isHiding || isOnTable(shown.screen, base)),
    [shown.screen, isHiding],
  );
  const hint = currentHint(orders, seat.changes);
  const tip = useTip(model, mayAct && stage === "done");
  const viewing = useViewing(model, you);
  const [focusedId, setFocusedId] = useState<string>();
  const watching = watchersInterest(model, playback, bases);
  const interest =
    (mayAct && strickenIn(playback, model).length === 0) || !blank ? playersInterest(model, orders, bases) : watching;
  const isFirstLook = viewing.scale === 0 || (!turn.isAutomatic && !interest.scene && !interest.inSight);
  useFraming(viewing, model, {
    ...(isFirstLook && { scene: battlefieldOf(model, bases) }),
    ...interest,
    inSight: [
      ...(interest.inSight ?? []),
      ...(blank ? (watching.inSight ?? []) : []),
      ...cornersOf(bases.filter(({ id }) => id === focusedId)),
    ],
  });

  const table = useRef<HTMLDivElement>(null);
  const buttons = `${orders.targetId} ${pickedIds.length > 0}`;
  const lastButtons = useRef(buttons);
  // Focus returns to the table when the focused button in the panel is unmounted.
  useEffect(() => {
    if (lastButtons.current !== buttons && document.activeElement === document.body)
      table.current?.focus({ preventScroll: true });
    lastButtons.current = buttons;
  }, [buttons]);

  // A base that is still shown may have been lost in the step that is playing.
  const present = bases.filter(({ id }) => findBase(screen, id));
  const handlers = pointerHandlersFor(model, present, orders);
  const [only, ...others] = pickedIds;
  const told = Object.entries(recent).flatMap(([version, news]) => (hasLanded || Number(version) < step ? news : []));
  const [victory, stores] = [ruleset.briefing?.(battle).victory, ruleset.stores(battle)];

  function actions(): ReactNode {
    if (battle.outcome) return null;
    if (turn.isAutomatic)
      return (
        <ComputerTurn
          isShowing={stage !== "done" && !isHidden}
          paused={screen.paused ?? false}
          untilTheEnd={!turn.hasPeople}
          ending={turn.awaitsEnding ? model.ending?.label : undefined}
          isWatching={role === SPECTATOR}
          act={act}
        />
      );
    if (mayAct && model.question) return hasLanded && model.question(orders.act);
    if (mayAct)
      return !orders.plan?.legal && !orders.targetId && !orders.area && <PhaseControls {...{ model, orders, tip }} />;
    const sides = listed(inPlay.map((side) => midSentence(model.sides[side] ?? side)));
    if (!turn.awaitsHandover)
      return (
        <ReadyTicks>
          <p className="hint py-1 text-center">Waiting for {sides}.</p>
        </ReadyTicks>
      );
    return (
      <>
        <p>Pass the screen to whoever plays {sides}. The other player should look away.</p>
        <button type="button" className="button button-main w-full" onClick={() => turn.uncover(true)}>
          Show the hidden bases
        </button>
      </>
    );
  }

  function news(): ReactNode {
    if (awaited.length > 0) return <Awaited />;
    if (isWorthShowing(playback))
      return (
        <StepInPlay
          key={step}
          playback={playback}
          verdict={battle.outcome ? ruleset.words.verdict(battle.outcome.winner) : undefined}
        />
      );
    return (
      <>
        <Summary
          lines={[...(seat.justUndone ? ["A step was taken back."] : []), ...summarise(told, battle.units, you)]}
        />
        {shown.footnote}
      </>
    );
  }

  return (
    <TableLayout
      {...{ viewing, title, isHidden }}
      pace={playback.pace}
      onTap={skip}
      goal={shown.goal ?? victory}
      score={<ScoreBar playback={playback} you={you} className="portrait:col-span-2" />}
      tools={
        <>
          <ViewButtons viewing={viewing} />
          <Help model={model} victory={victory} />
          <button type="button" className={`button ${BAR_BUTTON}`} onClick={onMenu}>
            Menu
          </button>
        </>
      }
      table={
        <TableView
          ref={table}
          {...{ viewing, playback, bases, pickedIds }}
          handlers={{
            ...handlers,
            tap(touch) {
              skip();
              if (mayAct || stage === "done") handlers.tap?.(touch);
            },
          }}
          onKeyDown={(event) => {
            skip();
            if (handleKey(event, model, orders, viewing)) event.preventDefault();
          }}
          onFocus={(event) => {
            orders.revise({ pointedId: unitAt(event) ?? null });
            setFocusedId(event.target.matches(":focus-visible") ? unitAt(event) : undefined);
          }}
          lookOf={pickLooks(model, orders, hint, mayAct && hasLanded)}
          under={
            only &&
            others.length === 0 &&
            hasLanded && (
              <Reach
                model={model}
                id={only}
                templateRange={orders.aim ? model.templates?.(only)[orders.aim.name]?.range : undefined}
              />
            )
          }
        >
          <OrdersOverlay {...{ model, orders, hint, viewing }} />
        </TableView>
      }
      news={
        <>
          <div className="-mr-2 flex h-10 shrink-0 items-center">
            <h2 className="display grow leading-none tracking-wide lg:text-lg lg:leading-none">{shown.heading}</h2>
            {mayAct && blank && <AskForAdvice model={model} orders={orders} />}
            {blank ? (
              role !== SPECTATOR && !battle.outcome && <UndoAndRedo className="text-sm" />
            ) : (
              <button type="button" className="button button-quiet shrink-0 text-sm" onClick={() => orders.pick([])}>
                Cancel
              </button>
            )}
          </div>
          <div tabIndex={0} className={`table-news ${blank ? "" : "max-lg:hidden portrait:hidden"}`}>
            {news()}
          </div>
          {stores && (
            <div className="table-stores">
              <StocksStrip stores={stores} low={ruleset.lowStocks?.(battle)} />
            </div>
          )}
        </>
      }
    >
      {pickedIds.length > 0 && !(blank && model.actingIds && !hasLanded) && (
        <OrdersPanel model={model} orders={orders} />
      )}
      {actions()}
      {blank && mayAct && <ReadyTicks />}
    </TableLayout>
  );
}
