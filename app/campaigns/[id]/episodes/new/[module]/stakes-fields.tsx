import type { ReactNode } from "react";
import { TownSelect } from "@/app/_ui/campaign/attacker-and-town";
import { Checkbox, NumberField, optionsOf, Select, Stepper } from "@/app/_ui/common/fields";
import { StakesSummary } from "@/app/campaigns/[id]/episodes/stakes-summary";
import type { Prize, Stakes } from "@/lib/battle/module/schemas";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { type Campaign, recruitableTypes } from "@/lib/campaign/campaign";
import { nextTown } from "@/lib/campaign/map/march";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";

const COLOURS = ["white", "black"] as const;

function Count({
  of,
  ...stepper
}: {
  of: string;
  value: number;
  max: number;
  onChange(value: number): void;
}): ReactNode {
  return (
    <div className="flex items-center justify-between gap-3">
      {of} <Stepper of={of} {...stepper} />
    </div>
  );
}

interface PrizeProps {
  title: string;
  types: readonly UnitType[];
  prize: Prize;
  onChange(prize: Prize): void;
}

function PrizeFields({ title, types, prize, onChange }: PrizeProps): ReactNode {
  const { recruit = "", counters = {}, hitsRecovered = 0, stocksLost = {} } = prize;
  const revise = (changes: Prize): void => onChange({ ...prize, ...changes });
  return (
    <details aria-label={title} className="border-b border-line">
      <summary className="disclosure">{title}</summary>
      <div className="space-y-2 pb-4">
        <Select
          label="A recruit"
          options={new Map([["", "None"], ...optionsOf(recruitableTypes(types))])}
          value={recruit}
          onChange={({ target }) => revise({ recruit: target.value || undefined })}
        />
        {SIDES.flatMap((side) =>
          COLOURS.map((colour) => (
            <Count
              key={side + colour}
              of={`${SIDE_TITLES[side]}’s bag: ${colour}`}
              value={counters[side]?.[colour] ?? 0}
              max={LIMITS.countersAtStake}
              onChange={(count) =>
                revise({ counters: { ...counters, [side]: { ...counters[side], [colour]: count } } })
              }
            />
          )),
        )}
        <Count
          of="Hits recovered by each unit"
          value={hitsRecovered}
          max={LIMITS.hitsAtStake}
          onChange={(hits) => revise({ hitsRecovered: hits })}
        />
        <div className="grid grid-cols-2 gap-3">
          {STOCKS.map((stock) => (
            <NumberField
              key={stock}
              label={`${STOCK_NAMES[stock]} lost`}
              required={false}
              max={LIMITS.stock}
              value={stocksLost[stock] ?? ""}
              onChange={({ target }) =>
                revise({
                  stocksLost: { ...stocksLost, [stock]: target.value === "" ? undefined : Number(target.value) },
                })
              }
            />
          ))}
        </div>
      </div>
    </details>
  );
}

export function StakesFields({
  campaign,
  stakes,
  onChange,
}: {
  campaign: Campaign;
  stakes: Stakes;
  onChange(stakes: Stakes): void;
}): ReactNode {
  const { types } = campaign;
  return (
    <>
      <StakesSummary types={types} stakes={stakes} />
      <Checkbox
        checked={stakes.countsAsBattle}
        onChange={({ target }) => onChange({ ...stakes, countsAsBattle: target.checked })}
      >
        It counts as a battle of the campaign
      </Checkbox>
      {stakes.countsAsBattle && <TownSelect campaign={campaign} forEpisode saved={nextTown(campaign)} />}
      <div>
        <PrizeFields
          title="Change what a win brings"
          types={types}
          prize={stakes.win}
          onChange={(win) => onChange({ ...stakes, win })}
        />
        <PrizeFields
          title="Change what a loss brings"
          types={types}
          prize={stakes.loss}
          onChange={(loss) => onChange({ ...stakes, loss })}
        />
      </div>
    </>
  );
}
