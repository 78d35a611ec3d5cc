const LIST = new Intl.ListFormat("en-GB");
const NUMBER = new Intl.NumberFormat("en-GB");

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

const MOST_NAMED = 2;

/** "A, B and 3 more". One more would be no shorter than its name, so it is named. */
export function listedBriefly(items: readonly string[]): string {
  const rest = items.length - MOST_NAMED;
  return listed(rest > 1 ? [...items.slice(0, MOST_NAMED), `${rest} more`] : items);
}

/** "The gate" is "the gate", and "A night raid" is "a night raid". "A Company" is a name, and keeps its capital. */
export function midSentence(name: string): string {
  return name.replace(/^(The |An? (?=\p{Ll}))/u, (article) => article.toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Never rounds a possible outcome to 0% or a doubtful one to 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (chance < 0.001) return "under 0.1%";
  if (chance > 0.999) return "over 99.9%";
  const decimals = chance < 0.0995 || chance > 0.99 ? 1 : 0;
  return `${(chance * 100).toFixed(decimals)}%`;
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

/** What is left of a word when case, accents, spaces and punctuation are set aside. */
export function looseKey(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** In the time zone of the computer that runs the app, such as “5 Mar 2026, 19:04”. */
export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** A heading as it reads in mid-sentence. One with other capitals, such as “MG belts”, stays as it is. */
export function inSentence(heading: string): string {
  return /^.\P{Lu}*$/u.test(heading) ? heading.toLowerCase() : heading;
}

/** The paragraphs of what someone typed. */
export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}
