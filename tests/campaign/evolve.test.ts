import { expect, test } from "vitest";
import { evolveCampaign, initialCampaign } from "@/lib/campaign/evolve";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";

// THIS TEST MUST NEVER BE CHANGED. A result stores the recovery rates and not the hits recovered, so `hitsRecovered`
// runs whenever an old campaign is folded. If this fails, the code has rewritten the past of every stored campaign.
// A new way to recover needs a new stored field.

const PROFILE = { weapon: null, move: 6, range: 0, fire: 0, melee: 3, morale: 2, strength: 9, retired: false };

const TYPES = [
  { id: "cohort", era: "ancient", arm: "foot" },
  { id: "rifles", era: "modern", arm: "foot" },
  { id: "tank", era: "modern", arm: "vehicle" },
  { id: "chariot", era: "ancient", arm: "vehicle" },
].map((type) => ({ ...PROFILE, ...type, name: type.id, unitName: type.id }));

const UNITS = [
  { id: "ancient", type: "cohort", side: "rome", hits: 0 },
  { id: "modern", type: "rifles", side: "republic", hits: 1 },
  { id: "modernVehicle", type: "tank", side: "republic", hits: 0 },
  { id: "ancientVehicle", type: "chariot", side: "rome", hits: 0 },
  { id: "routed", type: "cohort", side: "rome", hits: 0 },
  { id: "eliminated", type: "cohort", side: "rome", hits: 0 },
  { id: "absent", type: "rifles", side: "republic", hits: 5 },
  { id: "scratched", type: "cohort", side: "rome", hits: 0 },
  { id: "unharmed", type: "rifles", side: "republic", hits: 0 },
].map((unit) => ({ ...unit, name: unit.id, origin: "gm", status: "ready" }));

const STORED_EVENT = {
  type: "battleClosed",
  result: {
    id: "battle1",
    number: 1,
    day: 2,
    town: null,
    attacker: "republic",
    winner: "draw",
    how: "recorded",
    turns: null,
    units: [
      { unitId: "ancient", side: "rome", hitsBefore: 0, hits: 7, fate: "standing" },
      { unitId: "modern", side: "republic", hitsBefore: 1, hits: 7, fate: "standing" },
      { unitId: "modernVehicle", side: "republic", hitsBefore: 0, hits: 7, fate: "standing" },
      { unitId: "ancientVehicle", side: "rome", hitsBefore: 0, hits: 8, fate: "standing" },
      { unitId: "routed", side: "rome", hitsBefore: 0, hits: 5, fate: "routed" },
      { unitId: "eliminated", side: "rome", hitsBefore: 0, hits: 9, fate: "eliminated" },
      { unitId: "scratched", side: "rome", hitsBefore: 0, hits: 1, fate: "standing" },
      { unitId: "unharmed", side: "republic", hitsBefore: 0, hits: 0, fate: "standing" },
    ],
    spending: [],
    weaponsUsed: [],
    recovery: { ancient: 4, modern: 3, vehicle: 2 },
  },
};

test("TC-19 a stored battle always recovers the same hits, by its own rates and not today's", () => {
  const rules = { ...HOUSE_RULES, ancientRecovery: 9, modernRecovery: 1, vehicleRecovery: 0 };
  const opening = { name: "Old", rules, types: TYPES, units: UNITS, towns: [], roads: [], general: "Aulus" };

  const { units, results } = evolveCampaign(initialCampaign(opening), STORED_EVENT);

  expect(units.map(({ id, status, hits }) => [id, status, hits])).toEqual([
    ["ancient", "ready", 3],
    ["modern", "ready", 4],
    ["modernVehicle", "ready", 5],
    ["ancientVehicle", "ready", 6],
    ["routed", "ready", 1],
    ["eliminated", "eliminated", 9],
    ["absent", "ready", 2],
    ["scratched", "ready", 0],
    ["unharmed", "ready", 0],
  ]);
  expect(results[0].recovered).toEqual([
    { unitId: "ancient", hits: 4 },
    { unitId: "modern", hits: 3 },
    { unitId: "modernVehicle", hits: 2 },
    { unitId: "ancientVehicle", hits: 2 },
    { unitId: "routed", hits: 4 },
    { unitId: "absent", hits: 3 },
    { unitId: "scratched", hits: 1 },
  ]);
});
