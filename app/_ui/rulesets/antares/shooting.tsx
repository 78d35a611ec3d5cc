import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { Chip, ChipChoice, CountOdds, NoRollButton, Prompt, Question } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { ammunitionFor } from "@/lib/battle/module/guests";
import { resOf } from "@/lib/rulesets/antares/casualties";
import { MODIFIERS } from "@/lib/rulesets/antares/constants";
import { volleyOdds } from "@/lib/rulesets/antares/odds";
import { type Burst, hitFaces } from "@/lib/rulesets/antares/rolls";
import type { Battle, Squad } from "@/lib/rulesets/antares/schemas";
import { type Aim, burstsAt, SEES_THROUGH_INCHES, weaponsOf, whyNoTarget } from "@/lib/rulesets/antares/shooting";
import { byId } from "@/lib/util/lists";
import { counted, signed } from "@/lib/util/words";
import { AntaresBoard, type StageProps } from "./board";

/** The only distances that matter to this squad: where a weapon comes into range or goes out of it. */
function rangeBands({ tables }: Battle, squad: Squad, scatter?: boolean): number[] {
  const edges = weaponsOf(squad, scatter).flatMap((id) => {
    const { least, range } = tables.weapons[id];
    return [range, least - 1, id === "compressor" ? tables.rules.shortRange : 0];
  });
  return uniq(edges.filter((inches) => inches > 0)).sort((a, b) => a - b);
}

function BurstLine({ battle, burst }: { battle: Battle; burst: Burst }): ReactNode {
  const reasons = burst.modifiers.map((id) => `${MODIFIERS[id][0].toLowerCase()} ${signed(MODIFIERS[id][1])}`);
  return (
    <li>
      {burst.name}: {counted(burst.shots, "shot")}, SV {burst.sv}, on{" "}
      <b>{hitFaces(battle.tables.rules, burst).length} or less</b>
      {reasons.length > 0 && <span className="text-muted"> ({reasons.join(", ")})</span>}
    </li>
  );
}

function Volley({ battle, squad, target }: { battle: Battle; squad: Squad; target: Squad }): ReactNode {
  const [picks, revise] = usePicks({ inches: Infinity, terrain: 0, cover: 0, scatter: false });
  const bands = rangeBands(battle, squad, picks.scatter);
  const aim: Aim = { ...picks, inches: bands.includes(picks.inches) ? picks.inches : Math.max(...bands) };
  const bursts = burstsAt(battle, squad, target, aim);
  const down = target.order === "down";
  const res = resOf(battle, { targetId: target.id, cover: picks.cover });
  return (
    <>
      <div className="flex flex-wrap gap-x-4 gap-y-1">
        <ChipChoice
          question="Within"
          options={bands.map((inches) => [inches, `${inches}″`])}
          value={aim.inches}
          onPick={(inches) => revise({ inches })}
        />
        <ChipChoice
          question="Cover"
          options={[0, 1, 2].map((cover) => [cover, cover ? `+${cover}` : "None"])}
          value={picks.cover}
          onPick={(cover) => revise({ cover })}
        />
        <Question question="Also">
          <Chip on={picks.terrain > 0} onTap={() => revise({ terrain: picks.terrain ? 0 : SEES_THROUGH_INCHES })}>
            Through up to {SEES_THROUGH_INCHES}″ of terrain
          </Chip>
          {weaponsOf(squad).includes("carbine") && (
            <Chip on={picks.scatter} onTap={() => revise({ scatter: !picks.scatter })}>
              Two shots
            </Chip>
          )}
        </Question>
      </div>
      <ul className="text-sm leading-snug">
        {bursts.map((burst) => (
          <BurstLine key={burst.name} battle={battle} burst={burst} />
        ))}
      </ul>
      <CountOdds
        of={`Casualties at Res ${res}${down ? ", with hits rolled again" : ""}, before Tough`}
        odds={volleyOdds(battle.tables.rules, bursts, { res, down, models: target.models.length })}
      />
      <RollButton action={{ type: "shoot", targetId: target.id, ...aim }} cost={ammunitionFor(squad)}>
        Shoot
      </RollButton>
    </>
  );
}

export function Shooting({ battle, stage }: StageProps<"shoot">): ReactNode {
  const [{ targetId }, revise, cancel] = usePicks({ targetId: "" });
  const squad = byId(battle.units, stage.unitId);
  const target = battle.units.find(({ id }) => id === targetId);
  return (
    <AntaresBoard
      battle={battle}
      picked={[squad.id, targetId]}
      card={(other) => (whyNoTarget(battle, other) ? {} : { onTap: () => revise({ targetId: other.id }) })}
      onCancel={target && cancel}
    >
      {target ? (
        <Volley battle={battle} squad={squad} target={target} />
      ) : (
        <>
          <Prompt>
            Tap a target that {squad.name} can see. More than {SEES_THROUGH_INCHES}″ of obscuring terrain blocks sight.
          </Prompt>
          <NoRollButton action={{ type: "holdFire" }}>Hold fire</NoRollButton>
        </>
      )}
    </AntaresBoard>
  );
}
