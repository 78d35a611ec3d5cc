import Link from "next/link";
import type { ReactNode } from "react";
import { fightPage } from "@/app/_ui/campaign/paths";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { describeAmounts } from "@/lib/battle/stocks";
import { type Campaign, isEpisode, type OpenFight, rosterUnitsIn } from "@/lib/campaign/campaign";
import { shortList } from "@/lib/campaign/chronicle/phrasing";
import { fightTitle } from "@/lib/campaign/fights/fights";
import { seatingOf } from "@/lib/campaign/fights/playing";
import { whyNoOtherTable } from "@/lib/campaign/fights/tables";
import { freeStocks, stocksHeldBy } from "@/lib/campaign/stores/shares";
import { carriedStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { listed } from "@/lib/util/words";
import { MoveStoresForm } from "./move-stores";

const QUIET = "button button-quiet text-sm";

/** Says who is at a table, so that each player finds their own. */
function TableCard({ visit: { campaign, home, seat }, fight }: { visit: CampaignVisit; fight: OpenFight }): ReactNode {
  const side = seat.role === "rome" ? "rome" : "republic";
  const units = rosterUnitsIn(campaign, fight).filter((unit) => unit.side === side);
  const players = seatingOf(campaign, fight).players.map(({ name }) => name);
  return (
    <li aria-label={fightTitle(fight)} className="card px-3 py-2 text-sm">
      <Link href={fightPage(home, fight)} prefetch={false} className="link display text-lg">
        {fightTitle(fight)}
      </Link>
      <p>
        {!isEpisode(fight) && fight.mission && `${fight.mission.name}, `}turn {fight.state.turn}.{" "}
        {players.length > 0 && <b className="font-semibold">For {listed(players)}. </b>}
        {units.length > 0 && `With ${shortList(units.map(({ name }) => name))}.`}
      </p>
      <p className="hint">Its share: {describeAmounts(campaign, stocksHeldBy(fight)) || "nothing"}.</p>
      {!isEpisode(fight) && (
        <a href={`${home}/print/battle-sheet?battle=${fight.id}`} className={`${QUIET} -ml-2`}>
          Print its sheet
        </a>
      )}
    </li>
  );
}

export function MoveStores({ campaign, className }: { campaign: Campaign; className: string }): ReactNode {
  const places = [
    ...campaign.openFights.map((fight) => ({ id: fight.id, name: fightTitle(fight), stocks: stocksHeldBy(fight) })),
    { id: "", name: "The stores in camp", stocks: freeStocks(campaign) },
  ];
  return (
    <Dialog opener="Move stores" title="Move unspent stores" className={className}>
      <MoveStoresForm stockList={carriedStocks(campaign)} places={places} />
    </Dialog>
  );
}

/** BB-9: the fights under way if there are several, and the GM's ways to add one or move stores. */
export function Tables({ visit }: { visit: CampaignVisit }): ReactNode {
  const { campaign, home, isGm } = visit;
  const { openFights } = campaign;
  if (openFights.length === 0) return null;
  const free = describeAmounts(campaign, freeStocks(campaign));
  const [hasRoomForABattle, hasRoom] = [true, false].map((isBattle) => !whyNoOtherTable(campaign, isBattle));
  return (
    <div className="mb-3 space-y-2">
      {openFights.length > 1 && (
        <ul aria-label="The tables" className="space-y-2">
          {openFights.map((fight) => (
            <TableCard key={fight.id} visit={visit} fight={fight} />
          ))}
        </ul>
      )}
      {free && <p className="hint">Left in camp: {free}.</p>}
      {isGm && (hasRoom || free || openFights.length > 1) && (
        <div className="-ml-2 flex flex-wrap">
          <MoveStores campaign={campaign} className="button-quiet text-sm" />
          {hasRoomForABattle && (
            <>
              <Link href={`${home}/battles/new?beside`} prefetch={false} className={QUIET}>
                Add a battle
              </Link>
              <Link href={`${home}/battles/record?beside`} prefetch={false} className={QUIET}>
                Record another table’s result
              </Link>
            </>
          )}
          {hasRoom && (
            <Link href={`${home}/episodes/new?beside`} prefetch={false} className={QUIET}>
              Add another game
            </Link>
          )}
        </div>
      )}
    </div>
  );
}
