import { useMemo, useState, useSyncExternalStore } from "react";
import { usePlay } from "@/app/_ui/battle/play";
import { movedUnitIds } from "@/lib/battle/placing";
import { baseOf } from "@/lib/table/field";
import { distance, middleOf } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { toggled } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { LiveDrag } from "./live-drag";
import { type MovePlan, NO_PENDING_MOVE, type PendingMove, planMove, shiftBetween } from "./move-plan";
import { type Act, type Engagement, type Hint, NO_ACT, type SendAction, type TableModel } from "./table-model";

interface Picks {
  pickedIds: string[];
  pendingMove: PendingMove;
  targetId: string | null;
  /** Under the mouse or the focus, which shows a target without choosing it. */
  pointedId: string | null;
  lasso: { from: Point; to: Point } | null;
  /** Whether the picked units are only left over from the last action. */
  carriedOver: boolean;
  /** The template that is being aimed, by its name. */
  aim: { name: string; at: Point; turn: number } | null;
  /** The computer's advice, and the version of the game that it was given for. */
  advice: (Hint & { version: number }) | null;
}

const BLANK: Picks = {
  pickedIds: [],
  pendingMove: NO_PENDING_MOVE,
  targetId: null,
  pointedId: null,
  lasso: null,
  aim: null,
  advice: null,
  carriedOver: false,
};

/** What the picks would do if committed. */
interface Preview {
  plan: MovePlan | null;
  aimedAt: string | null;
  /** The template's outline. */
  area: readonly Point[] | null;
  engagement: Engagement | Refusal | null;
}

const NO_PREVIEW: Preview = { plan: null, aimedAt: null, area: null, engagement: null };

/** What the player has picked and is about to do with it. */
export interface Orders extends Picks, Preview {
  /** Whether the player has yet to pick or aim anything. */
  blank: boolean;
  /** The player's units that can still act. */
  readyIds: string[];
  /** What the picked units can attack, nearest first. With none picked, what any unit can shoot at. */
  targetIds: string[];
  /** Whether a tap adds to the picked units, and a drag over the ground draws a lasso. */
  several: boolean;
  setSeveral(several: boolean): void;
  isOwn(id: string): boolean;
  revise(changes: Partial<Picks>): void;
  /** `revise` for a drag that is still going. */
  follow(changes: Partial<Picks>): void;
  liveDrag: LiveDrag<Partial<Picks>>;
  preview(picks: Picks): Preview;
  pick(ids: string[]): void;
  /** A tap, or Enter, on a base. */
  choose(id: string, adding: boolean): void;
  /** Applies the changes and sends the resulting move or attack, if it is legal. */
  commit(changes?: Partial<Picks>): void;
  /** `commit` for the end of a drag. An engagement that needs confirming is only shown. */
  release(changes: Partial<Picks>): void;
  act: Act;
}

export function canEngage({ engage }: TableModel, ids: readonly string[], targetId: string): boolean {
  const engagement = engage(ids, targetId, NO_ACT);
  return engagement !== null && !isRefusal(engagement);
}

function isShotFirst({ activity, attacksWhileMoving }: TableModel): boolean {
  return activity === "shooting" || attacksWhileMoving === true;
}

function targetsOf(model: TableModel, picked: string, ready: string): string[] {
  const { bases, deploying } = model.screen;
  const [pickedIds = [], readyIds = []] = [picked, ready].map((ids) => ids.split("\n").filter(Boolean));
  if (deploying.length > 0 || readyIds.length === 0) return [];
  if (pickedIds.length === 0) {
    const enemies = bases.filter(({ side }) => isShotFirst(model) && !model.inPlay.includes(side));
    return enemies.map(({ id }) => id).filter((id) => readyIds.some((own) => canEngage(model, [own], id)));
  }
  const from = middleOf(pickedIds.map((id) => baseOf(model.screen, id)));
  const nearestFirst = bases.toSorted((a, b) => distance(from, a) - distance(from, b));
  return nearestFirst.map(({ id }) => id).filter((id) => canEngage(model, pickedIds, id));
}

/** Lists are given joined, so that they can be a memo's keys. */
function useTargets(model: TableModel, picked: string, ready: string): string[] {
  return useMemo(() => targetsOf(model, picked, ready), [model, picked, ready]);
}

/** For an enemy that is out of reach: the move that goes as far towards it as the rules allow. */
function planApproach(
  model: TableModel,
  { pickedIds, pendingMove }: Picks,
  targetId: string,
  why: Refusal,
): MovePlan | null {
  const [from, to] = [middleOf(pickedIds.map((id) => baseOf(model.screen, id))), baseOf(model.screen, targetId)];
  const wanted = pendingMove === NO_PENDING_MOVE ? { shift: shiftBetween(from, to), turn: 0 } : pendingMove;
  const plan = planMove(model, pickedIds, wanted, why);
  return plan?.legal ? plan : null;
}

