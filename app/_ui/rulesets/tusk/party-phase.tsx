import type { ReactNode } from "react";
import { ChipChoice, entriesOf, NoRollButton, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { fuelFor } from "@/lib/battle/module/guests";
import { isAlive } from "@/lib/rulesets/tusk/battle";
import { missileCost, missilesOf, missileTest, OBEYS_ON, rangeOf } from "@/lib/rulesets/tusk/bombs-and-fire";
import { areaInWords, isController, MELEE_CM, type Missile, MISSILES } from "@/lib/rulesets/tusk/party";
import {
  attackCost,
  attackKindAt,
  attackTest,
  reachOf,
  STAMP_STUNS_ON,
  whyCannotAct,
  whyNoTarget,
  whyUncontrollable,
} from "@/lib/rulesets/tusk/party-actions";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { whyNoPrize } from "@/lib/rulesets/tusk/victory";
import { byId, toggled } from "@/lib/util/lists";
import { Control, TestOdds, TuskBoard } from "./board";

interface AttackProps {
  battle: Battle;
  hunter: Hunter;
  target: Unit;
}

function Attack({ battle, hunter, target }: AttackProps): ReactNode {
  const reach = reachOf(battle, hunter);
  const [{ close }, revise] = usePicks({ close: false });
  const cm = close ? MELEE_CM : reach;
  const attack = attackKindAt(hunter, cm);
  const hasChoice = reach > MELEE_CM && attack !== "flame";
  return (
    <>
      {hasChoice ? (
        <ChipChoice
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
      <RollButton
        action={{ type: "attack", unitId: hunter.id, targetId: target.id, cm }}
        cost={attackCost(battle, hunter, attack)}
      >
        {attack === "melee" ? "Fight" : "Fire"}
      </RollButton>
    </>
  );
}

function Jump({ hunter, target }: Omit<AttackProps, "battle">): ReactNode {
  return (
    <>
      <TestOdds of={target.name} test={{ dice: 1, needed: STAMP_STUNS_ON }} yes="Stunned" />
      <RollButton action={{ type: "stamp", unitId: hunter.id, targetId: target.id }}>Move on top of it</RollButton>
    </>
  );
}

const SETTINGS = { PF: "Panic", F: "Flee", W: "Withdraw", A: "Attack", G: "Graze" } as const;

interface ThrowProps extends Omit<AttackProps, "target"> {
  missile: Missile;
  targets: Unit[];
}

function MissileOdds({ battle, missile, targets }: Omit<ThrowProps, "hunter">): ReactNode {
  if (targets.length === 0) return null;
  if (missile === "gas")
    return <TestOdds of="Each ant" test={{ dice: 1, needed: battle.tables.bombs.gas }} yes="Stunned" />;
  if (missile === "pheromone")
    return <TestOdds of="Each ant" test={{ dice: 1, needed: OBEYS_ON }} yes="Obeys" no="Does not" />;
  return targets.map((target) => {
    const test = missileTest(battle, missile, target);
    return test && <TestOdds key={target.id} of={target.name} test={test} />;
  });
}

function Throw({ battle, hunter, missile, targets }: ThrowProps): ReactNode {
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
        <ChipChoice
          question="Set to"
          options={entriesOf(SETTINGS)}
          value={setting}
          onPick={(to) => revise({ setting: to })}
        />
      )}
      <MissileOdds battle={battle} missile={missile} targets={targets} />
      <RollButton
        action={{ type: "throw", ...aim, ...(missile === "pheromone" && { setting }) }}
        cost={missileCost(battle, hunter, missile)}
      >
        {byAir ? "Call it down" : "Throw"} {targets.length === 0 && "on bare ground"}
      </RollButton>
    </>
  );
}

type HunterAction = "move" | "attack" | "stamp" | "fire" | "control" | "reach" | Missile;

function isMissile(choice: HunterAction): choice is Missile {
  return choice in MISSILES;
}

function actionsOf(battle: Battle, hunter: Hunter): [HunterAction, string][] {
  const { antAttack, bringOut } = goalOf(battle);
  const prize: [HunterAction, string][] = bringOut && !battle.carrying ? [["reach", `Reach the ${bringOut}`]] : [];
  if (battle.points === 0) return prize;
  const thrown = missilesOf(hunter).map((missile): [HunterAction, string] => {
    const left = hunter.missiles[missile];
    return [missile, left ? `${MISSILES[missile]} ×${left}` : MISSILES[missile]];
  });
  const attacks: [HunterAction, string][] = hunter.attacked ? [] : [["attack", "Attack"], ...thrown];
  const control: [HunterAction, string][] = isController(hunter.type) ? [["control", "Control"]] : [];
  return [
    ["move", "Move"],
    ...attacks,
    ...control,
    antAttack ? ["stamp", "Jump on an ant"] : ["fire", "Light a fire"],
    ...prize,
  ];
}

