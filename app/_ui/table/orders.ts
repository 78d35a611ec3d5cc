import { useState } from "react";
import { usePlay } from "@/app/_ui/battle/play";
import { movedUnitIds } from "@/lib/battle/placing";
import type { Point } from "@/lib/table/schemas";
import { toggled } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { type MovePlan, NO_PENDING_MOVE, type PendingMove, planMove } from "./move-plan";
import type { Act, Engagement, Hint, SendAction, TableModel } from "./table-model";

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
  /** Whether a tap adds to the picked units, and a drag over the ground draws a lasso. */
  several: boolean;
  setSeveral(several: boolean): void;
  isOwn(id: string): boolean;
  revise(changes: Partial<Picks>): void;
  pick(ids: string[]): void;
  /** A tap, or Enter, on a base. */
  choose(id: string, adding: boolean): void;
  /** Applies the changes and sends the resulting move or attack, if it is legal. */
  commit(changes?: Partial<Picks>): void;
  /** `commit` for the end of a drag. An engagement that needs confirming is only shown. */
  release(changes: Partial<Picks>): void;
  act: Act;
}

export function useOrders(model: TableModel, mayAct: boolean, send: SendAction): Orders {
  const [state, setState] = useState({ heading: model.heading, picks: BLANK });
  const { mayOrder } = usePlay();
  const [several, setSeveral] = useState(false);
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
  const revise = (changes: Partial<Picks>): void =>
    setState((was) => ({
      heading: model.heading,
      picks: { ...(was.heading === model.heading ? was.picks : BLANK), ...changes },
    }));

  function act(action: object): void {
    const kept = model.staysPicked && { pickedIds: picks.pickedIds, carriedOver: true };
    send(action, { onShown: () => revise({ ...BLANK, ...kept }) });
  }

  function preview({ pickedIds, pendingMove, targetId, pointedId, aim }: Picks): Preview {
    if (pickedIds.length === 0 || !pickedIds.every(isOwn)) return NO_PREVIEW;
    const template = aim && model.templates?.(pickedIds[0] as string)[aim.name];
    if (template) return { ...NO_PREVIEW, ...template.at(aim.at, aim.turn, act) };
    const plan = model.activity === "moving" && !targetId ? planMove(model, pickedIds, pendingMove) : null;
    if (model.screen.deploying.length > 0) return { ...NO_PREVIEW, plan };
    if (plan) return { ...NO_PREVIEW, plan, engagement: (plan.legal && model.moveAction?.(plan.moves, act)) || null };
    const aimedAt = targetId ?? pointedId;
    const engagement = aimedAt && sideOf(aimedAt) ? model.engage(pickedIds, aimedAt, act) : null;
    return { ...NO_PREVIEW, engagement, aimedAt: engagement && aimedAt };
  }

  /** So that a tap on a target is enough to line a shot up. */
  function shootersAt(targetId: string): string[] {
    const capable = model.tokens
      .filter(({ id, whyIdle }) => !whyIdle && isOwn(id))
      .toSorted((a, b) => a.range - b.range)
      .map(({ id }) => id)
      .filter((id) => [model.engage([id], targetId, act)].some((shot) => shot && !isRefusal(shot)));
    return model.volleyFrom?.(capable, targetId) ?? capable.slice(0, 1);
  }

  function choose(id: string, adding: boolean): void {
    const { pickedIds } = picks;
    if (!pickedIds.includes(id) && preview({ ...picks, targetId: id }).engagement)
      return revise({ targetId: id, pendingMove: NO_PENDING_MOVE });
    const shooters = model.activity === "shooting" && !pickedIds.some(isOwn) && !isOwn(id) ? shootersAt(id) : [];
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
    (engagement && !isRefusal(engagement) && engagement.needsConfirming ? revise : commit)(changes);
  }

  return {
    ...picks,
    ...preview(picks),
    blank:
      (picked.length === 0 || current.carriedOver) &&
      !current.targetId &&
      !current.aim &&
      current.pendingMove === NO_PENDING_MOVE,
    several,
    setSeveral,
    isOwn,
    revise,
    pick: (pickedIds) => revise({ ...BLANK, pickedIds }),
    choose,
    commit,
    release,
    act,
  };
}
