import type { ReactNode } from "react";
import { Do, Odds, Pick, Prompt } from "@/app/_ui/battle/module/controls";
import { Resolve } from "@/app/_ui/battle/module/resolve";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/command-button";
import { mapOutcomes } from "@/lib/chance/distribution";
import { type Reaction, reactionIn, REACTIONS, type Situation } from "@/lib/rulesets/tusk/ants";
import { antsWaiting, isAlive } from "@/lib/rulesets/tusk/battle";
import { whyUncontrollable } from "@/lib/rulesets/tusk/control";
import { reactionOdds } from "@/lib/rulesets/tusk/odds";
import { MELEE_CM } from "@/lib/rulesets/tusk/party";
import { gravest, isFireAbout, whyNotNext } from "@/lib/rulesets/tusk/reactions";
import type { Ant, Battle, Unit } from "@/lib/rulesets/tusk/schemas";
import { Bases } from "./bases";
import { Control } from "./control";
import { CrossingButton } from "./crossing";

const MILDEST_FIRST: readonly Reaction[] = ["S", "G", "W", "A", "F", "PF"];

function situationsFor(battle: Battle, ant: Ant): [Situation, string][] {
  const { near } = battle.tables.rules;
  const foe = ant.control ? "Enemy" : "Human";
  const all: [Situation, string][] = [
    ["fire", `Fire, ${near} cm`],
    ["melee", `${foe}, ${MELEE_CM} cm`],
    ["near", `${foe}, ${near} cm`],
    ["calm", "Nothing"],
  ];
  return isFireAbout(battle) ? all : all.slice(1);
}

interface Props {
  battle: Battle;
  /** What was said of the last ant. Ants keep together, so it is the likeliest answer for the next. */
  lastSeen: Situation;
  onSeen(seen: Situation): void;
}

function Reacting({ battle, ant, lastSeen, onSeen }: Props & { ant: Ant }): ReactNode {
  const seen = lastSeen === "fire" && !isFireAbout(battle) ? "near" : lastSeen;
  const action = { type: "react", unitId: ant.id, situation: seen };
  if (ant.control?.order) return <Resolve action={action}>{ant.name} obeys its order</Resolve>;
  const situation = gravest(ant, seen);
  const odds = mapOutcomes(reactionOdds(battle.tables, ant, situation), reactionIn);
  return (
    <>
      <Pick question={`Near ${ant.name}`} options={situationsFor(battle, ant)} value={seen} onPick={onSeen} />
      <Odds
        of={situation === seen ? undefined : `It was ${situation === "fire" ? "flamed" : "shot at"}, which is graver`}
        odds={odds}
        names={MILDEST_FIRST.map((reaction) => [reaction, REACTIONS[reaction]])}
      />
      <Resolve action={action}>Roll its reaction</Resolve>
    </>
  );
}

export function AntsAct({ battle, onCrossing, ...seeing }: Props & { onCrossing(): void }): ReactNode {
  const { act } = usePlay();
  const waiting = antsWaiting(battle);
  const [{ antId, alienId, targetId }, revise, cancel] = usePicks({ antId: "", alienId: "", targetId: "" });
  const ant = waiting.find(({ id }) => id === antId) ?? waiting[0];

  function onTap(unit: Unit): (() => void) | false {
    if (unit.kind === "hunter") {
      return (
        unit.side === "ants" && isAlive(unit) && Boolean(battle.points && ant) && (() => revise({ alienId: unit.id }))
      );
    }
    if (alienId) return !whyUncontrollable(battle, unit) && (() => revise({ targetId: unit.id }));
    return !whyNotNext(battle, unit) && (() => revise({ antId: unit.id }));
  }

  function rest(): void {
    seeing.onSeen("calm");
    act({ type: "rest" });
  }

  if (alienId) {
    return (
      <Bases battle={battle} picked={[alienId, targetId]} onTap={onTap} onCancel={cancel}>
        {targetId ? (
          <Control battle={battle} unitId={alienId} targetId={targetId} />
        ) : (
          <Prompt>Tap the ant to control.</Prompt>
        )}
      </Bases>
    );
  }
  return (
    <Bases battle={battle} picked={ant ? [ant.id] : []} onTap={onTap}>
      {ant && Boolean(battle.points) && <Prompt>Tap an alien to control an ant before it acts.</Prompt>}
      {ant ? (
        <Reacting battle={battle} ant={ant} {...seeing} />
      ) : (
        <Do action={{ type: "nextPhase" }} main>
          End the turn
        </Do>
      )}
      <div className="flex gap-2 text-sm">
        {waiting.length > 1 && (
          <ActionButton className="w-full" onPress={rest}>
            Nothing near the rest
          </ActionButton>
        )}
        <CrossingButton battle={battle} onTap={onCrossing} />
      </div>
    </Bases>
  );
}
