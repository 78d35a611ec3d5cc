import type { ReactNode } from "react";
import { Clash, type Draft } from "@/app/_ui/common/draft";
import type { Campaign } from "@/lib/campaign/campaign";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { type MissionRole, PIECE_NAMES } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { describeObjective } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { keysOf } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { attackerIn, describeComing } from "../words";
import { type Part, PART_NAMES } from "./mission-draft";

function describeArmy(mission: Mission, role: MissionRole): string {
  const { zones, mostUnits, reserve, edge } = mission[role];
  return listed([
    counted(zones.length, "zone"),
    mostUnits === null ? "any number of units" : `${counted(mostUnits, "unit")} at most`,
    reserve ? `${reserve.percent}% in reserve until turn ${reserve.turn}` : "no reserve",
    `the ${edge} edge`,
  ]);
}

function partsInWords(campaign: Campaign, mission: Mission): Record<Part, string> {
  const { name, briefing, special, terrain, markers, night, turnLimit, romanBudget } = mission;
  return {
    name,
    briefing,
    special,
    terrain: terrain ? listed(terrain.map(({ kind }) => PIECE_NAMES[kind].toLowerCase())) : "each town’s own",
    markers: listed(markers.map(({ name, x, y }) => `${name} (${x}″ from west, ${y}″ from north)`)),
    attacker: describeArmy(mission, "attacker"),
    defender: describeArmy(mission, "defender"),
    night: night ? "night" : "day",
    turnLimit: turnLimit === null ? "the house rule’s" : counted(turnLimit, "turn"),
    objective: describeObjective({ attacker: attackerIn(mission), mission }) ?? "",
    comes: describeComing(mission),
    romanBudget: `${romanBudget.attacking}% when attacking, and ${romanBudget.defending}% when defending`,
    win: describeEffects(campaign, mission.win),
    loss: describeEffects(campaign, mission.loss),
  };
}

/** The parts that another device has changed too. */
export function Clashes({ campaign, draft, saved }: { campaign: Campaign; draft: Draft; saved: Mission }): ReactNode {
  return keysOf(PART_NAMES).map((part) => {
    const field = draft.field(part, saved[part]);
    return (
      field.clashes && (
        <div key={part} role="group" aria-label={PART_NAMES[part]}>
          <p className="font-semibold">{PART_NAMES[part]}</p>
          <Clash field={field} now={partsInWords(campaign, saved)[part]} />
        </div>
      )
    );
  });
}
