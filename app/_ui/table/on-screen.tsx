"use client";

import type { ReactNode } from "react";
import { StocksStrip } from "@/app/_ui/battle/gauges";
import { usePlay } from "@/app/_ui/battle/play";
import { useTableModel } from "@/app/_ui/battle/ruleset-ui";
import { PageTitle } from "@/app/_ui/common/page-parts";
import type { FightView } from "@/lib/server/games/fight-view";
import type { SendAction } from "./table-model";
import { LeaveToComputer, Players } from "./table-tools";
import { VirtualTablePanel } from "./virtual-table-panel";

interface Props extends Pick<FightView, "role" | "recent"> {
  title: string;
  isMenuOpen: boolean;
  setMenuOpen(isOpen: boolean): void;
  /** The button that ends the battle, given what else its dialog should offer. */
  endBattle(more: ReactNode): ReactNode;
  act: SendAction;
}

/** A fight on screen: the table, or in its place the menu, which is an ordinary page. */
export function OnScreen({ title, role, recent, isMenuOpen, setMenuOpen, endBattle, act }: Props): ReactNode {
  const { ruleset, battle } = usePlay();
  const model = useTableModel(ruleset.id, battle);
  const stores = ruleset.stores(battle);
  function actAndReturn(action: object): void {
    act(action);
    setMenuOpen(false);
  }
  return (
    <>
      <VirtualTablePanel
        {...{ title, model, role, recent, act }}
        isHidden={isMenuOpen}
        onMenu={() => setMenuOpen(true)}
      />
      {isMenuOpen && (
        <>
          <PageTitle above={`Turn ${battle.turn} of ${ruleset.turnLimit(battle)}`} title={title}>
            <button type="button" autoFocus className="button button-main" onClick={() => setMenuOpen(false)}>
              Back to the table
            </button>
          </PageTitle>
          <div className="-mx-2 -mt-4 mb-2 flex flex-wrap">
            <Players model={model} role={role} act={actAndReturn} />
            {endBattle(<LeaveToComputer model={model} role={role} act={actAndReturn} />)}
          </div>
          {model.briefing}
          {stores && <StocksStrip stores={stores} low={ruleset.lowStocks?.(battle)} />}
        </>
      )}
    </>
  );
}
