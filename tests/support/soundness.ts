import { sum, xor } from "es-toolkit";
import type * as Antares from "@/lib/rulesets/antares/schemas";
import * as Ants from "@/lib/rulesets/ants/battle";
import { profileOf } from "@/lib/rulesets/ants/castes";
import type { Battle as AntsBattle } from "@/lib/rulesets/ants/schemas";
import * as Conquistadors from "@/lib/rulesets/time-conquistadors/battle";
import * as Tusk from "@/lib/rulesets/tusk/battle";
import type { Battle as TuskBattle } from "@/lib/rulesets/tusk/schemas";
import * as Warmaster from "@/lib/rulesets/warmaster/battle";
import type { Battle as WarmasterBattle } from "@/lib/rulesets/warmaster/schemas";
import { byId } from "@/lib/util/lists";

type Claims = Record<string, boolean>;

/** What must hold after every action, game by game. */
export const SOUNDNESS: Record<string, (battle: never, start: never) => Claims> = {
  "time-conquistadors": (
    { units, reserves, stocks, contacts, holding, screen }: Conquistadors.Battle,
    start: Conquistadors.Battle,
  ) => ({
    "hits stay within strength": units.every(({ hits, profile }) => hits >= 0 && hits <= profile.strength),
    "stocks only fall, and not below nothing": Object.entries(stocks).every(
      ([stock, left]) => left >= 0 && left <= start.stocks[stock as keyof typeof stocks],
    ),
    "no unit is made or mislaid": units.length + reserves.length === start.units.length + start.reserves.length,
    "a passenger rides alone, in a standing friend, and out of melee": units.every(
      ({ id, side, fate, transportId }) =>
        transportId === null ||
        (fate === "standing" &&
          units.some((one) => one.id === transportId && one.side === side && Conquistadors.isOnTheTable(one)) &&
          units.filter((one) => one.transportId === transportId).length === 1 &&
          !contacts.some((contact) => Conquistadors.involves(contact, id))),
    ),
    "those on the table have bases, and no others":
      !screen ||
      xor(
        screen.bases.map(({ id }) => id),
        units.filter(Conquistadors.isOnTheTable).map(({ id }) => id),
      ).length === 0,
    "one that has left is standing, on its own feet and out of melee": units.every(
      ({ id, exited, fate, transportId }) =>
        !exited ||
        (fate === "standing" && transportId === null && !contacts.some((one) => Conquistadors.involves(one, id))),
    ),
    "a gate or stores never move, fire or charge": units.every(
      ({ fixture, moved, fired, hasCharged }) => !fixture || !(moved || fired || hasCharged),
    ),
    "no more turns are scored than have been played": holding.turns <= holding.lastScored,
    "a melee is between enemies": contacts.every(
      ({ attackerId, defenderId }) => byId(units, attackerId).side !== byId(units, defenderId).side,
    ),
  }),

  ants: (battle: AntsBattle) => ({
    "insects stay within their profile": battle.units.every(
      (base) =>
        base.insects.length <= profileOf(base).insects &&
        base.insects.every((hits) => hits > 0 && hits <= profileOf(base).hits),
    ),
    "a worker carries one at most": battle.units.every(({ carrying, insects }) => carrying <= insects.length),
    "no young are made": Ants.youngSaved(battle) + Ants.youngOnTable(battle) <= battle.young,
    "a base faces a living enemy": battle.units.every((base) => {
      const front = base.front && byId(battle.units, base.front);
      return !front || (front.side !== base.side && Ants.isOnTable(front) && Ants.isOnTable(base));
    }),
    "no carrier fights": battle.units.every((base) => base.carrying === 0 || !Ants.isEngaged(battle, base)),
  }),

  tusk: ({ units, points, fires, carrying }: TuskBattle) => ({
    "nothing is overspent": (points ?? 0) >= 0 && fires >= 0,
    "hits and bombs stay within bounds": units.every(
      (unit) =>
        unit.kind === "ant" || (unit.hits <= unit.strength && Object.values(unit.missiles).every((left) => left >= 0)),
    ),
    "the dead carry nothing": !carrying || Tusk.isAlive(byId(units, carrying.unitId)),
  }),

  warmaster: ({ units }: WarmasterBattle) => ({
    "hits stay within three": units.every(({ hits }) => hits >= 0 && hits <= 3),
    "three orders at most": units.every(({ done }) => done <= 3),
    "a melee is mutual, between living enemies": units.every((unit) =>
      unit.foes
        .map((id) => byId(units, id))
        .every((foe) => foe.foes.includes(unit.id) && foe.side !== unit.side && Warmaster.isAlive(foe)),
    ),
  }),

  antares: ({ units }: Antares.Battle) => ({
    "pins are never negative": units.every(({ pins }) => pins >= 0),
    "no model is made or doubled": units.every(
      ({ models, raised }) =>
        sum(raised.map(({ id }) => Number(models.some((model) => model.id === id)))) === models.length,
    ),
  }),
};
