import type { ReactNode, SyntheticEvent } from "react";
import { Chip, ChipChoice, NoRollButton, Odds, Prompt } from "@/app/_ui/battle/module/controls";
import { RollButton } from "@/app/_ui/battle/module/roll-button";
import { usePicks } from "@/app/_ui/battle/play";
import { DRAW } from "@/lib/battle/battle";
import type { Stance } from "@/lib/rulesets/warmaster/actions";
import { commandersOf, hasTrait, unitsById } from "@/lib/rulesets/warmaster/battle";
import {
  defaultTarget,
  harmOdds,
  meleeOf,
  type Round,
  whyCannotSupport,
  winnerOdds,
  workOutRound,
} from "@/lib/rulesets/warmaster/combat";
import { CLOSE_CM, MOST_ROUNDS } from "@/lib/rulesets/warmaster/constants";
import type { Strike } from "@/lib/rulesets/warmaster/hits";
import type { Battle, Unit } from "@/lib/rulesets/warmaster/schemas";
import { NO_SAVE } from "@/lib/rulesets/warmaster/tables";
import { fightsDue, nextToFight } from "@/lib/rulesets/warmaster/turn";
import { byId, toggled } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { percent } from "@/lib/util/words";
import { Armies, describeItems } from "./armies";

export function describeStrike({ dice, toHit, save }: Strike): string {
  return `${dice} ${dice === 1 ? "die" : "dice"} on ${toHit}+, ${save < NO_SAVE ? `saved on ${save}+` : "no save"}`;
}

interface StanceProps {
  battle: Battle;
  unit: Unit;
  stance: Stance;
  onChange(stance: Stance): void;
}

function StanceForm({ battle, unit, stance, onChange }: StanceProps): ReactNode {
  const commanders = commandersOf(battle, unit.side);
  const chip = <Key extends keyof Stance>(key: Key, value: Stance[Key], words: string): ReactNode => (
    <Chip
      key={words}
      on={stance[key] === value}
      onTap={() => onChange({ ...stance, [key]: stance[key] === value ? undefined : value })}
    >
      {words}
    </Chip>
  );
  return (
    <div className="flex flex-wrap gap-1 pb-1">
      {chip("flanked", true, "Flanked")}
      {chip("position", "defended", "Defended")}
      {chip("position", "fortified", "Fortified")}
      {commanders.map(({ id, name }) => chip("joinedBy", id, `With ${name}`))}
      {commanders
        .filter(({ standing }) => standing !== unit.movedUnder)
        .map(({ id, name }) => chip("near", id, `${name} in ${CLOSE_CM} cm`))}
      {unit.foes.length > 1 && (
        <ChipChoice
          question="Strikes"
          options={unitsById(battle, unit.foes).map(({ id, name }) => [id, name])}
          value={stance.targetId ?? defaultTarget(battle, unit)}
          onPick={(targetId) => onChange({ ...stance, targetId })}
        />
      )}
    </div>
  );
}

export function AttackSummary({ battle, round, unit }: { battle: Battle; round: Round; unit: Unit }): ReactNode {
  const attack = round.attacks.find((one) => one.unit === unit);
  const harm = harmOdds(round, unit);
  return (
    attack && (
      <span className="block text-muted">
        {describeItems(attack.items)}. Against {byId(battle.units, attack.targetId).name}: {describeStrike(attack)}. Its
        own risk: wounded {percent(harm.get("wounded") ?? 0)}, destroyed {percent(harm.get("destroyed") ?? 0)}.
      </span>
    )
  );
}

export const WINNERS = [
  [DRAW, "Draw"],
  ["red", "Red wins"],
  ["blue", "Blue wins"],
] as const;
export const WINNERS_FILLS = ["bg-line", "bg-rome", "bg-republic"];

function reveal({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}

export function Combat({ battle }: { battle: Battle }): ReactNode {
  const due = fightsDue(battle);
  const first = nextToFight(battle) as Unit;
  const [picks, revise] = usePicks({
    unitId: first.id,
    stances: {} as Record<string, Stance>,
    supporters: [] as string[],
  });
  const melee = meleeOf(battle, due.find(({ id }) => id === picks.unitId) ?? first);
  const action = { type: "fight", ...picks } as const;
  const round = workOutRound(battle, action);
  const onTap = (unit: Unit): (() => void) | false => {
    if (due.includes(unit)) return () => revise({ unitId: unit.id, supporters: [] });
    return !whyCannotSupport(battle, unit) && (() => revise({ supporters: toggled(picks.supporters, unit.id) }));
  };
  return (
    <Armies battle={battle} picked={[...melee.map(({ id }) => id), ...picks.supporters]} onTap={onTap}>
      <div className="space-y-1 text-sm leading-snug">
        {melee.map((unit) => (
          <details key={unit.id} name="stance" className="scroll-mb-44" onToggle={reveal}>
            <summary className="min-h-11 cursor-pointer">
              <b className="font-semibold">{unit.name}</b> <span className="underline">flanked, in cover or led?</span>
              {!isRefusal(round) && <AttackSummary battle={battle} round={round} unit={unit} />}
            </summary>
            <StanceForm
              battle={battle}
              unit={unit}
              stance={picks.stances[unit.id] ?? {}}
              onChange={(stance) => revise({ stances: { ...picks.stances, [unit.id]: stance } })}
            />
          </details>
        ))}
      </div>
      {!isRefusal(round) && (
        <Odds
          of={`Support: red ${round.support.red}, blue ${round.support.blue}${melee.some((unit) => hasTrait(unit, "legion")) ? ", with the legions’ own" : ""}. Tap any infantry that touches a side or rear.`}
          odds={winnerOdds(round)}
          names={WINNERS}
          fills={WINNERS_FILLS}
        />
      )}
      <RollButton action={action}>Fight round {(melee[0]?.done ?? 0) + 1}</RollButton>
    </Armies>
  );
}

export function FollowUp({ battle, unitIds }: { battle: Battle; unitIds: string[] }): ReactNode {
  const last = unitsById(battle, unitIds).some(({ done }) => done >= MOST_ROUNDS);
  return (
    <Armies battle={battle} picked={unitIds}>
      <Prompt>What do the winners do?{last && " A pursuit now is fought in the next combat phase."}</Prompt>
      <div className="grid grid-cols-3 gap-2">
        <NoRollButton action={{ type: "followUp", choice: "stand" }}>Stand</NoRollButton>
        <NoRollButton action={{ type: "followUp", choice: "fallBack" }}>Fall back</NoRollButton>
        <NoRollButton action={{ type: "followUp", choice: "pursue" }} main>
          Pursue
        </NoRollButton>
      </div>
    </Armies>
  );
}
