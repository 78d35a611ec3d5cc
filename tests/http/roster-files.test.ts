import { afterAll, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

test("a program previews a workbook, says what its unknown type means, and adds it", async () => {
  const { id, tokens, view } = await server.campaign();
  const file = await writeExcelFile([
    ["Unit name", "Unit type"],
    ["1st Platoon", "Partisans"],
  ]).toBuffer();
  async function post(query: Record<string, string>) {
    const address = `${server.url}/api/v1/campaigns/${id}/roster.csv?${new URLSearchParams(query)}`;
    const headers = { Authorization: `Bearer ${tokens.gm}` };
    const answer = await fetch(address, { method: "POST", headers, body: new Uint8Array(file) });
    return { ...(await answer.json()), status: answer.status };
  }

  const refusal = await post({ preview: "" });
  expect(refusal).toMatchObject({
    status: 422,
    detail: expect.stringContaining("The types are Rifle platoon, Militia"),
  });
  expect(await post({})).toEqual(refusal);
  expect(await post({ inspect: "" })).toMatchObject({ status: 200, layout: { unknownTypes: [{ text: "Partisans" }] } });
  expect(await post({ choices: "{" })).toMatchObject({ status: 400, detail: "“choices” is not valid JSON." });

  const choices = JSON.stringify({ types: { Partisans: "rifles" } });
  const preview = await post({ preview: "", choices });
  expect((await view()).version).toBe(0);
  expect(await post({ choices })).toEqual({ ...preview, version: 1 });
  expect((await view()).units.at(-1)).toMatchObject({ name: "1st Platoon (2)", type: "rifles" });
});
