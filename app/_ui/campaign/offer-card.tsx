import type { ReactNode } from "react";
import { DrawLine } from "@/app/_ui/battle/battle-log";
import { CommandButton } from "@/app/_ui/common/buttons";
import { SpecialRules, summariseProfile, UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { SPECTATOR } from "@/lib/battle/battle";
import { type Campaign, isInAFight, isWaiting } from "@/lib/campaign/campaign";
import { wasFoughtOnScreen } from "@/lib/campaign/fights/open-fights";
import { chanceOfDefecting, untestedWaverers } from "@/lib/campaign/roster/recruitment";
import type { LocalOffer, Offer, OfferStatus, Waverer } from "@/lib/campaign/schemas";
import { describeBag } from "@/lib/chance/bag";
import { byId } from "@/lib/util/lists";
import { percent } from "@/lib/util/words";
import { DefectionDraw } from "./defection-draw";
import type { CampaignVisit } from "./visit";

const ANY_VERSION = { anyVersion: true };

function Answers({ offer, campaign }: { offer: Offer; campaign: Campaign }): ReactNode {
  const choices =
    offer.kind === "locals" && offer.types.length > 1 ? offer.types.map((id) => byId(campaign.types, id)) : null;
  const enlist = { type: "enlist", offerId: offer.id };
  return (
    <div className="flex flex-wrap gap-2">
      {choices?.map((type) => (
        <CommandButton
          key={type.id}
          className="w-full flex-wrap justify-between gap-x-2 text-left"
          sends={{ ...enlist, unitType: type.id }}
          options={ANY_VERSION}
        >
          Enlist {type.name} <span className="aside text-muted">{summariseProfile(type)}</span>
        </CommandButton>
      )) ?? (
        <CommandButton className="button-main" sends={enlist} options={ANY_VERSION}>
          Enlist
        </CommandButton>
      )}
      <CommandButton sends={{ type: "decline", offerId: offer.id }} options={ANY_VERSION}>
        Decline
      </CommandButton>
    </div>
  );
}

/** Distinguishes an old offer from a newer one like it. */
function waitingSince({ battleId }: Offer, { results }: Campaign): string {
  const earlier = results.slice(0, -1).find(({ id }) => id === battleId);
  return earlier ? `Since battle ${earlier.number}: ` : "";
}

function LocalStory({ offer, campaign }: { offer: LocalOffer; campaign: Campaign }): ReactNode {
  const who = offer.people ? `The local ${offer.people}` : "Local tribes";
  const [only, ...others] = offer.types.map((id) => byId(campaign.types, id));
  if (offer.unitId) {
    return (
      <p>
        <UnitName unit={byId(campaign.units, offer.unitId)} /> joined the Republic.
      </p>
    );
  }
  if (offer.status === "declined") return <p>{who} offered troops, and were turned away.</p>;
  if (!only || others.length > 0) return <p>{who} offer one unit, of your choice.</p>;
  return (
    <p>
      {waitingSince(offer, campaign)}
      {who} offer a unit: <b className="font-semibold">{only.name}</b>.{" "}
      <span className="hint block">{summariseProfile(only)}</span>
      <SpecialRules profile={only} />
    </p>
  );
}

const WAVERER_WORDS: Record<OfferStatus, string> = {
  untested: "routed, and may change sides.",
  loyal: "stays loyal to Rome.",
  spared: "is not tested: no more can come over from this battle.",
  open: "offers to come over.",
  enlisted: "came over to the Republic.",
  declined: "was sent back to Rome.",
  lapsed: "wavered, but the moment has passed.",
};

function WavererStory({ offer, campaign }: { offer: Waverer; campaign: Campaign }): ReactNode {
  const { bag, count, blacks, morale } = offer;
  return (
    <div>
      <p>
        <UnitName unit={byId(campaign.units, offer.unitId)} /> {WAVERER_WORDS[offer.status]}{" "}
        {blacks !== null && `It drew ${blacks} black against morale ${morale}.`}
      </p>
      {blacks !== null && <DrawLine draw={{ ...offer, blacks }} from="Rome’s bag" />}
      {offer.status === "untested" && (
        <p className="hint">
          It needs more than {morale} black in {count} from Rome’s bag ({describeBag(bag)}). Chance:{" "}
          {percent(chanceOfDefecting(offer))}.
        </p>
      )}
    </div>
  );
}

function Controls({
  offer,
  visit: { campaign, seat, isGm, steps },
}: {
  offer: Offer;
  visit: CampaignVisit;
}): ReactNode {
  if (!isWaiting(offer) || seat.role === SPECTATOR) return null;
  if (offer.unitId && isInAFight(campaign, offer.unitId))
    return <p className="hint">It is back on the table, fighting for Rome.</p>;
  if (offer.kind === "waverer" && offer.status === "untested")
    return <DefectionDraw waverer={offer} realBag={!wasFoughtOnScreen(steps.flat(), offer.battleId)} />;
  return isGm || seat.role === "republic" ? (
    <Answers offer={offer} campaign={campaign} />
  ) : (
    <p className="hint">The Republic’s player decides.</p>
  );
}

export function DrawForAll({ visit, battleId }: { visit: CampaignVisit; battleId: string }): ReactNode {
  const { length } = untestedWaverers(visit.campaign, battleId);
  if (length < 2 || visit.seat.role === SPECTATOR) return null;
  return (
    <CommandButton
      className="button-main mb-2 w-full gap-2"
      sends={{ type: "testDefections", battleId }}
      options={ANY_VERSION}
    >
      Draw all {length} <span className="aside">the best unit first</span>
    </CommandButton>
  );
}

export function OfferCard({ offer, visit }: { offer: Offer; visit: CampaignVisit }): ReactNode {
  const { campaign } = visit;
  return (
    <li className={`space-y-2 border p-3 ${isWaiting(offer) ? "border-l-4 border-attention bg-card" : "border-line"}`}>
      {offer.kind === "locals" ? (
        <LocalStory offer={offer} campaign={campaign} />
      ) : (
        <WavererStory offer={offer} campaign={campaign} />
      )}
      <Controls offer={offer} visit={visit} />
    </li>
  );
}
