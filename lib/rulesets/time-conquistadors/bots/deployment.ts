import { maxBy, meanBy, sortBy, without } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { type Dice, randomBelow } from "@/lib/chance/dice";
import { baseAt, isInCover } from "@/lib/table/field";
import { distance, INCH } from "@/lib/table/geometry";
import { straightTo } from "@/lib/table/moves";
import type { Move, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { faultInDeploying, slotsIn } from "@/lib/table/zones";
import type { Action } from "../actions";
import { enemyOf, type Side } from "../constants";
import { CELL, terrainLimitsOf } from "../screen/bases";
import type { ScreenBattle } from "../screen/measuring";
import type { UnitOnTable } from "./evaluation";
import { isShooter } from "./goals";
import { type Situation, situationOf } from "./situation";
import { USUAL_TACTICS } from "./tactics";
import { gateInTheWay, type Task } from "./task";

/** A place in a zone, and what it offers. */
interface Post extends Point {
  facing: number;
  cover: boolean;
  /** The share of the enemy's front that it can see, and be seen from. */
  view: number;
  /** In inches, to the enemy's front. */
  depth: number;
  /** A small random bonus, so that deployments vary. */
  jitter: number;
}

function postsOf({ screen }: ScreenBattle, side: Side, dice?: Dice): Post[] {
  const eyes = (screen.zones[enemyOf(side)] ?? []).flatMap(({ x, y, width, depth }) =>
    [0.3, 0.7].map((share) => ({ x: x + width * share, y: y + depth / 2 })),
  );
  return (screen.zones[side] ?? [])
    .flatMap((zone) => slotsIn(zone, CELL))
    .map(({ x, y, facing }) => {
      const at = { x, y };
      const view = meanBy(eyes, (eye) => Number(!sightBlocker(screen, eye, at)));
      return {
        x,
        y,
        facing,
        cover: isInCover(screen, at),
        view,
        jitter: dice ? randomBelow(dice, 30) / 10 : 0,
        depth: distance(at, nearest(at, eyes) as Point) / INCH,
      };
    });
}

/** In inches of marching that each is worth. */
function meritOf(
  situation: Situation,
  { isOurs, chosen }: Task,
  me: UnitOnTable,
  point: Point,
): (post: Post) => number {
  const shoots = isShooter(situation, me);
  const away = (post: Post): number => distance(post, point) / INCH;
  if (!isOurs && !shoots) return (post) => 3 * Number(post.cover) - 14 * post.view - away(post);
  const forward = me.unit.profile.arm === "gun" && !situation.battle.mission?.night ? -0.3 : 0.3;
  if (!isOurs) return (post) => 5 * Number(post.cover) + 10 * post.view - forward * post.depth - 0.5 * away(post);
  const isBattery = me.unit.profile.arm === "gun" && !(situation.task?.edge && chosen.includes(me.unit));
  return (post) => (isBattery ? 10 * post.view - 0.3 * away(post) : -away(post));
}

/** `fits` is slow, so it is called on the best posts first. */
function bestOf(
  posts: readonly Post[],
  merit: (post: Post) => number,
  fits: (post: Post) => boolean,
): Post | undefined {
  const best = maxBy(posts, merit);
  return !best || fits(best) ? best : bestOf(without(posts, best), merit, fits);
}

/**
 * A side with the objective gathers as near to it as it may, slowest first. Guards share out what they must guard: their
 * shooters take cover with a view, and the rest wait out of sight. For a pitched battle, the plain line will do.
 */
export function chooseDeployment(battle: ScreenBattle, side: Side, dice?: Dice): Action {
  const situation = situationOf(battle, side, false, USUAL_TACTICS);
  const { task, friends } = situation;
  if (!task || task.points.length === 0) return { type: "ready" };
  const { screen } = battle;
  const table = { ...screen, bases: screen.bases.filter((base) => !friends.some((one) => one.base === base)) };
  const posts = postsOf(battle, side, dice);
  const { points } = task;
  const leader = friends[0]?.base;
  const gate = leader && task.isOurs && gateInTheWay(battle, task.gates, leader, points[0] as Point)?.base;
  const inOrder = sortBy(friends, [
    (one) => Number(task.isOurs && (task.edge ? !task.chosen.includes(one.unit) : isShooter(situation, one))),
    ({ unit }) => unit.profile.move,
  ]);
  const moves: Move[] = [];
  for (const [place, me] of inOrder.entries()) {
    const merit = meritOf(situation, task, me, gate || (points[place % points.length] as Point));
    const limits = terrainLimitsOf(me.unit.profile);
    const fits = (post: Post): boolean =>
      !faultInDeploying(table, screen.zones[side] ?? [], baseAt(me.base, post, post.facing), limits);
    const post = bestOf(posts, (one) => merit(one) + one.jitter, fits);
    if (!post) return { type: "ready" };
    const best = baseAt(me.base, post, post.facing);
    table.bases.push(best);
    posts.splice(posts.indexOf(post), 1);
    moves.push(straightTo(best));
  }
  return moves.length > 0 ? { type: "ready", moves } : { type: "ready" };
}
