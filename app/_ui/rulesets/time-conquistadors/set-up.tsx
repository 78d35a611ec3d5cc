import Link from "next/link";
import type { ReactNode } from "react";
import type { SetUpProps } from "@/app/_ui/battle/ruleset-ui";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Choice, Field, textIn } from "@/app/_ui/common/fields";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { SCENARIO_IDS, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { ONE_OFF_SITE, SCENARIOS } from "@/lib/rulesets/time-conquistadors/scenarios";
import { missionAt } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { ArmyCounts } from "./army-counts";
import { Credits } from "./credits";
import { MissionBriefing } from "./missions/briefing";
import { TablePlan } from "./missions/table-plan";
import { BattleRuleFields, battleRulesIn, FoldedRules } from "./rule-fields";

function OneOffForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const draft = useDraft("one battle");
  const scenario = draft.field<keyof typeof SCENARIOS>("scenario", "landing").value;
  const { value: armies, set: setArmies } = draft.field(`armies of ${scenario}`, SCENARIOS[scenario].armies);
  const { mission, attacker: usualAttacker, shock } = SCENARIOS[scenario];
  const { name } = mission;
  const attacker = draft.field("attacker", usualAttacker).value;
  const turnLimit = Number(draft.field("turnLimit", String(BATTLE_RULES.turnLimit)).value) || BATTLE_RULES.turnLimit;

  function read(form: FormData): object {
    const onScreen = onScreenIn(form, SIDES);
    const setup = { scenario, attacker: textIn(form, "attacker"), armies, rules: battleRulesIn(form), onScreen };
    return { ruleset: "time-conquistadors", name: textIn(form, "name") ?? name, setup };
  }

  const extras = (
    <>
      <FoldedRules>
        <BattleRuleFields rules={{ ...BATTLE_RULES, shock: [shock] }} />
      </FoldedRules>
      <div className="grid items-start gap-x-10 gap-y-8 md:grid-cols-2">
        {SIDES.map((side) => (
          <Section key={side} title={SIDE_TITLES[side]} aside={counted(armies[side].length, "unit")}>
            <ArmyCounts
              side={side}
              types={UNIT_TYPES}
              army={armies[side]}
              onChange={(army) => setArmies({ ...armies, [side]: army })}
            />
          </Section>
        ))}
      </div>
    </>
  );

  return (
    <CreateForm
      draft={draft}
      url="/api/v1/battles"
      submit="Begin the battle"
      needsKey={needsKey}
      read={read}
      extras={extras}
    >
      <div className="grid items-start gap-x-10 gap-y-4 *:min-w-0 md:grid-cols-2">
        <div className="space-y-3">
          <Choice
            legend="Mission"
            name="scenario"
            options={recordOf(SCENARIO_IDS, (id) => SCENARIOS[id].mission.name)}
            initial="landing"
          />
          <div>
            <MissionBriefing mission={mission} attacker={attacker} rules={{ ...BATTLE_RULES, turnLimit }} compact />
            <details>
              <summary className="disclosure">The table plan</summary>
              <TablePlan plan={missionAt(mission, ONE_OFF_SITE)} attacker={attacker} />
            </details>
          </div>
        </div>
        <div className="space-y-4">
          <WhereFields sides={SIDE_TITLES} sideWithAmmunition="republic" hasVeteran />
          <Choice legend="The attacker, who goes first" name="attacker" options={SIDE_TITLES} initial={usualAttacker} />
          <Field label="Name" hint="optional" name="name" placeholder={name} maxLength={LIMITS.name} />
        </div>
      </div>
    </CreateForm>
  );
}

export function OneOffSetUp({ needsKey }: SetUpProps): ReactNode {
  return (
    <>
      <PageTitle above="Each mission’s armies are ready below. Change them if you like." title="A one-off battle">
        <Link prefetch={false} href="/print/time-conquistadors" className="button button-quiet">
          Print the rules
        </Link>
      </PageTitle>
      <OneOffForm needsKey={needsKey} />
      <Credits />
    </>
  );
}
