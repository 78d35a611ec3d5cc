import { uniqBy } from "es-toolkit";
import type { CSSProperties, ReactNode } from "react";
import type { Blow } from "@/lib/battle/summary";
import { bearing, between, distance } from "@/lib/table/geometry";
import type { Base, Point } from "@/lib/table/schemas";
import { type Missile, PAINT } from "./figures";
import type { Viewing } from "./framing";
import { Caption } from "./overlays";
import { hasReached, type Playback } from "./playback";
import { scaleOf } from "./table-model";

/** Pixels to a unit of length, below which a shell or a burst is drawn larger than life. */
const LEAST_SCALE = 0.045;

const { ink, cream, gold, red } = PAINT;

/** A burst as a poster would print it, with uneven points. */
function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 ? inner : outer * (1 - ((corner * 3) % 5) / 14)];
    return `${Math.round(reach * Math.sin(angle))} ${Math.round(-reach * Math.cos(angle))}`;
  });
  return `M${corners.join("L")}Z`;
}

const [BURST, SPARK] = [star(11, 720, 330), star(6, 210, 80)];

const SHELL_BURST = (
  <>
    <path d={BURST} fill={red} stroke={ink} strokeWidth={26} />
    <path d={BURST} fill={gold} transform="rotate(16) scale(.66)" />
    <path d={SPARK} fill={cream} />
  </>
);

const SPARKS = [-230, 20, 240].map((x, place) => (
  <path
    key={x}
    d={SPARK}
    transform={`translate(${x} ${place % 2 ? 110 : -70}) scale(.75)`}
    fill={cream}
    stroke={ink}
    strokeWidth={20}
  />
));

const splash = (fill: string): ReactNode => <path d={star(8, 420, 250)} fill={fill} stroke={ink} strokeWidth={20} />;

/** What flies, pointing up, and what is seen where it lands. A gun also flashes. */
const MISSILES: Record<Missile, { flying: ReactNode; landing: ReactNode; flashes?: true }> = {
  shell: {
    flying: <path d="M0-130q60 50 50 170L0 700-50 40Q-60-80 0-130z" fill={gold} stroke={ink} strokeWidth={26} />,
    landing: SHELL_BURST,
    flashes: true,
  },
  bullets: {
    flying: <path d="M-190 60v300M-60-140v300M70 200v300M200-20v300" stroke={ink} strokeWidth={38} />,
    landing: SPARKS,
    flashes: true,
  },
  arrows: {
    flying: (
      <path
        d="M-200 60v260m-45-190l45-70 45 70M0-120v260m-45-190l45-70 45 70M200 100v260m-45-190l45-70 45 70"
        fill="none"
        stroke={ink}
        strokeWidth={30}
      />
    ),
    landing: SPARKS,
  },
  spray: {
    flying: <path d="M0 0h1M-90 170h1M80 260h1M-20 430h1" stroke="#4f8f2f" strokeWidth={130} />,
    landing: splash("#9ccf5a"),
  },
  beam: {
    flying: <path d="M-120 0v700M120 200v700" stroke="#0b7fb8" strokeWidth={70} />,
    landing: splash("#8fe3ff"),
    flashes: true,
  },
  flame: {
    flying: <path d="M0-200q260 240 0 900Q-260 40 0-200z" fill={red} stroke={gold} strokeWidth={60} />,
    landing: SHELL_BURST,
  },
};

interface BlowProps {
  from: Base;
  to: Base;
  missile: Missile;
  size: number;
}

function at({ x, y }: Point, size: number): string {
  return `translate(${x} ${y}) scale(${size})`;
}

function Shot({ from, to, missile, size }: BlowProps): ReactNode {
  const { flying, landing, flashes } = MISSILES[missile];
  const [far, muzzle] = [distance(from, to) / size, (from.depth * 0.62) / size];
  const flight = { "--from": `${-muzzle}px`, "--to": `${-far}px` } as CSSProperties;
  return (
    <>
      <g transform={`${at(from, size)} rotate(${bearing(from, to)})`}>
        <path d={`M0 ${-muzzle}V${-far}`} stroke={ink} strokeWidth={26} opacity={0.3} />
        <g transform={`translate(0 ${-muzzle})`}>
          {flashes && <path d={SPARK} className="table-flash" fill={gold} stroke={ink} strokeWidth={14} />}
        </g>
        <g className="table-missile" style={flight}>
          {flying}
        </g>
      </g>
      <g transform={at(to, size)}>
        <g className="table-burst">{landing}</g>
      </g>
    </>
  );
}

function Clash({ from, to, size }: BlowProps): ReactNode {
  return (
    <g transform={at(between(from, to, 0.5), size)}>
      <g className="table-clash">
        <path d={star(8, 360, 170)} fill={cream} stroke={ink} strokeWidth={20} />
        <path d="M-130 130L140-140M130 130L-140-140M-150 50l100 100M150 50L50 150" stroke={ink} strokeWidth={38} />
      </g>
    </g>
  );
}

/** What came of a step for each unit in it, in a word or two. */
function stampsOf({ blows, news }: NonNullable<Playback["report"]>): { unitId: string; words: string }[] {
  const harms = news.flatMap((one) =>
    one.kind === "harm" ? { unitId: one.unitId, words: one.state.split(/,| until/)[0] ?? "" } : [],
  );
  const isHarmed = (id: string): boolean => harms.some(({ unitId }) => unitId === id);
  const misses = blows.filter(({ from, to, melee }) => !isHarmed(to) && !(melee && isHarmed(from)));
  return uniqBy(
    [...harms.toReversed(), ...misses.map(({ to }) => ({ unitId: to, words: "No harm" }))],
    ({ unitId }) => unitId,
  );
}

/** The latest step's shots and melees, and then what they did. `bases` include those that have just been lost. */
export function Blows({
  playback,
  bases,
  viewing,
}: {
  playback: Playback;
  bases: readonly Base[];
  viewing: Viewing;
}): ReactNode {
  const { report, shown, stage } = playback;
  if (!report || stage === "done") return null;
  const size = Math.max(scaleOf(shown), LEAST_SCALE / viewing.scale);
  const find = (id: string): Base | undefined => bases.find((base) => base.id === id);
  const struck = find(report.blows[0]?.to ?? "");
  function draw(blow: Blow, place: number): ReactNode {
    const [from, to] = [find(blow.from), find(blow.to)];
    const missile = shown.tokens.find(({ id }) => id === blow.from)?.miniature.missile ?? "arrows";
    const Drawing = blow.melee ? Clash : Shot;
    return from && to && <Drawing key={place} {...{ from, to, missile, size }} />;
  }
  return (
    <g data-stage={stage} strokeLinecap="round" strokeLinejoin="round">
      {report.blows.map(draw)}
      {stage === "shock" && struck && (
        <g transform={at(struck, size)}>
          <circle r={900} className="table-shockwave" fill="none" stroke={ink} strokeWidth={30} />
        </g>
      )}
      {hasReached(playback, "outcome") &&
        stampsOf(report).map(({ unitId, words }) => {
          const base = find(unitId);
          return (
            base && (
              <Caption key={unitId} at={base} viewing={viewing} isStamped>
                {words}
              </Caption>
            )
          );
        })}
    </g>
  );
}
