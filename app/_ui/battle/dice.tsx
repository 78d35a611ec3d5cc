import type { ReactNode } from "react";
import type { Roll } from "@/lib/chance/schemas";

// Places on a grid of three by three, counted from the top left.
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  face: number;
  sides: number;
  /** A die that scored is drawn dark. */
  scored?: boolean;
  className?: string;
}

export function Die({ face, sides, scored, className = "size-5" }: DieProps): ReactNode {
  const [body, marks] = scored ? ["fill-ink", "fill-paper"] : ["fill-card", "fill-ink"];
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={`inline-block shrink-0 ${className}`}>
      {sides === 6 ? (
        <>
          <rect x="1" y="1" width="22" height="22" rx="4" className={`stroke-ink ${body}`} />
          {PIPS[face - 1]?.map((pip) => (
            <circle
              key={pip}
              cx={6.5 + (pip % 3) * 5.5}
              cy={6.5 + Math.floor(pip / 3) * 5.5}
              r="2.1"
              className={marks}
            />
          ))}
        </>
      ) : (
        <>
          <path d="M12 .5 23 7v10L12 23.5 1 17V7z" className={`stroke-ink ${body}`} />
          <text x="12" y="17.5" textAnchor="middle" fontSize="16" className={`figure ${marks}`}>
            {face}
          </text>
        </>
      )}
    </svg>
  );
}

/** Marks a draw or a roll that a person reported, which the app cannot vouch for. */
export function StatedMark(): ReactNode {
  return <i className="mr-1 text-sm text-muted">(entered)</i>;
}

export function RolledDice({ roll, className }: { roll: Roll; className?: string }): ReactNode {
  const { purpose, faces, sides, scoring } = roll;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-1.5 align-middle text-muted">
      {purpose}{" "}
      <span role="img" aria-label={`Rolled ${faces.join(", ")}`} className="inline-flex flex-wrap gap-0.5">
        {faces.map((face, index) => (
          <Die key={index} face={face} sides={sides} scored={scoring?.includes(face)} className={className} />
        ))}
      </span>
      {roll.stated && <StatedMark />}
    </span>
  );
}
