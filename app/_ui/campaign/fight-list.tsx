import Link from "next/link";
import type { ReactNode } from "react";
import type { Campaign } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { realDayInWords } from "@/lib/campaign/evenings/real-dates";
import { type Fight, fightTitle, fightVerdict, missionNameOf } from "@/lib/campaign/fights/fights";
import { type Side, SIDE_TITLES, SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import type { Fate } from "@/lib/rulesets/time-conquistadors/schemas";
import { listed } from "@/lib/util/words";
import { fightPage } from "./paths";

const EDGES: Record<Winner, string> = { republic: "border-l-republic", rome: "border-l-rome", draw: "border-l-muted" };

function lossesOf({ units }: Fight, side: Side): string {
  const tally = (fate: Fate): number => units.filter((unit) => unit.side === side && unit.fate === fate).length;
  const losses = (["eliminated", "routed"] as const).filter(tally).map((fate) => `${tally(fate)} ${fate}`);
  return losses.length > 0 ? ` ${SIDE_TITLES[side]} had ${listed(losses)}.` : "";
}

function inBrief(fight: Fight, playedOn?: string | null): string {
  const ending = fight.turns === null ? "Entered by form." : `Ended in turn ${fight.turns}.`;
  const mission = missionNameOf(fight);
  return (
    (mission ? `${mission}. ` : "") +
    ending +
    SIDES.map((side) => lossesOf(fight, side)).join("") +
    (playedOn ? ` Played on ${realDayInWords(playedOn)}.` : "")
  );
}

interface Props {
  home: string;
  fights: readonly Fight[];
  /** These two are by a fight's id. */
  playedOn?: Campaign["playedOn"];
  caveats?: ReadonlyMap<string, string>;
}

/** Latest first. */
export function FightList({ home, fights, playedOn, caveats }: Props): ReactNode {
  if (fights.length === 0) return <p className="hint">No battle has been fought yet.</p>;
  return (
    <ol className="space-y-2">
      {fights.toReversed().map((fight) => (
        <li key={fight.id}>
          <Link
            href={fightPage(home, fight)}
            prefetch={false}
            className={`card block border-l-4 px-3 py-2 hover:bg-glow ${EDGES[fight.winner]}`}
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-semibold">{fightTitle(fight)}</span>{" "}
              <span className="display">{fightVerdict(fight)}</span>
            </span>{" "}
            <span className="hint block">
              {campaignDate(fight.day)}. {inBrief(fight, playedOn?.[fight.id])}{" "}
              <b className="font-semibold text-ink">{caveats?.get(fight.id)}</b>
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
