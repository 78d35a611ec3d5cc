import { group } from "d3-array";
import { type ReactNode, useMemo } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Warning } from "@/app/_ui/common/page-parts";
import { isRefusal } from "@/lib/util/refusal";
import { counted, listed } from "@/lib/util/words";
import { NO_PENDING_MOVE, turnableBases } from "./move-plan";
import { canEngage, type Orders } from "./orders";
import { type Engagement, NO_ACT, type TableModel, type Token } from "./table-model";

interface Props {
  model: TableModel;
  orders: Orders;
}

function EngagementPanel({ engagement, orders }: { engagement: Engagement; orders: Orders }): ReactNode {
  return (
    <>
      {engagement.details ?? <p>{engagement.summary}</p>}
      {!engagement.hasOwnButton && (
        <ActionButton className="button-main w-full" onPress={() => orders.commit()}>
          {engagement.label}
        </ActionButton>
      )}
    </>
  );
}

/** Everything that the picked units could attack, as buttons, since a base can be too small to tap. */
function Targets({ model, orders }: Props): ReactNode {
  const { targetIds } = orders;
  const picked = orders.pickedIds.join("\n");
  const summaries = useMemo(
    () => targetIds.map((id) => (model.engage(picked.split("\n"), id, NO_ACT) as Engagement).summary),
    [model, picked, targetIds],
  );
  if (targetIds.length === 0)
    return model.activity === "shooting" && <Warning>Nothing is in range and in sight.</Warning>;
  return (
    <div role="group" aria-label="Targets" className="flex gap-1 lg:max-h-[30dvh] lg:flex-col lg:overflow-y-auto">
      {targetIds.map((id, place) => (
        <button
          key={id}
          type="button"
          className="chip shrink-0 gap-x-2 text-left max-lg:flex-col max-lg:items-start max-lg:py-0 lg:flex-wrap lg:justify-between"
          onClick={() => orders.revise({ targetId: id, pendingMove: NO_PENDING_MOVE })}
        >
          {model.tokens.find((token) => token.id === id)?.name} <span className="font-normal">{summaries[place]}</span>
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
function Controls({ model, orders }: Props): ReactNode {
  const [id, ...others] = orders.pickedIds;
  if (!id || model.screen.deploying.length > 0) return null;
  const templates = Object.entries((others.length === 0 && model.templates?.(id)) || {});
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden max-lg:max-w-full">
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
      {model.controls?.(orders.pickedIds, orders.act)}
    </div>
  );
}

function TemplatePanel({ model, orders }: Props): ReactNode {
  const { aim, engagement, pickedIds } = orders;
  if (!aim || !engagement) return null;
  return (
    <>
      <p className="text-sm">
        <b className="font-semibold">{aim.name}.</b> Tap the table or drag the marker to aim.
      </p>
      {model.templates?.(pickedIds[0] as string)[aim.name]?.turns && (
        <div className="flex gap-1.5">
          <TurnButtons by={45} onTurn={(by) => orders.revise({ aim: { ...aim, turn: aim.turn + by } })} />
        </div>
      )}
      {isRefusal(engagement) ? (
        <Warning>{engagement.detail}</Warning>
      ) : (
        <EngagementPanel engagement={engagement} orders={orders} />
      )}
    </>
  );
}

function MovePanel({ model, orders }: Props): ReactNode {
  const { plan, pendingMove, pickedIds } = orders;
  const turn = (by: number): void =>
    (plan ? orders.revise : orders.release)({
      targetId: null,
      pointedId: null,
      pendingMove: { ...pendingMove, turn: pendingMove.turn + by },
    });
  const canGo = model.tokens.some(({ id, whyIdle }) => pickedIds.includes(id) && !whyIdle);
  const canTurn = turnableBases(model, orders).length > 0;
  if (!canGo && pickedIds.every((id) => isRefusal(model.moveRules.moverOf(id, false)))) return null;
  return (
    <>
      {plan?.legal === false ? (
        <Warning>{plan.words}</Warning>
      ) : (
        <p className="text-sm leading-tight empty:hidden">
          {plan
            ? plan.words
            : `${canGo ? "Drag to move, or tap where to go. " : ""}${canTurn ? "Drag the knob to turn." : ""}`}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {canTurn && <TurnButtons by={45} onTurn={turn} />}
        {plan?.legal && !orders.engagement && (
          <ActionButton className="button-main grow" onPress={() => orders.commit()}>
            Move
          </ActionButton>
        )}
      </div>
    </>
  );
}

function PickedUnits({ tokens, isBrief }: { tokens: readonly Token[]; isBrief: boolean }): ReactNode {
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
      {only.whyIdle && ` ${only.whyIdle}`}{" "}
      {!isBrief && <span className="text-[0.8rem] text-muted lg:block lg:text-sm">{only.profile}</span>}
    </p>
  );
}

function MoreFirers({ model, orders: { targetId, readyIds, pickedIds } }: Props): ReactNode {
  const mayJoin = (id: string): boolean =>
    !pickedIds.includes(id) && canEngage(model, [...pickedIds, id], targetId ?? "");
  const hasMore = model.volleyFrom && model.activity === "shooting" && targetId && readyIds.some(mayJoin);
  return (
    hasMore && (
      <p className="text-xs leading-none text-muted lg:text-sm">Tap a unit with a white ring to add its fire.</p>
    )
  );
}

export function OrdersPanel({ model, orders }: Props): ReactNode {
  const { pickedIds, engagement, plan } = orders;
  const picked = model.tokens.filter(({ id }) => pickedIds.includes(id));
  const notes = model.notesOn?.(orders.aimedAt ? [...pickedIds, orders.aimedAt] : pickedIds);
  const summary = (
    <>
      <PickedUnits tokens={picked} isBrief={plan !== null} />
      {!plan && notes}
    </>
  );
  if (!pickedIds.every(orders.isOwn)) return summary;
  if (orders.area) return <TemplatePanel model={model} orders={orders} />;
  if (engagement && !isRefusal(engagement))
    return (
      <>
        {/* A shot's odds count the special rules, and a phone needs the room for the table. */}
        <div className={model.activity === "shooting" ? "empty:hidden max-lg:hidden" : "empty:hidden"}>{notes}</div>
        {plan && <MovePanel model={model} orders={orders} />}
        <MoreFirers model={model} orders={orders} />
        <EngagementPanel engagement={engagement} orders={orders} />
      </>
    );
  return (
    <>
      {/* A unit that was picked for the player is ringed on the table, which on a phone needs the room. */}
      <div className={`space-y-1 ${orders.blank ? "max-lg:hidden" : ""}`}>{summary}</div>
      {engagement && <Warning>{engagement.detail}</Warning>}
      {model.activity === "moving" && <MovePanel model={model} orders={orders} />}
      {!plan && (
        <div className="table-strip empty:hidden lg:flex-col">
          <Controls model={model} orders={orders} />
          {picked.some(({ whyIdle }) => !whyIdle) && <Targets model={model} orders={orders} />}
        </div>
      )}
    </>
  );
}

function byKind(ready: readonly Token[]): Record<string, string[]> {
  const kinds = [...group(ready, ({ kind }) => kind)].filter(([, tokens]) => tokens.length < ready.length);
  const groups = [["All", ready] as const, ...kinds].filter(([, tokens]) => tokens.length > 1);
  return Object.fromEntries(groups.map(([kind, tokens]) => [kind, tokens.map(({ id }) => id)]));
}

/** Ways to pick many at once, out of those that have yet to act. */
export function GroupPicks({ model, ready, orders }: Props & { ready: readonly Token[] }): ReactNode {
  const groups = Object.entries(model.groups ?? byKind(ready));
  if (groups.length === 0) return null;
  return (
    <div role="group" aria-label="Pick a group" className="table-strip grow lg:flex-wrap">
      {groups.map(([name, ids]) => (
        <button key={name} type="button" className="chip" onClick={() => orders.pick([...ids])}>
          {name} {ids.length > 1 && `(${ids.length})`}
        </button>
      ))}
      {groups.some(([, ids]) => ids.length > 1) && (
        <button
          type="button"
          className="chip"
          aria-pressed={orders.several}
          onClick={() => orders.setSeveral(!orders.several)}
        >
          Pick several
        </button>
      )}
    </div>
  );
}
