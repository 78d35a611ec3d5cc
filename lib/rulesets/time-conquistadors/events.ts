import { omit, uniq } from "es-toolkit";
import type { Spending } from "@/lib/battle/schemas";
import { adjustStock, totalSpent, withSpending } from "@/lib/battle/stocks";
import { withBlacks } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { byId, updateById } from "@/lib/util/lists";
import { type Battle, involves, isSamePair, isTally, type Mark, type Unit } from "./battle";
import type { Side } from "./constants";
import type { BattleEvent, EventOf, Pair } from "./schemas";

/** The shared `withUnits` merges two objects. A spread with literal fields is several times faster. */
function updateUnits(battle: Battle, ids: readonly string[], changed: (unit: Unit) => Unit): Battle {
  const units = battle.units.slice();
  for (const id of ids) {
    const place = units.findIndex((unit) => unit.id === id);
    units[place] = changed(units[place] as Unit);
  }
  return { ...battle, units };
}

const hasMoved = (unit: Unit): Unit => ({ ...unit, moved: true });
const hasCharged = (unit: Unit): Unit => ({ ...unit, moved: true, hasCharged: true });
const hasDismounted = (unit: Unit): Unit => ({ ...unit, moved: true, dismounted: true, transportId: null });
const hasFired = (unit: Unit): Unit => ({ ...unit, fired: true });
const hasFought = (unit: Unit): Unit => ({ ...unit, hasFoughtMelee: true });

function withBag(battle: Battle, side: Side, bag: Bag): Battle {
  return { ...battle, bags: { ...battle.bags, [side]: bag } };
}

function withBlacksIn(battle: Battle, side: Side, blacks: number): Battle {
  return withBag(battle, side, withBlacks(battle.bags[side], blacks));
}

function phaseBegan(battle: Battle, { turn, phase }: EventOf<"phaseBegan">): Battle {
  if (battle.marks) return phaseBegan(omit(battle, ["marks"]), { type: "phaseBegan", turn, phase });
  if (turn === battle.turn) return { ...battle, phase };
  return {
    ...battle,
    turn,
    phase,
    units: battle.units.map((unit) =>
      unit.moved || unit.fired ? { ...unit, moved: false, fired: false, dismounted: false } : unit,
    ),
    contacts: battle.contacts.map((contact) => ({ ...contact, foughtThisTurn: false })),
  };
}

function charged(battle: Battle, { attackerId, defenderId, flank }: EventOf<"charged">): Battle {
  const contact = { attackerId, defenderId, flank, rounds: 0, foughtThisTurn: false };
  const joined = { ...updateUnits(battle, [attackerId], hasCharged), contacts: [...battle.contacts, contact] };
  // A tally hears nothing of a melee but its hits, so the charge stands for its first round.
  return isTally(battle) ? meleeFought(joined, contact) : joined;
}

function arrived(battle: Battle, { unitId, replacesId }: EventOf<"arrived">): Battle {
  const unit = { ...omit(byId(battle.reserves, unitId), ["reserve"]), arrival: { turn: battle.turn, replacesId } };
  return { ...battle, units: [...battle.units, unit], reserves: battle.reserves.filter(({ id }) => id !== unitId) };
}

function holderSet(battle: Battle, { marker, side }: EventOf<"holderSet">): Battle {
  const others = battle.holding.holders.filter((holder) => holder.marker !== marker);
  return { ...battle, holding: { ...battle.holding, holders: [...others, { marker, side }] } };
}

function spent(battle: Battle, line: Spending): Battle {
  const stocks = adjustStock(battle.stocks, line.stock, -line.amount);
  return { ...battle, stocks, spending: withSpending(battle.spending, line) };
}

function refunded(battle: Battle, refund: readonly Spending[]): Battle {
  const repaid = refund.map((line) => ({ ...line, amount: -line.amount })).reduce(spent, battle);
  return { ...repaid, spending: repaid.spending.filter(({ amount }) => amount !== 0) };
}

function moveTakenBack(battle: Battle, { unitId, refund }: EventOf<"moveTakenBack">): Battle {
  return { ...refunded(battle, refund), units: updateById(battle.units, unitId, { moved: false }) };
}

function withMark(battle: Battle, mark: Mark): Battle {
  return { ...battle, marks: [...(battle.marks ?? []), mark] };
}

function fired(before: Battle, { firers, shocked }: EventOf<"fired">): Battle {
  return firers.reduce(
    (battle, firer) => withMark(updateUnits(battle, [firer.unitId], hasFired), { kind: "shot", ...firer, shocked }),
    before,
  );
}

