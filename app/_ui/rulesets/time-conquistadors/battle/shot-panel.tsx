"use client";

import { type ReactNode, useState } from "react";
import { OddsBar, type Slice } from "@/app/_ui/battle/odds-bar";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/command-button";
import { Checkbox } from "@/app/_ui/common/fields";
import { Notice } from "@/app/_ui/common/page-parts";
import { Stepper } from "@/app/_ui/common/stepper";
import type { Battle, Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { bagName } from "@/lib/rulesets/time-conquistadors/constants";
import { blacksForFate, strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import type { FireEffect } from "@/lib/rulesets/time-conquistadors/schemas";
import { fullestFire, mostFire, planShot, type ShotPlan } from "@/lib/rulesets/time-conquistadors/shooting";
import { isRefusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { UnitName } from "../names";
import { costInWords, ShockFirst } from "./board";
import type { Play } from "./play";

function slicesOf({ bag, count, target }: ShotPlan): Slice[] {
  const odds = shootingOdds(bag, count, target.profile.morale);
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
  const possible = fate === "eliminated" || shootingOdds(bag, count, target.profile.morale).has("rout");
  const blacks = possible ? blacksForFate(battle.rules, target.profile, fate) : 0;
  return blacks > 0 ? `If it is ${fate}, ${blacks} black goes in.` : "";
}

interface Props {
  play: Pick<Play, "battle" | "act">;
  units: readonly Unit[];
  target: Unit;
  /** On screen, the table has said whether it is in cover, and there is no real bag. */
  measured?: { cover?: boolean };
  onDone?(): void;
}

export function ShotPanel({ play: { battle, act }, units, target, measured, onDone }: Props): ReactNode {
  const [stated, setCover] = useState(false);
  const cover = measured?.cover ?? stated;
  const [chosen, setChosen] = useState<Record<string, number>>({});
  const offered = fullestFire(battle, units, cover, chosen);
  const shot = { firers: offered.filter(({ fire }) => fire > 0), targetId: target.id, cover };
  const plan = planShot(battle, shot);
  const shoot = (drawn?: number[]): void => act({ type: "shoot", ...shot }, drawn, onDone);

  return (
    <>
      <ul className="space-y-1">
        {units.map((unit, index) => (
          <li key={unit.id} className="flex items-center justify-between gap-2 leading-tight">
            <span>
              <UnitName unit={unit} />{" "}
              {offered[index]?.fire ? "fires" : "holds fire: the draw is full, or the stock is spoken for"}
              {!(unit.id in chosen) &&
                Boolean(offered[index]?.fire) &&
                offered[index]?.fire !== mostFire(battle, unit) &&
                " what is left of the draw or the stock"}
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
            at <UnitName unit={target} />, morale {target.profile.morale}
          </span>
          {measured ? (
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
      ) : (
        <>
          <OddsBar slices={slicesOf(plan)} />
          <p className="hint">
            {costInWords(battle, plan.spending)} <ShockFirst battle={battle} shock={plan.shock} />{" "}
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
