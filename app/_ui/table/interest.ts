import { shocksIn } from "@/lib/battle/summary";
import { findBase } from "@/lib/table/field";
import { afterMove } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { battlefieldOf, cornersOf, type Interest } from "./framing";
import type { Orders } from "./orders";
import { turnKnobOf } from "./overlays";
import type { Playback } from "./playback";
import { turnableBases } from "./move-plan";
import { scaleOf, type TableModel } from "./table-model";

function among(bases: readonly Base[], ids: readonly (string | null)[]): Base[] {
  return bases.filter(({ id }) => ids.includes(id));
}

/** Those that struck or were struck in the step, or else those that moved, arrived or reacted. */
function actorsIn({ report, before }: Playback, bases: readonly Base[]): Base[] {
  const fighters = report?.blows.flatMap(({ from, to }) => [from, to]) ?? [];
  if (fighters.length > 0) return among(before.screen.bases, fighters);
  const inTheNews = report?.news.flatMap((one) => ("unitId" in one ? one.unitId : [])) ?? [];
  return bases.filter(
    ({ id, x, y }) =>
      inTheNews.includes(id) || !before.screen.bases.some((was) => was.id === id && was.x === x && was.y === y),
  );
}

/** While a shock or a loss is being shown, the units that it falls on. */
export function strickenIn({ report, before, stage, isStill }: Playback, model: TableModel): Base[] {
  if (!report || isStill || stage === "strike" || stage === "done") return [];
  const struck = among(
    before.screen.bases,
    report.blows.flatMap(({ from, to, melee }) => (melee ? [from, to] : to)),
  );
  const isGrave = shocksIn(report).length > 0 || struck.some(({ id }) => !findBase(model.screen, id));
  return isGrave ? struck : [];
}

/** For someone who is only watching: the armies, and each fight from close by. */
export function watchersInterest(model: TableModel, playback: Playback, bases: readonly Base[]): Interest {
  const stricken = strickenIn(playback, model);
  const actors = cornersOf(stricken.length > 0 ? stricken : actorsIn(playback, bases));
  // Between two steps the view waits, so that it does not swing out and back in.
  if (actors.length === 0 || playback.stage === "done") return {};
  return !playback.isStill && playback.report?.blows.length
    ? { scene: actors, isCloseUp: true, inSight: actors }
    : { scene: battlefieldOf(model, bases), subject: actors, inSight: actors };
}

/** For the player whose turn it is: the armies, or else the units in hand with whatever they are aimed at. */
export function playersInterest(model: TableModel, orders: Orders, bases: readonly Base[]): Interest {
  const { pickedIds, targetId, targetIds, plan, engagement, area } = orders;
  const picked = among(bases, pickedIds);
  if (orders.blank) {
    const own = bases.filter(({ id }) => orders.isOwn(id));
    const targets = model.activity === "shooting" ? among(bases, targetIds) : [];
    const urgent = among(bases, model.urgentIds ?? []);
    const subject = cornersOf([...(picked.length > 0 ? picked : own), ...targets, ...urgent]);
    return { scene: battlefieldOf(model, bases), subject, inSight: cornersOf(picked) };
  }
  const moves = (targetId && engagement && !isRefusal(engagement) && engagement.moves) || plan?.moves || [];
  const ends = moves.flatMap((move) => among(bases, [move.unitId]).map((base) => afterMove(base, move)));
  const targets = among(bases, targetId ? [targetId] : plan || area ? [] : targetIds);
  const knob = model.activity === "moving" && turnKnobOf(turnableBases(model, orders), scaleOf(model))?.knob;
  return { inSight: [...cornersOf([...picked, ...ends, ...targets]), ...(area ?? []), ...(knob ? [knob] : [])] };
}
