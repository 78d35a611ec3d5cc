import { union } from "es-toolkit";
import Link from "next/link";
import type { ReactNode } from "react";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { armyHash, parseArmyHash } from "@/lib/battle/module/army-file";
import { type ModuleRuleset, referenceWith, type Scenario } from "@/lib/battle/module/module";
import type { NamedArmy } from "@/lib/battle/module/named-armies";
import { seatsOf, sidesOf } from "@/lib/battle/ruleset";
import { isRefusal } from "@/lib/util/refusal";
import { RulesAndTables } from "../rules-reference";
import type { SetUpProps } from "../ruleset-ui";
import { type SavedTables, TablesForm, useSavedTables } from "./editable-tables";
import { ForceBuilder } from "./force-builder";
import { ReceivedArmy, useArmyHash } from "./received-army";
import { forcesKey } from "./saved-armies";
import { YourArmies } from "./your-armies";

interface CardProps {
  ruleset: ModuleRuleset;
  scenario: Scenario;
  saved: SavedTables;
  needsKey: boolean;
  /** An army from a link or a file, and the scenario that opens with it. */
  received?: { army: NamedArmy; hash: string; scenario: Scenario };
}

function ScenarioCard({ ruleset, scenario, saved, needsKey, received }: CardProps): ReactNode {
  // A received army is tried out in this tab alone, so that the browser's own forces stay as they were left.
  const [suffix, scope] = received ? [received.hash, "tab" as const] : ["", "browser" as const];
  const [own, setForces] = useStoredValue<Scenario["forces"]>(forcesKey(ruleset.id, scenario.id) + suffix, scope);
  const [chosen, setBuilding] = useStoredValue<boolean>(`building.${ruleset.id}.${scenario.id}${suffix}`, scope);
  const draft = useDraft(scenario.id);
  const building = chosen ?? (own !== null || received?.scenario === scenario);
  const untouched = { ...scenario.forces, ...(received && { [received.army.side]: received.army.force }) };
  const forces = building ? (own ?? untouched) : scenario.forces;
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
  const invitation = received ? "Use the army passed to you" : own ? "Use your own forces" : "Choose the forces";
  const choose = (
    <button type="button" className="button button-quiet max-sm:w-full sm:ml-3" onClick={() => setBuilding(!building)}>
      {building ? "Back to the ready forces" : invitation}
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
        </div>
        {ruleset.screen && <WhereFields sides={seats} initial={solo ? "screen" : "table"} />}
        {building && (
          <ForceBuilder
            selection={{ ruleset, scenario: scenario.id, tables: saved.tables, forces, received: received?.army }}
            onChange={setForces}
          />
        )}
      </CreateForm>
    </li>
  );
}

type Props = SetUpProps & { ruleset: ModuleRuleset };

function Scenarios({ ruleset, needsKey, links, gameNames }: Omit<Props, "hasOdds">): ReactNode {
  const saved = useSavedTables(ruleset);
  const [hash, showHash] = useArmyHash();
  const reader = { ruleset, tables: saved.tables, gameNames };
  const army = hash ? parseArmyHash(reader, hash) : null;
  const scenarios = ruleset.scenarios.filter((scenario) => !scenario.episodeOnly);
  const received =
    army && !isRefusal(army)
      ? { army, hash, scenario: scenarios.find(({ id }) => id === army.scenario) ?? (scenarios[0] as Scenario) }
      : undefined;
  const inOrder = received ? union([received.scenario], scenarios) : scenarios;
  return (
    <div className="space-y-10">
      {army && <ReceivedArmy key={hash} reader={reader} army={army} onClose={() => showHash("")} />}
      <Section title="Scenarios" aside="ready to play">
        <ul className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
          {inOrder.map((scenario) => (
            <ScenarioCard key={scenario.id} {...{ ruleset, scenario, saved, needsKey, received }} />
          ))}
        </ul>
      </Section>
      <YourArmies reader={reader} links={links} onOpen={(opened) => showHash(armyHash(ruleset.id, opened))} />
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

export function ModuleSetUp({ hasOdds, ...props }: Props): ReactNode {
  const { ruleset } = props;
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
      <Scenarios {...props} />
    </>
  );
}
