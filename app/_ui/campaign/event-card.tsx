import { uniq } from "es-toolkit";
import Link from "next/link";
import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import type { Campaign, DrawnEvent } from "@/lib/campaign/campaign";
import { describeAnswerAhead } from "@/lib/campaign/interval/answer-words";
import { isEventWaiting, openRipples, waitingEvents } from "@/lib/campaign/interval/interval";
import { describeAnswer } from "@/lib/campaign/interval/interval-words";
import type { StoryEvent } from "@/lib/campaign/interval/schemas";
import { textOfEvent } from "@/lib/campaign/interval/story-events";
import { findModule } from "@/lib/rulesets/registry";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { capitalised } from "@/lib/util/words";
import type { CampaignVisit } from "./visit";

export function HistoryNote({ event: { history } }: { event: StoryEvent }): ReactNode {
  return <p className="hint">{history ? `True: ${history} The rest is invented.` : "This is invented."}</p>;
}

function Answers({
  campaign,
  drawn,
  mayAnswer,
}: {
  campaign: Campaign;
  drawn: DrawnEvent;
  mayAnswer: boolean;
}): ReactNode {
  return ([0, 1] as const).map((answer) => {
    const choice = drawn.event.answers[answer];
    const words = describeAnswerAhead(campaign, drawn, answer);
    return mayAnswer ? (
      <CommandButton
        key={answer}
        className="w-full flex-col items-start text-left"
        sends={{ type: "answerEvent", drawnId: drawn.id, answer }}
        options={{ anyVersion: true }}
      >
        {choice.label} <span className="font-sans text-sm font-normal tracking-normal normal-case">{words}</span>
      </CommandButton>
    ) : (
      <p key={answer} className="text-sm">
        <b className="font-semibold">{choice.label}.</b> {words}
      </p>
    );
  });
}

export function RippleOffers({ visit: { campaign, home, isGm } }: { visit: CampaignVisit }): ReactNode {
  const beside = campaign.openFights.length > 0 ? "?beside" : "";
  return uniq(openRipples(campaign)).map((ripple) => (
    <p key={ripple} className="mb-3 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
      A time ripple into {findModule(ripple)?.name} is open, until the next battle ends.{" "}
      {isGm && (
        <Link href={`${home}/episodes/new/${ripple}${beside}`} prefetch={false} className="button mt-1 w-full">
          Go through
        </Link>
      )}
    </p>
  ));
}

/** BB-5: shown where a battle is about to begin. */
export function LapsingEvents({ visit: { campaign, home } }: { visit: CampaignVisit }): ReactNode {
  return waitingEvents(campaign).map(({ id, event }) => (
    <p key={id} className="mb-3 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
      {capitalised(SIDE_NAMES[event.side])} has not answered “{event.title}”, and cannot once the battle begins.{" "}
      <Link href={`${home}/between`} prefetch={false} className="link">
        See the event
      </Link>
    </p>
  ));
}

export function EventCard({ visit, drawn }: { visit: CampaignVisit; drawn: DrawnEvent }): ReactNode {
  const { campaign, seat, isGm } = visit;
  const { event, misfit } = drawn;
  const isWaiting = isEventWaiting(campaign, drawn);
  const chooser = seat.role === event.side ? "You choose" : `${capitalised(SIDE_NAMES[event.side])} chooses`;
  return (
    <article
      aria-label={event.title}
      className={`card space-y-2 border-l-4 p-3 ${isWaiting ? "border-l-attention" : ""}`}
    >
      <h3 className="display text-2xl leading-none">{event.title}</h3>
      <p>{textOfEvent(campaign, drawn)}</p>
      <HistoryNote event={event} />
      {misfit && <p className="text-sm font-semibold">After a correction it no longer fits, but stands. {misfit}</p>}
      {isWaiting ? (
        <>
          <p className="text-sm font-semibold">{chooser}, before the next battle. Left alone, nothing happens.</p>
          <Answers campaign={campaign} drawn={drawn} mayAnswer={isGm || seat.role === event.side} />
        </>
      ) : (
        <p className="font-semibold">{describeAnswer(campaign, drawn) ?? "Nothing was done about it."}</p>
      )}
    </article>
  );
}
