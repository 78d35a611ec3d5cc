import type { ReactNode } from "react";
import type { Token } from "@/app/_ui/table/table-model";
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

const BODY = "M0-14V14M0 14-14 42M0 14 14 42";
const HEAD = <circle cy={-28} r={11} fill="currentColor" />;

function person(arms: string, more?: ReactNode): ReactNode {
  return (
    <>
      {HEAD}
      <path d={BODY + arms} />
      {more}
    </>
  );
}

const HUNTER_FIGURES: Readonly<Record<HunterType, ReactNode>> = {
  adventurer: person("M0-8 24-22M0-8-20 8M-19-34H19", <circle cx={31} cy={-30} r={5} fill="currentColor" />),
  girl: person("M0-8-24-26M0-8 24-26", <path d="M0-8-17 24H17Z" fill="currentColor" />),
  riflemen: person("M-22 12 36-26"),
  bigGame: person("M-14-8H44M-17-33H17"),
  spearmen: person("M0-6 26 0M26 42V-44", <circle cx={-18} cy={2} r={10} fill="currentColor" />),
  flamethrower: person(
    "M-16-12V10M0-2H22",
    <path d="M26-2q10-18 22-14-6 6 0 14-8 12-22 0Z" fill="currentColor" strokeWidth={2} />,
  ),
  radio: person("M-16 10V-14L-26-44M24-40q10 12 0 24M36-46q14 18 0 36"),
  scientist: person("M0-6 22-4M0-6-18 8", <path d="M28-26v12l-9 20h26l-9-20v-12Z" strokeWidth={5} />),
  machineGun: <path d="M-38-10H42M-20-16H16V-4H-20ZM-4-4-26 36M-4-4 20 36" />,
  fieldGun: <path d="M-10 0 40-32M-8 12-42 36M-22 12a20 20 0 1 0 40 0 20 20 0 1 0-40 0" />,
  tank: <path d="M-28 6H28a13 13 0 0 1 0 26H-28a13 13 0 0 1 0-26ZM-16 6V-18H14V6M14-10H44" />,
  alien: <path d="M-42 8Q0 34 42 8 0-14-42 8ZM-17-4A17 20 0 0 1 17-4M-20 24-28 38M20 24 28 38" />,
};

function HunterFigure({ type }: { type: HunterType }): ReactNode {
  return (
    <g fill="none" stroke="currentColor" strokeWidth={8} strokeLinecap="round" strokeLinejoin="round">
      {HUNTER_FIGURES[type]}
    </g>
  );
}

function joinNotes(...notes: (string | false | null | undefined)[]): string {
  return notes.filter(Boolean).join(" · ");
}

function numberIn(name: string): string | undefined {
  return name.match(/\d+$/)?.[0];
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
    symbol: (
      <g opacity={stunned || ant.dead ? 0.5 : 1}>
        <AntFigure ant={ant} />
      </g>
    ),
    bare: true,
    tag: numberIn(name),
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
    symbol: <HunterFigure type={type} />,
    tag: numberIn(name),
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
