import { type ReactNode, useMemo } from "react";
import { ActionButton } from "@/app/_ui/command-button";
import { useCommands } from "@/app/_ui/commands";
import { grouped } from "@/lib/battle/lists";
import { isRefusal } from "@/lib/battle/refusal";
import { counted, listed } from "@/lib/battle/words";
import type { Engagement, TableGame, Token } from "./kit";
import type { Orders } from "./orders";
import { NO_WISH } from "./plan";

interface Props {
  game: TableGame;
  orders: Orders;
}

const NO_ACT = (): void => undefined;

function Why({ children }: { children: ReactNode }): ReactNode {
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

/** Everything that the picked units could attack, for those who would sooner not aim at a small base. */
function Targets({ game, orders }: Props): ReactNode {
  const picked = orders.pickedIds.join();
  const targets = useMemo(
    () =>
      game.screen.deploying.length > 0
        ? []
        : game.screen.bases.flatMap(({ id }) => {
            const engagement = game.engage(picked.split(","), id, NO_ACT);
            return engagement && !isRefusal(engagement) ? { id, engagement } : [];
          }),
    [game, picked],
  );
  if (targets.length === 0) return game.doing === "shooting" && <Why>Nothing is in range and in sight.</Why>;
  return (
    <div role="group" aria-label="Targets" className="grid max-h-[22dvh] gap-1 overflow-y-auto lg:max-h-[40dvh]">
      {targets.map(({ id, engagement }) => (
        <button
          key={id}
          type="button"
          className="chip flex-wrap justify-between gap-x-2 text-left"
          onClick={() => orders.revise({ targetId: id, wish: NO_WISH })}
        >
          {game.tokens.find((token) => token.id === id)?.name} <span className="font-normal">{engagement.summary}</span>
        </button>
      ))}
    </div>
  );
}

function Moving({ game, orders }: Props): ReactNode {
  const { plan, wish, pickedIds } = orders;
  const { busy } = useCommands();
  const turn = (by: number): void =>
    (plan || busy ? orders.revise : orders.give)({
      targetId: null,
      pointedId: null,
      wish: { ...wish, turn: wish.turn + by },
    });
  const canGo = game.tokens.some(({ id, idle }) => pickedIds.includes(id) && !idle);
  if (!canGo && pickedIds.every((id) => isRefusal(game.moveRules.moverOf(id, false)))) return null;
  return (
    <>
      {plan?.legal === false ? (
        <Why>{plan.words}</Why>
      ) : (
        <p className="text-sm">
          {plan ? plan.words : `${canGo ? "Drag to move, or tap where to go. " : ""}Drag the knob to turn.`}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5">
        <button type="button" className="chip" onClick={() => turn(-45)}>
          Turn left
        </button>
        <button type="button" className="chip" onClick={() => turn(45)}>
          Turn right
        </button>
        {plan?.legal && (
          <ActionButton className="button-main grow" onPress={() => orders.give()}>
            Move
          </ActionButton>
        )}
        {Object.entries((!plan && game.options?.(pickedIds)) || {}).map(([words, action]) => (
          <ActionButton key={words} onPress={() => orders.act(action)}>
            {words}
          </ActionButton>
        ))}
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
  if (engagement && !isRefusal(engagement)) return <Engaging engagement={engagement} orders={orders} />;
  return (
    <>
      <Picked tokens={picked} />
      {engagement && <Why>{engagement.detail}</Why>}
      {game.doing === "moving" && <Moving game={game} orders={orders} />}
      {!plan && picked.some(({ idle }) => !idle) && <Targets game={game} orders={orders} />}
    </>
  );
}

/** Ways to pick many at once, out of those that have yet to act. */
export function GroupPicks({ ready, orders }: { ready: readonly Token[]; orders: Orders }): ReactNode {
  const kinds = [...grouped(ready, ({ kind }) => kind)].filter(
    ([, tokens]) => tokens.length > 1 && tokens.length < ready.length,
  );
  if (ready.length < 2) return null;
  return (
    <div
      role="group"
      aria-label="Pick a group"
      className="flex gap-1.5 max-lg:overflow-x-auto lg:flex-wrap [&>*]:shrink-0"
    >
      {[["All", ready] as const, ...kinds].map(([kind, tokens]) => (
        <button key={kind} type="button" className="chip" onClick={() => orders.pick(tokens.map(({ id }) => id))}>
          {kind} ({tokens.length})
        </button>
      ))}
      <button
        type="button"
        className="chip max-lg:order-first"
        aria-pressed={orders.several}
        onClick={() => orders.setSeveral(!orders.several)}
      >
        Pick several
      </button>
    </div>
  );
}
