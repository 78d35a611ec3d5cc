"use client";

import { type ReactNode, useState } from "react";
import { ForceBuilder } from "@/app/_modules/force-builder";
import { useKit } from "@/app/_modules/kit";
import { TablesForm } from "@/app/_modules/tables-form";
import { onScreenIn, WhereFields } from "@/app/_table/who-plays";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { optionsOf, Select } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { Section } from "@/app/_ui/page-parts";
import { byId, toggled } from "@/lib/battle/lists";
import { filledIn } from "@/lib/battle/sheet";
import type { Campaign } from "@/lib/campaign/campaign";
import { crossOver, readyEpisode, suggestedGuests, usualSide } from "@/lib/campaign/episodes/guests";
import { fightingUnits } from "@/lib/campaign/muster";
import { type AnyGame, seatsOf, sidesOf } from "@/lib/rulesets/module/game";
import type { Scenario } from "@/lib/rulesets/module/scenario";
import { episodePage } from "../../../../_parts/paths";
import { GuestList } from "./guest-list";
import { StakesFields } from "./stakes-fields";

interface Props {
  campaign: Campaign;
  game: AnyGame;
  scenario: Scenario;
}

function EpisodeForm({ campaign, game, scenario }: Props): ReactNode {
  const { seat } = useCommands();
  const tables = filledIn(game.tables, campaign.tables[game.id]);
  const [side, setSide] = useState(usualSide(game, scenario));
  const [stakes, setStakes] = useState(scenario.stakes);
  const [forces, setForces] = useState(scenario.forces);
  const [picked, setPicked] = useState(() => suggestedGuests(campaign, game, tables, scenario).map(({ id }) => id));
  const able = fightingUnits(campaign, "republic")
    .map((unit) => crossOver(campaign, game, tables, side, unit))
    .filter((crossed) => "guest" in crossed);
  const guests = able.filter(({ id }) => picked.includes(id));
  const read = (form: FormData): object => ({
    type: "startEpisode",
    module: game.id,
    scenario: scenario.id,
    side,
    unitIds: guests.map(({ id }) => id),
    stakes,
    town: textIn(form, "town") ?? null,
    forces,
    allowIllegal: form.has("allowIllegal"),
    onScreen: onScreenIn(form, sidesOf(game)),
  });
  return (
    <CommandForm
      submit="Begin the episode"
      sticky
      read={read}
      options={{ goTo: episodePage(seat.page, campaign.episodes.length + 1) }}
      className="space-y-8"
    >
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2">
        <Section title="The Republic" className="space-y-3">
          <Select
            label="Plays"
            options={new Map(game.republicSides.map((id) => [id, game.sides[id] ?? id]))}
            value={side}
            onChange={({ target }) => setSide(target.value)}
          />
          {game.screen && <WhereFields key={side} sides={{ [side]: "", ...seatsOf(game) }} />}
          <GuestList game={game} able={able} picked={picked} onToggle={(id) => setPicked(toggled(picked, id))} />
        </Section>
        <Section title="The stakes" className="space-y-3">
          <StakesFields campaign={campaign} stakes={stakes} onChange={setStakes} />
        </Section>
      </div>
      <ForceBuilder muster={{ game, scenario: scenario.id, tables, forces, guests }} onChange={setForces} />
    </CommandForm>
  );
}

export function EpisodeSetUp({ campaign, moduleId }: { campaign: Campaign; moduleId: string }): ReactNode {
  const { game } = useKit(moduleId);
  const { send } = useCommands();
  const [scenario, setScenario] = useState(readyEpisode(game));
  return (
    <div className="space-y-8">
      <div className="max-w-3xl space-y-2">
        <Select
          label="Scenario"
          options={optionsOf(game.scenarios)}
          value={scenario.id}
          onChange={({ target }) => setScenario(byId(game.scenarios, target.value))}
        />
        <p>{scenario.briefing}</p>
        <p className="hint">
          {scenario.table} {scenario.victory}
        </p>
      </div>
      <EpisodeForm key={scenario.id} campaign={campaign} game={game} scenario={scenario} />
      <Section title="Our stand-in tables" aside="kept with this campaign">
        <TablesForm
          game={game}
          changes={campaign.tables[game.id] ?? {}}
          onSave={(tables) => send({ type: "changeTables", module: game.id, tables })}
        />
      </Section>
    </div>
  );
}
