import Link from "next/link";
import type { ReactNode } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { listed } from "@/lib/battle/words";
import { campaignDate } from "@/lib/campaign/calendar";
import { battleTitle, type Campaign, type FoughtBattle } from "@/lib/campaign/campaign";
import { EPISODE_VERDICTS, episodeTitle, type PlayedEpisode } from "@/lib/campaign/episodes/episode";
import type { Fate } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDES, VERDICTS, type Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { battlePage, episodePage } from "./paths";

type Fight = FoughtBattle | PlayedEpisode;

const EDGES: Record<Winner, string> = { republic: "border-l-republic", rome: "border-l-rome", draw: "border-l-muted" };

function lossesOf({ units }: Fight, side: Side): string {
  const tally = (fate: Fate): number => units.filter((unit) => unit.side === side && unit.fate === fate).length;
  const losses = (["eliminated", "routed"] as const).filter(tally).map((fate) => `${tally(fate)} ${fate}`);
  return losses.length > 0 ? ` ${SIDE_TITLES[side]} had ${listed(losses)}.` : "";
}

function inBrief(fight: Fight): string {
  const ending = fight.turns === null ? "Entered by form." : `Ended in turn ${fight.turns}.`;
  return ending + SIDES.map((side) => lossesOf(fight, side)).join("");
}

/** Battles and episodes, oldest first. An episode that counts as a battle is listed once. */
export function fightsOf({ results, episodes }: Campaign): Fight[] {
  const battlesBefore = (fight: Fight): number => ("stakes" in fight ? fight.battlesBefore : fight.number - 1);
  return [...episodes, ...results.filter(({ how }) => how !== "episode")].toSorted(
    (a, b) => battlesBefore(a) - battlesBefore(b),
  );
}

/** Latest first. */
export function BattleList({ home, fights }: { home: string; fights: readonly Fight[] }): ReactNode {
  if (fights.length === 0) return <p className="hint">No battle has been fought yet.</p>;
  return (
    <ol className="space-y-2">
      {fights.toReversed().map((fight) => (
        <li key={fight.id}>
          <Link
            href={("stakes" in fight ? episodePage : battlePage)(home, fight.number)}
            prefetch={false}
            className={`card block border-l-4 px-3 py-2 hover:bg-glow ${EDGES[fight.winner]}`}
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-semibold">{"stakes" in fight ? episodeTitle(fight) : battleTitle(fight)}</span>{" "}
              <span className="display">{("stakes" in fight ? EPISODE_VERDICTS : VERDICTS)[fight.winner]}</span>
            </span>{" "}
            <span className="hint block">
              {campaignDate(fight.day)}. {inBrief(fight)}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