function isTargetOf(battle: Battle, choice: HunterAction, unit: Unit): boolean {
  if (choice === "reach") return !whyNoPrize(battle, unit);
  if (choice === "control") return unit.kind === "ant" && !whyUncontrollable(battle, unit);
  return choice !== "move" && choice !== "fire" && !whyNoTarget(battle, unit);
}

interface ActionProps {
  battle: Battle;
  hunter: Hunter;
  choice: HunterAction;
  targets: Unit[];
}

function Move({ battle, hunter }: Omit<ActionProps, "choice" | "targets">): ReactNode {
  return (
    <>
      <RollButton action={{ type: "move", unitId: hunter.id }} cost={fuelFor(hunter)}>
        Move up to {battle.tables.hunters[hunter.type].move} cm
      </RollButton>
      {battle.carrying?.unitId === hunter.id && (
        <NoRollButton action={{ type: "bringOut" }}>This move leaves the table</NoRollButton>
      )}
    </>
  );
}

function ActionControls({ battle, hunter, choice, targets }: ActionProps): ReactNode {
  const [target] = targets;
  if (choice === "move") return <Move battle={battle} hunter={hunter} />;
  if (choice === "fire")
    return <RollButton action={{ type: "lightFire", unitId: hunter.id }}>Light a fire beside it</RollButton>;
  if (isMissile(choice)) return <Throw battle={battle} hunter={hunter} missile={choice} targets={targets} />;
  if (!target)
    return (
      <Prompt>
        Tap {choice === "reach" ? `the ${goalOf(battle).bringOut}, once their bases touch` : "the target"}.
      </Prompt>
    );
  if (choice === "attack") return <Attack battle={battle} hunter={hunter} target={target} />;
  if (choice === "stamp") return <Jump hunter={hunter} target={target} />;
  if (choice === "control") return <Control battle={battle} unitId={hunter.id} targetId={target.id} />;
  return <RollButton action={{ type: "reach", unitId: hunter.id, targetId: target.id }}>Their bases touch</RollButton>;
}

function PhaseControls({ battle }: { battle: Battle }): ReactNode {
  if (battle.points === null) return <RollButton action={{ type: "actionPoints" }}>Roll for action points</RollButton>;
  return (
    <>
      {battle.points > 0 && <Prompt>Tap a base. Each thing that it does costs one action point.</Prompt>}
      <NoRollButton action={{ type: "nextPhase" }} main={battle.points === 0}>
        End the party’s phase
      </NoRollButton>
    </>
  );
}

export function PartyPhase({ battle }: { battle: Battle }): ReactNode {
  const [draft, revise, cancel] = usePicks({
    unitId: "",
    choice: null as HunterAction | null,
    targetIds: [] as string[],
  });
  const hunter = battle.units.find(({ id }) => id === draft.unitId) as Hunter | undefined;
  const actions = hunter ? actionsOf(battle, hunter) : [];
  const choice = draft.choice ?? actions[0]?.[0] ?? "move";

  function onTap(unit: Unit): (() => void) | false {
    if (hunter && isTargetOf(battle, choice, unit)) {
      return () => revise({ targetIds: isMissile(choice) ? toggled(draft.targetIds, unit.id) : [unit.id] });
    }
    // Tapping an enemy straight after a base is the usual way to attack.
    if (choice === "move" && actions.some(([id]) => id === "attack") && isTargetOf(battle, "attack", unit)) {
      return () => revise({ choice: "attack", targetIds: [unit.id] });
    }
    const ready =
      unit.kind === "hunter" && isAlive(unit) && !whyCannotAct(battle, unit) && actionsOf(battle, unit).length > 0;
    return battle.points !== null && ready && (() => revise({ unitId: unit.id, choice: null, targetIds: [] }));
  }

  return (
    <TuskBoard
      battle={battle}
      picked={[draft.unitId, ...draft.targetIds]}
      onTap={onTap}
      onCancel={hunter ? cancel : false}
    >
      {hunter ? (
        <>
          <ChipChoice
            question={hunter.name}
            options={actions}
            value={choice}
            onPick={(to) => revise({ choice: to, targetIds: [] })}
          />
          <ActionControls
            battle={battle}
            hunter={hunter}
            choice={choice}
            targets={draft.targetIds.map((id) => byId(battle.units, id))}
          />
        </>
      ) : (
        <PhaseControls battle={battle} />
      )}
    </TuskBoard>
  );
}
