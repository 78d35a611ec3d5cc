import { sum, uniq } from "es-toolkit";
import type { HasType } from "@/lib/battle/battle";
import type { LoggedDraw, LogLine } from "@/lib/battle/ruleset";
import { amountIn, describeSpending, stockName, stocksIn } from "@/lib/battle/stocks";
import { describeBag, whitesIn } from "@/lib/chance/bag";
import type { Draw } from "@/lib/chance/schemas";
import { byId } from "@/lib/util/lists";
import { capitalised, counted, formatNumber, listed, midSentence, percent } from "@/lib/util/words";
import { type Battle, isTally, nameOf, phaseName, type Unit } from "./battle";
import { shootingOdds } from "./combat";
import { bagName, enemyOf, type Side, SIDE_NAMES, SIDE_TITLES } from "./constants";
import { strengthLeft } from "./losses";
import { describeScore as missionScore } from "./missions/describe";
import { scoreOf } from "./missions/objectives";
import type { BattleEvent, EventOf, Fate, MeleeScore, Outcome, Weapon } from "./schemas";
import { moraleOf } from "./traits";
import { edgeOf } from "./waves";
import { ammunitionOf, isTank, weaponName } from "./weapons";

/** Doubles as the instruction for whoever keeps a real bag. */
function bagChange(battle: Battle, side: Side, blacks: number): string {
  const change = blacks > 0 ? `${blacks} black into` : `${-blacks} black out of`;
  return `${change} ${bagName(side)}, making ${describeBag(battle.bags[side])}`;
}

/** Where guns share the tank's class, its shock is named after the ammunition, so as to claim no tank. */
export function nameShock(battle: Battle, weapons: readonly Weapon[]): string {
  const isShared = battle.units.some(({ profile }) => profile.weapon === "tank" && !isTank(profile));
  const names = weapons.map((weapon) =>
    weapon === "tank" && isShared ? stockName(battle, ammunitionOf(battle, weapon)) : weaponName(battle, weapon),
  );
  return `Shock of the ${listed(names)}`;
}

function nameEdge(battle: Battle, side: Side): string {
  return battle.mission?.objective ? `the ${edgeOf(battle, side)} edge` : `${SIDE_NAMES[side]}’s edge`;
}

/** CO-3: at a real table, an instruction. */
export function describeArrival(battle: Battle, { name, side, arrival }: Unit): string {
  if (battle.screen) return `${name} comes on at ${nameEdge(battle, side)}.`;
  const miniatures = arrival?.replacesId ? `, using the miniatures of ${nameOf(battle, arrival.replacesId)}` : "";
  return `Put ${name} at ${nameEdge(battle, side)}${miniatures}.`;
}

function describeHeldBack(battle: Battle, { unitIds }: EventOf<"heldBack">): string {
  const units = unitIds.map((id) => byId(battle.reserves, id));
  const edges = uniq(units.map(({ side }) => nameEdge(battle, side)));
  return `There is no clear ground at ${edges.join(" or ")} for ${listed(units.map(({ name }) => name))}, who must wait.`;
}

export function describeOutcome({ winner, how }: Outcome): string {
  if (how === "turnLimit" && winner === "draw") return "Night falls with both armies on the field.";
  if (how === "declared") return `The GM declares ${winner === "draw" ? "a draw" : `a win for ${SIDE_NAMES[winner]}`}.`;
  if (winner === "draw") return "Both armies break at once.";
  const loser = capitalised(SIDE_NAMES[enemyOf(winner)]);
  return {
    broken: `${loser}’s army breaks.`,
    conceded: `${loser} concedes.`,
    withdrew: `${loser} withdraws.`,
    objective: `${SIDE_TITLES[winner]} achieves its objective.`,
    objectiveLost: `${loser} has too few units left to achieve its objective.`,
    turnLimit: `${loser} runs out of time.`,
  }[how];
}

const EFFECTS = { none: "no effect", hit: "one hit", rout: "a rout" };

function describeVolley(battle: Battle, { firers, targetId }: EventOf<"shot" | "shelled">): string {
  const who = `${listed(firers.map((firer) => nameOf(battle, firer.unitId)))} ${firers.length > 1 ? "fire" : "fires"}`;
  return `${who} ${sum(firers.map((firer) => firer.fire))} at ${midSentence(nameOf(battle, targetId))}`;
}

function describeShot(battle: Battle, shot: EventOf<"shot">): string {
  const { targetId, cover, draw, effect } = shot;
  const morale = moraleOf(byId(battle.units, targetId).profile);
  return `${describeVolley(battle, shot)}${cover ? ", in cover" : ""}: ${draw.blacks} black against morale ${morale} means ${EFFECTS[effect]}.`;
}

