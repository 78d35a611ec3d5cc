"use client";

import { type ReactNode, useState } from "react";
import { ArmyCounts } from "@/app/_time-conquistadors/army-counts";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { BattleRuleFields, battleRulesIn, FoldedRules } from "@/app/_time-conquistadors/rule-fields";
import { CreateForm } from "@/app/_ui/create-form";
import { Choice, Field } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { Section } from "@/app/_ui/page-parts";
import { LIMITS } from "@/lib/battle/limits";
import { counted } from "@/lib/battle/words";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/battle-rules";
import { SCENARIOS } from "@/lib/rulesets/time-conquistadors/scenarios";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";

// With no campaign there is no later battle for the shock to fade in.
const ONE_OFF_RULES = { ...BATTLE_RULES, shock: BATTLE_RULES.shock.slice(0, 1) };

export function OneOffForm({ needsKey }: { needsKey: boolean }): ReactNode {
  const [armies, setArmies] = useState(SCENARIOS.landing.armies);

  function read(form: FormData): object {
    const setup = { attacker: textIn(form, "attacker"), armies, rules: battleRulesIn(form) };
    return { ruleset: "time-conquistadors", name: textIn(form, "name"), setup };
  }

  const extras = (
    <>
      <FoldedRules>
        <BattleRuleFields rules={ONE_OFF_RULES} />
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
    <CreateForm url="/api/v1/battles" submit="Begin the battle" needsKey={needsKey} read={read} extras={extras}>
      <div className="grid gap-x-10 gap-y-4 md:grid-cols-2">
        <Field label="Name" hint="optional" name="name" placeholder="A one-off battle" maxLength={LIMITS.name} />
        <Choice legend="The attacker, who goes first" name="attacker" options={SIDE_TITLES} initial="republic" />
      </div>
    </CreateForm>
  );
}
