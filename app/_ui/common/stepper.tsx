import type { ReactNode } from "react";

interface Props {
  /** What is counted, for screen readers: "fire from 1st Platoon". */
  of: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ of, value, min = 0, max, onChange }: Props): ReactNode {
  const step = "button border-muted w-11 border px-0 text-2xl";
  return (
    <span className="flex shrink-0 items-center">
      <button
        type="button"
        className={step}
        aria-label={`Less: ${of}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <output aria-label={of} className="figure w-9 text-center text-2xl">
        {value}
      </output>
      <button
        type="button"
        className={step}
        aria-label={`More: ${of}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        +
      </button>
    </span>
  );
}
