import { between, contains, distance, hull } from "./geometry";
import type { Field, Point } from "./schemas";
import { groundOf } from "./terrain";

/** The ground that `sightBlocker` hides from a point: behind each feature, and not the feature itself. */
export function shadowsFrom(
  { terrain, width, depth }: Field,
  eye: Point,
): { behind: Point[]; caster: readonly Point[] }[] {
  const beyondTheTable = 20 * (width + depth);
  return terrain
    .filter((feature) => groundOf(feature).blocksSight && !contains(feature.shape, eye))
    .map(({ shape: { corners } }) => {
      const far = corners.map((corner) => between(eye, corner, beyondTheTable / Math.max(1, distance(eye, corner))));
      return { behind: hull([...corners, ...far]), caster: corners };
    });
}
