import { afterEach, expect, test, vi } from "vitest";
import { movedAddress } from "@/lib/server/access/moved-address";
import { checkAccess, join, takeSeat } from "@/lib/server/access/seats";
import { accepted, club, host } from "../support/club";
import { seatPlayer } from "../support/players";

afterEach(() => vi.unstubAllEnvs());

test("after a move, each player is named until they scan again or are marked away", () => {
  const c = club();
  const [ana, bo] = ["Ana", "Bo"].map((name) => seatPlayer(c, name));
  const serveAt = (address: string) => vi.stubEnv("TC_PUBLIC_URL", address);
  const scan = (browser: string, token: string) => join(host, browser, token, new URL(process.env.TC_PUBLIC_URL ?? ""));
  function scanAndPick({ seatName }: typeof ana) {
    scan(seatName, c.tokens.republic);
    accepted(takeSeat(host, accepted(checkAccess(host, "campaigns", c.id, { browser: seatName })), seatName, seatName));
  }
  const waiting = () => movedAddress(host, c.id)?.waiting.map(({ role, player }) => player?.name ?? role);

  serveAt("https://old.example");
  scanAndPick(ana);
  for (const token of [bo.token, c.tokens.rome, c.tokens.spectator]) scan(token, token);
  expect(waiting()).toBeUndefined();
  serveAt("");
  expect(waiting()).toBeUndefined();

  serveAt("https://new.example");
  expect([movedAddress(host, c.id)?.from, waiting()]).toEqual(["old.example", ["Ana", "Bo", "rome"]]);
  scanAndPick(ana);
  scan("a new phone", c.tokens.rome);
  expect(waiting()).toEqual(["Bo"]);
  c.send({ type: "editPlayer", playerId: bo.id, away: true });
  expect(waiting()).toBeUndefined();
});
