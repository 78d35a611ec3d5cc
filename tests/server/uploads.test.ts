import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { withUpload } from "@/lib/server/http/uploads";
import { LIMITS } from "@/lib/util/limits";

const NEARLY_HALF = new Uint8Array(LIMITS.uploadBytesAtOnce / 2 - 1);
const CROWDED_OUT = { refused: "tooMany", detail: expect.stringContaining("other uploads") };

function upload(work = async (bytes: Buffer): Promise<unknown> => bytes.length) {
  const { readable, writable } = new TransformStream();
  const sender = writable.getWriter();
  const answer = withUpload({ body: readable, headers: new Headers() }, Infinity, work);
  const send = (bytes: Uint8Array) => sender.write(bytes).then(() => setImmediate());
  return { answer, send, end: () => (void sender.close(), answer), abandon: () => (void sender.abort(), answer) };
}

test("when uploads fill their memory, the one that has been quiet longest makes way", async () => {
  const [slow, stalled, photo] = [upload(), upload(), upload()];
  await slow.send(NEARLY_HALF);
  await stalled.send(NEARLY_HALF);
  await slow.send(new Uint8Array(1));
  await photo.send(new Uint8Array(10));
  expect(await stalled.answer).toEqual(CROWDED_OUT);
  expect(await photo.end()).toBe(10);
  expect(await slow.abandon()).toMatchObject({ detail: "The request was cut short." });
});

test("a file that has arrived keeps its room until it has been dealt with, and then gives it up", async () => {
  let finish = () => {};
  const importing = upload(() => new Promise<void>((resolve) => (finish = resolve)));
  await importing.send(NEARLY_HALF);
  await importing.send(NEARLY_HALF);
  const imported = importing.end();
  await setImmediate();
  const [early, later] = [upload(), upload()];
  await early.send(new Uint8Array(10));
  expect(await early.answer).toEqual(CROWDED_OUT);
  finish();
  await imported;
  await later.send(new Uint8Array(10));
  expect(await later.end()).toBe(10);
});
