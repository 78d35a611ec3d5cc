import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { HistoryNote } from "@/app/_ui/campaign/event-card";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { CommandButton } from "@/app/_ui/common/buttons";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { answerInWords } from "@/lib/campaign/interval/answer-words";
import { OCCASIONS, TARGET_KINDS } from "@/lib/campaign/interval/constants";
import type { StoryEvent } from "@/lib/campaign/interval/schemas";
import { textOfEvent } from "@/lib/campaign/interval/story-events";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { capitalised } from "@/lib/util/words";

export const metadata: Metadata = { title: "Events" };

const QUIET = "button-quiet text-sm";

function EventLine({ visit: { campaign, home }, event }: { visit: CampaignVisit; event: StoryEvent }): ReactNode {
  const { id, title, side, when, about, answers, off } = event;
  const facts = [
    off && "Switched off",
    campaign.drawnEvents.some((drawn) => drawn.event.id === id) && "Has come up",
    OCCASIONS[when],
    `${capitalised(SIDE_NAMES[side])} chooses`,
  ];
  return (
    <li aria-label={title} className="card px-3">
      <details>
        <summary className="disclosure py-2">
          <span>
            {title} <span className="hint block font-normal">{facts.filter(Boolean).join(" · ")}</span>
          </span>
        </summary>
        <div className="space-y-2 pb-2">
          <p>{textOfEvent(campaign, { event, target: null })}</p>
          <HistoryNote event={event} />
          {about && <p className="hint">It needs: {TARGET_KINDS[about].toLowerCase()}.</p>}
          {answers.map((answer, place) => (
            <p key={place} className="text-sm">
              <b className="font-semibold">{answer.label}.</b> {answerInWords(campaign, answer.effects, answer)}
            </p>
          ))}
          <div className="flex flex-wrap gap-x-2">
            <CommandButton sends={{ type: "playEvent", eventId: id }} options={{ goTo: `${home}/between` }}>
              Play it now
            </CommandButton>
            <Link href={`${home}/events/${encodeURIComponent(id)}`} prefetch={false} className={`button ${QUIET}`}>
              Change it
            </Link>
            <CommandButton className={QUIET} sends={{ type: "saveEvent", event: { ...event, off: !off } }}>
              Switch it {off ? "on" : "off"}
            </CommandButton>
            <CommandButton className={QUIET} sends={{ type: "removeEvent", eventId: id }}>
              Remove it
            </CommandButton>
          </div>
        </div>
      </details>
    </li>
  );
}

export default async function Events(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  if (!visit.isGm) return <GmOnly visit={visit} tab="Rules" />;
  const isOn = campaign.rules.storyEvents;
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle above={campaign.name} title="Events">
        <CommandButton className="text-xl" sends={{ type: "changeRules", rules: { storyEvents: !isOn } }}>
          {isOn ? "Stop drawing events" : "Draw one after each battle"}
        </CommandButton>
        <Link href={`${home}/events/new`} prefetch={false} className="button button-main text-xl">
          Write an event
        </Link>
      </PageTitle>
      <p className="mb-6 max-w-3xl">
        {isOn
          ? "After each battle one is drawn from those that fit, and none comes twice while there are others."
          : "None is drawn in this campaign."}{" "}
        You can play any of them yourself, between battles.
      </p>
      <ul className="grid items-start gap-3 *:min-w-0 md:grid-cols-2">
        {campaign.storyEvents.toReversed().map((event) => (
          <EventLine key={event.id} visit={visit} event={event} />
        ))}
      </ul>
    </Frame>
  );
}
