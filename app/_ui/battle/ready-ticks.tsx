import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { othersAwaited, type PlayerAtTable, readyIds } from "@/lib/battle/players";
import { listed } from "@/lib/util/words";
import { usePlay } from "./play";

interface Ticks {
  /** The names of those, this seat apart, whom the phase waits for. */
  awaited: string[];
  /** Whether the sides in play have several named players. */
  isShared: boolean;
  /** Whether this seat's end of the phase would only be a tick. */
  isATick: boolean;
  /** Whether it has ticked, or has nothing to tick for. */
  isOnlyWaiting: boolean;
}

export function useReadyTicks(): Ticks {
  const { ruleset, table } = usePlay();
  const { player } = useCommands().seat;
  const awaited = othersAwaited(ruleset, table, player?.id).map(({ name }) => name);
  const isATick = player !== undefined && awaited.length > 0;
  return {
    awaited,
    isShared: table.players.filter(({ side }) => ruleset.inPlay(table.battle).includes(side)).length > 1,
    isATick,
    isOnlyWaiting: isATick && !othersAwaited(ruleset, table).some(({ id }) => id === player.id),
  };
}

/** Who is ready for the phase to end, where several share it. Its children are shown where there is nobody to name. */
export function ReadyTicks({ children }: { children?: ReactNode }): ReactNode {
  const { ruleset, table, mayAct } = usePlay();
  const { seat, send } = useCommands();
  const { isShared, isOnlyWaiting } = useReadyTicks();
  const ticked = table.players.filter(({ id }) => readyIds(ruleset, table).includes(id));
  const awaited = othersAwaited(ruleset, table);
  const hasTicks = Object.values(ruleset.actions).some(({ endsPhase }) => endsPhase);
  if (!isShared || !hasTicks || awaited.length + ticked.length === 0) return children;
  const names = (players: readonly PlayerAtTable[]): string => listed(players.map(({ name }) => name));
  const takeBack = { type: "takeBackReady", fightId: seat.fightId, playerId: seat.player?.id };
  return (
    <div
      className={`flex items-center gap-2 text-sm leading-tight ${isOnlyWaiting && mayAct ? "min-h-11 bg-glow pl-2" : ""}`}
    >
      <p className="grow">
        {ticked.length > 0 && <b className="font-semibold">Ready: {names(ticked)}. </b>}
        {awaited.length > 0 && `Waiting for ${names(awaited)}.`}
        {isOnlyWaiting && mayAct && " The GM can go on without them."}
      </p>
      {isOnlyWaiting && ticked.some(({ id }) => id === seat.player?.id) && (
        <ActionButton
          className="button-quiet shrink-0 text-sm"
          onPress={() => send(takeBack, { quick: true, anyVersion: true })}
        >
          Wait for me
        </ActionButton>
      )}
    </div>
  );
}
