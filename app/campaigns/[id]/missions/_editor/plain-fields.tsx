import { type ReactNode, useState } from "react";
import { NumberField, Select } from "@/app/_ui/common/fields";
import { recordOf } from "@/lib/util/lists";
import { EDGES } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { capitalised } from "@/lib/util/words";

export const EDGE_NAMES = recordOf(EDGES, capitalised);

interface FigureProps {
  label: string;
  hint?: string;
  value: number | null;
  min: number;
  max: number;
  /** It takes fractions. */
  inches?: boolean;
  onChange(value: number): void;
  /** Given this, it may be left blank. */
  onClear?(): void;
}

/** Only a number within bounds is passed on, so the plan never has to draw a half-typed one. */
export function Figure({ value, inches, onChange, onClear, ...field }: FigureProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: number | null } | null>(null);
  return (
    <NumberField
      {...field}
      required={!onClear}
      step={inches ? "any" : 1}
      inputMode={inches ? "decimal" : "numeric"}
      value={typed?.over === value ? typed.text : (value ?? "")}
      onChange={({ target }) => {
        const entered = target.value === "" ? null : target.valueAsNumber;
        setTyped({ text: target.value, over: target.validity.valid ? entered : value });
        if (!target.validity.valid) return;
        if (entered === null) onClear?.();
        else onChange(entered);
      }}
      onBlur={({ target }) => {
        setTyped(null);
        // Left out of bounds, it takes the nearest figure that is allowed.
        if (!target.validity.valid && target.value !== "")
          onChange(Math.min(field.max, Math.max(field.min, Math.round(target.valueAsNumber))));
      }}
    />
  );
}

interface OneOfProps<Value extends string> {
  label: string;
  options: Readonly<Record<Value, string>>;
  value: NoInfer<Value>;
  onChange(value: NoInfer<Value>): void;
}

export function OneOf<Value extends string>({ onChange, ...select }: OneOfProps<Value>): ReactNode {
  return <Select {...select} onChange={({ target }) => onChange(target.value as Value)} />;
}

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details aria-label={title} className="border-b border-line">
      <summary className="disclosure">{title}</summary>
      <div className="grid grid-cols-2 gap-3 pb-4">{children}</div>
    </details>
  );
}
