import type { ReactNode } from "react";
import { Do, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks } from "@/app/_ui/battle/play";
import { fuelFor } from "@/lib/battle/module/guests";
import { isAlive } from "@/lib/rulesets/tusk/battle";
import { whyUncontrollable } from "@/lib/rulesets/tusk/control";
import { whyIdle, whyNoTarget } from "@/lib/rulesets/tusk/hunting";
import { missilesOf } from "@/lib/rulesets/tusk/missiles";
import { isController, type Missile, MISSILES } from "@/lib/rulesets/tusk/party";
import { goalOf } from "@/lib/rulesets/tusk/scenarios";
import type { Battle, Hunter, Unit } from "@/lib/rulesets/tusk/schemas";
import { whyNoPrize } from "@/lib/rulesets/tusk/victory";
import { byId, toggled } from "@/lib/util/lists";
import { Attack, Jump, Throw } from "./attacks";
import { Bases } from "./bases";
import { Control } from "./control";

type Deed = "move" | "attack" | "stamp" | "fire" | "control" | "reach" | Missile;

function isMissile(deed: Deed): deed is Missile {
  return deed in MISSILES;
}

function deedsOf(battle: Battle, hunter: Hunter): [Deed, string][] {
  const { antAttack, bringOut } = goalOf(battle);
  const prize: [Deed, string][] = bringOut && !battle.carrying ? [["reach", `Reach the ${bringOut}`]] : [];
  if (battle.points === 0) return prize;
  const thrown = missilesOf(hunter).map((missile): [Deed, string] => {
    const left = hunter.missiles[missile];
    return [missile, left ? `${MISSILES[missile]} ×${left}` : MISSILES[missile]];
  });
  const attacks: [Deed, string][] = hunter.attacked ? [] : [["attack", "Attack"], ...thrown];
  const control: [Deed, string][] = isController(hunter.type) ? [["control", "Control"]] : [];
  return [
    ["move", "Move"],
    ...attacks,
    ...control,
    antAttack ? ["stamp", "Jump on an ant"] : ["fire", "Light a fire"],
    ...prize,
  ];
}

function isTargetOf(battle: Battle, deed: Deed, unit: Unit): boolean {
  if (deed === "reach") return !whyNoPrize(battle, unit);
  if (deed === "control") return unit.kind === "ant" && !whyUncontrollable(battle, unit);
  return deed !== "move" && deed !== "fire" && !whyNoTarget(battle, unit);
}

interface DeedProps {
  battle: Battle;
  hunter: Hunter;
  deed: Deed;
  targets: Unit[];
}

function Move({ battle, hunter }: Omit<DeedProps, "deed" | "targets">): ReactNode {
  return (
    <>
      <Resolve action={{ type: "move", unitId: hunter.id }} cost={fuelFor(hunter)}>
        Move up to {battle.tables.hunters[hunter.type].move} cm
      </Resolve>
      {battle.carrying?.unitId === hunter.id && <Do action={{ type: "bringOut" }}>This move leaves the table</Do>}
    </>
  );
}

function Doing({ battle, hunter, deed, targets }: DeedProps): ReactNode {
  const [target] = targets;
  if (deed === "move") return <Move battle={battle} hunter={hunter} />;
  if (deed === "fire")
    return <Resolve action={{ type: "lightFire", unitId: hunter.id }}>Light a fire beside it</Resolve>;
  if (isMissile(deed)) return <Throw battle={battle} hunter={hunter} missile={deed} targets={targets} />;
  if (!target)
    return (
      <Prompt>Tap {deed === "reach" ? `the ${goalOf(battle).bringOut}, once their bases touch` : "the target"}.</Prompt>
    );
  if (deed === "attack") return <Attack battle={battle} hunter={hunter} target={target} />;
  if (deed === "stamp") return <Jump hunter={hunter} target={target} />;
  if (deed === "control") return <Control battle={battle} unitId={hunter.id} targetId={target.id} />;
  return <Resolve action={{ type: "reach", unitId: hunter.id, targetId: target.id }}>Their bases touch</Resolve>;
}

function Waiting({ battle }: { battle: Battle }): ReactNode {
  if (battle.points === null) return <Resolve action={{ type: "actionPoints" }}>Roll for action points</Resolve>;
  return (
    <>
      {battle.points > 0 && <Prompt>Tap a base. Each thing that it does costs one action point.</Prompt>}
      <Do action={{ type: "nextPhase" }} main={battle.points === 0}>
        End the party’s phase
      </Do>
    </>
  );
}

export function PartyActs({ battle }: { battle: Battle }): ReactNode {
  const [draft, revise, cancel] = usePicks({ unitId: "", deed: null as Deed | null, targetIds: [] as string[] });
  const hunter = battle.units.find(({ id }) => id === draft.unitId) as Hunter | undefined;
  const deeds = hunter ? deedsOf(battle, hunter) : [];
  const deed = draft.deed ?? deeds[0]?.[0] ?? "move";

  function onTap(unit: Unit): (() => void) | false {
    if (hunter && isTargetOf(battle, deed, unit)) {
      return () => revise({ targetIds: isMissile(deed) ? toggled(draft.targetIds, unit.id) : [unit.id] });
    }
    // Tapping an enemy straight after a base is the usual way to attack.
    if (deed === "move" && deeds.some(([id]) => id === "attack") && isTargetOf(battle, "attack", unit)) {
      return () => revise({ deed: "attack", targetIds: [unit.id] });
    }
    const ready = unit.kind === "hunter" && isAlive(unit) && !whyIdle(battle, unit) && deedsOf(battle, unit).length > 0;
    return battle.points !== null && ready && (() => revise({ unitId: unit.id, deed: null, targetIds: [] }));
  }

  return (
    <Bases battle={battle} picked={[draft.unitId, ...draft.targetIds]} onTap={onTap} onCancel={hunter ? cancel : false}>
      {hunter ? (
        <>
          <Pick
            question={hunter.name}
            options={deeds}
            value={deed}
            onPick={(to) => revise({ deed: to, targetIds: [] })}
          />
          <Doing
            battle={battle}
            hunter={hunter}
            deed={deed}
            targets={draft.targetIds.map((id) => byId(battle.units, id))}
          />
        </>
      ) : (
        <Waiting battle={battle} />
      )}
    </Bases>
  );
}