function describeOdds(battle: Battle, { targetId, draw, effect }: EventOf<"shot">): string {
  const odds = shootingOdds(draw.bag, draw.count, moraleOf(byId(battle.units, targetId).profile));
  return `${capitalised(EFFECTS[effect])} was ${percent(odds.get(effect) ?? 0)} likely.`;
}

function describeScore(name: string, { draw, score }: MeleeScore): string {
  return `${name} scores ${score} (melee ${score - whitesIn(draw)} and ${whitesIn(draw)} white)`;
}

function describeMelee(battle: Battle, event: EventOf<"meleeFought">): string {
  const attacker = describeScore(
    `${nameOf(battle, event.attackerId)}${event.flank ? ", on the flank," : ""}`,
    event.attacker,
  );
  return `${attacker}; ${describeScore(nameOf(battle, event.defenderId), event.defender)}.`;
}

const FATE_WORDS = { standing: "is back in the fight", routed: "routs", eliminated: "is eliminated" };

function fateInWords({ fixture }: Unit, fate: Fate): string {
  return fixture && fate !== "standing" ? "is destroyed" : FATE_WORDS[fate];
}

function describeFate(battle: Battle, { unitId, fate, blacks, transportId }: EventOf<"fateChanged">): string {
  const unit = byId(battle.units, unitId);
  const riding = transportId ? `, riding in ${nameOf(battle, transportId)},` : "";
  return `${unit.name}${riding} ${fateInWords(unit, fate)}${blacks === 0 ? "" : `: ${bagChange(battle, unit.side, blacks)}`}.`;
}

function describeHits(battle: Battle, { unitId, hits }: EventOf<"hitsTaken">): string {
  const unit = byId(battle.units, unitId);
  return `${unit.name} takes ${counted(hits, "hit")}, leaving ${strengthLeft(unit)} of ${unit.profile.strength}.`;
}

function describeRefund(battle: Battle, { refund }: EventOf<"moveTakenBack" | "rubbedOut">): string {
  return refund.length > 0 ? `: ${describeSpending(battle, refund)} back in the stores` : "";
}

export function sentenceFor(battle: Battle, event: BattleEvent): string | null {
  switch (event.type) {
    case "phaseBegan":
      return event.byHand ? `By hand, the GM goes to turn ${event.turn}: ${phaseName(battle)}.` : null;
    case "tallyChosen":
      return event.tally ? "The players choose to keep a tally." : "The players choose guided play.";
    case "fired":
      return `${listed(event.firers.map(({ unitId, fire }) => `${nameOf(battle, unitId)} fires ${fire}`))}.`;
    case "rubbedOut":
      return `${nameOf(battle, event.unitId)} ${event.kind === "shot" ? "did not fire" : "was not hit"} after all${describeRefund(battle, event)}.`;
    case "moved":
      return `${listed(event.unitIds.map((id) => nameOf(battle, id)))} ${event.unitIds.length > 1 ? "move" : "moves"}.`;
    case "moveTakenBack":
      return `${nameOf(battle, event.unitId)} did not move after all${describeRefund(battle, event)}.`;
    case "charged":
      return `${nameOf(battle, event.attackerId)} charges ${nameOf(battle, event.defenderId)}${event.flank ? " in the flank or rear" : ""}.`;
    case "terrified":
      return `Terror of ${nameOf(battle, event.unitId)}: ${bagChange(battle, event.side, event.blacks)}.`;
    case "mounted":
      return `${nameOf(battle, event.unitId)} mounts ${nameOf(battle, event.transportId)}.`;
    case "dismounted":
      return `${nameOf(battle, event.unitId)} dismounts.`;
    case "arrived":
      return describeArrival(battle, byId(battle.units, event.unitId));
    case "heldBack":
      return describeHeldBack(battle, event);
    case "exited":
      return `${listed(event.unitIds.map((id) => nameOf(battle, id)))} ${event.unitIds.length > 1 ? "get" : "gets"} away: ${missionScore(battle)}.`;
    case "holderSet":
      return `${event.side ? SIDE_TITLES[event.side] : "Nobody"} holds ${midSentence(event.marker)}.`;
    case "markersHeld":
      return `${SIDE_TITLES[event.side]} holds ${listed(event.markers.map(midSentence))} as the turn ends${scoreOf(battle)?.needed === 1 ? "" : `: ${missionScore(battle)}`}.`;
    case "spent":
      return `${event.onTheMarch ? "The march here burnt" : "Spent"} ${describeSpending(battle, event.spending)}, leaving ${listed(stocksIn(battle, event.spending).map((stock) => formatNumber(amountIn(battle.stocks, stock))))}.`;
    case "weaponsUsed":
      if (event.blacks === 0) return null;
      return `${nameShock(battle, event.weapons)}: ${bagChange(battle, event.side, event.blacks)}.`;
    case "shot":
      return describeShot(battle, event);
    case "shelled":
      return `${describeVolley(battle, event)}.`;
    case "meleeFought":
      return describeMelee(battle, event);
    case "hitsTaken":
      return describeHits(battle, event);
    case "fateChanged":
      return describeFate(battle, event);
    case "hitsSet":
      return `By hand, the GM sets ${nameOf(battle, event.unitId)} to ${counted(event.hits, "hit")}.`;
    case "bagSet":
      return `By hand, the GM sets ${bagName(event.side)} to ${describeBag(event.bag)}.`;
    case "separated":
      return `By hand, the GM parts ${nameOf(battle, event.attackerId)} from ${nameOf(battle, event.defenderId)}.`;
    case "stockCorrected":
      return `The GM corrects the ${stockName(battle, event.stock)} to ${formatNumber(amountIn(battle.stocks, event.stock))}.`;
    case "shareChanged":
      return `This table’s share of the ${stockName(battle, event.stock)} is now ${formatNumber(amountIn(battle.stocks, event.stock))}.`;
    case "ended":
      return describeOutcome(event);
  }
}

