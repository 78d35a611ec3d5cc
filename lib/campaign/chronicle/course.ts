import { sum } from "es-toolkit";
import { evolveAll } from "@/lib/battle/play";
import type { BattleRecording } from "@/lib/battle/report";
import type { CommonEvent } from "@/lib/battle/schemas";
import { countersIn } from "@/lib/chance/bag";
import { chanceThat } from "@/lib/chance/distribution";
import type { Draw } from "@/lib/chance/schemas";
import { type Battle, begin } from "@/lib/rulesets/time-conquistadors/battle";
import { type Combatant, meleeOdds, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { BattleEvent, EventOf, MeleeScore, Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";

/** One event of a finished battle, with the table as its whole step left it. */
export interface Moment<Event = BattleEvent | CommonEvent> {
  event: Event;
  turn: number;
  battle: Battle;
}

export function momentsOf({ setup, steps }: BattleRecording<Setup, BattleEvent | CommonEvent>): Moment[] {
  let battle = begin(setup);
  return steps.flatMap((events) => {
    const { turn } = battle;
    battle = evolveAll(ruleset, battle, events);
    return events.map((event) => ({ event, turn, battle }));
  });
}

export type Combat = Moment<EventOf<"shot" | "meleeFought">>;

export function combatsIn(moments: readonly Moment[]): Combat[] {
  return moments.filter((moment): moment is Combat => moment.event.type === "shot" || moment.event.type === "meleeFought");
}

function drawsIn({ event, battle }: Combat): { side: Side; draw: Draw }[] {
  const from = (unitId: string, draw: Draw): { side: Side; draw: Draw } => ({
    side: byId(battle.units, unitId).side,
    draw,
  });
  if (event.type === "shot") return [from(event.targetId, event.draw)];
  return [from(event.attackerId, event.attacker.draw), from(event.defenderId, event.defender.draw)];
}

export interface Luck {
  drawn: number;
  expected: number;
}

/** A black from a side's own bag always hurts it, so its luck is how few it drew against how many were due. */
export function luckOf(combats: readonly Combat[], side: Side): Luck {
  const draws = combats.flatMap(drawsIn).filter((one) => one.side === side);
  return {
    drawn: sum(draws.map(({ draw }) => draw.blacks)),
    expected: sum(draws.map(({ draw }) => (draw.count * draw.bag.black) / countersIn(draw.bag))),
  };
}

/** The chance of that shot's effect, or of a melee at least that one-sided. */
export function chanceOf({ event, battle }: Combat): number {
  if (event.type === "shot") {
    const { morale } = byId(battle.units, event.targetId).profile;
    return shootingOdds(event.draw.bag, event.draw.count, morale).get(event.effect) ?? 0;
  }
  const side = ({ draw, score }: MeleeScore): Combatant => ({
    ...draw,
    melee: score - draw.count + draw.blacks,
  });
  const margin = event.attacker.score - event.defender.score;
  const odds = meleeOdds(side(event.attacker), side(event.defender));
  return chanceThat(odds, (other) => (margin === 0 ? other === 0 : other / margin >= 1));
}
