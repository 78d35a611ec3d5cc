import Link from "next/link";
import type { ReactNode } from "react";
import type { SetUpProps } from "@/app/_ui/battle/ruleset-ui";
import { CreateForm } from "@/app/_ui/common/create-form";
import { useDraft } from "@/app/_ui/common/draft";
import { Choice, Field, textIn } from "@/app/_ui/common/fields";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { onScreenIn, WhereFields } from "@/app/_ui/table/who-plays";
import { SCENARIO_IDS, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { SCENARIOS } from "@/lib/rulesets/time-conquistadors/scenarios";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { counted } from "@/lib/util/words";
import { ArmyCounts } from "./army-counts";
import { Credits } from "./credits";
import { BattleRuleFields, battleRulesIn, FoldedRules } from "./rule-fields";

function OneOffForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const draft = useDraft("one battle");
  const scenario = draft.field<keyof typeof SCENARIOS>("scenario", "landing").value;
  const { value: armies, set: setArmies } = draft.field(`armies of ${scenario}`, SCENARIOS[scenario].armies);
  const { mission, attacker, shock } = SCENARIOS[scenario];
  const { name, briefing } = mission;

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
      <div className="grid gap-x-10 gap-y-4 md:grid-cols-2">
        <div>
          <Choice
            legend="Scenario"
            name="scenario"
            options={recordOf(SCENARIO_IDS, (id) => SCENARIOS[id].mission.name)}
            initial="landing"
          />
          <p className="hint mt-1">{briefing}</p>
        </div>
        <WhereFields sides={SIDE_TITLES} sideWithAmmunition="republic" />
        <Field label="Name" hint="optional" name="name" placeholder={name} maxLength={LIMITS.name} />
        <Choice legend="The attacker, who goes first" name="attacker" options={SIDE_TITLES} initial={attacker} />
      </div>
    </CreateForm>
  );
}

export function OneOffSetUp({ needsKey }: SetUpProps): ReactNode {
  return (
    <>
      <PageTitle above="Each scenario’s armies are ready below. Change them if you like." title="A one-off battle">
        <Link prefetch={false} href="/print/time-conquistadors" className="button button-quiet">
          Print the rules
        </Link>
      </PageTitle>
      <OneOffForm needsKey={needsKey} />
      <Credits />
    </>
  );
}