function hitsTaken(battle: Battle, { unitId, hits }: EventOf<"hitsTaken">): Battle {
  const harmed = updateUnits(battle, [unitId], (unit) => ({ ...unit, hits: unit.hits + hits }));
  return isTally(battle) ? withMark(harmed, { kind: "hit", unitId }) : harmed;
}

function rubbedOut(battle: Battle, { unitId, kind, refund }: EventOf<"rubbedOut">): Battle {
  const latest = battle.marks?.findLast((mark) => mark.unitId === unitId && mark.kind === kind);
  const restored = (unit: Unit): Unit =>
    kind === "shot" ? { ...unit, fired: false } : { ...unit, hits: unit.hits - 1 };
  return {
    ...updateUnits(refunded(battle, refund), [unitId], restored),
    marks: battle.marks?.filter((mark) => mark !== latest),
  };
}

function weaponsUsed(battle: Battle, { weapons, side, blacks }: EventOf<"weaponsUsed">): Battle {
  return { ...withBlacksIn(battle, side, blacks), weaponsUsed: uniq([...battle.weaponsUsed, ...weapons]) };
}

function meleeFought(battle: Battle, pair: Pair): Battle {
  const contacts = battle.contacts.map((contact) =>
    isSamePair(contact, pair) ? { ...contact, rounds: contact.rounds + 1, foughtThisTurn: true } : contact,
  );
  return { ...updateUnits(battle, [pair.attackerId, pair.defenderId], hasFought), contacts };
}

function fateChanged(battle: Battle, { unitId, fate, blacks }: EventOf<"fateChanged">): Battle {
  const { side } = byId(battle.units, unitId);
  return {
    ...withBlacksIn(battle, side, blacks),
    units: updateById(battle.units, unitId, { fate, transportId: null }),
    contacts: battle.contacts.filter((contact) => !involves(contact, unitId)),
  };
}

export function evolve(battle: Battle, event: BattleEvent): Battle {
  switch (event.type) {
    case "phaseBegan":
      return phaseBegan(battle, event);
    case "tallyChosen":
      return { ...battle, tally: event.tally };
    case "fired":
      return fired(battle, event);
    case "rubbedOut":
      return rubbedOut(battle, event);
    case "moved":
      return updateUnits(battle, event.unitIds, hasMoved);
    case "moveTakenBack":
      return moveTakenBack(battle, event);
    case "charged":
      return charged(battle, event);
    case "terrified":
      return withBlacksIn(battle, event.side, event.blacks);
    case "mounted":
      return updateUnits(battle, [event.unitId], (unit) => ({ ...unit, moved: true, transportId: event.transportId }));
    case "dismounted":
      return updateUnits(battle, [event.unitId], hasDismounted);
    case "arrived":
      return arrived(battle, event);
    case "heldBack":
      return battle;
    case "exited":
      return updateUnits(battle, event.unitIds, (unit) => ({ ...unit, exited: true, transportId: null }));
    case "holderSet":
      return holderSet(battle, event);
    case "markersHeld":
      return { ...battle, holding: { ...battle.holding, turns: battle.holding.turns + 1, lastScored: battle.turn } };
    case "spent":
      return event.spending.reduce(spent, battle);
    case "weaponsUsed":
      return weaponsUsed(battle, event);
    case "shot":
    case "shelled":
      return updateUnits(
        battle,
        event.firers.map((firer) => firer.unitId),
        hasFired,
      );
    case "meleeFought":
      return meleeFought(battle, event);
    case "hitsTaken":
      return hitsTaken(battle, event);
    case "fateChanged":
      return fateChanged(battle, event);
    case "hitsSet":
      return updateUnits(battle, [event.unitId], (unit) => ({ ...unit, hits: event.hits }));
    case "bagSet":
      return withBag(battle, event.side, event.bag);
    case "separated":
      return { ...battle, contacts: battle.contacts.filter((contact) => !isSamePair(contact, event)) };
    case "stockCorrected":
      return { ...battle, stocks: adjustStock(battle.stocks, event.stock, event.change) };
    case "shareChanged": {
      const stocksElsewhere = { ...totalSpent([]), ...battle.stocksElsewhere, [event.stock]: event.elsewhere };
      return { ...battle, stocks: adjustStock(battle.stocks, event.stock, event.change), stocksElsewhere };
    }
    case "ended":
      return { ...battle, outcome: { winner: event.winner, how: event.how } };
  }
}

export function applyEvents(battle: Battle, events: readonly BattleEvent[]): Battle {
  let evolved = battle;
  for (const event of events) evolved = evolve(evolved, event);
  return evolved;
}

export function spendingEvents(spending: Spending[]): BattleEvent[] {
  return spending.length > 0 ? [{ type: "spent", spending }] : [];
}
