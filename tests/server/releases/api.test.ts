import { apiDiff, type Diff } from "api-smart-diff";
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
  return type === "breaking" || (action === "remove" && path.includes("properties"));
}

function breaks(released: object, today: object) {
  return apiDiff(released, today)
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
    ["a value no longer taken", true, ({ record }) => record.properties.winner.enum.pop()],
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
