import { group } from "d3-array";
import type { Token } from "@/app/_ui/table/table-model";
import { tableOf } from "@/lib/battle/virtual-table";
import { isAlive, profileOf, whyNoOrder } from "@/lib/rulesets/antares/battle";
import type { Order } from "@/lib/rulesets/antares/constants";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { reachOfWeapons, weaponsOf } from "@/lib/rulesets/antares/shooting";
import { TROOP_NAMES, WEAPON_NAMES } from "@/lib/rulesets/antares/tables";
import { INCH } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";
import { squadNote } from "../board";
import { miniatureOf } from "./miniatures";

const BADGES: Record<Order, string> = { fire: "Fire", advance: "Adv", run: "Run", rally: "Rally", down: "Down" };

function whyIdle(battle: Battle, squad: Squad): string | null {
  const { stage } = battle;
  if (tableOf(battle).deploying.length > 0) return null;
  if (stage.at === "shoot" && stage.unitId === squad.id) return null;
  if (stage.at === "order" && stage.side !== squad.side) return null;
  return whyNoOrder(battle, squad)?.[1] ?? null;
}

function describeProfile(battle: Battle, squad: Squad): string {
  const { res, command } = profileOf(battle, squad);
  const weapons = [...group(weaponsOf(squad), (id) => id)].map(([id, { length }]) => {
    const { least, range } = battle.tables.weapons[id];
    return `${length > 1 ? `${length} × ` : ""}${WEAPON_NAMES[id]} ${least > 0 ? `${least}–` : ""}${range}″`;
  });
  const state = [counted(squad.models.length, "model"), squadNote(squad), squad.inexperienced && "Inexperienced"];
  return [...state, `Res ${res}`, `Command ${command}`, weapons.join(", ")].filter(Boolean).join(" · ");
}

export function tokenOf(battle: Battle, squad: Squad): Token {
  const { id, name, troops, models, raised, order } = squad;
  const { least, range } = isAlive(squad) ? reachOfWeapons(battle, squad) : { least: 0, range: 0 };
  return {
    id,
    name,
    kind: TROOP_NAMES[troops],
    miniature: miniatureOf(squad),
    leaves: squad.models.length > 0 ? "running" : undefined,
    alarm: squad.pins > 0 ? String(squad.pins) : undefined,
    badge: order ? BADGES[order] : undefined,
    state: [`${models.length} of ${raised.length} left`, squadNote(squad)].filter(Boolean).join(", "),
    hitsLeft: models.length,
    hitsInAll: raised.length,
    profile: describeProfile(battle, squad),
    range: range * INCH,
    leastRange: least * INCH,
    whyIdle: whyIdle(battle, squad),
  };
}