function headlineOf(battle: Battle, event: EventOf<"hitsTaken" | "fateChanged">): string {
  const name = nameOf(battle, event.unitId);
  if (event.type === "fateChanged") return `${name} ${fateInWords(byId(battle.units, event.unitId), event.fate)}`;
  return `${name} takes ${event.hits === 1 ? "a hit" : `${event.hits} hits`}`;
}

export function describe(battle: Battle, event: BattleEvent, step: readonly HasType[]): LogLine {
  const text = sentenceFor(battle, event);
  if (!text) return null;
  const drawnBy = (unitId: string, draw: Draw, meaning: string): LoggedDraw => ({
    ...draw,
    meaning,
    from: bagName(byId(battle.units, unitId).side),
  });
  switch (event.type) {
    case "shot": {
      const blows = event.firers.map(({ unitId }) => ({ from: unitId, to: event.targetId }));
      const meaning = `${event.draw.blacks} black against morale ${moraleOf(byId(battle.units, event.targetId).profile)}`;
      const draws = [{ ...drawnBy(event.targetId, event.draw, meaning), odds: describeOdds(battle, event) }];
      return { text, headline: "No effect", blows, draws };
    }
    case "shelled":
      return { text, blows: event.firers.map(({ unitId }) => ({ from: unitId, to: event.targetId })) };
    case "meleeFought": {
      const { attackerId, defenderId, attacker, defender } = event;
      const scored = (id: string, score: MeleeScore): LoggedDraw =>
        drawnBy(id, score.draw, describeScore(nameOf(battle, id), score));
      const draws = [scored(attackerId, attacker), scored(defenderId, defender)];
      return { text, headline: "A tie", blows: [{ from: attackerId, to: defenderId, melee: true }], draws };
    }
    case "hitsTaken": {
      const [next] = step.slice(step.indexOf(event) + 1) as BattleEvent[];
      const lost = next?.type === "fateChanged" ? next : undefined;
      const isRetreat = step.some((other) => "how" in other && (other.how === "withdrew" || other.how === "conceded"));
      return {
        text: isRetreat ? `In the retreat, ${text}` : text,
        headline: headlineOf(battle, event),
        harm: headlineOf(battle, lost ?? event),
      };
    }
    case "fateChanged": {
      const [words, isInstruction] = [headlineOf(battle, event), event.blacks !== 0];
      // A passenger's rout leaves the headline to its transport.
      return event.transportId ? { text, harm: words, isInstruction } : { text, headline: words, isInstruction };
    }
    case "weaponsUsed":
      // In guided play the shot's panel has said so already, before the draw.
      return isTally(battle) ? { text, isInstruction: true } : text;
    case "terrified":
      return { text, isInstruction: true };
    case "arrived":
      return {
        text,
        headline: byId(battle.units, event.unitId).dueTurn ? "The reserve arrives" : "A new wave",
        isInstruction: true,
      };
    case "exited":
    case "markersHeld":
      return { text, headline: missionScore(battle) ?? undefined };
    default:
      return text;
  }
}
