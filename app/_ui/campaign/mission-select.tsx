import type { ReactNode } from "react";
import { Clash, type Draft, useFormDraft } from "@/app/_ui/common/draft";
import { optionsOf, Select } from "@/app/_ui/common/fields";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { frontier, holderOf } from "@/lib/campaign/map/towns";
import { missionsOnOffer } from "@/lib/campaign/missions/choose";
import type { Mission, MissionNote } from "@/lib/campaign/missions/schemas";
import { enemyOf } from "@/lib/rulesets/time-conquistadors/constants";
import type { AttackerAndTown } from "./attacker-and-town";

type Named = Pick<MissionNote, "id" | "name">;

/** The mission that the GM has picked in place of `saved`, if the campaign still has it. */
export function pickedMission(campaign: Campaign, draft: Draft, saved?: Named): Mission | undefined {
  const { value } = draft.field("mission", saved?.id ?? "");
  return missionsOnOffer(campaign).find(({ id }) => id === value && id !== saved?.id);
}

interface Props {
  campaign: Campaign;
  /** What is stored, or else suggested. A battle from before the campaign had missions has none. */
  saved?: Named;
  savedAttack: AttackerAndTown;
}

/** MS-6: the GM may pick any. One that is written for one side to attack makes that side the attacker, at an enemy town. */
export function MissionSelect({ campaign, saved, savedAttack }: Props): ReactNode {
  const draft = useFormDraft();
  if (campaign.missions.length === 0) return null;
  const missions = missionsOnOffer(campaign);
  const { id, name } = saved ?? { id: "", name: "None" };
  const field = draft.field("mission", id);
  const options = optionsOf(missions).set(id, `${name} (${draft.editing ? "as recorded" : "suggested"})`);

  function pick(missionId: string): void {
    field.set(missionId);
    const attacker = missions.find((mission) => mission.id === missionId)?.comes.attacker;
    if (!attacker || missionId === id) return;
    draft.field("attacker", savedAttack.attacker).set(attacker);
    // A correction keeps its town, whoever holds it today.
    const town = draft.field("town", savedAttack.town ?? "");
    if (draft.editing || !town.value || holderOf(campaign, town.value) !== attacker) return;
    const [road] = frontier(campaign).slice(-1);
    town.set(attacker === nextAttacker(campaign) ? (savedAttack.town ?? "") : (road?.[enemyOf(attacker)] ?? ""));
  }

  return (
    <div>
      <Select
        label="Mission"
        options={options}
        value={pickedMission(campaign, draft, saved)?.id ?? id}
        onChange={({ target }) => pick(target.value)}
      />
      {draft.editing && <Clash field={field} now={name} />}
    </div>
  );
}
