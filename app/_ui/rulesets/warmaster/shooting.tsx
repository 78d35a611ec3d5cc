import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { ChipChoice, entriesOf, NoRollButton, Odds, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { ammunitionFor } from "@/lib/battle/module/guests";
import { generalOf, unitsById } from "@/lib/rulesets/warmaster/battle";
import { type Position, POSITIONS } from "@/lib/rulesets/warmaster/constants";
import { hitOdds } from "@/lib/rulesets/warmaster/hits";
import type { Battle, Unit } from "@/lib/rulesets/warmaster/schemas";
import { fateOdds, shotAt, whyCannotBeShot, whyCannotShoot } from "@/lib/rulesets/warmaster/shooting";
import { toggled } from "@/lib/util/lists";
import { Armies, FATES } from "./armies";
import { describeStrike } from "./combat";

function Volley({ battle, units, target }: { battle: Battle; units: Unit[]; target: Unit }): ReactNode {
  const [{ position }, revise] = usePicks({ position: "open" as Position });
  const strikes = units.map((unit) => shotAt(battle, unit, target, position));
  const { command } = generalOf(battle, target.side);
  return (
    <>
      <ChipChoice
        question="Target"
        options={entriesOf(POSITIONS)}
        value={position}
        onPick={(to) => revise({ position: to })}
      />
      <ul className="text-sm leading-snug">
        {strikes.map((strike, index) => (
          <li key={index}>
            {strike.name}: {describeStrike(strike)}
          </li>
        ))}
      </ul>
      <Odds
        of={`${target.name}, if a single hit is checked on ${command}`}
        odds={fateOdds(hitOdds(strikes), target.hits, command)}
        names={FATES}
      />
      <RollButton
        action={{ type: "shoot", unitIds: units.map(({ id }) => id), targetId: target.id, position }}
        cost={units.flatMap((unit) => ammunitionFor(unit))}
      >
        Shoot
      </RollButton>
    </>
  );
}

export function Shooting({ battle }: { battle: Battle }): ReactNode {
  const [{ unitIds, targetId }, revise, cancel] = usePicks({ unitIds: [] as string[], targetId: "" });
  const units = unitsById(battle, unitIds);
  const aiming = units.length > 0;
  const target = aiming && battle.units.find(({ id }) => id === targetId);
  const onTap = (unit: Unit): (() => void) | false => {
    if (!whyCannotShoot(battle, unit)) return () => revise({ unitIds: toggled(unitIds, unit.id) });
    return aiming && !whyCannotBeShot(battle, unit) && (() => revise({ targetId: unit.id }));
  };
  return (
    <Armies battle={battle} picked={aiming ? [...unitIds, targetId] : []} onTap={onTap} onCancel={aiming && cancel}>
      {target && <Volley battle={battle} units={units} target={target} />}
      {aiming && !target && (
        <Prompt>Tap the nearest enemy, within {uniq(units.map(({ range }) => `${range} cm`)).join(" or ")}.</Prompt>
      )}
      {!aiming && (
        <>
          <Prompt>Tap the units that shoot at one enemy.</Prompt>
          <NoRollButton action={{ type: "nextPhase" }}>End the shooting phase</NoRollButton>
        </>
      )}
    </Armies>
  );
}
