// Writes the shapes of every game's opening and events as JSON Schema, from their TypeScript types.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { MODULES } from "@/lib/rulesets/registry";

type Schema = Record<string, unknown>;

const ROOT = join(import.meta.dirname, "..");
export const SHAPES_FILE = join(ROOT, "lib/server/log-shapes.json");

/** Pages draw a box or a counter for each of these, so a vast one would hang them. */
const DRAWN_ONE_BY_ONE = /^(strength|hits|hitsInAll|count|blacks|fire|melee|morale|insects|number|turns?)$/;
const MOST = { drawn: 10_000, other: 1e12 };

function describer(checker: ts.TypeChecker, $defs: Record<string, Schema>): (type: ts.Type) => Schema {
  const described = new Map<ts.Type, Schema>();
  const names = new Map<string, string>();

  /** Equal shapes share a name, which keeps the file small. */
  function shared(type: ts.Type, schema: Schema): Schema {
    const text = JSON.stringify(schema);
    const title = (type.aliasSymbol ?? type.symbol)?.name.replace(/^__\w+/, "") || "Shape";
    const namesakes = Object.keys($defs).filter((name) => name.split("-")[0] === title).length;
    const name = names.get(text) ?? `${title}-${namesakes + 1}`;
    names.set(text, name);
    $defs[name] = schema;
    return { $ref: `#/$defs/${name}` };
  }

  function object(type: ts.Type): Schema {
    // With `type` first, the wrong members of a union are ruled out at once.
    const fields = type.getProperties().toSorted((a, b) => Number(b.name === "type") - Number(a.name === "type"));
    const typeOf = (field: ts.Symbol): ts.Type => checker.getTypeOfSymbol(field);
    const needed = (field: ts.Symbol): boolean =>
      !checker.isTypeAssignableTo(checker.getUndefinedType(), typeOf(field));
    const rest = type.getStringIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(fields.map((field) => [field.name, describe(typeOf(field), field.name)])),
      required: fields.filter(needed).map(({ name }) => name),
      ...(rest && { additionalProperties: describe(rest) }),
    };
  }

  function union({ types }: ts.UnionType, field: string): Schema {
    const members = types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map((one) => describe(one, field));
    if (members.every((member) => "const" in member)) return { enum: members.map((member) => member.const) };
    return members.length > 1 ? { anyOf: members } : (members[0] ?? {});
  }

  function list(type: ts.TypeReference, field: string): Schema {
    const items = checker.getTypeArguments(type).map((item) => describe(item, field));
    if (!checker.isTupleType(type)) return { type: "array", items: items[0] };
    return { type: "array", items: { anyOf: items }, minItems: (type as ts.TupleTypeReference).target.minLength };
  }

  function describe(type: ts.Type, field = ""): Schema {
    const most = DRAWN_ONE_BY_ONE.test(field) ? MOST.drawn : MOST.other;
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.flags & ts.TypeFlags.BooleanLiteral) return { const: type === checker.getTrueType() };
    if (type.flags & ts.TypeFlags.StringLike) return { type: "string" };
    if (type.flags & ts.TypeFlags.Number) return { type: "number", minimum: -most, maximum: most };
    if (type.flags & ts.TypeFlags.Null) return { type: "null" };
    if (type.isUnion()) return union(type, field);
    if (checker.isArrayType(type) || checker.isTupleType(type)) return list(type as ts.TypeReference, field);
    if (!(type.flags & ts.TypeFlags.StructuredType)) return {};
    if (described.has(type)) return described.get(type) as Schema;
    // A type that holds itself is checked to one level only.
    described.set(type, { type: "object" });
    return described.set(type, shared(type, object(type))).get(type) as Schema;
  }
  return describe;
}

/** Where each shape is found: a file, what it exports, and which of that value's type arguments. */
function sources(): Record<string, [file: string, name: string, argument?: number]> {
  const conquistadors = "lib/rulesets/time-conquistadors/ruleset.ts";
  const modules = MODULES.map(({ id }) => [id, `lib/rulesets/${id}/game.ts`] as const);
  return {
    "campaign opening": ["lib/campaign/campaign.ts", "Opening"],
    "campaign event": ["lib/campaign/events.ts", "CampaignEvent"],
    "time-conquistadors opening": [conquistadors, "timeConquistadors", 2],
    "time-conquistadors event": [conquistadors, "timeConquistadors", 4],
    "module event": ["lib/rulesets/module/step.ts", "CommonEvent"],
    "screen event": ["lib/battle/on-screen.ts", "ScreenEvent"],
    ...Object.fromEntries(
      modules
        .filter(([, file]) => existsSync(join(ROOT, file)))
        .flatMap(([id, file]) => [
          [`${id} opening`, [file, "game", 0]],
          [`${id} event`, [file, "game", 2]],
        ]),
    ),
  };
}

export function describeLogs(): object {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const files = Object.values(sources()).map(([file]) => join(ROOT, file));
  const program = ts.createProgram(files, { ...options, types: [], lib: ["lib.es2023.d.ts"] });
  const checker = program.getTypeChecker();
  const $defs: Record<string, Schema> = {};
  const describe = describer(checker, $defs);
  const shapes = Object.entries(sources()).map(([shape, [file, name, argument]]) => {
    const exports = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, file)) as ts.Node) as ts.Symbol;
    const symbol = checker.tryGetMemberInModuleExports(name, exports) as ts.Symbol;
    if (argument === undefined) return [shape, describe(checker.getDeclaredTypeOfSymbol(symbol))];
    const given = checker.getTypeArguments(checker.getTypeOfSymbol(symbol) as ts.TypeReference);
    return [shape, describe(given[argument] as ts.Type)];
  });
  return { shapes: Object.fromEntries(shapes), $defs };
}

if (process.argv[1] === import.meta.filename) writeFileSync(SHAPES_FILE, `${JSON.stringify(describeLogs())}\n`);
