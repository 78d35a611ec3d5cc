import { useState } from "react";
import { movedUnitIds } from "@/lib/battle/placing";
import type { Move, Point } from "@/lib/table/schemas";
import { toggled } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { NO_PENDING_MOVE, type PendingMove, type Plan, planFor } from "./plan";
import type { Act, Engagement, TableGame } from "./table-game";

interface Draft {
  pickedIds: string[];
  wish: PendingMove;
  targetId: string | null;
  /** Under the mouse or the focus, which shows a target without choosing it. */
  pointedId: string | null;
  lasso: { from: Point; to: Point } | null;
  /** Whether the picked units are only left over from the last action. */
  carriedOver: boolean;
  /** The template that is being aimed, by its name. */
  aim: { name: string; at: Point; turn: number } | null;
}

const BLANK: Draft = {
  pickedIds: [],
  wish: NO_PENDING_MOVE,
  targetId: null,
  pointedId: null,
  lasso: null,
  aim: null,
  carriedOver: false,
};

/** What a draft would come to. */
interface Prospect {
  plan: Plan | null;
  aimedAt: string | null;
  /** The template's outline. */
  area: readonly Point[] | null;
  engagement: Engagement | Refusal | null;
}

const NOTHING: Prospect = { plan: null, aimedAt: null, area: null, engagement: null };

/** What the player has picked and is about to do with it. */
export interface Orders extends Draft, Prospect {
  /** Whether the player has yet to pick or aim anything. */
  blank: boolean;
  /** Whether a tap adds to the picked units, and a drag over the ground ropes them in. */
  several: boolean;
  setSeveral(several: boolean): void;
  isOwn(id: string): boolean;
  revise(changes: Partial<Draft>): void;
  pick(ids: string[]): void;
  /** A tap, or Enter, on a base. */
  choose(id: string, adding: boolean): void;
  /** Carries out whatever these would show, if it is legal. */
  give(changes?: Partial<Draft>): void;
  /** The same at the end of a drag, unless there is something to weigh first. */
  letGo(changes: Partial<Draft>): void;
  act: Act;
}

export function useOrders(game: TableGame, mayAct: boolean, send: (action: object, moves: Move[]) => void): Orders {
  const [kept, keep] = useState({ moment: game.moment, draft: BLANK });
  const [several, setSeveral] = useState(false);
  const sideOf = (id: string): string | undefined => game.screen.bases.find((base) => base.id === id)?.side;
  const held = kept.moment === game.moment ? kept.draft : BLANK;
  // Another device may have taken a picked unit off the table.
  const isSpent = (id: string): boolean =>
    held.carriedOver && game.tokens.some((token) => token.id === id && token.idle);
  const picked = held.pickedIds.filter((id) => sideOf(id) && !isSpent(id));
  const draft = { ...held, pickedIds: picked.length === 0 && mayAct ? [...(game.actingIds ?? [])] : picked };
  const isOwn = (id: string): boolean =>
    mayAct && game.doing !== "fighting" && !game.question && game.inPlay.includes(sideOf(id) ?? "");
  const revise = (changes: Partial<Draft>): void =>
    keep((was) => ({
      moment: game.moment,
      draft: { ...(was.moment === game.moment ? was.draft : BLANK), ...changes },
    }));

  function act(action: object, moves: Move[] = []): void {
    send(action, moves);
    revise({ ...BLANK, ...(game.staysPicked && { pickedIds: draft.pickedIds, carriedOver: true }) });
  }

  function weigh({ pickedIds, wish, targetId, pointedId, aim }: Draft): Prospect {
    if (pickedIds.length === 0 || !pickedIds.every(isOwn)) return NOTHING;
    const template = aim && game.templates?.(pickedIds[0] as string)[aim.name];
    if (template) return { ...NOTHING, ...template.at(aim.at, aim.turn, act) };
    const plan = game.doing === "moving" && !targetId ? planFor(game, pickedIds, wish) : null;
    if (game.screen.deploying.length > 0) return { ...NOTHING, plan };
    if (plan) return { ...NOTHING, plan, engagement: (plan.legal && game.march?.(plan.moves, act)) || null };
    const aimedAt = targetId ?? pointedId;
    const engagement = aimedAt && sideOf(aimedAt) ? game.engage(pickedIds, aimedAt, act) : null;
    return { ...NOTHING, engagement, aimedAt: engagement && aimedAt };
  }

  /** So that a tap on a target is enough to line a shot up. */
  function shootersAt(targetId: string): string[] {
    const able = game.tokens
      .filter(({ id, idle }) => !idle && isOwn(id))
      .toSorted((a, b) => a.range - b.range)
      .map(({ id }) => id)
      .filter((id) => [game.engage([id], targetId, act)].some((shot) => shot && !isRefusal(shot)));
    return game.volleyFrom?.(able) ?? able.slice(0, 1);
  }

  function choose(id: string, adding: boolean): void {
    const { pickedIds } = draft;
    if (!pickedIds.includes(id) && weigh({ ...draft, targetId: id }).engagement)
      return revise({ targetId: id, wish: NO_PENDING_MOVE });
    const shooters = game.doing === "shooting" && !pickedIds.some(isOwn) && !isOwn(id) ? shootersAt(id) : [];
    if (shooters.length > 0) return revise({ ...BLANK, pickedIds: shooters, targetId: id });
    const joining =
      (adding || several || (game.doing === "shooting" && game.volleyFrom)) && isOwn(id) && pickedIds.every(isOwn);
    const again = pickedIds.length === 1 && pickedIds[0] === id;
    revise({
      ...BLANK,
      targetId: joining ? draft.targetId : null,
      pickedIds: joining || again ? toggled(pickedIds, id) : [id],
    });
  }

  function give(changes: Partial<Draft> = {}): void {
    const { plan, engagement } = weigh({ ...draft, ...changes });
    // One that waits may well fail, so its move is not shown ahead of the dice.
    if (engagement && !isRefusal(engagement)) act(engagement.action, engagement.waits ? [] : engagement.moves);
    else if (!plan?.legal) revise(changes);
    else {
      act({ type: "place", moves: plan.moves }, plan.moves);
      // A unit that has only turned may want to turn again, or to go.
      if (movedUnitIds(plan.moves).length === 0) revise({ pickedIds: draft.pickedIds, carriedOver: false });
    }
  }

  function letGo(changes: Partial<Draft>): void {
    const { engagement } = weigh({ ...draft, ...changes });
    (engagement && !isRefusal(engagement) && engagement.waits ? revise : give)(changes);
  }

  return {
    ...draft,
    ...weigh(draft),
    blank: (picked.length === 0 || held.carriedOver) && !held.targetId && !held.aim && held.wish === NO_PENDING_MOVE,
    several,
    setSeveral,
    isOwn,
    revise,
    pick: (pickedIds) => revise({ ...BLANK, pickedIds }),
    choose,
    give,
    letGo,
    act,
  };
}
