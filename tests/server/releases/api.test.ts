import { apiDiff, type Diff } from "api-smart-diff";
import { isPlainObject, keyBy, mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { openApiDocument } from "@/lib/server/http/openapi";
import { version } from "@/package.json";
import { releases } from "./kept";

/** Unlike the library, we let a request's type widen but not an answer's, and do not let a request lose a field. */
function breaksAProgram({ type, action, path, before, after }: Diff) {
  if (action === "replace" && path.at(-1) === "type") {
    const [narrow, wide] = path.includes("requestBody") ? [before, after] : [after, before];
    return ![narrow].flat().every((one) => [wide].flat().includes(one));
  }
  // A new field in an answer is no break.
  if (path.includes("responses") && path.at(-1) === "additionalProperties" && !before) return false;
  const isNowOptional = path.includes("requestBody") && path.at(-2) === "required";
  return type === "breaking" || (action === "remove" && path.includes("properties") && !isNowOptional);
}

/** The library pairs the members of a union by their likeness, which goes wrong when there are new commands. */
function commandsByType(schema) {
  if (Array.isArray(schema)) return schema.map(commandsByType);
  if (!isPlainObject(schema)) return schema;
  const { oneOf, ...rest } = mapValues(schema, commandsByType);
  const typeOf = ({ properties }) => properties?.commandId && properties.type.enum[0];
  if (oneOf?.every(typeOf)) return { type: "object", properties: keyBy(oneOf, typeOf) };
  return oneOf ? { ...rest, oneOf } : rest;
}

/** `today` with the released schema put back wherever a request's list of words has become any text that holds them all. */
function withoutWidening(released, today, inRequest = false) {
  if (!released || typeof today !== "object" || !today) return today;
  const { type, enum: words, minLength = 0, maxLength = Infinity, pattern } = today;
  const fits = (word) =>
    word === null ? [type].flat().includes("null") : word.length >= minLength && word.length <= maxLength;
  if (inRequest && released.enum && !words && !pattern && [type].flat().includes("string") && released.enum.every(fits))
    return released;
  const within = (value, key) => withoutWidening(released[key], value, inRequest || key === "requestBody");
  return Array.isArray(today) ? today.map(within) : mapValues(today, within);
}

function breaks(released: object, today: object) {
  const [was, now] = [released, today].map(commandsByType);
  return apiDiff(was, withoutWidening(was, now))
    .filter(breaksAProgram)
    .map(({ description, path }) => `${description}, at ${path.join("/")}`);
}

test("this version's formats are kept", () => {
  expect(releases().map((release) => release.version)).toContain(version);
});

test.each(releases())("today's API breaks no program written against $version", ({ openApi }) => {
  expect(breaks(openApi(), JSON.parse(JSON.stringify(openApiDocument())))).toEqual([]);
});

describe("the comparison", () => {
  const [COMMANDS, VIEW] = ["/api/v1/campaigns/{id}/commands", "/api/v1/campaigns/{id}"];
  const JSON_TYPE = "application/json";

  function twoRoutes() {
    const { paths, ...rest } = releases()[0].openApi();
    const commands = paths[COMMANDS].post.requestBody.content[JSON_TYPE].schema.oneOf;
    return {
      document: { ...rest, paths: { [COMMANDS]: paths[COMMANDS], [VIEW]: paths[VIEW] } },
      commands,
      record: commands.find(({ properties }) => properties.type.enum[0] === "recordBattle"),
      view: paths[VIEW].get.responses[200].content[JSON_TYPE].schema,
    };
  }

  test.each<[string, boolean, (parts: ReturnType<typeof twoRoutes>) => unknown]>([
    ["a route removed", true, ({ document }) => delete document.paths[VIEW]],
    ["a command removed", true, ({ commands }) => commands.splice(3, 1)],
    ["a command's field removed", true, ({ record }) => delete record.properties.spent],
    ["a field made compulsory", true, ({ record }) => record.required.push("town")],
    ["a field made optional", false, ({ record }) => record.required.pop()],
    ["a value no longer taken", true, ({ record }) => record.properties.winner.enum.pop()],
    ["a list of values that became any text", false, ({ record }) => delete record.properties.winner.enum],
    [
      "a list of values that became too short a text",
      true,
      ({ record }) => (record.properties.winner = { type: "string", maxLength: 4 }),
    ],
    ["an answer's field removed", true, ({ view }) => delete view.properties.stocks],
    ["a field's type changed", true, ({ record }) => (record.properties.commandId.type = "integer")],
    ["a field that may now be null", false, ({ record }) => (record.properties.commandId.type = ["string", "null"])],
    ["an answer that may now be null", true, ({ view }) => (view.properties.name.type = ["string", "null"])],
    ["a new optional field", false, ({ record }) => (record.properties.weather = { type: "string" })],
  ])("finds whether %s is a break", (_, isBreak, change) => {
    const changed = twoRoutes();
    change(changed);
    expect(breaks(twoRoutes().document, changed.document).length > 0).toBe(isBreak);
  });
});
