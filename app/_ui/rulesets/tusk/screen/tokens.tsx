import type { ReactNode } from "react";
import {
  BASE_WIDTH,
  box,
  type Figure,
  Figures,
  from,
  lines,
  type Miniature,
  type Missile,
  oval,
  PAINT,
  solid,
} from "@/app/_ui/table/figures";
import type { Token } from "@/app/_ui/table/table-model";
import { fieldGun, machineGun, man, rifleman, t26, warrior } from "@/app/_ui/table/troops";
import { type Caste, CASTES, REACTIONS, TRAITS } from "@/lib/rulesets/tusk/ants";
import { isStunned, killNumber, moveOf } from "@/lib/rulesets/tusk/battle";
import { HUNTERS, type HunterType } from "@/lib/rulesets/tusk/party";
import { whyCannotAct } from "@/lib/rulesets/tusk/party-actions";
import type { Ant, Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { isGirl } from "@/lib/rulesets/tusk/screen/measuring";
import { CM } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";

const LEGS = "M-6-10-26-26-34-48M-7 0-32-2-50 12M-6 9-26 24-34 54M6-10 26-26 34-48M7 0 32-2 50 12M6 9 26 24 34 54";
const CHITIN = "#4a1409";
const PALE = "#fff6dc";

/** The radius of its head, and half the length of its abdomen. */
const BUILDS: Partial<Record<Caste, readonly [head: number, abdomen: number]>> = {
  queen: [13, 34],
  drone: [9, 22],
  soldier: [19, 21],
  major: [16, 23],
  minor: [10, 16],
  replete: [10, 30],
};

function Brood({ caste }: { caste: Caste }): ReactNode {
  return (
    <g fill={PALE} stroke={CHITIN} strokeWidth={5}>
      <ellipse rx={caste === "egg" ? 34 : 24} ry={46} />
      {caste === "larva" && <path d="M-21-20q21 10 42 0M-24 0q24 10 48 0M-21 20q21 10 42 0" />}
      {caste === "pupa" && <path d="M-20-24 22-8M-24-4 24 12M-21 18 18 30" strokeWidth={3} />}
    </g>
  );
}

/** Seen from above, head up. Its legs stand out beyond its base. */
function AntFigure({ ant: { caste, traits, control } }: { ant: Ant }): ReactNode {
  if (caste === "egg" || caste === "larva" || caste === "pupa") return <Brood caste={caste} />;
  const [head, abdomen] = BUILDS[caste] ?? [13, 21];
  const jaw = -20 - 2 * head;
  return (
    <g
      transform="scale(1.3)"
      fill="currentColor"
      stroke={CHITIN}
      strokeWidth={3}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={LEGS} fill="none" strokeWidth={6} />
      <path
        d={`M-8 ${jaw + 10}q-9-12 4-${traits.includes("jaws") ? 24 : 16}M8 ${jaw + 10}q9-12-4-${traits.includes("jaws") ? 24 : 16}`}
        fill="none"
        strokeWidth={6}
      />
      <ellipse
        cy={12 + abdomen}
        rx={abdomen * (caste === "replete" ? 1 : 0.72)}
        ry={abdomen}
        fill={caste === "replete" ? "#e9a820" : undefined}
      />
      <ellipse rx={9} ry={16} />
      <circle cy={-14 - head} r={head} fill={control ? (control.by === "humans" ? "#9b5fc0" : "#63c74d") : undefined} />
      {traits.includes("wings") && (
        <path
          d="M0-4C-50 0-56 52-38 56-20 58-6 24 0-4 6 24 20 58 38 56 56 52 50 0 0-4Z"
          fill="#ffffffa0"
          strokeWidth={2}
        />
      )}
    </g>
  );
}

const { cream, gold, red, steel, khaki, olive, wood, brown, blue } = PAINT;

/** The whole figure turns to face what it attacks. */
function hero(figure: Figure, missile?: Missile): Miniature {
  return { figures: () => null, turret: <Figures figure={figure} size={3.6} />, missile };
}

function band(figure: Figure, missile: Missile): Miniature {
  const places = [-125, 125, 0].map((x) => ({ x, y: x ? 80 : -110 }));
  return { figures: () => null, turret: <Figures figure={figure} at={places} size={2.1} />, missile };
}

const brim = (paint: string): Figure => [solid(paint, oval(0, 10, 31)), solid(paint, oval(0, 10, 17))];
const pack = (paint: string): Figure => [solid(paint, box(0, 46, 62, 30))];

const SAUCER: Figure = [
  solid(steel, oval(0, 0, 66)),
  lines(gold, 9, ...[-1, 1].flatMap((side) => [from(side * 52, 0, "h1"), from(0, side * 52, "h1")])),
  solid("#7bd96a", oval(0, 0, 34)),
  solid(PAINT.ink, oval(-12, -10, 6, 10), oval(12, -10, 6, 10)),
];

const HUNTER_MINIATURES: Readonly<Record<HunterType, Miniature>> = {
  adventurer: hero([solid(red, oval(46, -26, 12)), ...man(khaki, wood), ...brim(wood)], "shell"),
  girl: hero([solid("#f08fb4", oval(0, 14, 46, 38)), ...man(cream, gold), lines(gold, 14, from(0, 28, "q10 14 0 28"))]),
  riflemen: band(rifleman(), "bullets"),
  bigGame: hero([...rifleman(khaki), ...brim(cream)], "bullets"),
  spearmen: band(warrior(cream, brown, "spear", ["round", gold]), "arrows"),
  flamethrower: hero([...pack(red), ...rifleman(olive, steel), solid(gold, oval(13, -76, 9))], "flame"),
  radio: hero([...pack(olive), lines(cream, 5, from(22, 46, "l38-90")), ...man(khaki, olive)], "shell"),
  scientist: hero(
    [solid(blue, box(0, -32, 56, 34)), lines(cream, 5, from(0, -46, "v-26")), ...man(cream, steel)],
    "beam",
  ),
  machineGun: machineGun(0.78),
  fieldGun: fieldGun(0.78),
  tank: t26(0.62),
  alien: hero(SAUCER, "beam"),
};

function joinNotes(...notes: (string | false | null | undefined)[]): string {
  return notes.filter(Boolean).join(" · ");
}

function antToken(battle: Battle, ant: Ant): Token {
  const { id, name, caste, traits, reaction, control, baited } = ant;
  const stunned = isStunned(battle, ant) && ant.stunnedUntil - battle.turn + 1;
  const state = joinNotes(
    stunned !== false && `Stunned for ${counted(stunned, "turn")}`,
    reaction && `This turn: ${REACTIONS[reaction].toLowerCase()}`,
    control && "Controlled",
    baited && "Has touched bait",
  );
  return {
    id,
    name,
    kind: CASTES[caste],
    miniature: {
      figures: () => (
        <g opacity={stunned || ant.dead ? 0.5 : 1} transform={`scale(${BASE_WIDTH / 100})`}>
          <AntFigure ant={ant} />
        </g>
      ),
      missile: "spray",
    },
    stand: "none",
    badge: stunned ? `z${stunned}` : undefined,
    state: state || "unharmed",
    hitsLeft: 1,
    hitsInAll: 1,
    profile: joinNotes(
      `Killed on ${killNumber(battle.tables, ant)}`,
      `Moves ${moveOf(battle.tables, ant)} cm`,
      ...traits.map((trait) => TRAITS[trait]),
      state,
    ),
    range: 0,
    whyIdle: null,
  };
}

function hunterToken(battle: Battle, hunter: Hunter): Token {
  const { id, name, type, hits, strength, attacked, repellent } = hunter;
  const { move, range, kill } = battle.tables.hunters[type];
  const prize = battle.carrying?.unitId === id && battle.units.find((unit) => unit.id === battle.carrying?.prizeId);
  const state = joinNotes(prize && `Has ${prize.name}`, attacked && "Has attacked");
  return {
    id,
    name,
    kind: HUNTERS[type],
    miniature: HUNTER_MINIATURES[type],
    stand: "round",
    badge: prize && !isGirl(prize) ? "Egg" : undefined,
    state: strength > 1 ? undefined : state || "unharmed",
    neverActs: isGirl(hunter),
    hitsLeft: strength - hits,
    hitsInAll: strength,
    profile: joinNotes(
      `${move} cm a point`,
      range > 0 && `Range ${range} cm`,
      `Killed on ${kill}`,
      repellent && "Repellent",
      state,
    ),
    range: attacked ? 0 : range * CM,
    whyIdle: hunter.side === "humans" ? (whyCannotAct(battle, hunter)?.[1] ?? null) : null,
  };
}

export function tokenOf(battle: Battle, unit: Unit): Token {
  return unit.kind === "ant" ? antToken(battle, unit) : hunterToken(battle, unit);
}
