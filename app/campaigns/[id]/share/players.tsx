import { pick } from "es-toolkit";
import type { ReactNode } from "react";
import { AddPlayerForm } from "@/app/_ui/campaign/add-player";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { Section } from "@/app/_ui/common/page-parts";
import { PlayersLink } from "@/app/_ui/common/share-links";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/units";
import { inBattleOrder, livingUnits } from "@/lib/campaign/campaign";
import { shortList } from "@/lib/campaign/chronicle/phrasing";
import { leads } from "@/lib/campaign/players";
import { SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { EditPlayerForm } from "./player-form";

/** The GM's list of named players. It goes inside `ShareLinks`, which has their links. */
export function Players({ visit: { campaign } }: { visit: CampaignVisit }): ReactNode {
  const players = SIDES.flatMap((side) => campaign.players.filter((player) => player.side === side));
  return (
    <Section title="Players" className="print:hidden">
      <p className="hint mb-2">
        Where several share a side, name them and share out its units. Each scans the side’s code and picks their name,
        or opens their own link.
      </p>
      <ul className="mb-2 divide-y divide-line">
        {players.map((player) => {
          const units = inBattleOrder(campaign, livingUnits(campaign, player.side));
          const own = units.filter((unit) => leads(player, unit)).map(({ name }) => name);
          return (
            <li key={player.id} aria-label={player.name} className="flex items-center gap-x-1 py-1">
              <p className="min-w-0 grow leading-tight wrap-anywhere">
                <UnitName unit={player} /> {player.away && <mark className="bg-glow px-1 text-sm text-ink">Away</mark>}
                <span className="hint block">
                  {SIDE_TITLES[player.side]}: {own.length > 0 ? shortList(own) : "any unit that nobody else leads"}
                </span>
              </p>
              <Dialog
                opener="Units"
                openerLabel={`Units and name: ${player.name}`}
                title={player.name}
                className="button-quiet shrink-0"
              >
                <EditPlayerForm
                  player={player}
                  units={units.map((unit) => pick(unit, ["id", "name", "side", "commander"]))}
                />
              </Dialog>
              <Dialog
                opener="Link"
                openerLabel={`Link: ${player.name}`}
                title={`${player.name}’s own link`}
                className="button-quiet shrink-0"
              >
                <PlayersLink playerId={player.id} />
              </Dialog>
            </li>
          );
        })}
      </ul>
      <Dialog opener="Add a player" title="Add a player">
        <AddPlayerForm label="Add the player" />
      </Dialog>
    </Section>
  );
}
