import { expect, test } from "vitest";
import { campaignView } from "@/lib/campaign/api-view";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { contextFor } from "@/lib/campaign/forecast/autoplay";
import { previewCorrection } from "@/lib/campaign/history/preview";
import { selectRomans } from "@/lib/campaign/roster/armies";
import { seenBy } from "@/lib/campaign/secrets";
import { ledger } from "@/lib/campaign/stores/ledger";
import { chronicleText, readChronicle } from "@/lib/server/files/chronicle-file";
import { historyIn } from "@/lib/server/games/deciders";
import { accepted, club, GUN, host, TANK } from "../support/club";

type Club = ReturnType<typeof club>;

const SECRET = "Ambushers";

function withSecret(hidden = true) {
  const c = club();
  c.send({ type: "addUnit", side: "rome", unitType: "cohort", name: SECRET, hidden });
  return c;
}

const amend = (c: Club, number: number, changes: object) =>
  c.send({ type: "amendBattle", battleId: c.state().results[number - 1].id, ...changes });

function allThatIsRead(c: Club, role: string): string {
  const seen = seenBy(c.state(), role);
  const entries = chronicleEntries(historyIn(c.timeline()), seen, c.events());
  return JSON.stringify([
    seen,
    campaignView(c.state(), role),
    ledger(seen, c.entries()),
    [...fightRecordings(seen, c.events())],
    entries.map(({ paragraphs, recap, marks, corrections }) => [paragraphs, recap, marks, corrections]),
  ]);
}

function expectSecret(c: Club) {
  expect(allThatIsRead(c, "republic")).not.toContain(SECRET);
  expect(allThatIsRead(c, "spectator")).not.toContain(SECRET);
  expect(chronicleText(accepted(readChronicle(host, c.timeline())), "md")).not.toContain(SECRET);
  expect(allThatIsRead(c, "gm")).toContain(SECRET);
}

test("Rome raises a fresh cohort before a hidden one is suggested", () => {
  const c = withSecret();
  c.send({ type: "editUnit", unitId: c.idOf("Cohors I"), status: "retired" });
  const { orders } = currentDeployment(c.state());
  expect(orders.raise).toEqual(["cohort"]);
  expect(orders.unitIds).not.toContain(c.idOf(SECRET));
  const largest = selectRomans(c.state(), Array(16).fill("cohort"));
  expect(largest.unitIds).not.toContain(c.idOf(SECRET));
});

test("a correction that takes it out of its only battle names it to the GM alone, even once it is renamed", () => {
  const c = withSecret();
  c.record("republic", { units: c.fates("routed", SECRET, "Cohors I") });
  amend(c, 1, { winner: "rome", units: [] });
  expectSecret(c);
  expect(campaignView(c.state(), "republic").corrections[0].changes).toEqual([
    "Winner: Rome, not the Republic.",
    "Cohors I: absent, not routed with 0 hits.",
  ]);
  c.send({ type: "renameUnit", unitId: c.idOf(SECRET), name: "Others" });
  expectSecret(c);
});

test("a unit that is hidden after the correction is not named by it, as a casualty or as a defector", () => {
  const c = withSecret(false);
  c.record("republic", { units: c.fates("routed", SECRET), recruits: { defectorIds: [c.idOf(SECRET)] } });
  amend(c, 1, { units: [], recruits: {} });
  expect(allThatIsRead(c, "republic")).toContain(`Joined afterwards: nobody, not ${SECRET}.`);
  c.send({ type: "editUnit", unitId: c.idOf(SECRET), hidden: true });
  expectSecret(c);
});

test("the log of a battle that it is corrected out of does not name it", () => {
  const c = withSecret();
  c.start({ unitIds: [TANK, GUN, SECRET, "Cohors I", "Cohors II"].map(c.idOf) });
  c.act({ type: "endPhase" });
  c.act(c.shot(GUN, 4, SECRET), [4]);
  c.act({ type: "declare", winner: "republic" });
  amend(c, 1, { units: c.fates("standing", TANK, GUN, "Cohors I") });
  expectSecret(c);
});

test("nor does the mark on a battle that it was struck from", () => {
  const c = withSecret();
  c.send({ type: "changeRules", rules: { ancientRecovery: 0 } });
  c.record("draw", { units: [{ unitId: c.idOf(SECRET), hits: 2 }] });
  c.record("draw", { units: c.fates("standing", SECRET) });
  amend(c, 1, { units: c.fates("eliminated", SECRET), waysOut: ["leaveOut"] });
  amend(c, 1, { units: [] });
  expect(allThatIsRead(c, "gm")).toContain(`${SECRET} began with 2 hits, and should have had 0.`);
  expectSecret(c);
});

test("the preview of a correction says that it would reveal a hidden unit", () => {
  const c = withSecret();
  c.record("rome");
  const command = { type: "amendBattle", battleId: c.state().results[0].id, units: c.fates("standing", SECRET) };
  expect(previewCorrection(historyIn(c.timeline()), command, contextFor(0))).toMatchObject({
    consequences: [{ heading: "Units", lines: [`${SECRET} is no longer hidden: the Republic will see it.`] }],
  });
});
