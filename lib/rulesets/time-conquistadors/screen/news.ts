import { deeds, type News, note } from "@/lib/battle/summary";
import { byId } from "@/lib/util/lists";
import { midSentence } from "@/lib/util/words";
import { type Battle, nameOf } from "../battle";
import { bagName, type Side } from "../constants";
import { nameShock, sentenceFor } from "../log";
import { countingUnits, strengthLeft } from "../losses";
import type { BattleEvent } from "../schemas";

function shock(cause: string, side: Side, blacks: number): News[] {
  return blacks > 0 ? [{ kind: "shock", side, blacks, cause, bag: bagName(side) }] : [];
}

export function newsOf(battle: Battle, event: BattleEvent): News[] {
  switch (event.type) {
    case "hitsTaken":
    case "fateChanged": {
      const unit = byId(battle.units, event.unitId);
      const left = `${strengthLeft(unit)} of ${unit.profile.strength} left`;
      const isCounted = countingUnits(battle, unit.side).some(({ id }) => id === unit.id);
      const state =
        unit.fate === "standing"
          ? left
          : unit.fixture
            ? "destroyed"
            : `${unit.fate}${isCounted ? "" : ", but skirmishers do not count as lost"}`;
      return [{ kind: "harm", unitId: unit.id, state }];
    }
    case "weaponsUsed":
      return shock(nameShock(battle, event.weapons), event.side, event.blacks);
    case "terrified":
      return shock(`Terror of ${nameOf(battle, event.unitId)}`, event.side, event.blacks);
    case "arrived":
      return [{ kind: "arrival", unitId: event.unitId }];
    case "moved":
      return deeds(event.unitIds, "moved");
    case "charged":
      return note(`${nameOf(battle, event.attackerId)} charged ${midSentence(nameOf(battle, event.defenderId))}.`);
    case "exited":
    case "markersHeld":
    case "heldBack":
      return note(sentenceFor(battle, event) ?? "");
    default:
      return [];
  }
}
