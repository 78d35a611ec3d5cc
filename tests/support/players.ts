import { checkAccess, linksOf } from "@/lib/server/access/seats";
import { submit } from "@/lib/server/games/pipeline";
import { accepted, type club, host } from "./club";

type Club = ReturnType<typeof club>;

/** Names a player, and gives their seat as their own link does. */
export function seatPlayer(c: Club, name: string, side = "republic", ...units: string[]) {
  c.send({ type: "addPlayer", name, side });
  const { id } = c.state().players.at(-1);
  if (units.length > 0) c.send({ type: "editPlayer", playerId: id, unitIds: units.map(c.idOf) });
  const { token, seatName } = linksOf(host, c.timeline()).find(({ player }) => player?.id === id);
  const access = () => accepted(checkAccess(host, "campaigns", c.id, { bearer: token }));
  const attempt = (command: object) => submit(host, access(), { commandId: crypto.randomUUID(), ...command });
  const act = (action: object, drawn?: number[]) => accepted(attempt(c.step(action, drawn)));
  return { id, token, seatName, access, attempt, act };
}
