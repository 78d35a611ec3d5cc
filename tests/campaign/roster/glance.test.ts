import { expect, test } from "vitest";
import { glanceAt } from "@/lib/campaign/roster/glance";
import { waitingFor } from "@/lib/campaign/waiting";
import { club, clubFrom, GUN, PRISONERS, TANK } from "../../support/club";

function line(c: ReturnType<typeof club>, name: string) {
  const glance = glanceAt(c.state(), c.unit(name));
  return "whyNot" in glance
    ? glance.whyNot
    : [glance.fight, glance.shoot, glance.move].map(({ words }) => words).join(" | ");
}

test("TC-11 a line says what the stores leave a unit able to do", () => {
  const c = club({ map: false });
  expect([TANK, "Cohors I"].map((name) => line(c, name))).toEqual(["Yes | 3 at 24″ | 9″", "Yes | No missiles | 6″"]);
  c.record("republic", { spent: { fuel: 90, smallArms: 320, tankShells: 110, artilleryShells: 200 } });
  expect([TANK, "1st Platoon", GUN, PRISONERS].map((name) => line(c, name))).toEqual([
    "Yes | 2, low stores | 5″, low fuel",
    "Yes | No ammunition | 6″",
    "No artillery shells: cannot deploy.",
    "Prisoners: they fight only once they are armed.",
  ]);
});

test("in a battle it follows the table", () => {
  const c = club();
  c.start({ unitIds: [TANK, "1st Platoon", "2nd Platoon", "3rd Platoon", "Cohors I"].map(c.idOf) });
  c.act({ type: "charge", attackerId: c.idOf(TANK), defenderId: c.idOf("Cohors I") });
  c.act({ type: "setUnit", unitId: c.idOf("1st Platoon"), hits: 1, fate: "routed" });
  expect([TANK, "1st Platoon", GUN].map((name) => line(c, name))).toEqual([
    "Yes | In melee | In melee",
    "Has routed.",
    "Not in this battle.",
  ]);
});

test("what waits for a seat between battles is its own next choice", () => {
  const c = clubFrom({ rules: { storyEvents: false } });
  const waits = () => ["gm", "republic", "rome", "spectator"].map((role) => waitingFor(c.state(), role));
  expect(waits()).toEqual([null, null, null, null]);
  c.record("republic", { town: "Saguntum" });
  expect(waits()).toEqual([null, "Give your orders", "Give your orders", null]);
  c.send({ type: "revealOrders" });
  expect(waits()).toEqual([null, "Answer the offers", null, null]);
  c.send({ type: "decline", offerId: c.offer().id });
  expect(waits()).toEqual([null, "Pick the next town", null, null]);
});
