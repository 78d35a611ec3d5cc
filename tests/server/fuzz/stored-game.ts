import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Chance } from "@/lib/chance/chance";
import { exportGame } from "@/lib/server/formats/game-file";
import type { Created } from "@/lib/server/games/create";
import { submit } from "@/lib/server/games/pipeline";
import { type Host, type LogRow, openHost } from "@/lib/server/host";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { accepted, folder as scratch, timelineOf } from "../../support/club";
import { importNow } from "../../support/imports";

export type Tally = Record<string, number>;
export type StoredGame = ReturnType<typeof storedGame>;

const fingerprint = (state: unknown) => createHash("sha1").update(JSON.stringify(state)).digest("hex");

/** A game in a SQLite file of its own, which checks at every turn that it is in the state that it should be. */
export function storedGame(create: (host: Host) => Created | Refusal, chance: Chance, tally: Tally) {
  const folder = mkdtempSync(join(scratch, "fuzz-"));
  let host = openHost(folder);
  let { id } = accepted(create(host));
  const timeline = () => timelineOf(id, host);
  /** The state at the start, and after each command that stands. */
  const states = [fingerprint(timeline().state)];
  const count = (what: string) => void (tally[what] = (tally[what] ?? 0) + 1);
  const expectAsItWas = (after: string) =>
    expect(fingerprint(timeline().state), `The state after ${after}`).toBe(states.at(-1));
  function workOutStates() {
    const { decider, opening, activeRows } = timeline();
    let state = decider.begin(opening);
    for (const [place, { events }] of activeRows.entries()) {
      state = events.reduce(decider.evolve, state);
      states[place + 1] = fingerprint(state);
    }
  }
  /** An undo within one fight may leave later commands standing, and the states after those are then new. */
  function expectUndone(before: readonly LogRow[]) {
    const { activeRows } = timeline();
    states.length = activeRows.length + 1;
    if (activeRows.some((row, place) => row !== before[place])) {
      workOutStates();
      count("undos past another table");
    }
    if (before.length - activeRows.length > 1) count("undos over automatic steps");
    expectAsItWas("an undo");
  }
  const file = () => JSON.stringify(exportGame(host, timeline()));

  const self = {
    timeline,
    count,
    file,
    host: () => host,
    lastCommand: null as object | null,
    /** The refusal, or null once it has landed. */
    send(command: object) {
      const { type } = (self.lastCommand = command) as { type: string };
      const { version } = timeline();
      const before = [...timeline().activeRows];
      const answer = submit(
        host,
        { role: "gm", timeline: timeline() },
        { commandId: `c${version}`, ...command },
        chance,
      );
      const refusal = isRefusal(answer) ? answer : null;
      const rows = "withAutomatic" in command ? Math.abs(timeline().activeRows.length - before.length) : 1;
      expect(timeline().version).toBe(refusal ? version : version + rows);
      if (refusal) expectAsItWas("a refusal");
      else if (type === "undo") expectUndone(before);
      else if (rows > 1) {
        workOutStates();
        expectAsItWas("a redo");
      } else states.push(fingerprint(timeline().state));
      if (refusal) expect(refusal.detail).not.toMatch(/undefined|NaN|\[object/);
      count(refusal ? "refused" : "landed");
      if (!refusal) count(`command ${type}`);
      return refusal;
    },
    /** As a restart does. Play goes on from what was read back. */
    reload() {
      host.close();
      host = openHost(folder);
      expectAsItWas("a reload");
      count("reloads");
    },
    /** Play goes on in the imported copy. */
    exportAndImport() {
      const exported = file();
      ({ id } = accepted(importNow(host, JSON.parse(exported))));
      expectAsItWas("an import");
      expect(file() === exported, "The copy exports to the same file").toBe(true);
      count("imports");
    },
    close() {
      host.close();
      rmSync(folder, { recursive: true });
    },
  };
  return self;
}
