import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { chanceThat, type Distribution } from "@/lib/chance/distribution";
import { OddsBar } from "../gauges";
import { type AnyAction, usePlay } from "../play";

export function Chip({ on, onTap, children }: { on?: boolean; onTap(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" aria-pressed={on} className="chip" onClick={onTap}>
      {children}
    </button>
  );
}

/** A question about the real table, with its answers beside it. */
export function Question({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={question} className="flex flex-wrap items-center gap-1">
      <span className="hint mr-1">{question}</span>
      {children}
    </div>
  );
}

interface ChipChoiceProps<Value> {
  question: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onPick(value: Value): void;
}

export function ChipChoice<Value>({ question, options, value, onPick }: ChipChoiceProps<Value>): ReactNode {
  return (
    <Question question={question}>
      {options.map(([option, words], index) => (
        <Chip key={index} on={option === value} onTap={() => onPick(option)}>
          {words}
        </Chip>
      ))}
    </Question>
  );
}

export function entriesOf<Key extends string>(names: Readonly<Record<Key, string>>): [Key, string][] {
  return Object.entries(names) as [Key, string][];
}

export function zeroTo(most: number): [number, string][] {
  return Array.from({ length: most + 1 }, (_, count) => [count, String(count)]);
}

/** What to do on the real table, said at the moment that it matters. */
export function Prompt({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm leading-snug lg:text-base">{children}</p>;
}

const FILLS = ["bg-line", "bg-attention", "bg-rome", "bg-republic", "bg-ink", "bg-muted"];

interface OddsProps<Outcome> {
  of?: string;
  odds: Distribution<Outcome>;
  /** From the mildest outcome to the gravest. */
  names: readonly (readonly [Outcome, string])[];
  fills?: readonly string[];
}

export function Odds<Outcome>({ of, odds, names, fills = FILLS }: OddsProps<Outcome>): ReactNode {
  const slices = names
    .map(([outcome, label], index) => ({
      label,
      chance: odds.get(outcome) ?? 0,
      fill: fills[index % fills.length] ?? "",
    }))
    .filter(({ chance }) => chance > 0);
  return (
    <div className="text-sm">
      {of && <p className="leading-tight text-muted">{of}</p>}
      <OddsBar slices={slices} slim />
    </div>
  );
}

const COUNTS = ["None", "One", "Two", "Three", "Four", "Five"];

/** The odds of each count, with the long tail in one slice. */
export function CountOdds({ of, odds }: { of: string; odds: Distribution<number> }): ReactNode {
  const most = Math.max(...odds.keys());
  const last = Math.min(most, COUNTS.length - 1);
  const capped = new Map(odds).set(
    last,
    chanceThat(odds, (count) => count >= last),
  );
  const label = (count: number): string => `${COUNTS[count]}${count === last && last < most ? " or more" : ""}`;
  return <Odds of={of} odds={capped} names={Array.from({ length: last + 1 }, (_, count) => [count, label(count)])} />;
}

export function YesNoOdds({
  of,
  chance,
  yes,
  no,
}: {
  of?: string;
  chance: number;
  yes: string;
  no: string;
}): ReactNode {
  const odds = new Map([
    [false, 1 - chance],
    [true, chance],
  ]);
  return (
    <Odds
      of={of}
      odds={odds}
      fills={["bg-republic", "bg-line"]}
      names={[
        [true, yes],
        [false, no],
      ]}
    />
  );
}

interface NoRollButtonProps {
  action: AnyAction;
  main?: boolean;
  /** What follows, in small type. */
  next?: string;
  children: ReactNode;
}

/** An action with no dice. */
export function NoRollButton({ action, main, next, children }: NoRollButtonProps): ReactNode {
  const { act } = usePlay();
  return (
    <ActionButton
      className={`w-full gap-3 ${next ? "justify-between" : ""} ${main ? "button-main" : ""}`}
      onPress={() => act(action)}
    >
      {children} {next && <span className="aside">{next}</span>}
    </ActionButton>
  );
}
