import { type Figure, Figures, from, lines, type Miniature, oval, PAINT, solid } from "@/app/_ui/table/figures";
import { profileOf } from "@/lib/rulesets/ants/castes";
import type { Base } from "@/lib/rulesets/ants/schemas";
import { memoizeByObject } from "@/lib/util/memoize";

const { ink } = PAINT;
const [PALE, WOUND] = ["#fffaee", "#d0021b"];

/** Where one to five insects stand, and how large they are drawn. */
const HUDDLES: readonly (readonly [size: number, ...places: [x: number, y: number][]])[] = [
  [2.5, [0, 0]],
  [2.1, [-135, -10], [135, 10]],
  [1.65, [0, -75], [-180, 45], [180, 45]],
  [1.4, [-85, -115], [175, -100], [-175, 95], [85, 110]],
  [1.3, [0, -120], [-185, -100], [185, -100], [-95, 115], [95, 115]],
];

const LEGS = [-1, 1].flatMap((side) => [
  from(side * 10, -12, `l${side * 22}-20 ${side * 8}-20`),
  from(side * 12, 0, `h${side * 28}l${side * 14} 12`),
  from(side * 10, 12, `l${side * 22} 16 ${side * 8} 28`),
]);

/** Ants are dark with a waist, and termites pale without one. Jaws grow with the profile, and a squirter has a nozzle. */
function insect(base: Base): Figure {
  const { jaws, range } = profileOf(base);
  const [isAnt, head] = [base.side === "ants", 11 + 2 * Math.min(jaws, 6)];
  const mandibles = [-1, 1].map((side) =>
    from((side * head) / 2, -18 - 1.6 * head, `q${side * head * 0.7}-${head} ${-side * head * 0.4}-${head * 1.1}`),
  );
  return [
    lines(ink, 7, ...LEGS, ...(range > 0 ? [] : mandibles)),
    solid(
      isAnt ? ink : PALE,
      oval(0, isAnt ? 46 : 38, 20, isAnt ? 26 : 36),
      oval(0, 0, isAnt ? 10 : 15, 20),
      oval(0, -18 - head, head),
    ),
    ...(range > 0 ? [solid("#7bc043", from(-11, -18 - head, "l11-54 11 54z"))] : []),
  ];
}

const GRUB: Figure = [
  solid("#ffe9b0", oval(0, 0, 52, 30)),
  lines(ink, 4, ...[-24, 0, 24].map((x) => from(x, -26, "q-10 26 0 52"))),
];
const WOUNDED: Figure = [lines(WOUND, 12, from(-16, 26, "l32 32m0-32l-32 32"))];

/** A figure for each insect that is alive. A wounded one has a red cross, and a carrier has its grub. */
export const miniatureOf = memoizeByObject((base: Base): Miniature => {
  const { insects, hits } = profileOf(base);
  const [size = 1, ...huddle] = HUDDLES[Math.min(HUDDLES.length, Math.max(insects, base.insects.length)) - 1] ?? [];
  const places = huddle.slice(0, base.insects.length).map(([x, y]) => ({ x, y: y - 10 }));
  const wounded = places.filter((_, place) => (base.insects[place] ?? hits) < hits);
  const grubs = places.slice(0, base.carrying).map(({ x, y }) => ({ x, y: y - 50 * size }));
  return {
    figures: () => (
      <>
        <Figures figure={base.kind === "young" ? GRUB : insect(base)} at={places} size={size} />
        {wounded.length > 0 && <Figures figure={WOUNDED} at={wounded} size={size} />}
        {grubs.length > 0 && <Figures figure={GRUB} at={grubs} size={size * 0.6} />}
      </>
    ),
    missile: "spray",
  };
});
