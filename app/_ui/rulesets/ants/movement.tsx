import { sum } from "es-toolkit";
import type { ReactNode } from "react";
import type { Card } from "@/app/_ui/battle/battle-layout";
import { Chip, NoRollButton, Prompt } from "@/app/_ui/battle/module/controls";
import { usePicks } from "@/app/_ui/battle/play";
import type { Action } from "@/lib/rulesets/ants/actions";
import { activeSide, isAmbush, isEngaged } from "@/lib/rulesets/ants/battle";
import {
  whyCannotBeAttacked,
  whyCannotBePickedUp,
  whyCannotCarry,
  whyCannotCharge,
  whyCannotEnter,
  whyCannotLeave,
  whyCannotMove,
} from "@/lib/rulesets/ants/movement";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import { byId, toggled } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";
import { MeleeOdds } from "./attacks";
import { Colonies, EndPhase } from "./colonies";

function Order({ action, main, children }: { action: Action; main?: boolean; children: ReactNode }): ReactNode {
  return (
    <NoRollButton action={action} main={main}>
      {children}
    </NoRollButton>
  );
}

function Charge({ battle, bases, target }: { battle: Battle; bases: Base[]; target: Base }): ReactNode {
  const charging = bases.map((base) => ({ ...base, front: target.id }));
  const facing = target.front || target.kind === "young" ? null : (bases[0]?.id ?? null);
  return (
    <>
      <Prompt>
        {listed(bases.map((base) => base.name))} move into contact with {target.name}
        {isEngaged(battle, target) && target.front ? ", who are fighting already and cannot turn." : "."}
      </Prompt>
      <MeleeOdds bases={[...charging, { ...target, front: facing }]} />
      <Order main action={{ type: "charge", baseIds: bases.map((base) => base.id), targetId: target.id }}>
        Charge
      </Order>
    </>
  );
}

function Orders({ battle, bases, target }: { battle: Battle; bases: Base[]; target?: Base }): ReactNode {
  const baseIds = bases.map((base) => base.id);
  const only = bases.length === 1 ? bases[0] : undefined;
  const all = (whyNot: typeof whyCannotMove): boolean => bases.every((base) => !whyNot(battle, base));
  if (all(whyCannotEnter)) {
    return (
      <Order main action={{ type: "enter", baseIds }}>
        Bring on {counted(bases.length, "base")}
      </Order>
    );
  }
  if (only && target?.side === only.side) {
    return (
      <Order main action={{ type: "pickUp", baseId: only.id, youngId: target.id }}>
        Pick up the young
      </Order>
    );
  }
  if (target) return <Charge battle={battle} bases={bases} target={target} />;
  const young = sum(bases.map((base) => base.carrying));
  return (
    <>
      <Prompt>
        {all(whyCannotCharge) ? "Tap the enemy base that they have reached." : "Carriers cannot charge."}{" "}
        {only &&
          !whyCannotCarry(battle, only) &&
          battle.units.some((base) => !whyCannotBePickedUp(battle, base)) &&
          "Or tap young to pick up."}
      </Prompt>
      {all(whyCannotLeave) && (
        <Order action={{ type: "leave", baseIds }}>Leave by the far edge{young > 0 && ` with ${young} young`}</Order>
      )}
      {only && young > 0 && <Order action={{ type: "drop", baseId: only.id }}>Put the young down</Order>}
    </>
  );
}

export function Movement({ battle }: { battle: Battle }): ReactNode {
  const [{ picked, targetId }, revise, cancel] = usePicks({ picked: [] as string[], targetId: null as string | null });
  const bases = picked.map((id) => byId(battle.units, id));
  const [first] = bases;
  const waiting = battle.units.filter((base) => !whyCannotEnter(battle, base)).map((base) => base.id);

  function isTarget(base: Base): boolean {
    if (!first) return false;
    if (!whyCannotBeAttacked(battle, base)) return bases.every((charger) => !whyCannotCharge(battle, charger));
    return bases.length === 1 && !whyCannotCarry(battle, first) && !whyCannotBePickedUp(battle, base);
  }

  function card(base: Base): Partial<Card> {
    if (isTarget(base)) return { onTap: () => revise({ targetId: base.id }) };
    const canMove = waiting.includes(base.id) || !whyCannotMove(battle, base);
    const alike = !first || first.place === base.place;
    return { onTap: canMove && alike && (() => revise({ picked: toggled(picked, base.id), targetId: null })) };
  }

  const carriers = isAmbush(battle) && activeSide(battle) === "termites";
  return (
    <Colonies battle={battle} picked={[...picked, targetId]} card={card} onCancel={picked.length > 0 && cancel}>
      {first ? (
        <Orders battle={battle} bases={bases} target={battle.units.find((base) => base.id === targetId)} />
      ) : (
        <>
          <Prompt>
            Move the bases on the table. Tap only those that reach an enemy
            {carriers &&
              ", dropped young or the far edge. Carriers must stay more than 6″ from every ant, and move away if they start closer"}
            {waiting.length > 0 && ", or that come out of hiding"}.
          </Prompt>
          {waiting.length > 1 && (
            <Chip onTap={() => revise({ picked: waiting })}>Pick all {waiting.length} in hiding</Chip>
          )}
          <EndPhase battle={battle} main>
            End movement
          </EndPhase>
        </>
      )}
    </Colonies>
  );
}
