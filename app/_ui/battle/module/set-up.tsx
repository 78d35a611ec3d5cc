import Link from "next/link";
import type { ReactNode } from "react";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { type ModuleRuleset, referenceWith, type Scenario } from "@/lib/battle/module/module";
import { seatsOf, sidesOf } from "@/lib/battle/ruleset";
import { RulesAndTables } from "../rules-reference";
import type { SetUpProps } from "../ruleset-ui";
import { type SavedTables, TablesForm, useSavedTables } from "./editable-tables";
import { ForceBuilder } from "./force-builder";

interface CardProps {
  ruleset: ModuleRuleset;
  scenario: Scenario;
  saved: SavedTables;
  needsKey: boolean;
}

function ScenarioCard({ ruleset, scenario, saved, needsKey }: CardProps): ReactNode {
  const [own, setForces] = useStoredValue<Scenario["forces"]>(`forces.${ruleset.id}.${scenario.id}`);
  const [chosen, setBuilding] = useStoredValue<boolean>(`building.${ruleset.id}.${scenario.id}`);
  const draft = useDraft(scenario.id);
  const building = chosen ?? own !== null;
  const forces = (building && own) || scenario.forces;
  const seats = seatsOf(ruleset);
  const solo = Object.keys(seats).length === 1;
  const read = (form: FormData): object => ({
    ruleset: ruleset.id,
    name: scenario.name,
    setup: {
      scenario: scenario.id,
      forces,
      tables: saved.changes,
      allowIllegal: form.has("allowIllegal"),
      onScreen: onScreenIn(form, sidesOf(ruleset)),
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
        {ruleset.screen && <WhereFields sides={seats} initial={solo ? "screen" : "table"} />}
        {building && (
          <ForceBuilder
            selection={{ ruleset, scenario: scenario.id, tables: saved.tables, forces }}
            onChange={setForces}
          />
        )}
      </CreateForm>
    </li>
  );
}

function Scenarios({ ruleset, needsKey }: { ruleset: ModuleRuleset; needsKey: boolean }): ReactNode {
  const saved = useSavedTables(ruleset);
  return (
    <div className="space-y-10">
      <Section title="Scenarios" aside="ready to play">
        <ul className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
          {ruleset.scenarios
            .filter((scenario) => !scenario.episodeOnly)
            .map((scenario) => (
              <ScenarioCard key={scenario.id} ruleset={ruleset} scenario={scenario} saved={saved} needsKey={needsKey} />
            ))}
        </ul>
      </Section>
      <Section title="Our stand-in tables" aside="kept in this browser, for the battles that it starts">
        <TablesForm
          ruleset={ruleset}
          changes={saved.changes}
          onSave={(changes, draft) => {
            saved.save(changes);
            draft?.forget();
          }}
        />
      </Section>
      <div id="rules">
        <RulesAndTables {...referenceWith(ruleset, saved.tables)} />
      </div>
    </div>
  );
}

export function ModuleSetUp({ ruleset, needsKey, hasOdds }: SetUpProps & { ruleset: ModuleRuleset }): ReactNode {
  return (
    <>
      <PageTitle title={ruleset.name}>
        <a href="#rules" className="button">
          Rules
        </a>
        {Object.entries({ "Print the rules": `/print/${ruleset.id}`, ...ruleset.printables }).map(([name, href]) => (
          <a key={href} href={href} className="button button-quiet max-sm:order-last">
            {name}
          </a>
        ))}
        {hasOdds && (
          <Link href={`/odds/${ruleset.id}`} className="button">
            Odds
          </Link>
        )}
      </PageTitle>
      <p className="max-w-3xl text-lg">{ruleset.about}</p>
      <p className="hint mt-1 mb-8 max-w-3xl">
        {ruleset.credit} This is an unofficial aid. A campaign’s GM can also play it as an episode, from the war room.
      </p>
      <Scenarios ruleset={ruleset} needsKey={needsKey} />
    </>
  );
}
