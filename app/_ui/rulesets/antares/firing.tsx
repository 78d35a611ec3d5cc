import { group } from "d3-array";
import { minBy, uniq } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { CountOdds, Pick } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Act, Engagement } from "@/app/_ui/table/table-game";
import { ammunitionFor } from "@/lib/battle/module/guests";
import { whyRefused } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { placeOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/antares/actions";
import { profileOf } from "@/lib/rulesets/antares/battle";
import { hitFaces } from "@/lib/rulesets/antares/fire";
import { chanceToObey } from "@/lib/rulesets/antares/morale";
import { volleyOdds } from "@/lib/rulesets/antares/odds";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { causeOf, coverIn } from "@/lib/rulesets/antares/screen/causes";
import { type Shot, shotsFrom, targetIn, weightOf } from "@/lib/rulesets/antares/screen/shots";
import { weaponsOf } from "@/lib/rulesets/antares/shooting";
import { WEAPON_NAMES } from "@/lib/rulesets/antares/tables";
import type { Refusal } from "@/lib/util/refusal";
import { counted, listed, percent } from "@/lib/util/words";

export function heaviest(battle: Battle, shots: readonly Shot[]): Shot | undefined {
  return minBy(shots, (shot) => -weightOf(battle, shot));
}

export function chanceToKill(battle: Battle, shot: Shot): number {
  return 1 - (volleyOdds(battle.tables.rules, shot.bursts, targetIn(battle, shot)).get(0) ?? 0);
}

/** What stands between an order and its being carried out. */
export function Conditions({ battle, squad, cost }: { battle: Battle; squad: Squad; cost: Spending[] }): ReactNode {
  const tested = battle.stage.at === "order" && squad.pins > 0;
  return (
    <p className="text-sm leading-snug empty:hidden">
      {tested &&
        `With ${counted(squad.pins, "pin")}, it is ${percent(chanceToObey(battle, squad))} to obey, or else goes Down. `}
      {battle.stores && cost.length > 0 && `Costs the campaign ${describeSpending(cost)}.`}
    </p>
  );
}

function actionFor({ stage }: Battle, { squad, target, scatter }: Pick<Shot, "squad" | "target" | "scatter">): Action {
  const aim = { targetId: target.id, scatter };
  return stage.at === "shoot" ? { type: "shoot", ...aim } : { type: "order", unitId: squad.id, order: "fire", ...aim };
}

/** AT-1, AT-3: each weapon that reaches, what it needs, and why. */
function Workings({ battle, shot }: { battle: Battle; shot: Shot }): ReactNode {
  const { squad, scatter, sighting, bursts } = shot;
  const silent = uniq(weaponsOf(squad, scatter).map((id) => WEAPON_NAMES[id])).filter((name) =>
    bursts.every((burst) => burst.name !== name),
  );
  return (
    <div className="text-sm leading-snug">
      {[...group(bursts, ({ modifiers }) => modifiers.join()).values()].map((alike, place) => {
        const modifiers = alike[0]?.modifiers ?? [];
        const causes = modifiers.map((modifier) => causeOf(modifier, squad, sighting));
        const weapons = alike.map(
          ({ name, shots, sv, blast }) =>
            `${shots} × ${name.split(",")[0]} SV ${sv}${blast > 1 ? `, blast D${blast}` : ""}`,
        );
        return (
          <p key={place}>
            <b className="font-semibold">Hits on {hitFaces(battle.tables.rules, { modifiers }).length} or less</b>
            {causes.length > 0 && `: ${causes.join(", ")}`}.{" "}
            <span className="block text-muted">
              Shots: {weapons.join("; ")}. {place === 0 && silent.length > 0 && `Out of range: ${listed(silent)}.`}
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
  const aimedAt = targetIn(battle, shot);
  const defences = [
    `Res ${profileOf(battle, target).res}`,
    coverIn(sighting),
    aimedAt.down && "Down, so hits are rolled again",
  ];
  return (
    <>
      <p className="leading-tight">
        {squad.name} at <b className="font-semibold">{target.name}</b>, {sighting.inches}″ away.
      </p>
      {shots.length > 1 && (
        <Pick
          question="Carbines"
          options={[
            [false, "One shot"],
            [true, "Two shots"],
          ]}
          value={scatter}
          onPick={setScatter}
        />
      )}
      <Workings battle={battle} shot={shot} />
      <CountOdds
        of={`Casualties: ${defences.filter(Boolean).join(", ")}`}
        odds={volleyOdds(battle.tables.rules, bursts, aimedAt)}
      />
      <Conditions battle={battle} squad={squad} cost={ammunitionFor(squad)} />
      <ActionButton className="button-main w-full" onPress={() => act(actionFor(battle, shot))}>
        Fire
      </ActionButton>
    </>
  );
}

/** A Fire order, or the shot that follows an Advance. The carbines start in the mode that would do more. */
export function firing(battle: Battle, squad: Squad, target: Squad, act: Act): Engagement | Refusal | null {
  const shots = shotsFrom(battle, squad, placeOf(battle, squad), [target]);
  const best = heaviest(battle, shots);
  const action = actionFor(battle, best ?? { squad, target, scatter: false });
  const refusal = whyRefused(ruleset, battle, action);
  if (refusal || !best) return refusal;
  const obeys = battle.stage.at === "order" ? chanceToObey(battle, squad) : 1;
  return {
    label: "Fire",
    summary: `${best.sighting.inches}″, ${percent(obeys * chanceToKill(battle, best))} to kill a model${obeys < 1 ? ", counting the order test" : ""}`,
    action,
    details: <Volley key={squad.id + target.id} battle={battle} shots={shots} best={best} act={act} />,
    hasOwnButton: true,
    waits: true,
  };
}
