import { sum } from "es-toolkit";
import type { ReactNode } from "react";
import { Clash, useFormDraft } from "@/app/_ui/common/draft";
import { Checkbox, Choice, NumberField, optionsOf, Select } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { raisableTypes } from "@/app/_ui/rulesets/time-conquistadors/army-counts";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { amountIn } from "@/lib/battle/stocks";
import { type Campaign, recruitableTypes } from "@/lib/campaign/campaign";
import { EPISODE_VERDICTS } from "@/lib/campaign/fights/fights";
import { ownedTypes } from "@/lib/campaign/roster/collection";
import { type Side, SIDE_TITLES, VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { weaponName } from "@/lib/rulesets/time-conquistadors/weapons";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { LIMITS } from "@/lib/util/limits";
import { byId, toggled } from "@/lib/util/lists";
import { capitalised, formatNumber, listed } from "@/lib/util/words";
import { AttackerAndTownFields, TownSelect } from "../attacker-and-town";
import { MissionSelect } from "../mission-select";
import { StakesSummary } from "../stakes-summary";
import { entryField, marchField } from "./battle-edits";
import { type BattleForm, couldDefect, defaultsFor, type FormLine, freshId, type NamedRecruits } from "./battle-form";
import { UnitLine } from "./unit-line";

interface RecruitProps {
  campaign: Campaign;
  lines: readonly FormLine[];
  saved: NamedRecruits | null;
  /** Those who have joined so far, to start the list from. */
  joined?: NamedRecruits;
}

const NOBODY: NamedRecruits = { locals: [], defectorIds: [] };

function RecruitFields({ campaign, lines, saved, joined = NOBODY }: RecruitProps): ReactNode {
  const draft = useFormDraft();
  const field = draft.field("recruits", saved);
  const { value: recruits, set: onChange } = field;
  // Unticking the box keeps the list, to come back to.
  const unticked = draft.field<NamedRecruits | null>("untickedRecruits", null);

  function toggle(): void {
    onChange(recruits ? null : (unticked.value ?? joined));
    unticked.set(recruits);
  }

  function inWords({ locals, defectorIds }: NamedRecruits): string {
    const defectors = lines.filter(({ id }) => defectorIds.includes(id)).map(({ name }) => name);
    return listed([...locals.map(({ name, unitType }) => name ?? byId(campaign.types, unitType).name), ...defectors]);
  }

  return (
    <Section title="Recruits" aside="a win brings the usual offers">
      <Checkbox checked={recruits !== null} onChange={toggle}>
        Name who joined, in place of those offers
      </Checkbox>
      <Clash field={field} now={saved ? inWords(saved) : "the usual offers"} />
      {recruits && (
        <div className="space-y-2">
          {recruits.locals.map((local, index) => (
            <p key={index} className="flex items-center justify-between gap-2 border-b border-line">
              {local.name ?? `A new unit of ${byId(campaign.types, local.unitType).name}`}
              <button
                type="button"
                className="button button-quiet"
                onClick={() => onChange({ ...recruits, locals: recruits.locals.toSpliced(index, 1) })}
              >
                Remove
              </button>
            </p>
          ))}
          <Select
            label="Add local troops"
            options={new Map([["", "Choose a type"], ...optionsOf(recruitableTypes(ownedTypes(campaign)))])}
            value=""
            onChange={({ target }) =>
              onChange({ ...recruits, locals: [...recruits.locals, { unitType: target.value }] })
            }
          />
          <div className="grid sm:grid-cols-2">
            {lines.filter(couldDefect).map((line) => (
              <Checkbox
                key={line.id}
                checked={recruits.defectorIds.includes(line.id)}
                onChange={() => onChange({ ...recruits, defectorIds: toggled(recruits.defectorIds, line.id) })}
              >
                <UnitName unit={line} /> came over
              </Checkbox>
            ))}
          </div>
        </div>
      )}
    </Section>
  );
}

export const BATTLE_FORM = "grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2";

interface Props {
  /** As the battle began. */
  campaign: Campaign;
  /** What is stored or suggested, and that with the GM's changes. */
  saved: BattleForm;
  form: BattleForm;
  /** Left out, the battle is a new one. */
  existing?: {
    as: "recorded" | "resolved" | "episode";
    joined: NamedRecruits;
  };
}

function Outcome({ campaign, saved, form, existing }: Props): ReactNode {
  const episode = existing?.as === "episode";
  return (
    <Section title="The result" aside={!existing && "only the winner is needed"} className="space-y-4">
      <Choice legend="Who won" name="winner" options={episode ? EPISODE_VERDICTS : VERDICTS} initial={saved.winner} />
      {episode ? (
        <TownSelect campaign={campaign} forEpisode saved={saved.town} />
      ) : (
        <>
          <AttackerAndTownFields campaign={campaign} saved={saved} />
          <MissionSelect campaign={campaign} saved={saved.mission} savedAttack={saved} />
          <StakesSummary campaign={campaign} stakes={form.mission} />
        </>
      )}
    </Section>
  );
}

function Totals({ campaign, saved, form, existing }: Props): ReactNode {
  const { march, marchFuel } = defaultsFor(campaign, form);
  const stated = marchField(saved, form);
  // A played battle's march is in its vehicles' own fuel.
  const marching =
    (existing?.as ?? "recorded") === "recorded" && (march !== null || Boolean(form.marchFuel || stated.saved));
  return (
    <Section title="Spent in all" className="space-y-2">
      <div className="grid grid-cols-2 gap-3">
        {carriedStocks(campaign).map(({ id: stock, name }) => (
          <NumberField
            key={stock}
            label={name}
            hint={`${formatNumber(amountIn(campaign.stocks, stock))} in hand${existing ? " then" : ""}`}
            required={false}
            max={campaign.stocks[stock]}
            name={`spent.${stock}`}
            defaultValue={saved.spent[stock]}
            placeholder={String(sum(form.lines.map(({ fought, spent }) => (fought && spent[stock]) || 0)))}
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
          name={stated.name}
          defaultValue={stated.saved}
          placeholder={String(marchFuel)}
        />
      )}
    </Section>
  );
}

function ArmyLines({ campaign, saved, form: { lines }, side }: Props & { side: Side }): ReactNode {
  const draft = useFormDraft();

  function addRoman(type: string): void {
    const entry = entryField(
      draft,
      saved,
      freshId(
        type,
        lines.map(({ id }) => id),
      ),
    );
    entry.set({ ...entry.value, fought: true });
  }

  return (
    <Section title={SIDE_TITLES[side]} aside="tick those that fought, and say how each ended">
      <ul className="mb-3">
        {lines
          .filter((line) => line.side === side)
          .map((line) => (
            <UnitLine key={line.id} campaign={campaign} line={line} entry={entryField(draft, saved, line.id)} />
          ))}
      </ul>
      {side === "rome" && (
        <Select
          label="Add another Roman unit"
          options={new Map([["", "Choose a type"], ...optionsOf(raisableTypes(ownedTypes(campaign), "rome"))])}
          value=""
          onChange={({ target }) => addRoman(target.value)}
        />
      )}
    </Section>
  );
}

function Morale({ campaign, saved, form }: Props): ReactNode {
  const { weaponsUsed, romeBag } = defaultsFor(campaign, form);
  const weapons = useFormDraft().field("weaponsUsed", saved.weaponsUsed);
  return (
    <>
      <Section title="Weapons that caused shock" aside="follows the spending unless you change it">
        <div className="grid grid-cols-2">
          {campaign.weaponClasses.map(({ id: weapon, name }) => (
            <Checkbox
              key={weapon}
              checked={weaponsUsed.includes(weapon)}
              onChange={() => weapons.set(toggled(weaponsUsed, weapon))}
            >
              {name}
            </Checkbox>
          ))}
          <Clash field={weapons} now={listed((weapons.saved ?? []).map((weapon) => weaponName(campaign, weapon)))} />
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
              name={`romeBag.${colour}`}
              defaultValue={saved.romeBag[colour]}
              placeholder={String(romeBag[colour])}
            />
          ))}
        </div>
      </Section>
    </>
  );
}

/** All that can be said of a battle, for recording it and for correcting it. */
export function BattleFields(props: Props): ReactNode {
  const { campaign, saved, form, existing } = props;
  return (
    <>
      <Outcome {...props} />
      <Totals {...props} />
      <ArmyLines {...props} side="republic" />
      {existing?.as !== "episode" && (
        <>
          <ArmyLines {...props} side="rome" />
          <Morale {...props} />
        </>
      )}
      <RecruitFields campaign={campaign} lines={form.lines} saved={saved.recruits} joined={existing?.joined} />
    </>
  );
}
