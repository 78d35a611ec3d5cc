"use client";

import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { TablesForm } from "@/app/_ui/battle/module/editable-tables";
import { ForceBuilder } from "@/app/_ui/battle/module/force-builder";
import { useModule } from "@/app/_ui/battle/ruleset-ui";
import { AllotmentFields, useOneTable } from "@/app/_ui/campaign/allotment";
import { episodePage } from "@/app/_ui/campaign/paths";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { type DraftField, useDraft } from "@/app/_ui/common/draft";
import { Checkbox, optionsOf, Select, textIn } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import type { ModuleRuleset, Scenario } from "@/lib/battle/module/module";
import { seatsOf, sidesOf } from "@/lib/battle/ruleset";
import { parseCells } from "@/lib/battle/sheet";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Stakes } from "@/lib/campaign/effects/schemas";
import {
  defaultScenario,
  defaultSide,
  type GuestCandidate,
  guestCandidates,
  guestTerms,
  suggestedGuests,
} from "@/lib/campaign/fights/episode-guests";
import { nextEpisodeNumber } from "@/lib/campaign/fights/next-battle";
import { byId } from "@/lib/util/lists";
import { StakesFields } from "./stakes-fields";

interface GuestPickerProps {
  campaign: Campaign;
  ruleset: ModuleRuleset;
  candidates: readonly GuestCandidate[];
  picked: readonly string[];
  onToggle(unitId: string): void;
}

function GuestPicker({ campaign, ruleset, candidates, picked, onToggle }: GuestPickerProps): ReactNode {
  if (!candidates.some(({ guestUnit }) => guestUnit))
    return <p className="hint">None of its units can cross into {ruleset.name}.</p>;
  return (
    <fieldset className="min-w-0">
      <legend className="hint">These units cross over. Their losses and spending are real.</legend>
      <ul className="divide-y divide-line">
        {candidates.map(({ unit: { id, name }, guestUnit, notes }) => (
          <li key={id}>
            <Checkbox
              className="py-1"
              checked={guestUnit !== null && picked.includes(id)}
              disabled={!guestUnit}
              onChange={() => onToggle(id)}
            >
              <span className="flex items-center justify-between gap-2 leading-tight font-semibold">
                {name} {guestUnit && <HitBoxes strength={guestUnit.guest.strength} hits={guestUnit.guest.hits} />}
              </span>
              {guestUnit && (
                <span className="block text-sm text-muted">{guestTerms(campaign, ruleset, guestUnit.guest)}</span>
              )}
              <span className="block text-sm font-semibold">{notes.join(" ")}</span>
            </Checkbox>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

interface Props {
  campaign: Campaign;
  ruleset: ModuleRuleset;
  scenario: Scenario;
}

function EpisodeForm({ campaign: whole, ruleset, scenario }: Props): ReactNode {
  const { seat } = useCommands();
  const draft = useDraft(`episode ${whole.episodes.length + 1} ${scenario.id}`);
  const { campaign, allotment } = useOneTable(whole, draft);
  const tables = parseCells(ruleset.tables, campaign.tables[ruleset.id]);
  const { value: side, set: setSide } = draft.field("side", defaultSide(ruleset, scenario));
  const { value: stakes, set: setStakes } = draft.field<Stakes>("stakes", scenario.stakes);
  const { value: forces, set: setForces } = draft.field("forces", scenario.forces);
  const suggested = suggestedGuests(campaign, ruleset, tables, scenario).map(({ id }) => id);
  const goes = (id: string): DraftField<boolean> => draft.field(`unit ${id}`, suggested.includes(id));
  const picked = campaign.units.map(({ id }) => id).filter((id) => goes(id).value);
  const candidates = guestCandidates(campaign, ruleset, tables, side);
  const guests = candidates.flatMap(({ guestUnit }) => (guestUnit && picked.includes(guestUnit.id) ? [guestUnit] : []));
  const read = (form: FormData): object => ({
    type: "startEpisode",
    module: ruleset.id,
    scenario: scenario.id,
    side,
    unitIds: guests.map(({ id }) => id),
    stakes,
    town: textIn(form, "town") ?? null,
    forces,
    allotment,
    allowIllegal: form.has("allowIllegal"),
    onScreen: onScreenIn(form, sidesOf(ruleset)),
  });
  return (
    <CommandForm
      draft={draft}
      submit="Begin the episode"
      sticky
      read={read}
      options={{ goTo: episodePage(seat.page, nextEpisodeNumber(campaign)) }}
      className="space-y-8"
    >
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2">
        <Section title="The Republic" className="space-y-3">
          <Select
            label="Plays"
            options={new Map(ruleset.republicSides.map((id) => [id, ruleset.sides[id] ?? id]))}
            value={side}
            onChange={({ target }) => setSide(target.value)}
          />
          {ruleset.screen && (
            <WhereFields
              key={side}
              sides={{ [side]: "", ...seatsOf(ruleset) }}
              seatedSides={campaign.players.some((player) => player.side === "rome") ? sidesOf(ruleset) : []}
            />
          )}
          <GuestPicker
            campaign={campaign}
            ruleset={ruleset}
            candidates={candidates}
            picked={picked}
            onToggle={(id) => goes(id).set(!picked.includes(id))}
          />
          <AllotmentFields whole={whole} />
        </Section>
        <Section title="The stakes" className="space-y-3">
          <StakesFields campaign={campaign} stakes={stakes} onChange={setStakes} />
        </Section>
      </div>
      <ForceBuilder selection={{ ruleset, scenario: scenario.id, tables, forces, guests }} onChange={setForces} />
    </CommandForm>
  );
}

export function EpisodeSetUp({ campaign, moduleId }: { campaign: Campaign; moduleId: string }): ReactNode {
  const ruleset = useModule(moduleId);
  const { seat, send } = useCommands();
  const chosen = useDraft(`episode ${campaign.episodes.length + 1}`).field("scenario", defaultScenario(ruleset).id);
  const scenario = byId(ruleset.scenarios, chosen.value);
  return (
    <div className="space-y-8">
      <div className="max-w-3xl space-y-2">
        <Select
          label="Scenario"
          options={optionsOf(ruleset.scenarios)}
          value={scenario.id}
          onChange={({ target }) => chosen.set(target.value)}
        />
        <p>{scenario.briefing}</p>
        <p className="hint">
          {scenario.table} {scenario.victory}
        </p>
      </div>
      <EpisodeForm key={scenario.id} campaign={campaign} ruleset={ruleset} scenario={scenario} />
      <Section title="Our stand-in tables" aside="kept with this campaign">
        <TablesForm
          ruleset={ruleset}
          changes={campaign.tables[ruleset.id] ?? {}}
          onSave={(tables, draft) =>
            send({ type: "changeTables", module: ruleset.id, tables }, { onSent: draft?.markSent })
          }
        />
        <a href={`${seat.page}/print/reference?module=${ruleset.id}`} className="button button-quiet -ml-2">
          Print the rules with these tables
        </a>
      </Section>
    </div>
  );
}
