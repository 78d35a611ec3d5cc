"use client";

import type { ReactNode } from "react";
import { ForceBuilder } from "@/app/_ui/battle/force-builder";
import { ModuleReference } from "@/app/_ui/battle/module-reference";
import { useRulesetUi } from "@/app/_ui/battle/ruleset-ui";
import { TablesForm } from "@/app/_ui/battle/tables-form";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Section } from "@/app/_ui/common/page-parts";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { type AnyGame, seatsOf, sidesOf } from "@/lib/rulesets/module/game";
import type { Scenario } from "@/lib/rulesets/module/scenario";
import { type KeptTables, useKeptTables } from "./kept-tables";

interface CardProps {
  game: AnyGame;
  scenario: Scenario;
  kept: KeptTables;
  needsKey: boolean;
}

function ScenarioCard({ game, scenario, kept, needsKey }: CardProps): ReactNode {
  const [own, setForces] = useStoredValue<Scenario["forces"]>(`forces.${game.id}.${scenario.id}`);
  const [chosen, setBuilding] = useStoredValue<boolean>(`building.${game.id}.${scenario.id}`);
  const draft = useDraft(scenario.id);
  const building = chosen ?? own !== null;
  const forces = (building && own) || scenario.forces;
  const seats = seatsOf(game);
  const solo = Object.keys(seats).length === 1;
  const read = (form: FormData): object => ({
    ruleset: game.id,
    name: scenario.name,
    setup: {
      scenario: scenario.id,
      forces,
      tables: kept.changes,
      allowIllegal: form.has("allowIllegal"),
      onScreen: onScreenIn(form, sidesOf(game)),
    },
  });
  const choose = (
    <button type="button" className="button button-quiet max-sm:w-full sm:ml-3" onClick={() => setBuilding(!building)}>
      {building ? "Back to the ready forces" : own ? "Use your own forces" : "Choose the forces"}
    </button>
  );
  return (
    <li
      aria-label={scenario.name}
      className={`card min-w-0 border-l-4 border-l-republic p-4 ${building ? "col-span-full" : ""}`}
    >
      <CreateForm
        draft={draft}
        url="/api/v1/battles"
        submit="Begin the battle"
        needsKey={needsKey}
        read={read}
        extras={choose}
      >
        <div className="max-w-3xl space-y-1">
          <h3 className="display text-2xl">{scenario.name}</h3>
          <p>{scenario.briefing}</p>
          <p className="hint">
            {scenario.table} {scenario.victory}
          </p>
          {own && building && <p className="hint">These are your own forces, kept in this browser.</p>}
        </div>
        {game.screen && <WhereFields sides={seats} initial={solo ? "screen" : "table"} />}
        {building && (
          <ForceBuilder muster={{ game, scenario: scenario.id, tables: kept.tables, forces }} onChange={setForces} />
        )}
      </CreateForm>
    </li>
  );
}

export function ModuleSetUp({ moduleId, needsKey }: { moduleId: string; needsKey: boolean }): ReactNode {
  const { game } = useRulesetUi(moduleId);
  const kept = useKeptTables(game);
  return (
    <div className="space-y-10">
      <Section title="Scenarios" aside="ready to play">
        <ul className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
          {game.scenarios
            .filter((scenario) => !scenario.ripple)
            .map((scenario) => (
              <ScenarioCard key={scenario.id} game={game} scenario={scenario} kept={kept} needsKey={needsKey} />
            ))}
        </ul>
      </Section>
      <Section title="Our stand-in tables" aside="kept in this browser, for the battles that it starts">
        <TablesForm
          game={game}
          changes={kept.changes}
          onSave={(changes, draft) => {
            kept.save(changes);
            draft?.forget();
          }}
        />
      </Section>
      <div id="rules">
        <ModuleReference game={game} tables={kept.tables} />
      </div>
    </div>
  );
}
