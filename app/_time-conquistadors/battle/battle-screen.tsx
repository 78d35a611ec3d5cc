"use client";

import type { ReactNode } from "react";
import { LatestDraw } from "@/app/_ui/battle-log";
import { useCommands } from "@/app/_ui/commands";
import { GM } from "@/lib/battle/game";
import type { Report } from "@/lib/battle/ruleset";
import { figure } from "@/lib/battle/words";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { sidesInPlay } from "@/lib/rulesets/time-conquistadors/decide";
import { isMovement, isShooting } from "@/lib/rulesets/time-conquistadors/phases";
import { STOCK_NAMES, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import { isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { ByHand } from "./by-hand";
import { EndBattle } from "./end-battle";
import { MeleePhase } from "./melee-phase";
import { MovementPhase } from "./movement-phase";
import type { Play } from "./play";
import { ShootingPhase } from "./shooting-phase";

function StocksStrip({ battle }: { battle: Battle }): ReactNode {
  return (
    <dl className="mb-2 flex justify-between gap-x-2 border-y border-line py-1 sm:mb-4 sm:justify-start sm:gap-x-10">
      {STOCKS.map((stock) => (
        <div key={stock} className="items-baseline gap-2 sm:flex">
          <dt className="text-xs text-muted sm:text-sm">{STOCK_NAMES[stock]}</dt>
          <dd className={`figure text-lg leading-none sm:text-xl ${isLow(battle, stock) ? "text-rome" : ""}`}>
            {figure(battle.stocks[stock])} {isLow(battle, stock) && (battle.stocks[stock] > 0 ? "low" : "none left")}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  title: string;
  battle: Battle;
  /** The report of the battle's latest step. */
  last?: Report;
  /** Names the battle within its campaign. A one-off battle has none. */
  battleId?: string;
  waysOut?: ReactNode;
}

export function BattleScreen({ title, battle, last, battleId, waysOut }: Props): ReactNode {
  const { seat, send } = useCommands();
  const command = (action: object, drawn?: number[]): object => ({ type: "act", battleId, action, drawn });
  const play: Play = {
    battle,
    mayAct: seat.role === GM || sidesInPlay(battle).some((side) => side === seat.role),
    latest: last && last.draws.length > 0 ? <LatestDraw key={seat.version} report={last} /> : null,
    act: (action, drawn, onDone) => send(command(action, drawn), { onDone }),
  };
  const Phase = isMovement(battle.phase) ? MovementPhase : isShooting(battle.phase) ? ShootingPhase : MeleePhase;

  return (
    <>
      <div className="-mt-3 flex flex-wrap items-center justify-between gap-x-2 sm:mt-0 sm:mb-2">
        <h1 className="display text-xl leading-none sm:text-4xl">
          {title}{" "}
          <span className="whitespace-nowrap text-muted max-sm:hidden">
            · turn {battle.turn} of {battle.rules.turnLimit}
          </span>
        </h1>
        <div className="-mr-2 flex max-sm:[&>button]:px-1 max-sm:[&>button]:text-sm">
          {seat.role === GM && <ByHand battle={battle} command={command} />}
          <EndBattle command={command}>{waysOut}</EndBattle>
        </div>
      </div>
      <StocksStrip battle={battle} />
      <Phase key={`${battle.turn} ${battle.phase}`} play={play} />
    </>
  );
}
