import { group } from "d3-array";
import { type ReactNode, useMemo } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { baseOf } from "@/lib/table/field";
import { distance, middleOf } from "@/lib/table/geometry";
import { isRefusal } from "@/lib/util/refusal";
import { counted, listed } from "@/lib/util/words";
import type { Orders } from "./orders";
import { NO_PENDING_MOVE, turnable } from "./plan";
import { type Engagement, NO_ACT, type TableGame, type Token } from "./table-game";

interface Props {
  game: TableGame;
  orders: Orders;
}

export function Why({ children }: { children: ReactNode }): ReactNode {
  return <p className="bg-glow px-2 py-1 text-sm font-semibold">{children}</p>;
}

function Engaging({ engagement, orders }: { engagement: Engagement; orders: Orders }): ReactNode {
  return (
    <>
      {engagement.details ?? <p>{engagement.summary}</p>}
      {!engagement.hasOwnButton && (
        <ActionButton className="button-main w-full" onPress={() => orders.give()}>
          {engagement.label}
        </ActionButton>
      )}
    </>
  );
}

/** The nearest first. */
function targetsOf({ screen, engage }: TableGame, ids: string[]): { id: string; engagement: Engagement }[] {
  const from = middleOf(ids.map((id) => baseOf(screen, id)));
  const others =
    screen.deploying.length > 0 ? [] : screen.bases.toSorted((a, b) => distance(from, a) - distance(from, b));
  return others.flatMap(({ id }) => {
    const engagement = engage(ids, id, NO_ACT);
    return engagement && !isRefusal(engagement) ? { id, engagement } : [];
  });
}

/** Everything that the picked units could attack, for those who would sooner not aim at a small base. */
function Targets({ game, orders }: Props): ReactNode {
  const picked = orders.pickedIds.join();
  const targets = useMemo(() => targetsOf(game, picked.split(",")), [game, picked]);
  if (targets.length === 0) return game.doing === "shooting" && <Why>Nothing is in range and in sight.</Why>;
  return (
    <div role="group" aria-label="Targets" className="grid max-h-[22dvh] gap-1 overflow-y-auto lg:max-h-[40dvh]">
      {targets.map(({ id, engagement }) => (
        <button
          key={id}
          type="button"
          className="chip flex-wrap justify-between gap-x-2 text-left"
          onClick={() => orders.revise({ targetId: id, wish: NO_PENDING_MOVE })}
        >
          {game.tokens.find((token) => token.id === id)?.name} <span className="font-normal">{engagement.summary}</span>
        </button>
      ))}
    </div>
  );
}

function TurnButtons({ by, onTurn }: { by: number; onTurn(by: number): void }): ReactNode {
  return Object.entries({ "Turn left": -by, "Turn right": by }).map(([words, turn]) => (
    <button key={words} type="button" className="chip" onClick={() => onTurn(turn)}>
      {words}
    </button>
  ));
}

/** The picked unit's templates, and whatever else the game lets it do. */
function Controls({ game, orders }: Props): ReactNode {
  const [id, ...others] = orders.pickedIds;
  if (!id || game.screen.deploying.length > 0) return null;
  const templates = Object.entries((others.length === 0 && game.templates?.(id)) || {});
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {templates.map(([name, { first }]) => (
        <button
          key={name}
          type="button"
          className="chip"
          onClick={() => orders.revise({ targetId: null, aim: { name, at: first, turn: 0 } })}
        >
          {name}
        </button>
      ))}
      {game.controls?.(orders.pickedIds, orders.act)}
    </div>
  );
}

function Aiming({ game, orders }: Props): ReactNode {
  const { aim, engagement, pickedIds } = orders;
  if (!aim || !engagement) return null;
  return (
    <>
      <p className="text-sm">
        <b className="font-semibold">{aim.name}.</b> Tap the table or drag the marker to aim.
      </p>
      {game.templates?.(pickedIds[0] as string)[aim.name]?.turns && (
        <div className="flex gap-1.5">
          <TurnButtons by={45} onTurn={(by) => orders.revise({ aim: { ...aim, turn: aim.turn + by } })} />
        </div>
      )}
      {isRefusal(engagement) ? <Why>{engagement.detail}</Why> : <Engaging engagement={engagement} orders={orders} />}
    </>
  );
}

