import type { ReactNode } from "react";
import { ChipChoice, NoRollButton, Prompt, YesNoOdds } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { commandersOf, generalOf } from "@/lib/rulesets/warmaster/battle";
import { bestCheck, chanceToPass, checksDue, type Distances, totalOf } from "@/lib/rulesets/warmaster/command-rolls";
import { CLOSE_CM } from "@/lib/rulesets/warmaster/constants";
import type { Battle, Unit } from "@/lib/rulesets/warmaster/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { Armies, bandsTo, describeItems, generalsBands } from "./armies";

const OUT_OF_REACH = 0;

function CheckForm({ battle, unit }: { battle: Battle; unit: Unit }): ReactNode {
  const straggling = battle.phase === "stragglers";
  const possible = (bands: [number, string][]): [number, string][] =>
    bands.filter(([cm]) => !straggling || cm > CLOSE_CM);
  const [picks, revise] = usePicks<Distances>({
    [generalOf(battle, unit.side).id]: possible(generalsBands(battle))[0]?.[0] ?? 0,
  });
  const distances = Object.fromEntries(Object.entries(picks).filter(([, cm]) => cm !== OUT_OF_REACH));
  const best = bestCheck(battle, unit, distances);
  const leaders: [number, string][] = [
    ...possible(bandsTo(battle, battle.tables.orders.reach)),
    [OUT_OF_REACH, "Further"],
  ];
  return (
    <>
      {commandersOf(battle, unit.side).map(({ id, name, general }) => (
        <ChipChoice
          key={id}
          question={`${name}, cm`}
          options={general ? possible(generalsBands(battle)) : leaders}
          value={picks[id] ?? OUT_OF_REACH}
          onPick={(cm) => revise({ [id]: cm })}
        />
      ))}
      {!isRefusal(best) && (
        <YesNoOdds
          of={`${best.commander.name} is best. ${describeItems(best.items)}`}
          chance={chanceToPass(totalOf(best.items))}
          yes="Passes"
          no={straggling ? "Retreats" : "Wounded"}
        />
      )}
      <RollButton action={{ type: "check", unitId: unit.id, distances }}>Make the check</RollButton>
    </>
  );
}

function Stragglers({ battle, due }: { battle: Battle; due: Unit[] }): ReactNode {
  const [{ unitId }, revise, cancel] = usePicks({ unitId: "" });
  const unit = due.find(({ id }) => id === unitId);
  const { controls } = usePlay();
  const answerable = due.filter(({ side }) => controls(side)).map(({ id }) => id);
  return (
    <Armies
      battle={battle}
      picked={[unitId]}
      onTap={(one) => answerable.includes(one.id) && (() => revise({ unitId: one.id }))}
      onCancel={unit && cancel}
    >
      {unit ? (
        <CheckForm key={unit.id} battle={battle} unit={unit} />
      ) : (
        <>
          <Prompt>Tap any wounded unit that is in no brigade and over {CLOSE_CM} cm from a commander.</Prompt>
          {answerable.length > 0 ? (
            <NoRollButton action={{ type: "steady", unitIds: answerable }} main>
              No wounded unit is alone
            </NoRollButton>
          ) : (
            <p className="hint text-center">Waiting for the other army.</p>
          )}
        </>
      )}
    </Armies>
  );
}

export function Checks({ battle }: { battle: Battle }): ReactNode {
  const due = checksDue(battle);
  const [unit] = due;
  if (!unit || battle.phase === "stragglers") return <Stragglers battle={battle} due={due} />;
  return (
    <Armies battle={battle} picked={[unit.id]}>
      <Prompt>{unit.name} took one hit. How far is each commander?</Prompt>
      <CheckForm key={unit.id} battle={battle} unit={unit} />
    </Armies>
  );
}
