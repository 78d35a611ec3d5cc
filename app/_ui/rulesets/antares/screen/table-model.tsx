import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act, TableModel } from "@/app/_ui/table/table-model";
import { whyRefused } from "@/lib/battle/play";
import { tableOf } from "@/lib/battle/virtual-table";
import { destroyedBy, diceInBag, inPlay, whyNoOrder } from "@/lib/rulesets/antares/battle";
import { ADVANCE_INCHES, RUN_INCHES, SIDES } from "@/lib/rulesets/antares/constants";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import { HOLDING_RULE } from "@/lib/rulesets/antares/scenarios";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { objectivesOf } from "@/lib/rulesets/antares/screen/maps";
import { coverFrom, heldBy, moveRules } from "@/lib/rulesets/antares/screen/measuring";
import { SEES_THROUGH_INCHES } from "@/lib/rulesets/antares/shooting";
import { chanceToObey } from "@/lib/rulesets/antares/turn";
import type { Feature } from "@/lib/table/schemas";
import { groundOf } from "@/lib/table/terrain";
import { byId } from "@/lib/util/lists";
import { againstRule } from "@/lib/util/refusal";
import { counted, percent, signed } from "@/lib/util/words";
import { Casualties, Critical } from "../casualties";
import { AdvanceReach, Objectives, Unseen } from "./markings";
import { fireOption, moveOption, ONE_AT_A_TIME } from "./orders";
import { tokenOf } from "./tokens";

const GLOSSARY = {
  Pick: "When your die is drawn, tap a unit that has no order yet.",
  Move: `Drag it, or tap where it should go, and choose Advance or Run. The inner pale area is an Advance of ${ADVANCE_INCHES}″, and the outer a Run of ${RUN_INCHES}″.`,
  Attack: `Tap a ringed enemy to line up a Fire order. The dashed line is the longest range. Shaded ground is behind more than ${SEES_THROUGH_INCHES}″ of terrain, and out of sight.`,
  "Above the table":
    "Each side’s dice that are still in the bag, the objectives that it holds, and the units that it has destroyed.",
  "On a base": "A white pip is a model, the red label counts its pins, and the yellow label is this turn’s order.",
  "Res and SV":
    "A model that is hit survives on a D10 of its Res or less, after taking off the weapon’s strike value, SV.",
  Objectives: `${HOLDING_RULE} Any part of a base inside the ring will do.`,
};

/** AT-9: the die that has been drawn is out of the bag, though its unit has no order yet. */
function sideSummary(battle: Battle, side: string): string {
  const { stage } = battle;
  const dice = diceInBag(battle, side) - Number(stage.at === "order" && stage.side === side);
  return `${counted(dice, "die", "dice")} in the bag · ${heldBy(battle, side)} held · ${counted(destroyedBy(battle, side), "kill")}`;
}

function effectsOf(battle: Battle, feature: Feature): string {
  const cover = `${signed(coverFrom(battle, feature))} Res`;
  if (feature.kind === "wall") return `obscures; a unit within 1″ shoots over it freely, and has ${cover} behind it`;
  return `obscures, ${cover} inside${groundOf(feature).going === "rough" ? ", and counts double to cross" : ""}`;
}

function RallyOrDown({ battle, squad, act }: { battle: Battle; squad: Squad; act: Act }): ReactNode {
  const given = { type: "order", unitId: squad.id };
  return (
    <>
      {squad.pins > 0 && (
        <ActionButton className="grow" onPress={() => act({ ...given, order: "rally" })}>
          Rally ({percent(chanceToObey(battle, squad))})
        </ActionButton>
      )}
      <ActionButton className="grow" onPress={() => act({ ...given, order: "down" })}>
        Go Down
      </ActionButton>
    </>
  );
}

function momentOf(battle: Battle): string {
  const { stage, turn } = battle;
  const side = ruleset.sides[inPlay(battle)[0] ?? ""];
  if (tableOf(battle).deploying.length > 0) return `${side} deploy`;
  const asks = ["shoot", "critical", "casualties"].includes(stage.at);
  const what = stage.at === "order" ? `${side} order` : `${asks ? `${side}: ` : ""}${ruleset.phaseName(battle)}`;
  return `Turn ${turn} of ${ruleset.turnLimit(battle)} · ${what}`;
}

function stageControls(battle: Battle): Pick<TableModel, "activity" | "actingIds" | "groups" | "question" | "ending"> {
  const { stage, units } = battle;
  if (tableOf(battle).deploying.length > 0) return { activity: "moving" };
  if (stage.at === "order") {
    const ready = units.filter((squad) => !whyNoOrder(battle, squad));
    const groups = Object.fromEntries(ready.map(({ name, id }) => [name, [id]]));
    return { activity: "moving", groups, actingIds: ready.length === 1 ? ready.map(({ id }) => id) : [], ending: null };
  }
  if (stage.at === "shoot")
    return {
      activity: "shooting",
      actingIds: [stage.unitId],
      ending: { label: "Hold fire", action: { type: "holdFire" } },
    };
  if (stage.at === "critical")
    return { activity: "fighting", question: () => <Critical battle={battle} stage={stage} /> };
  if (stage.at !== "casualties") return { activity: "fighting" };
  return {
    activity: "fighting",
    question: () => <Casualties key={JSON.stringify(stage)} battle={battle} stage={stage} />,
  };
}

export function tableModelOf(battle: Battle): TableModel {
  const { stage, units } = battle;
  return {
    screen: tableOf(battle),
    sides: SIDES,
    inPlay: inPlay(battle),
    heading: momentOf(battle),
    allRound: true,
    attacksWhileMoving: true,
    landmarks: objectivesOf(battle).map(({ x, y }) => ({ x, y })),
    ...stageControls(battle),
    prompt: "Your die is drawn. Tap a ringed enemy to Fire, or drag a unit to Advance or Run.",
    glossary: GLOSSARY,
    tokens: units.map((squad) => tokenOf(battle, squad)),
    urgentIds: "targetId" in stage ? [stage.targetId] : [],
    standing: (side) => sideSummary(battle, side),
    markings: ([unitId, ...others], turned) => (
      <>
        {unitId && others.length === 0 && <AdvanceReach battle={battle} unitId={unitId} />}
        <Objectives battle={battle} turned={turned} />
      </>
    ),
    unseenFrom: (unitId) => <Unseen battle={battle} unitId={unitId} />,
    effectsOf: (feature) => effectsOf(battle, feature),
    moveRules: moveRules(battle),
    whyNot: (action) => whyRefused(ruleset, battle, action),
    engage([unitId = "", ...others], otherId, act) {
      const [squad, other] = [byId(units, unitId), byId(units, otherId)];
      if (other.side === squad.side) return null;
      if (stage.at === "shoot" && stage.unitId !== unitId)
        return againstRule("AT-9", `It is ${byId(units, stage.unitId).name} that has the order.`);
      return others.length > 0 ? ONE_AT_A_TIME : fireOption(battle, squad, other, act);
    },
    moveAction: (moves, act) => moveOption(battle, moves, act),
    controls([unitId = "", ...others], act) {
      const squad = byId(units, unitId);
      return (
        others.length === 0 && !whyNoOrder(battle, squad) && <RallyOrDown battle={battle} squad={squad} act={act} />
      );
    },
  };
}
