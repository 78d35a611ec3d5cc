import type { ReactNode } from "react";
import { entriesOf, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import { attackAt, attackCost, attackTest, reachOf, STAMP_STUNS } from "@/lib/rulesets/tusk/hunting";
import { missileCost, missileTest, OBEYS, rangeOf } from "@/lib/rulesets/tusk/missiles";
import { areaInWords, MELEE_CM, type Missile } from "@/lib/rulesets/tusk/party";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { TestOdds } from "./bases";

interface Props {
  battle: Battle;
  hunter: Hunter;
  target: Unit;
}

export function Attack({ battle, hunter, target }: Props): ReactNode {
  const reach = reachOf(battle, hunter);
  const [{ close }, revise] = usePicks({ close: false });
  const cm = close ? MELEE_CM : reach;
  const attack = attackAt(hunter, cm);
  const hasChoice = reach > MELEE_CM && attack !== "flame";
  return (
    <>
      {hasChoice ? (
        <Pick
          question="Within"
          options={[
            [false, `${reach} cm: shoot`],
            [true, `${MELEE_CM} cm: melee`],
          ]}
          value={close}
          onPick={(to) => revise({ close: to })}
        />
      ) : (
        <Prompt>It must be within {reach} cm.</Prompt>
      )}
      <TestOdds of={target.name} test={attackTest(battle, hunter, attack, target)} />
      <Resolve
        action={{ type: "attack", unitId: hunter.id, targetId: target.id, cm }}
        cost={attackCost(battle, hunter, attack)}
      >
        {attack === "melee" ? "Fight" : "Fire"}
      </Resolve>
    </>
  );
}

export function Jump({ hunter, target }: Omit<Props, "battle">): ReactNode {
  return (
    <>
      <TestOdds of={target.name} test={{ dice: 1, needed: STAMP_STUNS }} yes="Stunned" />
      <Resolve action={{ type: "stamp", unitId: hunter.id, targetId: target.id }}>Move on top of it</Resolve>
    </>
  );
}

const SETTINGS = { PF: "Panic", F: "Flee", W: "Withdraw", A: "Attack", G: "Graze" } as const;

interface ThrowProps extends Omit<Props, "target"> {
  missile: Missile;
  targets: Unit[];
}

function Effect({ battle, missile, targets }: Omit<ThrowProps, "hunter">): ReactNode {
  if (targets.length === 0) return null;
  if (missile === "gas")
    return <TestOdds of="Each ant" test={{ dice: 1, needed: battle.tables.bombs.gas }} yes="Stunned" />;
  if (missile === "pheromone")
    return <TestOdds of="Each ant" test={{ dice: 1, needed: OBEYS }} yes="Obeys" no="Does not" />;
  return targets.map((target) => {
    const test = missileTest(battle, missile, target);
    return test && <TestOdds key={target.id} of={target.name} test={test} />;
  });
}

export function Throw({ battle, hunter, missile, targets }: ThrowProps): ReactNode {
  const [{ setting }, revise] = usePicks({ setting: "F" as keyof typeof SETTINGS });
  const range = rangeOf(battle, missile);
  const byAir = range === Infinity;
  const aim = { unitId: hunter.id, missile, cm: byAir ? 0 : range, targetIds: targets.map(({ id }) => id) };
  return (
    <>
      <Prompt>
        Tap everything under {areaInWords(missile)}, {byAir ? "anywhere on the table" : `within ${range} cm`}.
      </Prompt>
      {missile === "pheromone" && (
        <Pick
          question="Set to"
          options={entriesOf(SETTINGS)}
          value={setting}
          onPick={(to) => revise({ setting: to })}
        />
      )}
      <Effect battle={battle} missile={missile} targets={targets} />
      <Resolve
        action={{ type: "throw", ...aim, ...(missile === "pheromone" && { setting }) }}
        cost={missileCost(battle, hunter, missile)}
      >
        {byAir ? "Call it down" : "Throw"} {targets.length === 0 && "on bare ground"}
      </Resolve>
    </>
  );
}
