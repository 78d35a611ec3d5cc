import type { ReactNode } from "react";
import type { Arm } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";

/** Two paths in a box 60 by 40. Where solid shapes overlap, they leave a hole. */
type Drawing = readonly [solid: string, lines?: string];

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
const ring = (x: number, y: number, outer: number, inner: number): string => oval(x, y, outer) + oval(x, y, inner);

const HORSE_HEAD = `M3 39Q1 14 16 6l2-6 5 6 13 15-4 6-12-6q0 8 8 18z${oval(21, 12, 2)}`;

// prettier-ignore
const BY_TYPE = new Map<string, Drawing>(Object.entries<Drawing>({
  rifles:           ["M2 32l6 8 17-17-3-3zM58 32l-6 8-17-17 3-3z", "M23 22L50 2M37 22L10 2"],
  militia:          ["M15 5h6v11h-6zM23 1h6v15h-6zM31 2h6v12h-6zM39 4h6v10h-6zM15 18h11v5h12v-2h-9v-5h18v9l-8 7v8H22v-8l-7-7z"],
  internationals:   ["M30 0l7 22 17 18-24-6-24 6 17-18z"],
  "assault-guards": [`M3 14Q30-10 57 14l-11 8H14zM14 24h32v4H14zM14 30h32l3 3q-19 13-38 0z${oval(30, 13, 4, 5)}`],
  dinamiteros:      ["M2 14h11v7H2zM2 23h11v7H2zM2 32h11v7H2zM21 14h16v7H21zM21 23h16v7H21zM21 32h16v7H21zM15 13h4v27h-4zM50 0l2 6 7-2-4 6 5 4-7 1-1 6-4-5-6 2 2-6-4-5 7-1z", "M37 27q12 1 13-8"],
  sharpshooters:    [oval(30, 20, 3), `${oval(30, 20, 14)}M30 1v10M30 29v10M9 20h12M39 20h12`],
  "mounted-troop":  [`${HORSE_HEAD}M39 38l10 2 3-21-5-1-2 11z`, "M49 20l5-19"],
  "light-mg":       ["M1 14l12 2h24v7H22l-2 8h-6l1-8-14 4zM23 16q0-9 6-14l6 4q-5 4-5 10z", "M36 19h22M40 36l7-16 7 16"],
  maxim:            ["M7 8h16v14H7zM25 6h27v12H25z", "M51 13h7M2 9v12M2 15h25M8 38l16-16 17 16M24 22v14"],
  tank:             [`M17 5h17l3 9H15zM7 16h38l7 6H4zM9 24h42a7 7 0 0 1 0 15H9a7 7 0 0 1 0-15z${[10, 23, 37, 50].map((x) => oval(x, 31, 3.5)).join("")}`, "M35 9h22"],
  "armoured-car":   [`M17 11q0-9 9-9t9 9zM2 27l5-14h31l5 5 14 2v8h-3a10 10 0 0 0-18 0H25a10 10 0 0 0-18 0z${ring(16, 33, 7, 2)}${ring(45, 33, 7, 2)}`, "M34 7h12"],
  lorry:            [`M1 4h33v23H1zM37 9h12l4 9h6v9H37zM40 12v6h9l-2-6z${ring(13, 34, 6, 2)}${ring(47, 34, 6, 2)}`],
  mortar:           [`M13 32L33 6l7 5-20 26zM5 37h26v3H5z${oval(47, 4, 4)}`, "M32 18l11 20M38 38h10"],
  "anti-tank-gun":  [`M19 7h5l12 20h-6zM53 15h7v8h-7z${ring(27, 33, 7, 2)}`, "M14 19h40M21 32L2 38"],
  "field-gun":      ["M14 13L57 2l1 5-42 13z", `${oval(31, 27, 11)}M31 17v21M21 27h20M20 28L2 38`],
  howitzer:         [`M18 19L40 0l9 10-14 12q-8-6-17-3z${ring(28, 30, 10, 4)}`, "M19 31L3 38M37 34l16 4"],
  crew:             ["M8 20l11 6-9 6zM52 20l-11 6 9 6z", `${oval(30, 6, 4)}M30 11v27M21 15h18M13 27q17 22 34 0`],
  regulares:        ["M13 6h17l5 30H8zM52 7a13 13 0 1 0 8 23 13 13 0 0 1-8-23z", "M21 5Q3 0 2 22"],
  cohort:           [`M9 3q13-4 26 0v34q-13 4-26 0z${ring(22, 20, 6, 3)}M21 5h2v7h-2zM21 28h2v7h-2zM48 0l4 7v20h-8V7z`, "M41 28h14M48 28v10"],
  veterans:         ["M27 9q-2-8 5-8l7 4-5 1v5L58 3q-2 8-7 9l3 1q-4 6-10 6l2 2-11 2 4 7H21l4-7-11-2 2-2q-6 0-10-6l3-1Q4 11 2 3z", "M17 33h26M30 33v6"],
  praetorians:      ["M6 22Q6 0 30 0q14 0 21 9l-8 5q-5-6-13-6-15 0-16 14zM17 26q0-15 13-15 12 0 14 11l5 3H38l3 14-10-4-2-8h-4l-2 6-13 3z"],
  auxiliaries:      [`${oval(22, 20, 13, 19)}${ring(22, 20, 6, 3)}M46 0l6 14H40z`, "M46 12v27"],
  levy:             ["M12 2l5 12H7zM30 2l5 12H25zM48 2l5 12H43z", "M12 14v23M30 14v23M48 14v23"],
  slingers:         [`${oval(24, 11, 4.5)}${oval(53, 6, 4)}`, "M16 39l8-11 9 11M24 28V18l-9 1-5-8M24 19l12 2M10 11Q14-2 42 4"],
  velites:          ["M12 0l12 9h12l12-9 1 17 5 6-13 7-6 10H25l-6-10-13-7 5-6zM18 17l3 6h6zM42 17l-3 6h-6zM26 31l4 5 4-5z"],
  archers:          ["M58 20l-12-6v12z", "M24 2q28 18 0 36L12 20zM5 20h42"],
  cavalry:          [`${HORSE_HEAD}M39 5h19v17l-5-3-4 3-5-3-5 3z`, "M48 2v36"],
  numidians:        ["M14 15h21l8-11 2-4 3 4 10 9-3 4-8-4-3 13H16q-6-5-2-11z", "M42 24l10 3 4 8M39 25l3 8-7 4M17 24l-5 8-8 3M20 25l2 7-3 6M14 17Q6 13 2 20"],
  "gallic-horse":   [`${HORSE_HEAD}M44 2h9l6 18-6 18h-9l-6-18zM47 8v24h3V8z`],
  elephant:         [`M5 39V20Q5 7 19 7h13q-7 15 3 19l5-1v14h-8V29H15v10zM35 4q15-5 17 10l-1 8-9 1q-13-1-7-19z${oval(46, 11, 2)}`, "M50 16q3 8 1 16t7 4M5 17L2 27"],
  scorpion:         ["M60 8l-12-3 3 11z", "M4 20l46-10M40 2q-2 9 5 19M28 16v12M16 38l12-10 12 10"],
  ballista:         [`M36 3h8v23h-8z${oval(53, 9, 6)}`, "M4 22l34-7M37 5L16 19l21 6M27 19v18M12 38h32M16 37l11-10 12 10"],
  scutarii:         [`${oval(18, 20, 12, 19)}M17 5h2v10h6v10h-6v10h-2V25h-6V15h6zM41 26q-3-17 13-26-1 14-7 26z`, "M37 27h14M44 28v9h6"],
  caetrati:         [`${ring(30, 21, 14, 8)}${oval(30, 21, 4)}M56 1l-4 12-7-8zM4 1l4 12 7-8z`, "M50 8l-8 6M10 8l8 6M19 30l-9 7M41 30l9 7"],
  celtiberians:     ["M17 24q0-15 13-15t13 15l-2 15-7-6v-8h-8v8l-7 6zM16 21Q2 17 8 0q2 11 11 13zM44 21q14-4 8-21-2 11-11 13z"],
  lusitanians:      ["M16 13q22-9 33 1 7 6 10 16-9-2-17-6t-26-3z", "M17 10v15M16 17H8q-6 1-4 8t8 4"],
  gate:             ["M8 40V16a22 16 0 0 1 44 0v24h-20V2h-4v38z"],
  stores:           ["M6 21h22v18H6zM32 21h22v18H32zM19 1h22v18H19zM10 28h14v4H10zM36 28h14v4H36zM23 8h14v4H23z"],
  "iberian-horse":  [`${HORSE_HEAD}${ring(47, 28, 11, 4)}M47 0l5 11H42z`, "M47 10v7"],
}));

/** The usual map marks, for a type that has no drawing. */
const BY_ARM: Record<Arm, Drawing> = {
  foot: ["", "M10 6l40 28M50 6L10 34"],
  cavalry: ["", "M50 6L10 34"],
  skirmisher: [oval(14, 25, 5) + oval(30, 14, 5) + oval(46, 25, 5)],
  gun: [oval(30, 20, 9)],
  vehicle: ["", "M20 10h20a10 10 0 0 1 0 20H20a10 10 0 0 1 0-20"],
};

export type Drawn = Pick<UnitType, "id" | "arm" | "symbol">;

/** A type's picture in the current colour: about the origin, in a box 100 across. */
export function symbolOf({ id, arm, symbol }: Drawn): ReactNode {
  const [solid, lines] = BY_TYPE.get(symbol ?? id) ?? BY_ARM[arm];
  return (
    <g transform="matrix(1.65 0 0 1.65 -49.5 -33)">
      {solid && <path d={solid} fill="currentColor" fillRule="evenodd" />}
      {lines && (
        <path
          d={lines}
          fill="none"
          stroke="currentColor"
          strokeWidth="3.5"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      )}
    </g>
  );
}
