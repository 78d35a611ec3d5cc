import type { ReactNode } from "react";
import { Chip, ChipChoice, CountOdds, Prompt, Question, YesNoOdds } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { chanceOf } from "@/lib/chance/dice";
import {
  defaultCasualties,
  defaultReRoll,
  forcedCasualties,
  resOf,
  toughLeader,
} from "@/lib/rulesets/antares/casualties";
import { modelName } from "@/lib/rulesets/antares/log";
import { heroicOdds, secondEditionOdds } from "@/lib/rulesets/antares/odds";
import { D10, resFaces } from "@/lib/rulesets/antares/rolls";
import type { Battle, Model, Squad, StageAt } from "@/lib/rulesets/antares/schemas";
import { hitsAfterCritical } from "@/lib/rulesets/antares/shooting";
import { commandFaces, isAtHalfStrength } from "@/lib/rulesets/antares/turn";
import { byId } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { AntaresBoard, type StageProps } from "./board";

export function Critical({ battle, stage }: StageProps<"critical">): ReactNode {
  const [{ on }, revise] = usePicks({ on: undefined as number | undefined });
  const { name: whose, models } = byId(battle.units, stage.targetId);
  const target = { res: resOf(battle, stage), models: models.length };
  const kinds = new Map(models.map((model) => [modelName(model), model.id]));
  const placings = kinds.size > 1 ? [...kinds].map(([name, id]) => [id, `Place on: ${name}`] as const) : [];
  return (
    <>
      <ChipChoice
        question={`The attacker’s critical, at SV ${stage.sv}`}
        options={[[undefined, "One more hit"], ...placings]}
        value={on}
        onPick={(id) => revise({ on: id })}
      />
      <CountOdds
        of={`Casualties in ${whose}`}
        odds={heroicOdds(battle.tables.rules, hitsAfterCritical(stage, on), target)}
      />
      <RollButton action={{ type: "critical", on }}>Take the critical</RollButton>
    </>
  );
}

export function ResTests({ battle, stage }: StageProps<"res">): ReactNode {
  const squad = byId(battle.units, stage.targetId);
  const target = { res: resOf(battle, stage), models: squad.models.length };
  const { rules } = battle.tables;
  return (
    <AntaresBoard battle={battle} picked={[squad.id]}>
      <Prompt>
        {squad.name} tests for {counted(stage.hits.length, "hit")}, at Res {target.res} less SV.
      </Prompt>
      <CountOdds of="Casualties" odds={heroicOdds(rules, stage.hits, target)} />
      {stage.hits.length > target.models ? (
        <CountOdds of="In the second edition they would be" odds={secondEditionOdds(rules, stage.hits, target)} />
      ) : (
        <p className="hint">In the second edition the odds are the same, until hits outnumber models.</p>
      )}
      <RollButton action={{ type: "resist" }}>Roll the Res tests</RollButton>
    </AntaresBoard>
  );
}

interface LossProps {
  battle: Battle;
  stage: StageAt<"casualties">;
}

function chanceOfTough(battle: Battle, stage: StageAt<"casualties">, test: number): number {
  return chanceOf(resFaces(battle.tables.rules, resOf(battle, stage), stage.hits[test]?.sv ?? 0), D10);
}

function Tough({ battle, stage, squad, leader }: LossProps & { squad: Squad; leader: Model }): ReactNode {
  const [{ test }, revise] = usePicks({ test: defaultReRoll(leader, stage) });
  const placed = forcedCasualties(stage).includes(leader.id) ? -1 : stage.hits.findIndex(({ on }) => on !== null);
  const model = squad.models.find(({ id }) => id === stage.hits[placed]?.on);
  return (
    <>
      {model && placed !== defaultReRoll(leader, stage) && (
        <ChipChoice
          question="Re-roll"
          options={[
            [defaultReRoll(leader, stage), "The easiest test"],
            [placed, `The hit on: ${modelName(model)}`],
          ]}
          value={test}
          onPick={(picked) => revise({ test: picked })}
        />
      )}
      <YesNoOdds
        of={`Tough, for ${squad.name}`}
        chance={chanceOfTough(battle, stage, test)}
        yes="A model is saved"
        no="The leader falls"
      />
      <RollButton action={{ type: "tough", test }}>Re-roll with Tough</RollButton>
    </>
  );
}

function Removal({ stage, squad }: Pick<LossProps, "stage"> & { squad: Squad }): ReactNode {
  const [{ modelIds }, revise] = usePicks({ modelIds: defaultCasualties(squad, stage) });
  // Picking a model unpicks the oldest free choice, so the count stays right.
  const pick = (id: number): void => {
    const freed = modelIds.find((chosen) => !forcedCasualties(stage).includes(chosen));
    if (freed && !modelIds.includes(id)) revise({ modelIds: [...modelIds.filter((chosen) => chosen !== freed), id] });
  };
  return (
    <>
      <Question question="Who falls?">
        {squad.models.map((model) => (
          <Chip key={model.id} on={modelIds.includes(model.id)} onTap={() => pick(model.id)}>
            {modelName(model)}
          </Chip>
        ))}
      </Question>
      <RollButton action={{ type: "remove", modelIds }}>Remove {counted(modelIds.length, "model")}</RollButton>
    </>
  );
}

export function Casualties({ battle, stage }: StageProps<"casualties">): ReactNode {
  const squad = byId(battle.units, stage.targetId);
  const leader = toughLeader(squad, stage);
  const isWorthIt = leader && chanceOfTough(battle, stage, defaultReRoll(leader, stage)) >= 0.5;
  const [{ reRoll }, revise] = usePicks({ reRoll: isWorthIt ?? false });
  return (
    <>
      {leader && (
        <Prompt>
          <b>{squad.name}</b> stands to lose {counted(Math.min(stage.hits.length, squad.models.length), "model")}. Its
          leader may re-roll one test, and falls if that fails.
        </Prompt>
      )}
      {leader && (
        <ChipChoice
          question="Defender"
          options={[
            [true, "Risks the leader"],
            [false, "Takes the losses"],
          ]}
          value={reRoll}
          onPick={(picked) => revise({ reRoll: picked })}
        />
      )}
      {leader && reRoll ? (
        <Tough battle={battle} stage={stage} squad={squad} leader={leader} />
      ) : (
        <Removal stage={stage} squad={squad} />
      )}
    </>
  );
}

export function BreakTest({ battle, stage }: StageProps<"break">): ReactNode {
  const squad = byId(battle.units, stage.unitId);
  const faces = commandFaces(battle, squad);
  return (
    <AntaresBoard battle={battle} picked={[squad.id]}>
      <YesNoOdds
        of={`${squad.name}, with ${counted(squad.pins, "pin")}, needs ${faces.length} or less`}
        chance={chanceOf(faces, D10)}
        yes="Holds"
        no={isAtHalfStrength(battle, squad) ? "Destroyed" : "Goes Down"}
      />
      <RollButton action={{ type: "breakTest" }}>Roll the break test</RollButton>
    </AntaresBoard>
  );
}
