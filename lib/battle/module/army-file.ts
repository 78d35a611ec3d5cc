import { attempt, isPlainObject } from "es-toolkit";
import { LIMITS } from "@/lib/util/limits";
import { allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { sidesOf } from "../ruleset";
import { type ForceLine, unitsOf } from "./army-lists";
import type { ModuleRuleset } from "./module";
import { type NamedArmy, parseArmyName, tidied } from "./named-armies";
import { armyOf } from "./set-up";

// An army as a file, and as a link that carries the same JSON. Pages read both, so they are checked without zod.

const FORMAT = "time-conquistadors-army";
const VERSION = 1;
const LINK_START = "#army=";
export const MOST_ARMY_BYTES = 256 * 1024;

/** The game whose page is reading an army. */
export interface ArmyReader {
  ruleset: ModuleRuleset;
  tables: unknown;
  /** Every module's name by its id, to say where another game's army belongs. */
  gameNames: Readonly<Record<string, string>>;
}

type Fields = Record<string, unknown>;

function fieldsOf(game: string, { name, side, scenario, force }: NamedArmy): Fields {
  return { format: FORMAT, version: VERSION, name, game, side, scenario, ...tidied(force) };
}

export function armyFileText(game: string, army: NamedArmy): string {
  return `${JSON.stringify(fieldsOf(game, army), null, 2)}\n`;
}

/** The end of a link. A browser does not send this part to the server, so no limit on addresses applies. */
export function armyHash(game: string, army: NamedArmy): string {
  const bytes = new TextEncoder().encode(JSON.stringify(fieldsOf(game, army)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LINK_START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function isArmyHash(hash: string): boolean {
  return hash.startsWith(LINK_START);
}

function quoted(value: unknown): string {
  return `“${(typeof value === "string" ? value : JSON.stringify(value)).slice(0, 40)}”`;
}

function whyWrongFields(what: string, fields: Fields, needed: string[], optional: string[]): Refusal | null {
  const missing = needed.find((key) => (fields[key] ?? null) === null);
  if (missing) return refuse(`${what} has no “${missing}”.`);
  const known = [...needed, ...optional];
  const stray = Object.keys(fields).find((key) => !known.includes(key));
  return stray === undefined
    ? null
    : refuse(`${what} has an unknown field, ${quoted(stray)}. It can have ${listed(known.map(quoted))}.`);
}

function whyNotCount(what: string, value: unknown, least: number): Refusal | null {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= LIMITS.army) return null;
  const found = typeof value === "string" ? `the text ${quoted(value)}` : quoted(value);
  return refuse(`${what} must be a whole number from ${least} to ${LIMITS.army}, not ${found}.`);
}

function parseLine(line: unknown, index: number): ForceLine | Refusal {
  const what = `Line ${index + 1} of the army`;
  if (!isPlainObject(line)) return refuse(`${what} needs an “entry” and a “count”.`);
  const { entry, count } = line;
  const extras: unknown = line.extras ?? {};
  const wrong = whyWrongFields(what, line, ["entry", "count"], ["extras"]);
  if (wrong) return wrong;
  if (typeof entry !== "string") return refuse(`${what} must have text as its “entry”, not ${quoted(entry)}.`);
  if (!isPlainObject(extras)) return refuse(`The “extras” of ${quoted(entry)} must give a number for each extra.`);
  const faults = [
    whyNotCount(`The count of ${quoted(entry)}`, count, 1),
    ...Object.entries(extras).map(([id, number]) => whyNotCount(`The extra ${quoted(id)}`, number, 0)),
  ];
  return faults.find(isRefusal) ?? unitsOf(count, entry, extras);
}

function whyNotForThisGame({ ruleset, gameNames }: ArmyReader, fields: Fields): Refusal | null {
  const { version, game } = fields;
  if (typeof version === "number" && version > VERSION)
    return refuse("This army comes from a newer version of Time Conquistadors. Update the app to open it.");
  const needed = ["format", "version", "name", "game", "side", "list", "lines"];
  const wrong = whyWrongFields("The army", fields, needed, ["scenario"]);
  if (wrong) return wrong;
  if (version !== VERSION) return refuse(`The army’s “version” must be the number ${VERSION}.`);
  if (game === ruleset.id) return null;
  const other = Object.entries(gameNames).find(([id]) => id === game)?.[1];
  return other
    ? refuse(`This army is for ${other}, not ${ruleset.name}. Open it on that game’s page.`)
    : refuse(`This army is for ${quoted(game)}, a game that this app does not have.`);
}

function parseArmy(reader: ArmyReader, fields: unknown): NamedArmy | Refusal {
  const { ruleset, tables } = reader;
  if (!isPlainObject(fields) || fields.format !== FORMAT)
    return refuse("This is not an army from Time Conquistadors. An army’s link and file come from Pass on.");
  const foreign = whyNotForThisGame(reader, fields);
  if (foreign) return foreign;
  const name = parseArmyName(fields.name);
  if (isRefusal(name)) return name;
  const side = sidesOf(ruleset).find((id) => id === fields.side);
  if (!side) return refuse(`${ruleset.name} has no side called ${quoted(fields.side)}.`);
  if (typeof fields.list !== "string") return refuse(`The army’s “list” must be text, not ${quoted(fields.list)}.`);
  if (!Array.isArray(fields.lines)) return refuse("The army’s “lines” must be a list of its units.");
  if (fields.lines.length > LIMITS.army) return refuse(`An army is ${LIMITS.army} units at most.`);
  const lines = allOrRefusal(fields.lines.map(parseLine));
  if (isRefusal(lines)) return lines;
  const force = { list: fields.list, lines };
  const army = armyOf(ruleset, side, force, tables);
  const scenario = ruleset.scenarios.find(({ id }) => id === fields.scenario)?.id;
  return isRefusal(army) ? army : { name, side, scenario, force: tidied(force) };
}

export function whyArmyTooLarge(bytes: number): Refusal | null {
  return bytes > MOST_ARMY_BYTES
    ? refuse(`This is too large to be an army, which is ${MOST_ARMY_BYTES / 1024} kB at most.`, "tooLarge")
    : null;
}

export function parseArmyFile(reader: ArmyReader, text: string): NamedArmy | Refusal {
  if (text.trim() === "") return refuse("This file is empty.");
  const [error, fields] = attempt<unknown, Error>(() => JSON.parse(text));
  if (error && !text.includes(FORMAT)) return refuse("This is not an army file. Its contents are not JSON.");
  if (error) return refuse(`This army file is cut short, or has a typing mistake in it: ${error.message}`);
  const army = parseArmy(reader, fields);
  return !isRefusal(army) && army.name.includes("\uFFFD")
    ? refuse(`Some letters of the name “${army.name}” cannot be read. Save the file as UTF-8, and open it again.`)
    : army;
}

export function parseArmyHash(reader: ArmyReader, hash: string): NamedArmy | Refusal {
  const tooLarge = whyArmyTooLarge(hash.length);
  if (tooLarge) return tooLarge;
  // A message's full stop or bracket is often copied with the link.
  const [code = ""] = hash.slice(LINK_START.length).split(/[^\w-]/);
  const [error, fields] = attempt<unknown, Error>(() => {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  });
  return error
    ? refuse("This army’s link is cut short or damaged. Ask for the whole link, or for the army as a file.")
    : parseArmy(reader, fields);
}
