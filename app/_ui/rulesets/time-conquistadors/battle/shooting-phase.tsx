"use client";

import { type ReactNode, useState } from "react";
import { activeSide, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { canAnyoneShoot, mostFire, whyCannotFire, whyNoTarget } from "@/lib/rulesets/time-conquistadors/shooting";
import { toggled } from "@/lib/util/lists";
import { listed } from "@/lib/util/words";
import { Board, EndPhase } from "./board";
import { asNote, type CardState, type Play } from "./play";
import { ShotPanel } from "./shot-panel";

export function ShootingPhase({ play }: { play: Play }): ReactNode {
  const { battle, latest, act } = play;
  const [firerIds, setFirerIds] = useState<string[]>([]);
  const [targetId, setTargetId] = useState<string | null>(null);
  // Whatever was picked is checked again, since another device may have used it meanwhile.
  const firers = firerIds.flatMap((id) =>
    battle.units.filter((unit) => unit.id === id && !whyCannotFire(battle, unit)),
  );
  const target = battle.units.find((unit) => unit.id === targetId && !whyNoTarget(battle, unit));

  function clear(): void {
    setFirerIds([]);
    setTargetId(null);
  }

  function firerCard(unit: Unit): CardState {
    const why = whyCannotFire(battle, unit);
    if (why) return { note: asNote(why), selected: false };
    const note = `Fire ${mostFire(battle, unit)} · ${unit.profile.range}″`;
    return { note, selected: firers.includes(unit), onTap: () => setFirerIds(toggled(firerIds, unit.id)) };
  }

  function targetCard(unit: Unit): CardState {
    const onTap = whyNoTarget(battle, unit) ? undefined : () => setTargetId(unit === target ? null : unit.id);
    return { note: `Morale ${unit.profile.morale}`, selected: unit === target, onTap };
  }

  function panel(): ReactNode {
    if (target && firers.length > 0)
      return <ShotPanel key={target.id} play={play} units={firers} target={target} onDone={clear} />;
    if (target) return <p>Now tap who fires at {target.name}.</p>;
    if (firers.length > 0)
      return (
        <p>
          Now tap a target that {listed(firers.map((unit) => unit.name))} can see and reach, or another firer to join
          in.
        </p>
      );
    const more = canAnyoneShoot(battle);
    return (
      <>
        {latest}
        <p className={latest ? "hint text-center" : ""}>
          {more ? "Tap a unit to fire, then its target." : "Nobody else can fire."}
        </p>
        <EndPhase battle={battle} label="End shooting" main={!more} onPress={() => act({ type: "endPhase" })} />
      </>
    );
  }

  return (
    <Board
      play={play}
      onCancel={(firers.length > 0 || target !== undefined) && clear}
      cards={(unit) => (unit.side === activeSide(battle) ? firerCard(unit) : targetCard(unit))}
    >
      {panel()}
    </Board>
  );
}
