import type { ReactNode } from "react";
import { ChipChoice, CountOdds, NoRollButton, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import {
  facesRepellent,
  REPELS_ON,
  strikeTest,
  whyActed,
  whyCannotMove,
  whyNotPrey,
} from "@/lib/rulesets/tusk/ant-actions";
import { REACTIONS } from "@/lib/rulesets/tusk/ants";
import { followerOdds, PHEROMONE } from "@/lib/rulesets/tusk/odds";
import { MELEE_CM, SPIT } from "@/lib/rulesets/tusk/party";
import type { Ant, Battle, Task, TaskOf } from "@/lib/rulesets/tusk/schemas";
import { byId, toggled } from "@/lib/util/lists";
import { CrossingButton } from "./ants-phase";
import { TestOdds, TuskBoard } from "./board";

interface Props<Kind extends Task["kind"]> {
  battle: Battle;
  task: TaskOf<Kind>;
}

export function ScentTask({ battle, task }: Props<"pheromone" | "repellent">): ReactNode {
  const [{ unitIds }, revise, cancel] = usePicks({ unitIds: [] as string[] });
  const { name } = byId(battle.units, task.unitId);
  const whyNot = task.kind === "pheromone" ? whyActed : whyCannotMove;
  const any = unitIds.length > 0;
  return (
    <TuskBoard
      battle={battle}
      picked={unitIds}
      onTap={(unit) =>
        unit.kind === "ant" && !whyNot(battle, unit) && (() => revise({ unitIds: toggled(unitIds, unit.id) }))
      }
      onCancel={any && cancel}
    >
      <Prompt>
        {task.kind === "pheromone"
          ? `The scent says “${REACTIONS[task.reaction]}”. Tap each ant within ${PHEROMONE.cm} cm of ${name}.`
          : `Tap each other ant within ${MELEE_CM} cm of ${name}. They withdraw too.`}
      </Prompt>
      {any && task.kind === "pheromone" && (
        <CountOdds of="Ants that follow, if they are all close together" odds={followerOdds(unitIds.length)} />
      )}
      <RollButton action={{ type: "within", unitIds }}>{any ? "These are in reach" : "None is in reach"}</RollButton>
    </TuskBoard>
  );
}

export function StrikeTask({
  battle,
  unitId,
  onCrossing,
}: {
  battle: Battle;
  unitId: string;
  onCrossing(): void;
}): ReactNode {
  const ant = byId(battle.units, unitId) as Ant;
  const [{ targetId, cm }, revise, cancel] = usePicks({ targetId: "", cm: MELEE_CM });
  const target = battle.units.find(({ id }) => id === targetId);
  const spits = ant.traits.includes("spits");
  const reaches = [
    [MELEE_CM, `${MELEE_CM} cm: bite`],
    [SPIT.cm, `${SPIT.cm} cm: spit`],
  ] as const;
  return (
    <TuskBoard
      battle={battle}
      picked={[unitId, targetId]}
      onTap={(unit) => !whyNotPrey(ant)(battle, unit) && (() => revise({ targetId: unit.id }))}
      onCancel={target ? cancel : false}
    >
      {target ? (
        <>
          {spits && (
            <ChipChoice<number> question="Within" options={reaches} value={cm} onPick={(to) => revise({ cm: to })} />
          )}
          {facesRepellent(target, cm) && (
            <TestOdds of="First, the repellent" test={{ dice: 1, needed: REPELS_ON }} yes="Works" no="Fails" />
          )}
          <TestOdds of={target.name} test={strikeTest(battle, ant, target, cm)} yes={target.guest ? "Hit" : "Killed"} />
          <RollButton action={{ type: "strike", targetId, cm }}>{ant.name} attacks</RollButton>
        </>
      ) : (
        <>
          <Prompt>
            Tap the base that {ant.name} has come within {spits ? SPIT.cm : MELEE_CM} cm of.
          </Prompt>
          <div className="flex gap-2">
            <NoRollButton action={{ type: "fallShort" }}>It falls short</NoRollButton>
            <CrossingButton battle={battle} onTap={onCrossing} />
          </div>
        </>
      )}
    </TuskBoard>
  );
}

export function PlaceTask({ battle, task }: Props<"place">): ReactNode {
  return (
    <TuskBoard battle={battle} picked={[task.unitId]}>
      <Prompt>
        Put {byId(battle.units, task.unitId).name} down 30 cm from the hero, at <b>{task.hour} o’clock</b>. The far wall
        is at 12.
      </Prompt>
      <NoRollButton action={{ type: "placeAnt", fits: true }} main>
        It is placed
      </NoRollButton>
      <RollButton action={{ type: "placeAnt", fits: false }}>Off the table, or in a building</RollButton>
    </TuskBoard>
  );
}
