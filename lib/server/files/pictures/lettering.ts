import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";
import { once } from "es-toolkit";

// Every font comes from a package, so a picture is the same on a server that has none installed.

function fontFile(family: string, subset: string, weight: number): string {
  return createRequire(import.meta.url).resolve(
    `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`,
  );
}

type Font = readonly [family: string, weight: number, ...subsets: string[]];

/** Tried in order for a letter that the face lacks. Unifont is coarse, but has nearly every script in use. */
const OTHER_SCRIPTS: readonly Font[] = [
  [
    "noto-sans",
    700,
    "latin",
    "latin-ext",
    "vietnamese",
    "greek",
    "greek-ext",
    "cyrillic",
    "cyrillic-ext",
    "devanagari",
  ],
  ["noto-sans-arabic", 700, "arabic"],
  ["noto-sans-hebrew", 700, "hebrew"],
  ["noto-emoji", 700, "emoji"],
  ["unifont", 400, "latin"],
];

const FACES = {
  display: ["barlow-condensed", 700, "latin", "latin-ext", "vietnamese"],
  text: ["barlow", 600, "latin", "latin-ext", "vietnamese"],
  roman: ["cinzel", 700, "latin", "latin-ext"],
} satisfies Record<string, Font>;

function register([family, weight, ...subsets]: Font): string[] {
  return subsets.map((subset) => {
    GlobalFonts.registerFromPath(fontFile(family, subset, weight), `${family}-${subset}`);
    return `"${family}-${subset}"`;
  });
}

const families = once(() => {
  const others = OTHER_SCRIPTS.flatMap(register);
  const stack = (face: Font): string => [...register(face), ...others].join(", ");
  return { display: stack(FACES.display), text: stack(FACES.text), roman: stack(FACES.roman) };
});

/** CSS that puts the headings' and the map's fonts inside a page. */
export function embeddedFonts(): string {
  return Object.entries({ "Barlow Condensed": FACES.display, Cinzel: FACES.roman })
    .map(([name, [family, weight]]) => {
      const bytes = readFileSync(fontFile(family, "latin", weight), "base64");
      return `@font-face { font-family: "${name}"; font-weight: ${weight}; src: url(data:font/woff2;base64,${bytes}) }`;
    })
    .join("\n");
}

export interface Lettering {
  face: keyof typeof FACES;
  size: number;
  /** It may shrink to this before it is cut short. */
  least?: number;
  colour: string;
  align?: "left" | "center" | "right";
  /** The width that it must fit. */
  room: number;
  /** A colour round each letter, to lift it off a drawing. */
  halo?: string;
}

const LETTERS = new Intl.Segmenter("en");

/** Limits stacked accents, which would overlap the line above, and removes bidirectional controls. */
function tidied(text: string): string {
  return text
    .normalize()
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1");
}

/** Sets the font, and gives the words that fit in it. */
export function fit(
  canvas: SKRSContext2D,
  words: string,
  { face, size, least = size, room }: Lettering,
): { text: string; width: number } {
  const widthOf = (text: string): number => canvas.measureText(text).width;
  let text = tidied(words);
  // Bold thickens Unifont to match the rest.
  canvas.font = `bold ${size}px ${families()[face]}`;
  canvas.font = `bold ${Math.max(least, Math.min(size, Math.floor((size * room) / widthOf(text))))}px ${families()[face]}`;
  const letters = Array.from(LETTERS.segment(text), ({ segment }) => segment);
  for (let kept = letters.length; kept > 0 && widthOf(text) > room;) {
    kept = Math.min(kept - 1, Math.floor((kept * room) / widthOf(text)));
    text = `${letters.slice(0, kept).join("").trimEnd()}…`;
  }
  return { text, width: widthOf(text) };
}

/** Writes one line, with its baseline at `y`. Returns its width. */
export function write(canvas: SKRSContext2D, words: string, x: number, y: number, lettering: Lettering): number {
  const { text, width } = fit(canvas, words, lettering);
  canvas.textAlign = lettering.align ?? "left";
  if (lettering.halo) {
    Object.assign(canvas, { strokeStyle: lettering.halo, lineWidth: lettering.size / 4, lineJoin: "round" });
    canvas.strokeText(text, x, y);
  }
  canvas.fillStyle = lettering.colour;
  canvas.fillText(text, x, y);
  return width;
}

/** Breaks between words. The last line has all that is left, and `write` cuts it short. */
export function wrap(canvas: SKRSContext2D, words: string, lettering: Lettering, mostLines: number): string[] {
  const isTooLong = (line: string): boolean =>
    fit(canvas, line, { ...lettering, room: Infinity }).width > lettering.room;
  return words.split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    const isNewLine = lines.length === 0 || (lines.length < mostLines && isTooLong(longer));
    return isNewLine ? [...lines, word] : lines.with(-1, longer);
  }, []);
}
