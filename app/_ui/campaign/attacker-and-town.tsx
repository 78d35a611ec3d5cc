import type { ReactNode } from "react";
import { type Draft, useFormDraft } from "@/app/_ui/common/draft";
import { Choice, Select } from "@/app/_ui/common/fields";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { targets } from "@/lib/campaign/map/march";
import { recruitName } from "@/lib/campaign/roster/collection";
import { type Side, SIDE_NAMES, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";

export interface AttackerAndTown {
  attacker: Side;
  town: string | null;
}

/** The attacker and the town as the form shows them. */
export function attackerAndTownIn(draft: Draft, saved: AttackerAndTown): AttackerAndTown {
  return {
    attacker: draft.field("attacker", saved.attacker).value,
    town: draft.field("town", saved.town ?? "").value || null,
  };
}

interface TownProps {
  campaign: Campaign;
  saved: string | null;
  /** An episode's only recruit is the one at stake. */
  forEpisode?: boolean;
}

/** The towns open to attack come first. The GM may pick any. */
export function TownSelect({ campaign, saved, forEpisode }: TownProps): ReactNode {
  const open = targets(campaign);
  const bringing = (troops: string): string => (forEpisode ? "" : `: ${troops}`);
  const towns = campaign.towns
    .toSorted((a, b) => Number(open.includes(b.name)) - Number(open.includes(a.name)) || a.name.localeCompare(b.name))
    .map(({ name, recruit }): [string, string] => [
      name,
      name + (open.includes(name) ? " (can be attacked)" : "") + bringing(recruitName(campaign, recruit)),
    ]);
  const options = new Map([["", `Open country${bringing("any local troops")}`], ...towns]);
  const hint = forEpisode ? undefined : "and who joins if the Republic wins";
  return <Select label="Town" hint={hint} name="town" options={options} defaultValue={saved ?? ""} watched />;
}

function offTheMap(campaign: Campaign, { attacker, town }: AttackerAndTown): string | null {
  if (!campaign.rules.map) return null;
  if (!town) return "In open country no town changes hands.";
  const due = nextAttacker(campaign);
  if (attacker !== due) return `By the map it is ${SIDE_NAMES[due]}’s attack. The GM may overrule that.`;
  return targets(campaign).includes(town)
    ? null
    : `By the map ${town} is not open to attack. The GM may overrule that.`;
}

/** `saved` is what is stored, or else what the players have chosen. */
export function AttackerAndTownFields({ campaign, saved }: { campaign: Campaign; saved: AttackerAndTown }): ReactNode {
  const attack = attackerAndTownIn(useFormDraft(), saved);
  return (
    <>
      <Choice legend="The attacker, who goes first" name="attacker" options={SIDE_TITLES} initial={saved.attacker} />
      <div>
        <TownSelect campaign={campaign} saved={saved.town} />
        <p className="hint mt-1">{offTheMap(campaign, attack)}</p>
      </div>
    </>
  );
}