function Moving({ game, orders }: Props): ReactNode {
  const { plan, wish, pickedIds } = orders;
  const { busy } = useCommands();
  const turn = (by: number): void =>
    (plan || busy ? orders.revise : orders.letGo)({
      targetId: null,
      pointedId: null,
      wish: { ...wish, turn: wish.turn + by },
    });
  const canGo = game.tokens.some(({ id, idle }) => pickedIds.includes(id) && !idle);
  const canTurn = turnable(game, orders).length > 0;
  if (!canGo && pickedIds.every((id) => isRefusal(game.moveRules.moverOf(id, false)))) return null;
  return (
    <>
      {plan?.legal === false ? (
        <Why>{plan.words}</Why>
      ) : (
        <p className="text-sm">
          {plan
            ? plan.words
            : `${canGo ? "Drag to move, or tap where to go. " : ""}${canTurn ? "Drag the knob to turn." : ""}`}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5">
        {canTurn && <TurnButtons by={45} onTurn={turn} />}
        {plan?.legal && !orders.engagement && (
          <ActionButton className="button-main grow" onPress={() => orders.give()}>
            Move
          </ActionButton>
        )}
      </div>
    </>
  );
}

function Picked({ tokens }: { tokens: readonly Token[] }): ReactNode {
  const [only, ...others] = tokens;
  if (!only || others.length > 0)
    return (
      <p className="font-semibold">
        {tokens.length > 3 ? counted(tokens.length, "unit") : listed(tokens.map(({ name }) => name))}
      </p>
    );
  return (
    <p className="leading-tight">
      <b className="font-semibold">{only.name}</b>
      {only.idle && ` ${only.idle}`} <span className="hint block">{only.profile}</span>
    </p>
  );
}

export function OrdersPanel({ game, orders }: Props): ReactNode {
  const { pickedIds, engagement, plan } = orders;
  const picked = game.tokens.filter(({ id }) => pickedIds.includes(id));
  if (!pickedIds.every(orders.isOwn)) return <Picked tokens={picked} />;
  if (orders.area) return <Aiming game={game} orders={orders} />;
  if (engagement && !isRefusal(engagement))
    return (
      <>
        {plan && <Moving game={game} orders={orders} />}
        <Engaging engagement={engagement} orders={orders} />
      </>
    );
  return (
    <>
      <Picked tokens={picked} />
      {engagement && <Why>{engagement.detail}</Why>}
      {game.doing === "moving" && <Moving game={game} orders={orders} />}
      {!plan && <Controls game={game} orders={orders} />}
      {!plan && picked.some(({ idle }) => !idle) && <Targets game={game} orders={orders} />}
    </>
  );
}

function byKind(ready: readonly Token[]): Record<string, string[]> {
  const kinds = [...group(ready, ({ kind }) => kind)].filter(([, tokens]) => tokens.length < ready.length);
  const groups = [["All", ready] as const, ...kinds].filter(([, tokens]) => tokens.length > 1);
  return Object.fromEntries(groups.map(([kind, tokens]) => [kind, tokens.map(({ id }) => id)]));
}

/** Ways to pick many at once, out of those that have yet to act. */
export function GroupPicks({ game, ready, orders }: Props & { ready: readonly Token[] }): ReactNode {
  const groups = Object.entries(game.groups ?? byKind(ready));
  if (groups.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Pick a group"
      className="flex gap-1.5 max-lg:overflow-x-auto lg:flex-wrap [&>*]:shrink-0"
    >
      {groups.map(([name, ids]) => (
        <button key={name} type="button" className="chip" onClick={() => orders.pick([...ids])}>
          {name} {ids.length > 1 && `(${ids.length})`}
        </button>
      ))}
      {groups.some(([, ids]) => ids.length > 1) && (
        <button
          type="button"
          className="chip max-lg:order-first"
          aria-pressed={orders.several}
          onClick={() => orders.setSeveral(!orders.several)}
        >
          Pick several
        </button>
      )}
    </div>
  );
}
