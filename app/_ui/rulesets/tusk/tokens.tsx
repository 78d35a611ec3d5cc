import type { Token } from "@/app/_ui/table/table-game";
import { CASTES, REACTIONS, TRAITS } from "@/lib/rulesets/tusk/ants";
import { isStunned } from "@/lib/rulesets/tusk/battle";
import { whyIdle } from "@/lib/rulesets/tusk/hunting";
import { HUNTERS } from "@/lib/rulesets/tusk/party";
import { killNumber, moveOf } from "@/lib/rulesets/tusk/profiles";
import type { Ant, Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { isGirl } from "@/lib/rulesets/tusk/screen/measuring";
import { CM } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";
import { AntFigure, HunterFigure } from "./figures";

function parts(...said: (string | false | null | undefined)[]): string {
  return said.filter(Boolean).join(" · ");
}

function numberIn(name: string): string | undefined {
  return name.match(/\d+$/)?.[0];
}

function antToken(battle: Battle, ant: Ant): Token {
  const { id, name, caste, traits, reaction, control, baited } = ant;
  const stunned = isStunned(battle, ant) && ant.stunnedUntil - battle.turn + 1;
  const state = parts(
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
    profile: parts(
      `Killed on ${killNumber(battle.tables, ant)}`,
      `Moves ${moveOf(battle.tables, ant)} cm`,
      ...traits.map((trait) => TRAITS[trait]),
      state,
    ),
    range: 0,
    idle: null,
  };
}

function hunterToken(battle: Battle, hunter: Hunter): Token {
  const { id, name, type, hits, strength, attacked, repellent } = hunter;
  const { move, range, kill } = battle.tables.hunters[type];
  const prize = battle.carrying?.unitId === id && battle.units.find((unit) => unit.id === battle.carrying?.prizeId);
  const state = parts(prize && `Has ${prize.name}`, attacked && "Has attacked");
  return {
    id,
    name,
    kind: HUNTERS[type],
    symbol: <HunterFigure type={type} />,
    tag: numberIn(name),
    badge: prize && !isGirl(prize) ? "Egg" : undefined,
    state: strength > 1 ? undefined : state || "unharmed",
    helpless: isGirl(hunter),
    hitsLeft: strength - hits,
    hitsInAll: strength,
    profile: parts(
      `${move} cm a point`,
      range > 0 && `Range ${range} cm`,
      `Killed on ${kill}`,
      repellent && "Repellent",
      state,
    ),
    range: attacked ? 0 : range * CM,
    idle: hunter.side === "humans" ? (whyIdle(battle, hunter)?.[1] ?? null) : null,
  };
}

export function tokenOf(battle: Battle, unit: Unit): Token {
  return unit.kind === "ant" ? antToken(battle, unit) : hunterToken(battle, unit);
}
