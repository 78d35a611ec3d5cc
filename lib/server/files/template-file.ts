import { parse as parseJsonc, printParseErrorCode, visit } from "jsonc-parser";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import type { Template } from "@/lib/campaign/template/schemas";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { whyTooComplex } from "../http/messages";
import { decodeText } from "./text";

const SYNTAX_FAULTS: Readonly<Record<string, string>> = {
  CommaExpected: "A comma is missing before this.",
  ColonExpected: "A colon is missing before this.",
  PropertyNameExpected: "A name in straight double quotes should be here.",
  ValueExpected: "A value should be here.",
  CloseBraceExpected: "A “}” is missing. The file may have been cut short.",
  CloseBracketExpected: "A “]” is missing. The file may have been cut short.",
  UnexpectedEndOfString: "A closing quotation mark is missing.",
  InvalidSymbol: 'Names and text go in straight double quotes, like "this".',
  EndOfFileExpected: "The template has ended, and there is more after it.",
};

/** As people edit JSON: comments, and a comma after the last entry, do no harm. */
const LENIENT = { allowTrailingComma: true };

/** The first fault of syntax, or name that is given twice, with its line. */
function whyUnreadable(text: string): string | undefined {
  let fault: string | undefined;
  const note = (line: number, column: number, cause: string): void =>
    void (fault ??= `Line ${line + 1}, column ${column + 1}: ${cause}`);
  const open: Set<string>[] = [];
  // Only a throw stops the parser, which would otherwise overflow the stack.
  function begin(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(new Set()) > LIMITS.nesting)
      throw new RangeError(`Line ${line + 1}, column ${column + 1}: This is nested more than ${LIMITS.nesting} deep.`);
  }
  const end = (): void => void open.pop();
  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name, _offset, _length, line, column) {
          if (open.at(-1)?.has(name)) note(line, column, `“${name.slice(0, 40)}” is given twice.`);
          if (name === "__proto__") note(line, column, "That name is reserved.");
          open.at(-1)?.add(name);
        },
        onError: (code, _offset, _length, line, column) =>
          note(line, column, SYNTAX_FAULTS[printParseErrorCode(code)] ?? "This is not valid JSON."),
      },
      LENIENT,
    );
  } catch (error) {
    return fault ?? (error as Error).message;
  }
  return fault;
}

/** A template as a person has saved it. */
export function readTemplateFile(bytes: Uint8Array): Template | Refusal {
  const text = decodeText(Buffer.from(bytes))?.text;
  if (!text?.trim()) return refuse("This file is empty, or is not text. A template is a .json file.", "malformed");
  const fault = whyUnreadable(text);
  if (fault) return refuse(`This template cannot be read, and nothing was made.\n${fault}`, "malformed");
  const json: unknown = parseJsonc(text, [], LENIENT);
  return whyTooComplex(json) ?? checkTemplate(json);
}
