import { group } from "d3-array";
import { maxBy, uniq } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { ChipChoice, CountOdds } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Act, Engagement } from "@/app/_ui/table/table-model";
import { nearest } from "@/lib/battle/bot-movement";
import { ammunitionFor, fuelFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import type { Action, ActionOf } from "@/lib/rulesets/antares/actions";
import { profileOf } from "@/lib/rulesets/antares/battle";
import { ADVANCE_INCHES, HOLDS_WITHIN_INCHES } from "@/lib/rulesets/antares/constants";
import { describeCover, describeModifier } from "@/lib/rulesets/antares/log";
import { volleyOdds } from "@/lib/rulesets/antares/odds";
import { hitFaces } from "@/lib/rulesets/antares/rolls";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { objectivesOf } from "@/lib/rulesets/antares/screen/maps";
import {
  coverOf,
  isAtObjective,
  meanFailuresOf,
  moverFor,
  type Shot,
  shotsFrom,
  targetOf,
} from "@/lib/rulesets/antares/screen/measuring";
import { weaponsOf } from "@/lib/rulesets/antares/shooting";
import { WEAPON_NAMES } from "@/lib/rulesets/antares/tables";
import { chanceToObey } from "@/lib/rulesets/antares/turn";
import { afterMove, enemiesOf } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { capitalised, counted, listed, percent } from "@/lib/util/words";

function deadliestShot(battle: Battle, shots: readonly Shot[]): Shot | undefined {
  return maxBy(shots, (shot) => meanFailuresOf(battle, shot));
}

function chanceToKill(battle: Battle, shot: Shot): number {
  return 1 - (volleyOdds(battle.tables.rules, shot.bursts, targetOf(battle, shot)).get(0) ?? 0);
}

/** The chance of passing the order test, and the cost to the campaign. */
function OrderTestAndCost({ battle, squad, cost }: { battle: Battle; squad: Squad; cost: Spending[] }): ReactNode {
  const tested = battle.stage.at === "order" && squad.pins > 0;
  return (
    <p className="text-sm leading-snug empty:hidden">
      {tested &&
        `With ${counted(squad.pins, "pin")}, it is ${percent(chanceToObey(battle, squad))} to obey, or else goes Down. `}
      {battle.stores && cost.length > 0 && `Costs the campaign ${describeSpending(battle.stores, cost)}.`}
    </p>
  );
}

function fireAction({ stage }: Battle, { squad, target, scatter }: Pick<Shot, "squad" | "target" | "scatter">): Action {
  const aim = { targetId: target.id, scatter };
  return stage.at === "shoot" ? { type: "shoot", ...aim } : { type: "order", unitId: squad.id, order: "fire", ...aim };
}

/** AT-1, AT-3: each weapon that reaches, what it needs, and why. */
function HitNumbers({ battle, shot }: { battle: Battle; shot: Shot }): ReactNode {
  const { squad, scatter, sighting, bursts } = shot;
  const outOfRange = uniq(weaponsOf(squad, scatter).map((id) => WEAPON_NAMES[id])).filter((name) =>
    bursts.every((burst) => burst.name !== name),
  );
  return (
    <div className="text-sm leading-snug">
      {[...group(bursts, ({ modifiers }) => modifiers.join()).values()].map((alike, place) => {
        const modifiers = alike[0]?.modifiers ?? [];
        const causes = modifiers.map((modifier) => describeModifier(modifier, squad, sighting));
        const weapons = alike.map(
          ({ name, shots, sv, blast }) =>
            `${shots} × ${name.split(",")[0]} SV ${sv}${blast > 1 ? `, blast D${blast}` : ""}`,
        );
        return (
          <p key={place}>
            <b className="font-semibold">Hits on {hitFaces(battle.tables.rules, { modifiers }).length} or less</b>
            {causes.length > 0 && `: ${causes.join(", ")}`}.{" "}
            <span className="block text-muted">
              Shots: {weapons.join("; ")}.{" "}
              {place === 0 && outOfRange.length > 0 && `Out of range: ${listed(outOfRange)}.`}
            </span>
          </p>
        );
      })}
    </div>
  );
}

function Volley({
  battle,
  shots,
  best,
  act,
}: {
  battle: Battle;
  shots: readonly Shot[];
  best: Shot;
  act: Act;
}): ReactNode {
  const [scatter, setScatter] = useState(best.scatter);
  const shot = shots.find((one) => one.scatter === scatter) ?? best;
  const { squad, target, sighting, bursts } = shot;
  const aimedAt = targetOf(battle, shot);
  const defences = [
    `Res ${profileOf(battle, target).res}`,
    describeCover(sighting),
    aimedAt.down && "Down, so hits are rolled again",
  ];
  return (
    <>
      <p className="leading-tight">
        {squad.name} at <b className="font-semibold">{target.name}</b>, {sighting.inches}″ away.
      </p>
      {shots.length > 1 && (
        <ChipChoice
          question="Carbines"
          options={[
            [false, "One shot"],
            [true, "Two shots"],
          ]}
          value={scatter}
          onPick={setScatter}
        />
      )}
      <HitNumbers battle={battle} shot={shot} />
      <CountOdds
        of={`Casualties: ${defences.filter(Boolean).join(", ")}, before Tough`}
        odds={volleyOdds(battle.tables.rules, bursts, aimedAt)}
      />
      <OrderTestAndCost battle={battle} squad={squad} cost={ammunitionFor(squad)} />
      <ActionButton className="button-main w-full" onPress={() => act(fireAction(battle, shot))}>
        Fire
      </ActionButton>
    </>
  );
}

/** A Fire order, or the shot that follows an Advance. The carbines start in the mode that would do more. */
export function fireOption(battle: Battle, squad: Squad, target: Squad, act: Act): Engagement | Refusal | null {
  const shots = shotsFrom(battle, squad, placeOf(battle, squad), [target]);
  const best = deadliestShot(battle, shots);
  const action = fireAction(battle, best ?? { squad, target, scatter: false });
  const refusal = whyRefused(ruleset, battle, action);
  if (refusal || !best) return refusal;
  const obeys = battle.stage.at === "order" ? chanceToObey(battle, squad) : 1;
  return {
    label: "Fire",
    summary: `${best.sighting.inches}″, ${percent(obeys * chanceToKill(battle, best))} to kill a model${obeys < 1 ? ", counting the order test" : ""}`,
    action,
    details: <Volley key={squad.id + target.id} battle={battle} shots={shots} best={best} act={act} />,
    hasOwnButton: true,
    needsConfirming: true,
  };
}

interface MoveOrder {
  order: "advance" | "run";
  move: Move;
}

export const ONE_AT_A_TIME = againstRule("AT-9", "A die gives an order to one unit. Pick one.");

function moveAction({ order, move: { unitId, path } }: MoveOrder): ActionOf<"order"> {
  return { type: "order", unitId, order, path };
}

/** What the unit would find there: an objective, cover from the nearest enemy, and its best shot. */
function describeDestination(battle: Battle, squad: Squad, { order, move }: MoveOrder): string {
  const end = afterMove(placeOf(battle, squad), move);
  const objective = objectivesOf(battle).find((one) => isAtObjective(end, one, HOLDS_WITHIN_INCHES + 1));
  const shot = order === "advance" && deadliestShot(battle, shotsFrom(battle, { ...squad, order }, end));
  const notes = [
    shot
      ? `Then ${percent(chanceToKill(battle, shot))} to kill a model of ${shot.target.name}`
      : order === "run"
        ? "No shot"
        : "No target from there",
    objective && `${isAtObjective(end, objective) ? "Reaches" : "Stops just short of"} ${objective.name}`,
    describeCover(coverOf(battle, end, nearest(end, enemiesOf(tableOf(battle), end)) ?? end)),
  ];
  return `${notes.filter(Boolean).join(". ")}.`;
}

function MoveOrders({
  battle,
  squad,
  options,
  act,
}: {
  battle: Battle;
  squad: Squad;
  options: MoveOrder[];
  act: Act;
}): ReactNode {
  return (
    <>
      <OrderTestAndCost battle={battle} squad={squad} cost={fuelFor(squad)} />
      {options.map((option, place) => (
        <div key={option.order} className="grid grid-cols-[9rem_1fr] items-center gap-2 text-sm leading-tight">
          <ActionButton
            className={options.length === 1 ? "button-main px-2" : "px-2"}
            onPress={() => act(moveAction(option))}
          >
            {capitalised(option.order)} {place > 0 && `${ADVANCE_INCHES}″`}
          </ActionButton>
          <p>{describeDestination(battle, squad, option)}</p>
        </div>
      ))}
    </>
  );
}

/** A short move is an Advance. A long one is a Run, with an Advance the same way offered beside it. */
export function moveOption(battle: Battle, [move, ...others]: Move[], act: Act): Engagement | Refusal | null {
  if (!move || others.length > 0) return ONE_AT_A_TIME;
  const squad = byId(battle.units, move.unitId);
  const isShort = !whyRefused(ruleset, battle, moveAction({ order: "advance", move }));
  const whole: MoveOrder = { order: isShort ? "advance" : "run", move };
  const refusal = whyRefused(ruleset, battle, moveAction(whole));
  if (refusal) return refusal;
  const [base, goal] = [placeOf(battle, squad), move.path.at(-1)];
  const part = !isShort && goal && advance(tableOf(battle), base, moverFor("advance"), goal, base.facing);
  const options: MoveOrder[] = part ? [whole, { order: "advance", move: part }] : [whole];
  return {
    label: capitalised(whole.order),
    summary: capitalised(whole.order),
    action: moveAction(whole),
    moves: options.map((option) => option.move),
    details: <MoveOrders battle={battle} squad={squad} options={options} act={act} />,
    hasOwnButton: true,
    needsConfirming: true,
  };
}
