"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/app/_ui/command-button";
import { RealBag } from "@/app/_ui/real-bag";
import { type Contact, type Fighter, involves, meleesToFight } from "@/lib/rulesets/time-conquistadors/battle";
import { planMelee } from "@/lib/rulesets/time-conquistadors/melee";
import { bagName } from "@/lib/rulesets/time-conquistadors/sides";
import { Board, EndPhase, ShockFirst } from "./board";
import { MeleeOdds } from "./melee-odds";
import type { CardState, Play } from "./play";

type Drawn = { attacker?: number; defender?: number };

function MeleePanel({
  play: { battle, act },
  contact,
  onDone,
}: {
  play: Play;
  contact: Contact;
  onDone(): void;
}): ReactNode {
  const [stated, setStated] = useState<Drawn>({});
  const plan = planMelee(battle, contact);
  const fight = (drawn?: number[]): void =>
    act({ type: "fight", attackerId: contact.attackerId, defenderId: contact.defenderId }, drawn, onDone);

  function state(drawn: Drawn): void {
    setStated(drawn);
    if (drawn.attacker !== undefined && drawn.defender !== undefined) fight([drawn.attacker, drawn.defender]);
  }

  return (
    <>
      <MeleeOdds plan={plan} />
      <p className="hint empty:hidden">
        {plan.flank && "A flank or rear attack. "}
        <ShockFirst battle={battle} shock={plan.shock} />
      </p>
      <ActionButton className="button-main w-full text-xl" onPress={() => fight()}>
        Draw for both
      </ActionButton>
      {(["attacker", "defender"] as const).map((part) => (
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

export function MeleePhase({ play }: { play: Play }): ReactNode {
  const { battle, latest, act } = play;
  const [pickedId, setPickedId] = useState<string | null>(null);
  const pending = meleesToFight(battle);
  const [first] = pending;
  // The last result stays up until the next melee is asked for.
  const contact = pending.find((pair) => pickedId && involves(pair, pickedId)) ?? (latest ? undefined : first);

  function card(unit: Fighter): CardState {
    const onTap = pending.some((pair) => involves(pair, unit.id)) ? () => setPickedId(unit.id) : undefined;
    return { note: "Not in melee", selected: contact ? involves(contact, unit.id) : false, onTap };
  }

  return (
    <Board play={play} cards={card}>
      {contact && (
        <MeleePanel
          key={contact.attackerId + contact.defenderId}
          play={play}
          contact={contact}
          onDone={() => setPickedId(null)}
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
