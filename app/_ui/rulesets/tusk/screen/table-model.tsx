import type { TableModel } from "@/app/_ui/table/table-model";
import { usualEffectsOf } from "@/app/_ui/table/terrain";
import { whyRefused } from "@/lib/battle/play";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { INSECTICIDE_PATCH_KILLS_ON } from "@/lib/rulesets/tusk/ant-actions";
import { antsOf, huntersOf } from "@/lib/rulesets/tusk/battle";
import { SIDES } from "@/lib/rulesets/tusk/constants";
import { PHEROMONE } from "@/lib/rulesets/tusk/odds";
import { whyCannotAct } from "@/lib/rulesets/tusk/party-actions";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter } from "@/lib/rulesets/tusk/schemas";
import { mapOf } from "@/lib/rulesets/tusk/screen/maps";
import { isGirl, moveRules } from "@/lib/rulesets/tusk/screen/measuring";
import { isPartysMove } from "@/lib/rulesets/tusk/screen/play";
import { bearing, CM, distance } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import { byId } from "@/lib/util/lists";
import { refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { Markings, wantedUnits } from "./markings";
import { engage, moveOption, templatesOf } from "./party-actions";
import { tokenOf } from "./tokens";

const COMPASS = ["top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"];

function terrainEffects(battle: Battle): Partial<Record<GroundKind, string>> {
  return {
    wood: "half speed for the party, blocks sight, and ants graze there",
    scrub: "ants graze there",
    crops: "ants graze there",
    town: "blocks sight",
    scree: "half speed for the party",
    river: "half speed for the party and for swimmers; other ants need a bridge, a leap, wings or a chain",
    ruin: "half speed to climb, and safe from bites",
    chasm: "crossed only by a leap, wings or a chain",
    cliff: "passed only on wings, or by gliding down",
    fire: `kills on ${battle.tables.bombs.burns}+, frightens ants, and spreads towards the ${compassPoint(mapOf(battle).wind)}`,
    poison: `an ant that crosses it dies on ${INSECTICIDE_PATCH_KILLS_ON}`,
    bait: "an ant that touches it may poison the nest afterwards",
  };
}

function compassPoint(degrees: number): string | undefined {
  return COMPASS[Math.round(degrees / 45) % 8];
}

/** On a phone the goal may be out of sight, so it says which way that lies. */
function goalReminder(battle: Battle, party: readonly Hunter[]): string {
  const { bringOut, kill } = goalOf(battle);
  if (battle.carrying) return "Now make for the way out.";
  const [goal] = wantedUnits(battle);
  const [from, to] = [party[0], goal].map((unit) => unit && placeOf(battle, unit));
  const where =
    from && to ? `, ${Math.round(distance(from, to) / CM)} cm towards the ${compassPoint(bearing(from, to))}` : "";
  return bringOut
    ? `Reach ${bringOut === "girl" ? "the girl" : "an egg"}${where}.`
    : `Kill the ${kill === "alien" ? "aliens" : kill}${where}.`;
}

function sideSummary(battle: Battle, side: string): string {
  if (side !== "ants") return `${huntersOf(battle, "humans").filter((hunter) => !isGirl(hunter)).length} alive`;
  const aliens = huntersOf(battle, "ants").length;
  return `${antsOf(battle).length} alive${aliens > 0 ? `, and ${counted(aliens, "alien")}` : ""}`;
}

export function tableModelOf(battle: Battle): TableModel {
  const screen = tableOf(battle);
  const deploying = screen.deploying.length > 0;
  const party = huntersOf(battle, "humans").filter((hunter) => !whyCannotAct(battle, hunter));
  const hero = party.length === 1 ? party[0] : undefined;
  const hunterById = (id: string): Hunter => byId(battle.units, id) as Hunter;
  const effects = terrainEffects(battle);
  const isSpent = battle.phase === "party" && battle.points === 0 && battle.tasks.length === 0;
  const left =
    isPartysMove(battle) || isSpent ? counted(battle.points ?? 0, "action point") : ruleset.phaseName(battle);
  return {
    screen,
    sides: SIDES,
    automaticSide: "ants",
    inPlay: ["humans"],
    heading: deploying ? "The party deploys" : `Turn ${battle.turn} of ${ruleset.turnLimit(battle)} · ${left}`,
    activity: "moving",
    scale: 0.5,
    allRound: true,
    footnote: battle.scents.length > 0 && (
      <p className="hint leading-tight">Scents: red is attack, blue flight, green rest.</p>
    ),
    attacksWhileMoving: true,
    isSpent,
    actingIds: hero && !deploying ? [hero.id] : undefined,
    prompt: "Drag a base to move it, or tap a ringed ant to attack.",
    reminder: deploying ? undefined : goalReminder(battle, party),
    ending: { label: "End the turn", action: { type: "nextPhase" } },
    groups: deploying ? {} : Object.fromEntries(party.map(({ id, name }) => [name, [id]])),
    tokens: battle.units.map((unit) => tokenOf(battle, unit)),
    standing: (side) => sideSummary(battle, side),
    moveRules: moveRules(battle),
    whyNot: (action) => whyRefused(ruleset, battle, action),
    moveAction: (moves) => moveOption(battle, moves),
    engage([id = "", ...others], otherId, act) {
      const [hunter, other] = [hunterById(id), byId(battle.units, otherId)];
      if (whyCannotAct(battle, hunter)) return null;
      if (others.length === 0) return engage(battle, hunter, other, act);
      return other.side === "ants" ? refuse("Bases attack one at a time. Pick one.") : null;
    },
    templates: (id) => (whyCannotAct(battle, hunterById(id)) ? {} : templatesOf(battle, hunterById(id))),
    markings: (pickedIds) => <Markings battle={battle} pickedIds={pickedIds} />,
    effectsOf: (feature) => effects[feature.kind] ?? usualEffectsOf(feature),
    glossary: {
      Attack:
        "Pick a base and tap an ant, to see all that it can do and the odds. To aim a bomb with care, press its name. A base attacks once a turn.",
      "Action points":
        "One die a turn, for the whole party. Each move, attack or fire costs one. A long drag spends several, and the faint rings show how many.",
      "Yellow spots": "They mark what the party is after.",
      "Killed on": "The total that an attack’s dice must reach to kill it.",
      "The ants": `They roll on their tables. They notice humans and fire within ${battle.tables.rules.near} cm.`,
      Pheromones: `A ring spreads ${PHEROMONE.cm} cm from the ant that emits one, and a line runs to each ant that follows. Red is attack, blue is flight, and green is rest.`,
    },
  };
}
