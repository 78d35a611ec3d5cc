import type { ReactNode } from "react";
import { raisableTypes } from "@/app/_time-conquistadors/army-counts";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { Checkbox, Choice, NumberField, optionsOf, Select } from "@/app/_ui/fields";
import { Section } from "@/app/_ui/page-parts";
import { LIMITS } from "@/lib/battle/limits";
import { patched, sum, toggled } from "@/lib/battle/lists";
import { capitalised, figure } from "@/lib/battle/words";
import type { Campaign } from "@/lib/campaign/campaign";
import { EPISODE_VERDICTS } from "@/lib/campaign/episodes/episode";
import { type Side, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCK_NAMES, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { WEAPON_NAMES, WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { OccasionFields, TownSelect } from "../_parts/occasion-fields";
import { type Draft, likelyIn, type StatedRecruits, withFreshRoman } from "./draft";
import { RecruitFields } from "./recruit-fields";
import { typedNumber, UnitLine } from "./unit-line";

export const BATTLE_FORM = "grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2";

interface Props {
  /** As the battle began. */
  campaign: Campaign;
  draft: Draft;
  change(changes: Partial<Draft>): void;
  /** Left out, the battle is a new one. */
  booked?: {
    as: "recorded" | "resolved" | "episode";
    joined: StatedRecruits;
    /** Every unit's name today. */
    names: readonly string[];
  };
}

function Outcome({ campaign, draft, change, booked }: Props): ReactNode {
  const episode = booked?.as === "episode";
  return (
    <Section title="The result" aside={!booked && "only the winner is needed"} className="space-y-4">
      <Choice
        legend="Who won"
        name="winner"
        options={episode ? EPISODE_VERDICTS : VERDICTS}
        initial={draft.winner}
        onChoose={(winner) => change({ winner })}
      />
      {episode ? (
        <TownSelect
          campaign={campaign}
          forEpisode
          value={draft.town ?? ""}
          onChange={({ target }) => change({ town: target.value || null })}
        />
      ) : (
        <OccasionFields
          campaign={campaign}
          occasion={draft}
          onChange={(occasion) => change({ ...occasion, ...(booked?.as === "recorded" && { marchFuel: undefined }) })}
        />
      )}
    </Section>
  );
}

function Totals({ campaign, draft, change, booked }: Props): ReactNode {
  const { march, marchFuel } = likelyIn(campaign, draft);
  // A played battle's march is in its vehicles' own fuel.
  const marching = (booked?.as ?? "recorded") === "recorded" && (march !== null || Boolean(draft.marchFuel));
  return (
    <Section title="Spent in all" className="space-y-2">
      <div className="grid grid-cols-2 gap-3">
        {STOCKS.map((stock) => (
          <NumberField
            key={stock}
            label={STOCK_NAMES[stock]}
            hint={`${figure(campaign.stocks[stock])} in hand${booked ? " then" : ""}`}
            required={false}
            max={campaign.stocks[stock]}
            value={draft.spent[stock] ?? ""}
            placeholder={String(sum(draft.lines.map(({ fought, spent }) => (fought && spent[stock]) || 0)))}
            onChange={(event) => change({ spent: { ...draft.spent, [stock]: typedNumber(event) } })}
          />
        ))}
      </div>
      <p className="hint">Give totals here, or each unit’s share below. A blank total is the sum of the shares.</p>
      {marching && (
        <NumberField
          label="Burnt on the march, on top of that"
          hint={
            march ? `${march.fuel} a vehicle from ${march.from}, so ${marchFuel} unless you say otherwise` : undefined
          }
          required={false}
          value={draft.marchFuel ?? ""}
          placeholder={String(marchFuel)}
          onChange={(event) => change({ marchFuel: typedNumber(event) })}
        />
      )}
    </Section>
  );
}

function ArmyLines({ campaign, draft: { lines }, change, booked, side }: Props & { side: Side }): ReactNode {
  return (
    <Section title={SIDE_TITLES[side]} aside="tick those that fought, and say how each ended">
      <ul className="mb-3">
        {lines
          .filter((line) => line.side === side)
          .map((line) => (
            <UnitLine
              key={line.id}
              line={line}
              onChange={(changes) => change({ lines: patched(lines, line.id, changes) })}
            />
          ))}
      </ul>
      {side === "rome" && (
        <Select
          label="Add another Roman unit"
          options={new Map([["", "Choose a type"], ...optionsOf(raisableTypes(campaign.types, "rome"))])}
          value=""
          onChange={({ target }) => change({ lines: withFreshRoman(campaign, lines, target.value, booked?.names) })}
        />
      )}
    </Section>
  );
}

function Morale({ campaign, draft, change }: Props): ReactNode {
  const { weaponsUsed, romeBag } = likelyIn(campaign, draft);
  return (
    <>
      <Section title="Weapons that caused shock" aside="follows the spending unless you change it">
        <div className="grid grid-cols-2">
          {WEAPONS.map((weapon) => (
            <Checkbox
              key={weapon}
              checked={weaponsUsed.includes(weapon)}
              onChange={() => change({ weaponsUsed: toggled(weaponsUsed, weapon) })}
            >
              {capitalised(WEAPON_NAMES[weapon])}
            </Checkbox>
          ))}
        </div>
      </Section>
      <Section title="Rome’s bag at the end" aside="for the defection draws; left blank, it is worked out">
        <div className="grid grid-cols-2 gap-3">
          {(["white", "black"] as const).map((colour) => (
            <NumberField
              key={colour}
              label={`${capitalised(colour)} counters`}
              required={false}
              max={LIMITS.countersOfAColour}
              value={draft.romeBag[colour] ?? ""}
              placeholder={String(romeBag[colour])}
              onChange={(event) => change({ romeBag: { ...draft.romeBag, [colour]: typedNumber(event) } })}
            />
          ))}
        </div>
      </Section>
    </>
  );
}

/** All that can be said of a battle, for recording it and for correcting it. */
export function BattleFields(props: Props): ReactNode {
  const { campaign, draft, change, booked } = props;
  return (
    <>
      <Outcome {...props} />
      <Totals {...props} />
      <ArmyLines {...props} side="republic" />
      {booked?.as !== "episode" && (
        <>
          <ArmyLines {...props} side="rome" />
          <Morale {...props} />
        </>
      )}
      <RecruitFields
        types={campaign.types}
        draft={draft}
        joined={booked?.joined}
        onChange={(recruits) => change({ recruits })}
      />
    </>
  );
}
