import { type ReactNode, useState } from "react";
import { Ask, Chip, Do, Likelihood, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { fuelFor } from "@/lib/battle/module/guests";
import type { ActionOf } from "@/lib/rulesets/warmaster/actions";
import { commandersOf, unitsOf } from "@/lib/rulesets/warmaster/battle";
import { whyNoEvading, whyNoInitiative, whyNoMove, whyNoTarget } from "@/lib/rulesets/warmaster/charges";
import { chanceOfOrder } from "@/lib/rulesets/warmaster/command";
import { CLOSE_CM } from "@/lib/rulesets/warmaster/constants";
import { workOutOrder } from "@/lib/rulesets/warmaster/orders";
import type { Battle, Commander, Order, Unit } from "@/lib/rulesets/warmaster/schemas";
import { toggled } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { Armies, bandsTo, generalsBands, inWords } from "./armies";
import { StandingOrders } from "./standing-orders";

type Said = Required<Omit<ActionOf<"order">, "type" | "commanderId" | "unitIds" | "targetIds" | "enemy">> & {
  enemy: ActionOf<"order">["enemy"];
};

interface Picked {
  battle: Battle;
  units: Unit[];
  targetIds: string[];
}

export function OrderOdds({ needed, of }: { needed: number; of: string }): ReactNode {
  return <Likelihood of={`${of}: ${needed} or less`} chance={chanceOfOrder(needed)} yes="Obeyed" no="Fails" />;
}

function OrderForm({ battle, units, targetIds, commander }: Picked & { commander: Commander }): ReactNode {
  // Most charges start within one infantry move of the enemy.
  const usually = targetIds.length > 0 ? "near" : "far";
  const [said, revise] = usePicks<Said>({ cm: 0, enemy: usually, dense: false, sharpTurn: false, nearer: "" });
  const bands = commander.general ? generalsBands(battle) : bandsTo(battle, battle.tables.orders.reach);
  const cm = bands.find(([band]) => band >= said.cm)?.[0] ?? 0;
  const rivals = commandersOf(battle, battle.active).filter(({ standing }) => standing !== commander.standing);
  const nearer = rivals.find(({ id }) => id === said.nearer)?.id;
  const unitIds = units.map(({ id }) => id);
  const action = { type: "order", ...said, cm, nearer, commanderId: commander.id, unitIds, targetIds } as const;
  const worked = workOutOrder(battle, action);
  const enemyChip = (enemy: Said["enemy"], words: string): ReactNode => (
    <Chip on={said.enemy === enemy} onTap={() => revise({ enemy: said.enemy === enemy ? "far" : enemy })}>
      {words}
    </Chip>
  );
  return (
    <>
      <Pick question="From him, cm" options={bands} value={cm} onPick={(band) => revise({ cm: band })} />
      <Ask question={`Enemy in ${CLOSE_CM} cm`}>
        {enemyChip("near", "Ahead")}
        {enemyChip("flank", "Flank or rear")}
      </Ask>
      <Ask question="Also">
        <Chip on={said.dense} onTap={() => revise({ dense: !said.dense })}>
          Dense terrain
        </Chip>
        <Chip on={said.sharpTurn} onTap={() => revise({ sharpTurn: !said.sharpTurn })}>
          Turns over 90°
        </Chip>
        {rivals.map(({ id, name }) => (
          <Chip key={id} on={id === nearer} onTap={() => revise({ nearer: id === nearer ? "" : id })}>
            {name} is nearer, in {CLOSE_CM} cm
          </Chip>
        ))}
      </Ask>
      {!isRefusal(worked) && <OrderOdds needed={worked.order.needed} of={inWords(worked.items)} />}
      <Resolve action={action} cost={units.flatMap((unit) => fuelFor(unit))}>
        {targetIds.length > 0 ? "Order the charge" : "Give the order"}
      </Resolve>
    </>
  );
}

function Initiative({ battle, units: [unit], targetIds }: Picked): ReactNode {
  const action = { type: "initiative", unitId: unit?.id, targetIds };
  return (
    <>
      <Prompt>It must see an enemy within {battle.tables.orders.initiative} cm.</Prompt>
      <Resolve action={action}>{targetIds.length > 0 ? "Charge" : "Evade"}</Resolve>
    </>
  );
}

const INITIATIVE = "initiative";

function Moving({ by, onBy, ...picked }: Picked & { by: string; onBy(id: string): void }): ReactNode {
  const { battle, units, targetIds } = picked;
  const able = commandersOf(battle, battle.active).filter(({ failed }) => !failed);
  const alone = units.length === 1 && units.every((unit) => !whyNoInitiative(battle, unit));
  const options = able.map(({ id, name }): [string, string] => [id, name]);
  if (alone) options.push([INITIATIVE, "Initiative"]);
  const [{ unordered }, revise] = usePicks({ unordered: false });
  const chosen = options.find(([id]) => id === (unordered ? INITIATIVE : by))?.[0] ?? options[0]?.[0];
  function pick(id: string): void {
    revise({ unordered: id === INITIATIVE });
    if (id !== INITIATIVE) onBy(id);
  }
  const commander = able.find(({ id }) => id === chosen);
  if (!chosen) return <Prompt>The orders are over. Only a single unit can still use its initiative.</Prompt>;
  return (
    <>
      <p className="hint">
        {targetIds.length > 0
          ? "A charge may not cross the ground just ahead of another formed enemy."
          : "Tap an enemy to charge it. Move in straight legs, measuring the furthest corner. A base fits a gap of its depth, and is on a road if its centre is."}
      </p>
      <Pick question="By" options={options} value={chosen} onPick={pick} />
      {commander ? <OrderForm {...picked} commander={commander} /> : <Initiative {...picked} />}
    </>
  );
}

function ordersAreOver(battle: Battle): boolean {
  return commandersOf(battle, battle.active).every(({ failed }) => failed);
}

function Waiting({ battle, onBrief }: { battle: Battle; onBrief(): void }): ReactNode {
  const over = ordersAreOver(battle);
  return (
    <>
      <Prompt>
        {over
          ? `The orders are over. Move each commander up to ${battle.tables.moves.commander} cm.`
          : `Tap a unit to move it, or up to ${battle.tables.orders.brigade} touching units as a brigade.`}
      </Prompt>
      {!over && <Chip onTap={onBrief}>Standing orders</Chip>}
      <Do action={{ type: "nextPhase" }} main={over}>
        End the command phase
      </Do>
    </>
  );
}

/** WM-7: the choice is the charged side's. */
function Evasion({ battle }: { battle: Battle }): ReactNode {
  const { controls } = usePlay();
  const evaders = battle.units.filter((unit) => !whyNoEvading(battle, unit));
  return evaders.map(({ id, name, side }) =>
    controls(side) ? (
      <Do key={id} action={{ type: "evade", unitId: id }}>
        Evade with {name}
      </Do>
    ) : (
      <Prompt key={id}>{name} may evade. Let its player choose before the phase ends.</Prompt>
    ),
  );
}

export function Command({ battle }: { battle: Battle }): ReactNode {
  const [draft, revise, cancel] = usePicks({ unitIds: [] as string[], targetIds: [] as string[], briefing: false });
  // A commander usually gives several orders running.
  const [by, setBy] = useState("");
  const { unitIds, targetIds, briefing } = draft;
  const moving = unitIds.length > 0;
  const onTap = (unit: Unit): (() => void) | false => {
    if (briefing) return false;
    if (!(ordersAreOver(battle) ? whyNoInitiative : whyNoMove)(battle, unit))
      return () => revise({ unitIds: toggled(unitIds, unit.id) });
    return moving && !whyNoTarget(battle, unit) && (() => revise({ targetIds: toggled(targetIds, unit.id) }));
  };
  return (
    <Armies
      battle={battle}
      picked={moving ? [...unitIds, ...targetIds] : []}
      onTap={onTap}
      onCancel={(moving || briefing) && cancel}
      outOfTurn={<Evasion battle={battle} />}
    >
      {briefing && <StandingOrders battle={battle} />}
      {moving && <Moving battle={battle} units={unitsOf(battle, unitIds)} targetIds={targetIds} by={by} onBy={setBy} />}
      {!briefing && !moving && <Waiting battle={battle} onBrief={() => revise({ briefing: true, unitIds: [] })} />}
    </Armies>
  );
}

export function Portents({ battle, order }: { battle: Battle; order: Order }): ReactNode {
  return (
    <Armies battle={battle} picked={order.unitIds}>
      <OrderOdds needed={order.needed} of="One re-roll in the battle" />
      <Resolve action={{ type: "portents", reroll: true }}>Read the portents</Resolve>
      <Do action={{ type: "portents", reroll: false }}>Let the order fail</Do>
    </Armies>
  );
}
