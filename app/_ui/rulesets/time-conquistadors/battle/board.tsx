import type { ReactNode } from "react";
import { Table } from "@/app/_ui/battle/tabletop";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Spending } from "@/lib/battle/schemas";
import { amountOf, stocksIn, totalSpent } from "@/lib/battle/stocks";
import { describeBag } from "@/lib/chance/bag";
import { activeSide, type Battle, phaseName } from "@/lib/rulesets/time-conquistadors/battle";
import { bagName, SIDE_NAMES, WEAPON_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { applyEvents } from "@/lib/rulesets/time-conquistadors/events";
import type { EventOf } from "@/lib/rulesets/time-conquistadors/schemas";
import { nextPhaseEvent } from "@/lib/rulesets/time-conquistadors/turn";
import { nameKey } from "@/lib/util/names";
import { listed } from "@/lib/util/words";
import { Armies } from "./armies";
import { useCommanderOf } from "./commanders";
import type { Cards, Play } from "./play";

function Waiting({ battle, latest }: Play): ReactNode {
  const side = activeSide(battle);
  return (
    <>
      {latest}
      <p className="hint text-center">
        {side ? `Waiting for ${SIDE_NAMES[side]} or the GM.` : "Waiting for the melees to be fought."}
      </p>
    </>
  );
}

interface BoardProps {
  play: Play;
  cards: Cards;
  onCancel?: (() => void) | false;
  children: ReactNode;
}

export function Board({ play, cards, onCancel, children }: BoardProps): ReactNode {
  const { battle, mayAct } = play;
  return (
    <Table
      armies={<Armies battle={battle} cards={mayAct ? cards : (unit) => ({ ...cards(unit), onTap: undefined })} />}
      moment={`Turn ${battle.turn} · ${phaseName(battle)}`}
      onCancel={onCancel}
      afterUndo="Match any real bags to the counts shown."
    >
      {mayAct ? children : <Waiting {...play} />}
    </Table>
  );
}

function nextInWords(battle: Battle): string {
  const next = nextPhaseEvent(battle);
  if (next.type === "ended") return "Night falls: a draw";
  return next.turn > battle.turn ? `Next: turn ${next.turn}` : `Next: ${phaseName({ ...battle, phase: next.phase })}`;
}

/** `battle` is as it will stand when the phase ends, since that decides what follows. */
export function EndPhase({
  battle,
  label,
  main,
  onPress,
}: {
  battle: Battle;
  label: string;
  main: boolean;
  onPress(): void;
}): ReactNode {
  const commanderOf = useCommanderOf();
  const names = battle.units.flatMap((unit) => (unit.side === activeSide(battle) && commanderOf(unit)) || []);
  const sharing = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  return (
    <>
      {sharing.length > 1 && <p className="hint">This ends it for {listed(sharing)}. Is everyone done?</p>}
      <ActionButton className={`w-full justify-between gap-3 ${main ? "button-main" : ""}`} onPress={onPress}>
        {label} <span className="font-sans text-sm font-normal tracking-normal normal-case">{nextInWords(battle)}</span>
      </ActionButton>
    </>
  );
}

export function costInWords(battle: Battle, spending: readonly Spending[]): string {
  const cost = totalSpent(spending);
  const costs = stocksIn(spending).map((stock) => `${cost[stock]} of ${amountOf(stock, battle.stocks[stock])}`);
  return costs.length > 0 ? `Costs ${listed(costs)}.` : "";
}

export function ShockFirst({ battle, shock }: { battle: Battle; shock: readonly EventOf<"weaponsUsed">[] }): ReactNode {
  const { bags } = applyEvents(battle, shock);
  return shock
    .filter(({ blacks }) => blacks > 0)
    .map(({ weapons, side, blacks }) => (
      <b key={side} className="bg-glow font-semibold text-ink">
        Shock of the {listed(weapons.map((weapon) => WEAPON_NAMES[weapon]))}: first put {blacks} black in{" "}
        {bagName(side)} ({describeBag(bags[side])}).
      </b>
    ));
}
