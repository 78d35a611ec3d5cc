import { uniq } from "es-toolkit";
import { evolveTable, type TableEvent } from "@/lib/battle/on-screen";
import { adjusted, type Spending, type Stock, withSpending } from "@/lib/battle/stocks";
import { type Bag, type Draw, withBlacks } from "@/lib/chance/bag";
import { byId, patched } from "@/lib/util/lists";
import { type Battle, type Fate, type Fighter, involves, isSamePair, type Outcome, type Pair } from "./battle";
import type { FireEffect } from "./combat";
import type { Phase } from "./phases";
import type { Side } from "./sides";
import type { Weapon } from "./weapons";

export interface Firer {
  unitId: string;
  fire: number;
}

export interface Shock {
  weapons: Weapon[];
  /** Whose bag takes the blacks. */
  side: Side;
  blacks: number;
}

export interface MeleeScore {
  draw: Draw;
  score: number;
}

export type BattleEvent =
  | TableEvent
  | { type: "phaseBegan"; turn: number; phase: Phase; byHand?: true }
  | { type: "moved"; unitIds: string[] }
  | { type: "moveTakenBack"; unitId: string; refund: Spending[] }
  | ({ type: "charged"; flank: boolean } & Pair)
  | { type: "spent"; spending: Spending[]; onTheMarch?: true }
  | ({ type: "weaponsUsed" } & Shock)
  | { type: "shot"; firers: Firer[]; targetId: string; cover: boolean; draw: Draw; effect: FireEffect }
  | ({ type: "meleeFought"; flank: boolean; attacker: MeleeScore; defender: MeleeScore } & Pair)
  | { type: "hitsTaken"; unitId: string; hits: number }
  | { type: "fateChanged"; unitId: string; fate: Fate; blacks: number }
  | { type: "hitsSet"; unitId: string; hits: number }
  | { type: "bagSet"; side: Side; bag: Bag }
  | ({ type: "separated" } & Pair)
  | { type: "stockCorrected"; stock: Stock; change: number }
  | ({ type: "ended" } & Outcome);

export type EventOf<Type extends BattleEvent["type"]> = Extract<BattleEvent, { type: Type }>;

/** It takes a function, since an object with its own fields spelled out is copied several times faster than a merge. */
function withUnits(battle: Battle, ids: readonly string[], changed: (unit: Fighter) => Fighter): Battle {
  const units = battle.units.slice();
  for (const id of ids) {
    const place = units.findIndex((unit) => unit.id === id);
    units[place] = changed(units[place] as Fighter);
  }
  return { ...battle, units };
}

const hasMoved = (unit: Fighter): Fighter => ({ ...unit, moved: true });
const hasFired = (unit: Fighter): Fighter => ({ ...unit, fired: true });
const hasFought = (unit: Fighter): Fighter => ({ ...unit, hasFoughtMelee: true });

function withBag(battle: Battle, side: Side, bag: Bag): Battle {
  return { ...battle, bags: { ...battle.bags, [side]: bag } };
}

function phaseBegan(battle: Battle, { turn, phase }: EventOf<"phaseBegan">): Battle {
  if (turn === battle.turn) return { ...battle, phase };
  return {
    ...battle,
    turn,
    phase,
    units: battle.units.map((unit) => (unit.moved || unit.fired ? { ...unit, moved: false, fired: false } : unit)),
    contacts: battle.contacts.map((contact) => ({ ...contact, foughtThisTurn: false })),
  };
}

function charged(battle: Battle, { attackerId, defenderId, flank }: EventOf<"charged">): Battle {
  const contact = { attackerId, defenderId, flank, rounds: 0, foughtThisTurn: false };
  return { ...withUnits(battle, [attackerId], hasMoved), contacts: [...battle.contacts, contact] };
}

function spent(battle: Battle, line: Spending): Battle {
  const stocks = adjusted(battle.stocks, line.stock, -line.amount);
  return { ...battle, stocks, spending: withSpending(battle.spending, line) };
}

function moveTakenBack(battle: Battle, { unitId, refund }: EventOf<"moveTakenBack">): Battle {
  const repaid = refund.map((line) => ({ ...line, amount: -line.amount })).reduce(spent, battle);
  return {
    ...repaid,
    units: patched(battle.units, unitId, { moved: false }),
    spending: repaid.spending.filter(({ amount }) => amount !== 0),
  };
}

function weaponsUsed(battle: Battle, { weapons, side, blacks }: Shock): Battle {
  const shaken = withBag(battle, side, withBlacks(battle.bags[side], blacks));
  return { ...shaken, weaponsUsed: uniq([...battle.weaponsUsed, ...weapons]) };
}

function meleeFought(battle: Battle, pair: Pair): Battle {
  const contacts = battle.contacts.map((contact) =>
    isSamePair(contact, pair) ? { ...contact, rounds: contact.rounds + 1, foughtThisTurn: true } : contact,
  );
  return { ...withUnits(battle, [pair.attackerId, pair.defenderId], hasFought), contacts };
}

function fateChanged(battle: Battle, { unitId, fate, blacks }: EventOf<"fateChanged">): Battle {
  const { side } = byId(battle.units, unitId);
  return {
    ...withBag(battle, side, withBlacks(battle.bags[side], blacks)),
    units: patched(battle.units, unitId, { fate }),
    contacts: battle.contacts.filter((contact) => !involves(contact, unitId)),
  };
}

export function evolve(battle: Battle, event: BattleEvent): Battle {
  switch (event.type) {
    case "phaseBegan":
      return phaseBegan(battle, event);
    case "moved":
      return withUnits(battle, event.unitIds, hasMoved);
    case "moveTakenBack":
      return moveTakenBack(battle, event);
    case "charged":
      return charged(battle, event);
    case "spent":
      return event.spending.reduce(spent, battle);
    case "weaponsUsed":
      return weaponsUsed(battle, event);
    case "shot":
      return withUnits(
        battle,
        event.firers.map((firer) => firer.unitId),
        hasFired,
      );
    case "meleeFought":
      return meleeFought(battle, event);
    case "hitsTaken":
      return withUnits(battle, [event.unitId], (unit) => ({ ...unit, hits: unit.hits + event.hits }));
    case "fateChanged":
      return fateChanged(battle, event);
    case "hitsSet":
      return withUnits(battle, [event.unitId], (unit) => ({ ...unit, hits: event.hits }));
    case "bagSet":
      return withBag(battle, event.side, event.bag);
    case "separated":
      return { ...battle, contacts: battle.contacts.filter((contact) => !isSamePair(contact, event)) };
    case "stockCorrected":
      return { ...battle, stocks: adjusted(battle.stocks, event.stock, event.change) };
    case "ended":
      return { ...battle, outcome: { winner: event.winner, how: event.how } };
    default:
      return { ...battle, screen: battle.screen && evolveTable(battle.screen, event) };
  }
}

export function after(battle: Battle, events: readonly BattleEvent[]): Battle {
  let evolved = battle;
  for (const event of events) evolved = evolve(evolved, event);
  return evolved;
}

export function spendingEvents(spending: Spending[]): BattleEvent[] {
  return spending.length > 0 ? [{ type: "spent", spending }] : [];
}
