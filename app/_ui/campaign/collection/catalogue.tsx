import { sortBy, sumBy } from "es-toolkit";
import type { ReactNode } from "react";
import { Stepper } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { SpecialRules, summariseProfile, UnitSymbol } from "@/app/_ui/rulesets/time-conquistadors/units";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import type { PointsFormula, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { isReadyType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { LIMITS } from "@/lib/util/limits";
import { counted } from "@/lib/util/words";

const GROUPS: { title: string; side: Side; holds(type: UnitType): boolean }[] = [
  { title: "From 1938", side: "republic", holds: ({ era }) => era === "modern" },
  { title: "Rome", side: "rome", holds: ({ era, local }) => era === "ancient" && !local },
  { title: "Iberian allies", side: "republic", holds: ({ era, local }) => era === "ancient" && !!local },
];

interface Props {
  types: readonly UnitType[];
  formula: PointsFormula;
  countOf(type: UnitType): number;
  /** Left out, the counts are only shown. */
  onCount?(type: UnitType, count: number): void;
  /** What stands for a type's name. */
  titleOf?(type: UnitType): ReactNode;
}

function Entry({
  type,
  side,
  formula,
  countOf,
  onCount,
  titleOf,
}: Omit<Props, "types"> & { type: UnitType; side: Side }): ReactNode {
  const count = countOf(type);
  const figures = [`Move ${type.move}″`, summariseProfile(type), `Strength ${type.strength}`].join(" · ");
  return (
    <li
      className={`flex items-center gap-2.5 border-b border-line px-1.5 py-1 ${count > 0 && onCount ? "bg-card" : ""}`}
    >
      <UnitSymbol side={side} profile={type} />
      <div className="min-w-0 grow leading-tight">
        <span className={`wrap-anywhere ${count > 0 ? "font-semibold" : ""}`}>{titleOf?.(type) ?? type.name}</span>{" "}
        <span className="hint whitespace-nowrap">
          {counted(unitPoints(formula, type), "point")}
          {type.retired && ", retired"}
        </span>
        <span className="block text-xs text-muted">{figures}</span>
        <SpecialRules profile={type} className="text-xs" />
      </div>
      {onCount ? (
        <Stepper of={type.name} value={count} max={LIMITS.army} onChange={(more) => onCount(type, more)} />
      ) : (
        Number.isFinite(count) && <span className="figure px-2 text-2xl">{count}</span>
      )}
    </li>
  );
}

/** CO-1: every unit type, and how many of it the club owns. */
export function Catalogue({ types, ...entry }: Props): ReactNode {
  const ownFirst = sortBy(types, [({ id }) => Number(isReadyType(id))]);
  return (
    <div className="grid items-start gap-x-8 gap-y-6 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
      {GROUPS.filter(({ holds }) => types.some(holds)).map(({ title, side, holds }) => {
        const count = sumBy(types.filter(holds), entry.countOf);
        return (
          <Section key={title} title={title} aside={Number.isFinite(count) && counted(count, "unit")}>
            <ul className="-mt-3">
              {ownFirst.filter(holds).map((type) => (
                <Entry key={type.id} type={type} side={side} {...entry} />
              ))}
            </ul>
          </Section>
        );
      })}
    </div>
  );
}