export function useOrders(model: TableModel, mayAct: boolean, send: SendAction): Orders {
  const [state, setState] = useState({ heading: model.heading, picks: BLANK });
  const { mayOrder } = usePlay();
  const [several, setSeveral] = useState(false);
  const [liveDrag] = useState(() => new LiveDrag<Partial<Picks>>());
  const sideOf = (id: string): string | undefined => model.screen.bases.find((base) => base.id === id)?.side;
  const current = state.heading === model.heading ? state.picks : BLANK;
  // Another device may have taken a picked unit off the table.
  const isSpent = (id: string): boolean =>
    current.carriedOver && model.tokens.some((token) => token.id === id && token.whyIdle);
  const picked = current.pickedIds.filter((id) => sideOf(id) && !isSpent(id));
  const picks = { ...current, pickedIds: picked.length === 0 && mayAct ? [...(model.actingIds ?? [])] : picked };
  const isOwn = (id: string): boolean => {
    const side = sideOf(id) ?? "";
    return (
      mayAct &&
      model.activity !== "fighting" &&
      !model.question &&
      model.inPlay.includes(side) &&
      mayOrder({ id, side })
    );
  };
  const readyIds = model.tokens.filter(({ id, whyIdle }) => !whyIdle && isOwn(id)).map(({ id }) => id);
  const targetIds = useTargets(model, picks.pickedIds.filter(isOwn).join("\n"), readyIds.join("\n"));
  const keep = (changes: Partial<Picks>): void =>
    setState((was) => ({
      heading: model.heading,
      picks: { ...(was.heading === model.heading ? was.picks : BLANK), ...changes },
    }));

  function revise(changes: Partial<Picks>): void {
    liveDrag.end();
    keep(changes);
  }

  function act(action: object): void {
    const kept = model.staysPicked && { pickedIds: picks.pickedIds, carriedOver: true };
    send(action, { onShown: () => revise({ ...BLANK, ...kept }) });
  }

  function previewMove(plan: MovePlan): Preview {
    return { ...NO_PREVIEW, plan, engagement: (plan.legal && model.moveAction?.(plan.moves, act)) || null };
  }

  function preview(asked: Picks): Preview {
    const { pickedIds, pendingMove, targetId, pointedId, aim } = asked;
    if (pickedIds.length === 0 || !pickedIds.every(isOwn)) return NO_PREVIEW;
    const template = aim && model.templates?.(pickedIds[0] as string)[aim.name];
    if (template) return { ...NO_PREVIEW, ...template.at(aim.at, aim.turn, act) };
    const plan = model.activity === "moving" && !targetId ? planMove(model, pickedIds, pendingMove) : null;
    if (model.screen.deploying.length > 0) return { ...NO_PREVIEW, plan };
    if (plan) return previewMove(plan);
    const aimedAt = targetId ?? pointedId;
    const engagement = aimedAt && sideOf(aimedAt) ? model.engage(pickedIds, aimedAt, act) : null;
    const approach =
      model.activity === "moving" &&
      targetId &&
      isRefusal(engagement) &&
      planApproach(model, asked, targetId, engagement);
    return approach ? previewMove(approach) : { ...NO_PREVIEW, engagement, aimedAt: engagement && aimedAt };
  }

  /** So that a tap on a target is enough to line a shot up. */
  function shootersAt(targetId: string): string[] {
    const capable = model.tokens
      .filter(({ id }) => readyIds.includes(id))
      .toSorted((a, b) => a.range - b.range)
      .map(({ id }) => id)
      .filter((id) => canEngage(model, [id], targetId));
    return model.volleyFrom?.(capable, targetId) ?? capable.slice(0, 1);
  }

  function choose(id: string, adding: boolean): void {
    const { pickedIds } = picks;
    const aimed = { targetId: id, pendingMove: NO_PENDING_MOVE };
    const { engagement, plan } = pickedIds.includes(id) ? NO_PREVIEW : preview({ ...picks, ...aimed });
    if (engagement || plan) return revise(aimed);
    const shooters = isShotFirst(model) && !pickedIds.some(isOwn) && !isOwn(id) ? shootersAt(id) : [];
    if (shooters.length > 0) return revise({ ...BLANK, pickedIds: shooters, targetId: id });
    const joining =
      (adding || several || (model.activity === "shooting" && model.volleyFrom)) && isOwn(id) && pickedIds.every(isOwn);
    const again = pickedIds.length === 1 && pickedIds[0] === id;
    revise({
      ...BLANK,
      targetId: joining ? picks.targetId : null,
      pickedIds: joining || again ? toggled(pickedIds, id) : [id],
    });
  }

  function commit(changes: Partial<Picks> = {}): void {
    const { plan, engagement } = preview({ ...picks, ...changes });
    if (engagement && !isRefusal(engagement)) act(engagement.action);
    else if (!plan?.legal) revise(changes);
    else {
      act({ type: "place", moves: plan.moves });
      // A unit that has only turned may want to turn again, or to go.
      if (movedUnitIds(plan.moves).length === 0) revise({ pickedIds: picks.pickedIds, carriedOver: false });
    }
  }

  function release(changes: Partial<Picks>): void {
    const { engagement } = preview({ ...picks, ...changes });
    revise(changes);
    if (!engagement || isRefusal(engagement) || !engagement.needsConfirming) commit(changes);
  }

  return {
    ...picks,
    ...preview(picks),
    blank:
      (picked.length === 0 || current.carriedOver) &&
      !current.targetId &&
      !current.aim &&
      current.pendingMove === NO_PENDING_MOVE,
    readyIds,
    targetIds,
    several,
    setSeveral,
    isOwn,
    revise,
    follow: (changes) => liveDrag.follow(changes, () => keep(changes), changes.targetId !== liveDrag.asked?.targetId),
    liveDrag,
    preview,
    pick: (pickedIds) => revise({ ...BLANK, pickedIds }),
    choose,
    commit,
    release,
    act,
  };
}

/** The orders as of this very frame of a drag. */
export function useLiveOrders(orders: Orders): Orders {
  const { liveDrag } = orders;
  const asked = useSyncExternalStore(
    liveDrag.subscribe,
    () => liveDrag.asked,
    () => null,
  );
  if (!asked) return orders;
  const picks = { ...orders, ...asked };
  return { ...picks, ...orders.preview(picks) };
}
