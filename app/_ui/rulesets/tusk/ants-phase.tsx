import type { ReactNode } from "react";
import { ChipChoice, entriesOf, NoRollButton, Odds, Prompt, Question } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Stepper } from "@/app/_ui/common/fields";
import { mapOutcomes } from "@/lib/chance/distribution";
import {
  chainSpan,
  gravestSituation,
  INSECTICIDE_PATCH_KILLS_ON,
  isAnyFire,
  whyCannotCross,
  whyNotNext,
} from "@/lib/rulesets/tusk/ant-actions";
import { type Reaction, reactionIn, REACTIONS, type Situation } from "@/lib/rulesets/tusk/ants";
import { antsOf, antsWaiting, isAlive } from "@/lib/rulesets/tusk/battle";
import { type Obstacle, OBSTACLES } from "@/lib/rulesets/tusk/constants";
import { reactionOdds } from "@/lib/rulesets/tusk/odds";
import { MELEE_CM } from "@/lib/rulesets/tusk/party";
import { whyUncontrollable } from "@/lib/rulesets/tusk/party-actions";
import type { Ant, Battle, Unit } from "@/lib/rulesets/tusk/schemas";
import { LIMITS } from "@/lib/util/limits";
import { toggled } from "@/lib/util/lists";
import { Control, TestOdds, TuskBoard } from "./board";

/** The marked patches, and the terrain that some living ant can cross. */
function obstaclesIn(battle: Battle): [Obstacle, string][] {
  return entriesOf(OBSTACLES).filter(([obstacle]) => {
    if (obstacle === "bait" || obstacle === "insecticide") return battle.marked[obstacle];
    return antsOf(battle).some((ant) => !whyCannotCross(obstacle)(battle, ant));
  });
}

export function CrossingButton({ battle, onTap }: { battle: Battle; onTap(): void }): ReactNode {
  if (obstaclesIn(battle).length === 0) return null;
  return (
    <button type="button" className="button w-full" onClick={onTap}>
      In an ant’s path…
    </button>
  );
}

export function Crossing({ battle, onCancel }: { battle: Battle; onCancel(): void }): ReactNode {
  const obstacles = obstaclesIn(battle);
  const [{ obstacle, unitIds, cm }, revise] = usePicks({
    obstacle: obstacles.at(-1)?.[0] ?? "water",
    unitIds: [] as string[],
    cm: 5,
  });
  const ants = antsOf(battle).filter(({ id }) => unitIds.includes(id));
  return (
    <TuskBoard
      battle={battle}
      picked={unitIds}
      onTap={(unit) =>
        unit.kind === "ant" &&
        !whyCannotCross(obstacle)(battle, unit) &&
        (() => revise({ unitIds: toggled(unitIds, unit.id) }))
      }
      onCancel={onCancel}
    >
      <ChipChoice
        question="In its path"
        options={obstacles}
        value={obstacle}
        onPick={(to) => revise({ obstacle: to, unitIds: [] })}
      />
      {obstacle === "gap" && (
        <Question question={`The chain spans ${chainSpan(battle, ants)} cm. The gap, in cm:`}>
          <Stepper of="the gap" value={cm} min={1} max={LIMITS.inches} onChange={(to) => revise({ cm: to })} />
        </Question>
      )}
      {obstacle === "insecticide" && <TestOdds of="Each ant" test={{ dice: 1, needed: INSECTICIDE_PATCH_KILLS_ON }} />}
      {ants.length > 0 ? (
        <RollButton action={{ type: "cross", unitIds, obstacle, cm }}>Cross</RollButton>
      ) : (
        <Prompt>Tap the ants that cross it. Any that you cannot tap stop at its edge.</Prompt>
      )}
    </TuskBoard>
  );
}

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
  return isAnyFire(battle) ? all : all.slice(1);
}

interface SituationProps {
  battle: Battle;
  /** The situation chosen for the last ant. Ants keep together, so it is the default for the next. */
  lastSeen: Situation;
  onSeen(seen: Situation): void;
}

function ReactionRoll({ battle, ant, lastSeen, onSeen }: SituationProps & { ant: Ant }): ReactNode {
  const seen = lastSeen === "fire" && !isAnyFire(battle) ? "near" : lastSeen;
  const action = { type: "react", unitId: ant.id, situation: seen };
  if (ant.control?.order) return <RollButton action={action}>{ant.name} obeys its order</RollButton>;
  const situation = gravestSituation(ant, seen);
  const odds = mapOutcomes(reactionOdds(battle.tables, ant, situation), reactionIn);
  return (
    <>
      <ChipChoice question={`Near ${ant.name}`} options={situationsFor(battle, ant)} value={seen} onPick={onSeen} />
      <Odds
        of={situation === seen ? undefined : `It was ${situation === "fire" ? "flamed" : "shot at"}, which is graver`}
        odds={odds}
        names={MILDEST_FIRST.map((reaction) => [reaction, REACTIONS[reaction]])}
      />
      <RollButton action={action}>Roll its reaction</RollButton>
    </>
  );
}

export function AntsPhase({ battle, onCrossing, ...situation }: SituationProps & { onCrossing(): void }): ReactNode {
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
    situation.onSeen("calm");
    act({ type: "rest" });
  }

  if (alienId) {
    return (
      <TuskBoard battle={battle} picked={[alienId, targetId]} onTap={onTap} onCancel={cancel}>
        {targetId ? (
          <Control battle={battle} unitId={alienId} targetId={targetId} />
        ) : (
          <Prompt>Tap the ant to control.</Prompt>
        )}
      </TuskBoard>
    );
  }
  return (
    <TuskBoard battle={battle} picked={ant ? [ant.id] : []} onTap={onTap}>
      {ant && Boolean(battle.points) && <Prompt>Tap an alien to control an ant before it acts.</Prompt>}
      {ant ? (
        <ReactionRoll battle={battle} ant={ant} {...situation} />
      ) : (
        <NoRollButton action={{ type: "nextPhase" }} main>
          End the turn
        </NoRollButton>
      )}
      <div className="flex gap-2 text-sm">
        {waiting.length > 1 && (
          <ActionButton className="w-full" onPress={rest}>
            Nothing near the rest
          </ActionButton>
        )}
        <CrossingButton battle={battle} onTap={onCrossing} />
      </div>
    </TuskBoard>
  );
}
