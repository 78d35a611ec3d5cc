import { camelCase, deburr } from "es-toolkit";
import { LIMITS } from "./limits";

/** Equal for two names that differ only in letter case or spacing. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function hasVisibleText(text: string): boolean {
  return /[^\s\p{C}]/u.test(text);
}

/** False for text with a line break, a control character or half of a surrogate pair. */
export function isPlainLine(text: string): boolean {
  return !/[\p{Cc}\p{Cs}]/u.test(text);
}

/** "Milicianos" for "Milicianos (2)". Four digits are a year, and part of the name. */
export function unnumbered(name: string): string {
  return name.replace(/ \(\d{1,3}\)$/, "");
}

/** Returns each name as it is if it is free, and otherwise numbered: "Milicianos", "Milicianos (2)". */
export function distinctNamer(namesInUse: readonly string[]): (wanted: string) => string {
  const taken = new Set(namesInUse.map(nameKey));
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = unnumbered(wanted);
    let [name, number] = [wanted, lastNumbers.get(stem) ?? 1];
    while (taken.has(nameKey(name))) {
      const suffix = ` (${++number})`;
      // Cutting may split a surrogate pair.
      name = stem.slice(0, LIMITS.name - suffix.length).replace(/\p{Cs}$/u, "") + suffix;
    }
    lastNumbers.set(stem, number);
    taken.add(nameKey(name));
    return name;
  };
}

/** An id that a person can read, and that nothing in `taken` has. */
export function idFromName(name: string, taken: readonly string[]): string {
  const letters = camelCase(deburr(name)).match(/[\p{L}\p{N}]/gu) ?? ["own"];
  const stem = letters.slice(0, 25).join("");
  let [id, number] = [stem, 1];
  while (taken.includes(id) || id in Object.prototype) id = `${stem}${++number}`;
  return id;
}
