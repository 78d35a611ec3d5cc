import { linksOf } from "@/lib/server/access";
import { publicUrl } from "@/lib/server/addresses";
import { dataFolder, theHost } from "@/lib/server/host";
import { loadTimeline } from "@/lib/server/timeline";

export function printLinks(port: number): void {
  const host = theHost();
  const origin = publicUrl()?.origin ?? `http://127.0.0.1:${port}`;
  const games = host.events.gameIds().flatMap((id) => loadTimeline(host, id) ?? []);
  if (games.length === 0) console.log(`No campaign has been started in ${dataFolder()}.`);
  for (const game of games) {
    const { decider: kind, state, deleted } = game;
    const { name, progress } = kind.headline(state);
    console.log(`\n${name} (${progress})${deleted ? ", deleted: open the GM’s link, then the home page" : ""}`);
    for (const { role, token } of linksOf(host, game)) {
      console.log(`  ${role.padEnd(10)} ${origin}/join/${token}`);
    }
  }
  host.close();
}
