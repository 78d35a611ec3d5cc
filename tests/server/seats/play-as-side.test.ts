import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { accessesOf, checkAccess, checkAccessEvenIfDeleted, join, takeSeat } from "@/lib/server/access/seats";
import { setDeleted } from "@/lib/server/games/manage";
import { accepted, club, host } from "../../support/club";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function browserThatOpened(...links: string[]) {
  const c = club();
  const browser = c.id;
  const visit = () => accepted(checkAccess(host, "campaigns", c.id, { browser }));
  const later = <T>(answer: T) => (vi.advanceTimersByTime(1000), answer);
  for (const link of links) later(join(host, browser, c.tokens[link]));
  return { c, browser, visit, sit: (role: string) => later(takeSeat(host, visit(), browser, role)) };
}

test.each([
  { links: ["gm", "republic"], role: "republic", gmAsSide: true },
  { links: ["gm", "republic", "rome", "spectator"], role: "rome", gmAsSide: true },
  { links: ["gm", "republic", "gm"], role: "gm" },
  { links: ["gm", "spectator"], role: "gm" },
  { links: ["republic", "rome"], role: "rome" },
])("a browser that opens $links sits as $role", ({ links, role, gmAsSide }) => {
  const visit = browserThatOpened(...links).visit();
  expect([visit.role, visit.gmAsSide]).toEqual([role, gmAsSide]);
});

test("a GM takes a side's seat, and goes back", () => {
  const { visit, sit } = browserThatOpened("gm");
  expect(["rome", "republic", "gm"].map((role) => (sit(role), visit().role))).toEqual(["rome", "republic", "gm"]);
  expect(sit("carthage")).toMatchObject({ refused: "notFound" });
});

test.each(["republic", "spectator"])("the %s link gives no other seat", (link) => {
  const { visit, sit } = browserThatOpened(link);
  for (const role of ["gm", "rome"]) expect(sit(role)).toMatchObject({ refused: "forbidden" });
  expect(visit().role).toBe(link);
});

test("a GM who was playing a side can still bring back a deleted game", () => {
  const { c, browser } = browserThatOpened("gm", "rome");
  setDeleted(host, { role: "gm", timeline: c.timeline() }, true);
  expect(accessesOf(host, browser)).toMatchObject([{ role: "gm" }]);
  expect(checkAccessEvenIfDeleted(host, "campaigns", c.id, { browser })).toMatchObject({ role: "gm" });
});
