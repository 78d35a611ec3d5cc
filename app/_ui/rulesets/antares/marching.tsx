import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Act, Engagement } from "@/app/_ui/table/table-game";
import { nearest } from "@/lib/battle/manoeuvres";
import { fuelFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { ActionOf } from "@/lib/rulesets/antares/actions";
import { ADVANCE_INCHES, HOLDS_WITHIN_INCHES } from "@/lib/rulesets/antares/constants";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { coverIn } from "@/lib/rulesets/antares/screen/causes";
import { objectivesOf } from "@/lib/rulesets/antares/screen/maps";
import { coverOf, isAt, moverOn } from "@/lib/rulesets/antares/screen/measuring";
import { shotsFrom } from "@/lib/rulesets/antares/screen/shots";
import { afterMove, enemiesOf } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { against, type Refusal } from "@/lib/util/refusal";
import { capitalised, percent } from "@/lib/util/words";
import { chanceToKill, Conditions, heaviest } from "./firing";

interface March {
  order: "advance" | "run";
  move: Move;
}

export const ONE_AT_A_TIME = against("AT-9", "A die gives an order to one unit. Pick one.");

function actionFor({ order, move: { unitId, path } }: March): ActionOf<"order"> {
  return { type: "order", unitId, order, path };
}

/** What the unit would find there: an objective, cover from the nearest enemy, and its best shot. */
function prospectOf(battle: Battle, squad: Squad, { order, move }: March): string {
  const end = afterMove(placeOf(battle, squad), move);
  const objective = objectivesOf(battle).find((one) => isAt(end, one, HOLDS_WITHIN_INCHES + 1));
  const shot = order === "advance" && heaviest(battle, shotsFrom(battle, { ...squad, order }, end));
  const notes = [
    shot
      ? `Then ${percent(chanceToKill(battle, shot))} to kill a model of ${shot.target.name}`
      : order === "run"
        ? "No shot"
        : "No target from there",
    objective && `${isAt(end, objective) ? "Reaches" : "Stops just short of"} ${objective.name}`,
    coverIn(coverOf(battle, end, nearest(end, enemiesOf(tableOf(battle), end)) ?? end)),
  ];
  return `${notes.filter(Boolean).join(". ")}.`;
}

function Marches({
  battle,
  squad,
  marches,
  act,
}: {
  battle: Battle;
  squad: Squad;
  marches: March[];
  act: Act;
}): ReactNode {
  return (
    <>
      <Conditions battle={battle} squad={squad} cost={fuelFor(squad)} />
      {marches.map((march, place) => (
        <div key={march.order} className="grid grid-cols-[9rem_1fr] items-center gap-2 text-sm leading-tight">
          <ActionButton
            className={marches.length === 1 ? "button-main px-2" : "px-2"}
            onPress={() => act(actionFor(march))}
          >
            {capitalised(march.order)} {place > 0 && `${ADVANCE_INCHES}″`}
          </ActionButton>
          <p>{prospectOf(battle, squad, march)}</p>
        </div>
      ))}
    </>
  );
}

/** A short move is an Advance. A long one is a Run, with an Advance the same way offered beside it. */
export function marching(battle: Battle, [move, ...others]: Move[], act: Act): Engagement | Refusal | null {
  if (!move || others.length > 0) return ONE_AT_A_TIME;
  const squad = byId(battle.units, move.unitId);
  const isShort = !whyRefused(ruleset, battle, actionFor({ order: "advance", move }));
  const whole: March = { order: isShort ? "advance" : "run", move };
  const refusal = whyRefused(ruleset, battle, actionFor(whole));
  if (refusal) return refusal;
  const [base, goal] = [placeOf(battle, squad), move.path.at(-1)];
  const part = !isShort && goal && advance(tableOf(battle), base, moverOn("advance"), goal, base.facing);
  const marches: March[] = part ? [whole, { order: "advance", move: part }] : [whole];
  return {
    label: capitalised(whole.order),
    summary: capitalised(whole.order),
    action: actionFor(whole),
    moves: marches.map((march) => march.move),
    details: <Marches battle={battle} squad={squad} marches={marches} act={act} />,
    hasOwnButton: true,
    waits: true,
  };
}
