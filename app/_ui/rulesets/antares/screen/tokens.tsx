import { group } from "d3-array";
import type { ReactNode } from "react";
import type { Token } from "@/app/_ui/table/table-model";
import { tableOf } from "@/lib/battle/virtual-table";
import { isAlive, profileOf, whyNoOrder } from "@/lib/rulesets/antares/battle";
import type { Order } from "@/lib/rulesets/antares/constants";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { reachOfWeapons, weaponsOf } from "@/lib/rulesets/antares/shooting";
import { TROOP_NAMES, type Troops, WEAPON_NAMES } from "@/lib/rulesets/antares/tables";
import { INCH } from "@/lib/table/geometry";
import { counted } from "@/lib/util/words";
import { squadNote } from "../board";

const TRIPOD = "M-6-4h12l20 30h-9L0 2l-17 24h-9z";

/** A few letters, and an outline in a box 100 across. */
const LOOKS: Record<Troops, readonly [tag: string, outline: string]> = {
  infantry: ["Inf", "M0-34l24 10 4 30-14 20h-28l-14-20 4-30zM-18-10l4 12h10v16h8V2h10l4-12z"],
  strike: ["Str", "M-27-4a27 29 0 1 1 54 0v14l-13 16h-28l-13-16zM-19-10q0 20 19 20t19-20z"],
  supportTeam: ["Sup", `M-34-22h40v5h36v8H6v5h-40z${TRIPOD}`],
  launcherTeam: ["X", "M-22 12l32-46 15 10-30 42h31v8h-58v-8h18z"],
  cannon: ["Can", "M-40-18h40l8-8h36v9H14v8h30v9H8L0 6h-40zM-34 12h52l8 14h-68z"],
  drones: ["Dro", "M-42 0q20-10 24-10a18 20 0 0 1 36 0q4 0 24 10Q20 14 4 14v12h-8V14Q-20 14-42 0z"],
  riflemen: ["Rif", "M-42 22l-5-14 26-9 64-26 3 6L-2 2l-2 9-8 2-2-4z"],
  gunners: ["MG", `M-38-20h20v-4h46v7h12v6H28v7h-46v-4h-20z${TRIPOD}`],
  spearmen: ["Anc", "M-28-4a17 29 0 1 0 0-.1zM20 26v-42h-6l9-20 9 20h-6v42z"],
};

const BADGES: Record<Order, string> = { fire: "Fire", advance: "Adv", run: "Run", rally: "Rally", down: "Down" };

/** The pin count is drawn at the upper left. */
function symbolOf({ troops, pins }: Squad): ReactNode {
  return (
    <>
      <path d={LOOKS[troops][1]} fill="currentColor" fillRule="evenodd" transform="translate(0 -16) scale(0.95)" />
      {pins > 0 && (
        <g transform="translate(-62 -14)">
          <circle r={30} fill="#d0021b" stroke="white" strokeWidth={5} />
          <text y={17} fontSize={50} textAnchor="middle" fill="white" className="figure">
            {pins}
          </text>
        </g>
      )}
    </>
  );
}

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
    symbol: symbolOf(squad),
    tag: LOOKS[troops][0] + (name.match(/^\d+|\d+$/)?.[0] ?? ""),
    tagOnBase: true,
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
