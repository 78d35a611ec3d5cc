import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { BattleReplay, type ReplayPage, stepAskedFor } from "@/app/_ui/battle/replay";
import { chronicleEntryFor, FightReport } from "@/app/_ui/campaign/chronicle/chronicle";
import { AftermathTitle, OpenFightScreen } from "@/app/_ui/campaign/fight-page";
import { Frame } from "@/app/_ui/campaign/frame";
import { DrawForAll, OfferCard } from "@/app/_ui/campaign/offer-card";
import { episodePage, fightPage, hasAddress } from "@/app/_ui/campaign/paths";
import { atFight, type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { Notice, Section } from "@/app/_ui/common/page-parts";
import { LastDraw, Losses, Spent } from "@/app/_ui/rulesets/time-conquistadors/battle/result";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { AftermathTip } from "@/app/_ui/table/coach";
import { replayBattle, type Report } from "@/lib/battle/report";
import {
  areLossesBlank,
  battleTitle,
  type Campaign,
  effectsOf,
  type FoughtBattle,
  isEpisode,
  isWaiting,
  typeOf,
} from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import type { ChronicleEntry } from "@/lib/campaign/chronicle/chronicle";
import { describeEffects, hasEffects } from "@/lib/campaign/effects/describe-effects";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { recruitsOf } from "@/lib/campaign/roster/recruitment";
import type { Offer, Unit } from "@/lib/campaign/schemas";
import { describeRecovery } from "@/lib/campaign/template/reference";
import { VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { describeOutcome } from "@/lib/rulesets/time-conquistadors/log";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { byId } from "@/lib/util/lists";
import { capitalised, counted, listed } from "@/lib/util/words";

function Recovery({ campaign, result }: { campaign: Campaign; result: FoughtBattle }): ReactNode {
  return (
    <Section title="Recovery">
      <ul className="mb-2 divide-y divide-line">
        {result.recovered.map(({ unitId, hits }) => (
          <li key={unitId} className="flex justify-between gap-3 py-1">
            <UnitName unit={byId(campaign.units, unitId)} />{" "}
            <span className="shrink-0">recovers {counted(hits, "hit")}</span>
          </li>
        ))}
        {result.recovered.length === 0 && <li>No hits were recovered.</li>}
      </ul>
      <p className="hint">Routed units return to their army; {describeRecovery(result.recovery)}.</p>
    </Section>
  );
}

function MissionOutcome({ campaign, result }: { campaign: Campaign; result: FoughtBattle }): ReactNode {
  const { id, mission } = result;
  const { effects } = effectsOf(campaign, id);
  const isChanged = hasEffects(campaign, effects);
  if (!mission || !(mission.aim || isChanged)) return null;
  return (
    <Section title={mission.name} className="space-y-2">
      {mission.aim && <p>{mission.aim}.</p>}
      {isChanged && <Notice>{capitalised(describeEffects(campaign, effects))}.</Notice>}
    </Section>
  );
}

function Offers({
  title,
  offers,
  visit,
}: {
  title: string;
  offers: readonly Offer[];
  visit: CampaignVisit;
}): ReactNode {
  if (offers.length === 0) return null;
  const untested = offers.find((offer) => offer.kind === "waverer" && offer.status === "untested");
  return (
    <Section
      title={title}
      aside={untested?.kind === "waverer" && `at most ${untested.defectorsMost}: draw for the best first`}
    >
      {untested && <DrawForAll visit={visit} battleId={untested.battleId} />}
      <ul className="space-y-2">
        {offers.map((offer) => (
          <OfferCard key={offer.id} offer={offer} visit={visit} />
        ))}
      </ul>
    </Section>
  );
}

/** Its type may have been edited since. */
function profileThen({ moments, snapshot: { closed } }: ChronicleEntry, { id }: Unit): UnitType {
  const deployed = moments[0]?.battle.units.find((unit) => unit.id === id);
  return deployed?.profile ?? typeOf(closed, byId(closed.units, id));
}

function Aftermath({
  visit,
  result,
  log,
}: {
  visit: CampaignVisit;
  result: FoughtBattle;
  log: readonly Report[];
}): ReactNode {
  const { campaign } = visit;
  const { winner, how } = result;
  const entry = chronicleEntryFor(visit, result.id);
  const overruled = entry.snapshot.fightEntry.account.resolved?.outcome.winner !== winner;
  const offers = campaign.offers.filter((offer) => offer.battleId === result.id);
  const kept = recruitsOf(campaign, result.id).filter(({ id }) => !offers.some(({ unitId }) => unitId === id));
  const ending =
    how === "recorded" || how === "episode"
      ? "Entered by form."
      : `Turn ${result.turns}: ${overruled ? "the result is the GM’s correction." : describeOutcome({ winner, how })}`;
  const casualties = result.units.map((fought) => {
    const unit = byId(campaign.units, fought.unitId);
    return { ...unit, ...fought, profile: profileThen(entry, unit) };
  });
  return (
    <>
      <AftermathTitle
        visit={visit}
        entry={entry}
        above={`${battleTitle(result)} · ${campaignDate(result.day)} · ${ending}`}
        title={VERDICTS[winner]}
        canReplay={log.length > 0}
      />
      <div className="mb-6 empty:hidden">
        {!verdictOf(campaign) && (
          <AftermathTip>
            Whatever was spent is gone for good, and hits carry over to the next battle. After a Republican win, the
            local recruits and routed Romans below may join it: they are what will replace its shells.
          </AftermathTip>
        )}
      </div>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 *:space-y-8 md:grid-cols-2 xl:grid-cols-3">
        <div>
          <MissionOutcome campaign={campaign} result={result} />
          {entry.corrections.length === 0 && <LastDraw last={log.at(-1)} />}
          <Losses units={casualties} blank={areLossesBlank(result)} />
        </div>
        <div className={`empty:hidden ${offers.some(isWaiting) ? "max-md:order-first" : ""}`}>
          {kept.length > 0 && (
            <Notice>By the GM’s ruling, {listed(kept.map(({ name }) => name))} joined all the same.</Notice>
          )}
          <Offers title="Local recruits" offers={offers.filter((offer) => offer.kind === "locals")} visit={visit} />
          <Offers title="Defections" offers={offers.filter((offer) => offer.kind === "waverer")} visit={visit} />
        </div>
        <div>
          <Spent game={campaign} spending={result.spending} />
          <Recovery campaign={campaign} result={result} />
        </div>
      </div>
      <FightReport visit={visit} entry={entry} />
    </>
  );
}

export const metadata: Metadata = { title: "Battle" };

export default async function BattlePage(props: CampaignPage<{ number: string }> & ReplayPage): Promise<ReactNode> {
  const anywhere = await visitCampaign(props);
  const { campaign, home } = anywhere;
  const { number: asked } = await props.params;
  const result = campaign.results.find(hasAddress(asked));
  const open = campaign.openFights.find((fight) => !isEpisode(fight) && hasAddress(asked)(fight));
  // An undo can take a battle away from under the page that shows it.
  const battleId = (result ?? open)?.id ?? redirect(home);
  if (open && asked !== open.id) redirect(fightPage(home, open));
  const visit = atFight(anywhere, battleId);
  if (open)
    return (
      <Frame visit={visit} tab="Battles" fight={visit.viewOfFight(open.id)}>
        <OpenFightScreen visit={visit} fight={open} />
      </Frame>
    );
  if (result?.how === "episode") redirect(episodePage(visit.home, byId(campaign.episodes, battleId).number));
  const played = fightRecordings(campaign, visit.steps.flat()).get(battleId);
  const step = result && played ? await stepAskedFor(props, played.steps.length) : null;
  if (result && played && step !== null) {
    return (
      <Frame visit={visit} tab="Battles">
        <BattleReplay title={battleTitle(result)} {...played} step={step} />
      </Frame>
    );
  }
  const log = played && replayBattle(played.ruleset, played).log;

  return (
    <Frame visit={visit} tab="Battles">
      {result && <Aftermath visit={visit} result={result} log={log ?? []} />}
      {log && (
        <div className="mt-8">
          <BattleLog log={log} />
        </div>
      )}
    </Frame>
  );
}
