import Link from "next/link";
import type { ReactNode } from "react";
import { RequestButton } from "@/app/_ui/common/buttons";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { seatTitle } from "@/app/_ui/common/seat-title";
import type { GameListing } from "@/lib/server/http/pages";
import { dateAndTime } from "@/lib/util/words";

/** Games of one name, such as two imports of a campaign, are numbered in the order that they were added. */
function toldApart(game: GameListing, games: readonly GameListing[]): GameListing {
  const namesakes = games.filter(({ name }) => name === game.name).sort((a, b) => a.addedAt - b.addedAt);
  if (namesakes.length === 1) return game;
  const name = `${game.name} (${namesakes.indexOf(game) + 1})`;
  return { ...game, name, progress: `${game.progress} · added ${dateAndTime(game.addedAt)}` };
}

function Games({ title, games }: { title: string; games: readonly GameListing[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <Section title={title} aside="opened in this browser" className="mb-8">
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {games.map(({ page, name, progress, role, fault }) => (
          <li key={page}>
            <Link
              href={page}
              prefetch={false}
              className="card block h-full border-l-4 border-l-republic p-3 hover:bg-glow"
            >
              <span className="display block text-2xl leading-tight">{name}</span>
              <span className="hint">
                {progress} · your seat: {seatTitle({ role })}
              </span>
              {fault && <span className="mt-1 block text-sm">{fault}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Deleted({ games }: { games: readonly GameListing[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <details className="-mt-4 mb-6">
      <summary className="disclosure">Deleted ({games.length})</summary>
      <ul className="max-w-2xl divide-y divide-line">
        {games.map(({ page, api, name, progress }) => (
          <li key={page} aria-label={name} className="flex flex-wrap items-center justify-between gap-x-4 py-1">
            <p>
              <b className="font-semibold">{name}</b> <span className="hint">{progress}</span>
            </p>
            <div className="flex flex-wrap gap-2">
              <RequestButton url={`${api}/undelete`} goTo={page}>
                Bring it back
              </RequestButton>
              <Dialog opener="Purge" openerLabel={`Purge ${name}`} title={`Purge ${name}`} className="button-quiet">
                <p className="mb-4">
                  This removes the game, its history and its photos from the computer, and cannot be undone. Backups
                  made before now still hold it.
                </p>
                <RequestButton url={`${api}/purge`} className="button-main">
                  Purge it for good
                </RequestButton>
              </Dialog>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function YourGames({ games }: { games: readonly GameListing[] }): ReactNode {
  const listed = games.map((game) => toldApart(game, games));
  const kept = listed.filter(({ deleted }) => !deleted);
  return (
    <>
      <Games title="Your campaigns" games={kept.filter((game) => game.isCampaign)} />
      <Games title="Your one-off battles" games={kept.filter((game) => !game.isCampaign)} />
      <Deleted games={listed.filter(({ deleted }) => deleted)} />
    </>
  );
}
