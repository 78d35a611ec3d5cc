"use client";

import { type ReactNode, useState } from "react";
import { OddsBar, type Slice } from "@/app/_ui/battle/gauges";
import { asNote, usePlay } from "@/app/_ui/battle/play";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Checkbox, Stepper } from "@/app/_ui/common/fields";
import { Notice } from "@/app/_ui/common/page-parts";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { activeSide, type Battle, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { isProofAgainst, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { bagName } from "@/lib/rulesets/time-conquistadors/constants";
import { blacksForFate, strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import type { FireEffect } from "@/lib/rulesets/time-conquistadors/schemas";
import {
  canAnyoneShoot,
  fullestFire,
  mostFire,
  planShot,
  type ShotPlan,
  whyCannotFire,
  whyNoTargetFor,
} from "@/lib/rulesets/time-conquistadors/shooting";
import { hasTrait, moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { toggled } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { counted, listed } from "@/lib/util/words";
import { UnitName } from "../units";
import { describeCost, EndPhase, type PhaseCard, PhaseLayout, ShockInstructions, useLatestDraw } from "./phase-layout";

function slicesOf({ bag, count, target }: ShotPlan): Slice[] {
  const odds = shootingOdds(bag, count, moraleOf(target.profile));
  const chance = (effect: FireEffect): number => odds.get(effect) ?? 0;
  const none = { label: "No effect", chance: chance("none"), fill: "bg-well" };
  if (strengthLeft(target) === 1)
    return [none, { label: "Eliminated", chance: chance("hit") + chance("rout"), fill: "bg-ink" }];
  return [
    none,
    { label: "One hit", chance: chance("hit"), fill: "bg-attention" },
    { label: "Rout", chance: chance("rout"), fill: "bg-ink" },
  ];
}

function lossInWords(battle: Battle, { bag, count, target }: ShotPlan): string {
  const fate = strengthLeft(target) === 1 ? "eliminated" : "routed";
  const possible = fate === "eliminated" || shootingOdds(bag, count, moraleOf(target.profile)).has("rout");
  const blacks = possible ? blacksForFate(battle.rules, target.profile, fate) : 0;
  return blacks > 0 ? `If it is ${fate}, ${blacks} black goes in.` : "";
}

interface ShotPanelProps {
  battle: Battle;
  units: readonly Unit[];
  target: Unit;
  /** Given on the virtual table, where cover is measured and there is no real bag. */
  measured?: { cover?: boolean };
  onShoot(action: Action, drawn?: number[]): void;
}

export function ShotPanel({ battle, units, target, measured, onShoot }: ShotPanelProps): ReactNode {
  const [ticked, setCover] = useState(false);
  const cover = measured?.cover ?? ticked;
  const [chosen, setChosen] = useState<Record<string, number>>({});
  const offered = fullestFire(battle, units, cover, chosen, target);
  const shot = { firers: offered.filter(({ fire }) => fire > 0), targetId: target.id, cover };
  const plan = planShot(battle, shot);
  const shoot = (drawn?: number[]): void => onShoot({ type: "shoot", ...shot }, drawn);

  return (
    <>
      <ul className="space-y-1">
        {units.map((unit, index) => (
          <li key={unit.id} className="flex items-center justify-between gap-2 leading-tight">
            <span>
              <UnitName unit={unit} />{" "}
              {offered[index]?.fire
                ? "fires"
                : `holds fire: ${target.fixture ? "no more is needed" : "the draw is full"}, or the stock is spoken for`}
              {!(unit.id in chosen) &&
                Boolean(offered[index]?.fire) &&
                offered[index]?.fire !== mostFire(battle, unit) &&
                " only what there is room or ammunition for"}
            </span>
            <Stepper
              of={`fire from ${unit.name}`}
              value={offered[index]?.fire ?? 0}
              min={1}
              max={mostFire(battle, unit)}
              onChange={(fire) => setChosen({ ...chosen, [unit.id]: fire })}
            />
          </li>
        ))}
        <li className="flex items-center justify-between gap-2 leading-tight">
          <span>
            at <UnitName unit={target} />
            {target.fixture
              ? `, with ${counted(strengthLeft(target), "hit")} left`
              : `, morale ${moraleOf(target.profile)}`}
          </span>
          {measured || target.fixture ? (
            cover && <b className="font-semibold">In cover</b>
          ) : (
            <Checkbox className="shrink-0" checked={cover} onChange={() => setCover(!cover)}>
              In cover
            </Checkbox>
          )}
        </li>
      </ul>
      {isRefusal(plan) ? (
        <Notice>{plan.detail}</Notice>
      ) : target.fixture ? (
        <>
          <p className="hint">
            Each point of fire is a hit, with no draw. {describeCost(battle, plan.spending)}{" "}
            <ShockInstructions battle={battle} shock={plan.shock} />
          </p>
          <ActionButton className="button-main w-full text-xl" onPress={() => shoot()}>
            Fire for {counted(plan.count, "hit")}
          </ActionButton>
        </>
      ) : (
        <>
          <OddsBar slices={slicesOf(plan)} />
          <p className="hint">
            {describeCost(battle, plan.spending)} <ShockInstructions battle={battle} shock={plan.shock} />{" "}
            {lossInWords(battle, plan)}
          </p>
          <ActionButton className="button-main w-full text-xl" onPress={() => shoot()}>
            Draw {counted(plan.count, "counter")}
          </ActionButton>
          {!measured && (
            <RealBag
              question={`Or draw ${plan.count} from ${bagName(target.side)} yourself. How many black?`}
              bag={plan.bag}
              count={plan.count}
              counting="black"
              onDrawn={(blacks) => shoot([blacks])}
            />
          )}
        </>
      )}
    </>
  );
}

export function ShootingPhase({ battle }: { battle: Battle }): ReactNode {
  const { act } = usePlay();
  const latest = useLatestDraw();
  const [firerIds, setFirerIds] = useState<string[]>([]);
  const [targetId, setTargetId] = useState<string | null>(null);
  // Whatever was picked is checked again, since another device may have used it meanwhile.
  const firers = firerIds.flatMap((id) =>
    battle.units.filter((unit) => unit.id === id && !whyCannotFire(battle, unit)),
  );
  const target = battle.units.find((unit) => unit.id === targetId && !whyNoTargetFor(battle, unit, firers));

  function clear(): void {
    setFirerIds([]);
    setTargetId(null);
  }

  function firerCard(unit: Unit): PhaseCard {
    if (unit.fixture) return { note: unit.profile.name, selected: false };
    const why =
      whyCannotFire(battle, unit) ??
      (target && isProofAgainst(target, unit) ? `cannot harm ${target.fixture ? "it" : "armour"}` : null);
    if (why) return { note: asNote(why), selected: false };
    const note = `Fire ${mostFire(battle, unit)} · ${unit.profile.range}″`;
    return { note, selected: firers.includes(unit), onTap: () => setFirerIds(toggled(firerIds, unit.id)) };
  }

  function targetCard(unit: Unit): PhaseCard {
    const why = whyNoTargetFor(battle, unit, firers);
    if (why) return { note: asNote(why), selected: false };
    const onTap = (): void => setTargetId(unit === target ? null : unit.id);
    return {
      note: unit.fixture ? "Shells never miss it" : `Morale ${moraleOf(unit.profile)}`,
      selected: unit === target,
      onTap,
    };
  }

  function panel(): ReactNode {
    if (target && firers.length > 0)
      return (
        <ShotPanel
          key={target.id}
          battle={battle}
          units={firers}
          target={target}
          onShoot={(action, drawn) => act(action, { drawn }, clear)}
        />
      );
    if (target) return <p>Now tap who fires at {target.name}.</p>;
    if (firers.length > 0)
      return (
        <p>
          Now tap a target that {listed(firers.map((unit) => unit.name))} can see and reach, or another firer to join
          in.{" "}
          {firers.some(({ profile }) => hasTrait(profile, "overhead")) &&
            "For overhead fire, any friend may do the seeing."}
        </p>
      );
    const more = canAnyoneShoot(battle);
    return (
      <>
        {latest}
        <p className={latest ? "hint text-center" : ""}>
          {more ? "Tap a unit to fire, then its target." : "Nobody else can fire."}
        </p>
        <EndPhase battle={battle} label="End shooting" main={!more} />
      </>
    );
  }

  return (
    <PhaseLayout
      battle={battle}
      onCancel={(firers.length > 0 || target !== undefined) && clear}
      cards={(unit) => (unit.side === activeSide(battle) ? firerCard(unit) : targetCard(unit))}
    >
      {panel()}
    </PhaseLayout>
  );
}
