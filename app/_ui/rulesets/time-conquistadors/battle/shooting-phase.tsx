"use client";

import { partition, sumBy } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { OddsBar, type Slice } from "@/app/_ui/battle/gauges";
import { asNote, usePicks, usePlay } from "@/app/_ui/battle/play";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Checkbox, Stepper } from "@/app/_ui/common/fields";
import { Notice } from "@/app/_ui/common/page-parts";
import type { Report } from "@/lib/battle/report";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { activeSide, type Battle, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { isProofAgainst, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { bagName } from "@/lib/rulesets/time-conquistadors/constants";
import { blacksForFate, countingUnits, strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import type { FireEffect } from "@/lib/rulesets/time-conquistadors/schemas";
import {
  canAnyoneShoot,
  fullestFire,
  mostFire,
  planShot,
  roomInVolley,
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
  const counts = countingUnits(battle, target.side).some(({ id }) => id === target.id);
  return [blacks > 0 && `If it is ${fate}, ${blacks} black goes in.`, !counts && "Skirmishers do not count as lost."]
    .filter(Boolean)
    .join(" ");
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

  const [firing, holding] = partition(units, ({ id }) => shot.firers.some(({ unitId }) => unitId === id));
  const isFull = sumBy(offered, ({ fire }) => fire) >= roomInVolley(battle, cover, target);
  const whyHolding = !isFull ? "the stock is spoken for" : target.fixture ? "no more is needed" : "the draw is full";
  const namesOf = (some: readonly Unit[]): string => listed(some.map(({ name }) => name));

  const firers = (
    <ul className="lg:space-y-1">
      {units.map((unit, index) => (
        <li key={unit.id} className="flex items-center justify-between gap-2 leading-tight">
          <span>
            <UnitName unit={unit} /> {offered[index]?.fire ? "fires" : `holds fire: ${whyHolding}`}
            {!(unit.id in chosen) &&
              Boolean(offered[index]?.fire) &&
              offered[index]?.fire !== mostFire(battle, unit) &&
              ` less: a draw has at most ${roomInVolley(battle, cover, target)} counters, or the stock is short`}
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
      {!measured && (
        <li className="flex items-center justify-between gap-2 leading-tight">
          <span>
            at <UnitName unit={target} />
            {target.fixture
              ? `, with ${counted(strengthLeft(target), "hit")} left`
              : `, morale ${moraleOf(target.profile)}`}
          </span>
          {!target.fixture && (
            <Checkbox className="shrink-0" checked={cover} onChange={() => setCover(!cover)}>
              In cover
            </Checkbox>
          )}
        </li>
      )}
    </ul>
  );

  return (
    <>
      {measured ? (
        // The table shows who fires at whom, and needs the room.
        <details>
          <summary className="flex min-h-11 items-center justify-between gap-2 text-sm leading-tight lg:text-base">
            <span>
              <b className="font-semibold">{namesOf(firing)}</b> at <UnitName unit={target} />
              {!target.fixture && `, morale ${moraleOf(target.profile)}`}
              {cover && ", in cover"}
              {holding.length > 0 && `. No fire from ${namesOf(holding)}: ${whyHolding}.`}
            </span>{" "}
            <span className="link shrink-0 text-sm">Change the fire</span>
          </summary>
          {firers}
        </details>
      ) : (
        firers
      )}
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
          <p className="hint leading-tight">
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

/** The next unit that can fire after the last that did, so that going down the line takes two taps a shot. */
function nextFirer(able: readonly Unit[], { units }: Battle, latest?: Report): Unit | undefined {
  const last = units.findIndex(({ id }) => id === latest?.blows.at(-1)?.from);
  return able.find((unit) => units.indexOf(unit) > last) ?? able[0];
}

export function ShootingPhase({ battle }: { battle: Battle }): ReactNode {
  const { act, mayOrder, awaited, overtaken, latest: report } = usePlay<Action>();
  const latest = useLatestDraw();
  const [{ firerIds, targetId, proposedId }, pick, clear] = usePicks({
    firerIds: [] as string[],
    targetId: "",
    proposedId: "",
  });
  const drawing = awaited.flatMap((action) => (action.type === "shoot" ? action.firers : []));
  const whyIdle = (unit: Unit): string | null =>
    whyCannotFire(battle, unit) ?? (drawing.some(({ unitId }) => unitId === unit.id) ? "has fired" : null);
  // Whatever was picked is checked again, since another device may have used it meanwhile.
  const picked = firerIds.flatMap((id) => battle.units.filter((unit) => unit.id === id && !whyIdle(unit)));
  const target = battle.units.find((unit) => unit.id === targetId && !whyNoTargetFor(battle, unit, picked));
  const able = battle.units.filter((unit) => mayOrder(unit) && !whyIdle(unit));
  const proposalFor = (aim?: Unit): Unit | undefined =>
    nextFirer(
      able.filter((unit) => !aim || !isProofAgainst(aim, unit)),
      battle,
      overtaken ?? report,
    );
  // The proposal is fixed as the target is tapped, so that another device's shot cannot swap it unseen.
  const firers = picked.length === 0 && target ? able.filter(({ id }) => id === proposedId) : picked;

  function firerCard(unit: Unit): PhaseCard {
    if (unit.fixture) return { note: unit.profile.name, selected: false };
    const why =
      whyIdle(unit) ??
      (target && isProofAgainst(target, unit) ? `cannot harm ${target.fixture ? "it" : "armour"}` : null);
    if (why) return { note: asNote(why), selected: false };
    // Another player's unit can join in, but cannot begin a shot.
    const onTap = (mayOrder(unit) || picked.length > 0) && (() => pick({ firerIds: toggled(firerIds, unit.id) }));
    return { note: `Fire ${mostFire(battle, unit)} · ${unit.profile.range}″`, selected: firers.includes(unit), onTap };
  }

  function targetCard(unit: Unit): PhaseCard {
    const why = whyNoTargetFor(battle, unit, picked);
    if (why) return { note: asNote(why), selected: false };
    const onTap = (): void => pick({ targetId: unit === target ? "" : unit.id, proposedId: proposalFor(unit)?.id });
    return {
      note: unit.fixture ? "Shells never miss it" : `Morale ${moraleOf(unit.profile)}`,
      selected: unit === target,
      onTap,
    };
  }

  function panel(): ReactNode {
    const proposed = proposalFor();
    const more = proposed && canAnyoneShoot(battle);
    if (target && firers.length > 0)
      return (
        <ShotPanel
          key={target.id}
          battle={battle}
          units={firers}
          target={target}
          onShoot={(action, drawn) => act(action, { drawn })}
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
    return (
      <>
        {overtaken && <p className="bg-glow px-1 text-sm font-semibold">Your last shot: {overtaken.headline}.</p>}
        {latest}
        <p className={`leading-tight ${latest ? "hint text-center" : "max-lg:text-sm"}`}>
          {more ? `Tap a target for ${proposed.name}, or first tap another firer.` : "Nobody else of yours can fire."}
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
