"use client";

import { type ReactNode, useState } from "react";
import { useHeldDice } from "@/app/_ui/battle/held-dice";
import { RealBag } from "@/app/_ui/battle/real-bag";
import { ActionButton } from "@/app/_ui/common/command-button";
import { type Contact, involves, isSamePair, meleesToFight, type Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { bagName } from "@/lib/rulesets/time-conquistadors/constants";
import { planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import type { Pair } from "@/lib/rulesets/time-conquistadors/schemas";
import { Board, EndPhase, ShockFirst } from "./board";
import { MeleeOdds } from "./melee-odds";
import type { CardState, Play } from "./play";

const PARTS = ["attacker", "defender"] as const;

/** The blacks tapped in so far for one melee. */
interface Drawn extends Pair {
  attacker?: number;
  defender?: number;
}

interface PanelProps {
  play: Play;
  contact: Contact;
  stated: Drawn;
  onStated(drawn: Drawn): void;
  onDone(): void;
}

function MeleePanel({ play: { battle, act }, contact, stated, onStated, onDone }: PanelProps): ReactNode {
  const plan = planMelee(battle, contact);
  const undrawn = PARTS.filter((part) => stated[part] === undefined);
  const [only] = undrawn;

  function fight({ attackerId, defenderId, attacker, defender }: Drawn): void {
    act({ type: "fight", attackerId, defenderId }, [attacker ?? null, defender ?? null], onDone);
  }

  function state(drawn: Drawn): void {
    onStated(drawn);
    if (PARTS.every((part) => drawn[part] !== undefined)) fight(drawn);
  }

  return (
    <>
      <MeleeOdds plan={plan} />
      <p className="hint empty:hidden">
        {plan.flank && "A flank or rear attack. "}
        <ShockFirst battle={battle} shock={plan.shock} />
      </p>
      <ActionButton className="button-main w-full text-xl" onPress={() => fight(stated)}>
        {!only ? "Use these draws" : `Draw for ${undrawn.length > 1 ? "both" : plan[only].unit.name}`}
      </ActionButton>
      {PARTS.map((part) => (
        <RealBag
          key={part}
          question={`${part === "attacker" ? "Or draw" : "And"} ${plan[part].count} from ${bagName(plan[part].unit.side)}. How many white?`}
          bag={plan[part].bag}
          count={plan[part].count}
          counting="white"
          chosen={stated[part]}
          onDrawn={(blacks) => state({ ...stated, [part]: blacks })}
        />
      ))}
    </>
  );
}

function drawnFor(draws: readonly Drawn[] | null, pair: Pair): Drawn | undefined {
  return draws?.find((drawn) => isSamePair(drawn, pair));
}

export function MeleePhase({ play }: { play: Play }): ReactNode {
  const { battle, latest, act } = play;
  const [pickedId, setPickedId] = useState<string | null>(null);
  const pending = meleesToFight(battle);
  const [first] = pending;
  const [begun, hold] = useHeldDice<Drawn[]>("draws", `melee ${battle.turn}`, (draws) =>
    pending.some((pair) => drawnFor(draws, pair)),
  );
  // The last result stays up until the next melee is asked for.
  const contact =
    pending.find((pair) => pickedId && involves(pair, pickedId)) ??
    pending.find((pair) => drawnFor(begun, pair)) ??
    (latest ? undefined : first);

  const others = (pair: Pair): Drawn[] => begun?.filter((drawn) => !isSamePair(drawn, pair)) ?? [];

  function card(unit: Unit): CardState {
    const onTap = pending.some((pair) => involves(pair, unit.id)) ? () => setPickedId(unit.id) : undefined;
    return { note: "Not in melee", selected: contact ? involves(contact, unit.id) : false, onTap };
  }

  return (
    <Board play={play} cards={card}>
      {contact && (
        <MeleePanel
          play={play}
          contact={contact}
          stated={drawnFor(begun, contact) ?? { attackerId: contact.attackerId, defenderId: contact.defenderId }}
          onStated={(drawn) => hold([drawn, ...others(contact)])}
          onDone={() => {
            hold(others(contact));
            setPickedId(null);
          }}
        />
      )}
      {!contact && latest}
      {!contact && first && (
        <ActionButton className="button-main w-full" onPress={() => setPickedId(first.attackerId)}>
          Next melee ({pending.length} to go)
        </ActionButton>
      )}
      {!first && <EndPhase battle={battle} label="End the turn" main onPress={() => act({ type: "endPhase" })} />}
    </Board>
  );
}
