import type { ReactNode } from "react";

/** A filled box for each point of strength left, and an empty one for each hit. */
export function HitBoxes({
  strength,
  hits,
  className = "size-2.5",
}: {
  strength: number;
  hits: number;
  className?: string;
}): ReactNode {
  const left = Math.max(0, strength - hits);
  return (
    <span
      role="img"
      aria-label={`Strength ${left} of ${strength}`}
      className="inline-flex flex-wrap justify-end gap-0.5"
    >
      {Array.from({ length: strength }, (_, index) => (
        <span key={index} className={`border border-ink ${className} ${index < left ? "bg-ink" : ""}`} />
      ))}
    </span>
  );
}
