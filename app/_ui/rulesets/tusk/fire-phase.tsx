import type { ReactNode } from "react";
import { NoRollButton, Odds, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { diceOdds } from "@/lib/chance/dice";
import { mapOutcomes } from "@/lib/chance/distribution";
import { isAlive } from "@/lib/rulesets/tusk/battle";
import type { Battle } from "@/lib/rulesets/tusk/schemas";
import { toggled } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { TestOdds, TuskBoard } from "./board";

const FATES = ["Goes out", "Burns on", "Spreads"] as const;

export function FirePhase({ battle }: { battle: Battle }): ReactNode {
  const [{ unitIds }, revise, cancel] = usePicks({ unitIds: [] as string[] });
  const { goesOut, spreads, burns } = battle.tables.bombs;
  if (!battle.firesRolled) {
    const odds = mapOutcomes(diceOdds(1), (face) => FATES[Number(face > goesOut) + Number(face >= spreads)]);
    return (
      <TuskBoard battle={battle}>
        <Odds of="Each fire, from left to right" odds={odds} names={FATES.map((fate) => [fate, fate])} />
        <RollButton action={{ type: "spread" }}>Roll for {counted(battle.fires, "fire")}</RollButton>
      </TuskBoard>
    );
  }
  const any = unitIds.length > 0;
  return (
    <TuskBoard
      battle={battle}
      picked={unitIds}
      onTap={(unit) => isAlive(unit) && (() => revise({ unitIds: toggled(unitIds, unit.id) }))}
      onCancel={any && cancel}
    >
      <Prompt>Tap any base that a fire touches.</Prompt>
      {any && <TestOdds of="Each" test={{ dice: 1, needed: burns }} />}
      {any ? (
        <RollButton action={{ type: "burn", unitIds }}>Roll for the flames</RollButton>
      ) : (
        <NoRollButton action={{ type: "nextPhase" }} main>
          On to the ants
        </NoRollButton>
      )}
    </TuskBoard>
  );
}
