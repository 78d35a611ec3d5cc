import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { othersAwaited, playersInPhase, readyIds } from "@/lib/battle/players";
import { listed } from "@/lib/util/words";
import { usePlay } from "./play";

interface Readiness {
  /** The names of those, this seat apart, whom the phase waits for. */
  awaited: string[];
  /** Whether this seat's end of the phase would only be a tick. */
  isATick: boolean;
  hasTicked: boolean;
  /** Whether several named players share the phase. */
  isShared: boolean;
}

export function useReadiness(): Readiness {
  const { ruleset, table } = usePlay();
  const { player } = useCommands().seat;
  const awaited = othersAwaited(ruleset, table, player?.id).map(({ name }) => name);
  const isATick = player !== undefined && awaited.length > 0;
  return {
    awaited,
    isATick,
    isShared: playersInPhase(ruleset, table).length > 1,
    hasTicked: isATick && readyIds(ruleset, table).includes(player.id),
  };
}

/** Who is ready for the phase to end, where several share it. */
export function ReadyTicks(): ReactNode {
  const { ruleset, table } = usePlay();
  const { seat, send } = useCommands();
  const { awaited, hasTicked } = useReadiness();
  const [players, ticked] = [playersInPhase(ruleset, table), readyIds(ruleset, table)];
  const hasTicks = Object.values(ruleset.actions).some(({ endsPhase }) => endsPhase);
  if (players.length < 2 || !hasTicks) return null;
  return (
    <div role="group" aria-label="Who is ready" className="flex flex-wrap items-center gap-x-3 text-sm">
      {players.map(({ id, name }) => (
        <span key={id} className={`inline-flex items-center gap-1 ${ticked.includes(id) ? "font-semibold" : ""}`}>
          <svg
            viewBox="0 0 14 14"
            role="img"
            aria-label={ticked.includes(id) ? "Ready:" : "Not ready:"}
            className="size-3.5"
          >
            <rect x="0.5" y="0.5" width="13" height="13" fill="none" stroke="currentColor" />
            {ticked.includes(id) && <path d="M3 7l3 3 5-7" fill="none" stroke="currentColor" strokeWidth="2" />}
          </svg>
          {name}
        </span>
      ))}
      {hasTicked && (
        <ActionButton
          className="w-full justify-between gap-3"
          onPress={() => send({ type: "takeBackReady", fightId: seat.fightId, playerId: seat.player?.id }, TICK)}
        >
          Not ready yet <span className="aside">Waiting for {listed(awaited)}</span>
        </ActionButton>
      )}
    </div>
  );
}

const TICK = { quick: true, anyVersion: true };
