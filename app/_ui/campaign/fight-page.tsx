import Link from "next/link";
import type { ReactNode } from "react";
import { BattleScreen } from "@/app/_ui/battle/battle-screen";
import { ReplayLink } from "@/app/_ui/battle/replay";
import { CommandButton } from "@/app/_ui/common/buttons";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { battleTitle, isEpisode, isWaiting, type OpenFight } from "@/lib/campaign/campaign";
import type { ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { fightsOf, fightTitle, fightVerdict } from "@/lib/campaign/fights/fights";
import { stepEnvelope } from "@/lib/campaign/fights/playing";
import { latestInterval } from "@/lib/campaign/interval/interval";
import { verdictHeadline, verdictOf } from "@/lib/campaign/map/verdict";
import { intervalStep } from "@/lib/campaign/waiting";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { AddNote, Caveats, CorrectLink } from "./chronicle/chronicle";
import { BeforeYouGo } from "./evenings/evenings";
import { StakesSummary } from "./stakes-summary";
import type { CampaignVisit } from "./visit";

function Abandon({ fight }: { fight: OpenFight }): ReactNode {
  const [noun, command] = isEpisode(fight)
    ? ["episode", { type: "abandonEpisode", episodeId: fight.id }]
    : ["battle", { type: "abandonBattle", battleId: fight.id }];
  return (
    <div className="mt-5 space-y-2 border-t border-line pt-4">
      <p className="hint">Or call it off. It will count for nothing, and every hit and shell is put back.</p>
      <CommandButton sends={command}>Abandon the {noun}</CommandButton>
    </div>
  );
}

/** A campaign's fight under way, in whatever game. */
export function OpenFightScreen({
  visit,
  fight,
  children,
}: {
  visit: CampaignVisit;
  fight: OpenFight;
  children?: ReactNode;
}): ReactNode {
  return (
    <BattleScreen
      title={isEpisode(fight) ? fight.name : battleTitle(fight)}
      commandFields={stepEnvelope(fight)}
      stakes={!isEpisode(fight) && <StakesSummary campaign={visit.campaign} stakes={fight.mission} />}
      abandon={visit.isGm && <Abandon fight={fight} />}
    >
      {children}
    </BattleScreen>
  );
}

interface AftermathTitleProps {
  visit: CampaignVisit;
  entry: ChronicleEntry;
  above: string;
  title: string;
  canReplay: boolean;
}

/** The head of a finished fight's page. The link to the war room is highlighted only once its offers are answered. */
export function AftermathTitle({ visit, entry, above, title, canReplay }: AftermathTitleProps): ReactNode {
  const { id } = entry.fight;
  const unanswered = visit.campaign.offers.some((offer) => offer.battleId === id && isWaiting(offer));
  const { campaign, home, seat, isGm } = visit;
  const isLatest = latestInterval(campaign)?.battleIds.includes(id);
  const next =
    isLatest &&
    intervalStep(
      campaign,
      SIDES.filter((side) => isGm || seat.role === side),
    );
  const verdict = visit.campaign.results.at(-1)?.id === id && verdictOf(visit.campaign);
  return (
    <>
      <PageTitle above={above} title={verdict ? verdictHeadline(verdict) : title}>
        {canReplay && <ReplayLink />}
        <CorrectLink visit={visit} fightId={id} className="button-quiet" />
        <Link href={home} className={`button text-xl ${unanswered || next || verdict ? "" : "button-main"}`}>
          To the war room
        </Link>
        {verdict && (
          <Link href={`${home}/chronicle`} prefetch={false} className="button button-main text-xl">
            Read the chronicle
          </Link>
        )}
        {next && (
          <Link
            href={`${home}/between`}
            prefetch={false}
            className={`button text-xl ${unanswered ? "" : "button-main"}`}
          >
            {next}
          </Link>
        )}
      </PageTitle>
      <div className="mb-6 space-y-2 empty:hidden">
        {verdict && (
          <Notice>
            <b className="font-semibold">
              {fightTitle(entry.fight)}: {fightVerdict(entry.fight)}.
            </b>{" "}
            {verdict.why}
          </Notice>
        )}
        <Caveats entry={entry} />
        {fightsOf(campaign).at(-1)?.id === id && (
          <BeforeYouGo visit={visit}>
            {!isGm && <AddNote visit={visit} battleId={id} about={fightTitle(entry.fight)} />}
          </BeforeYouGo>
        )}
      </div>
    </>
  );
}
