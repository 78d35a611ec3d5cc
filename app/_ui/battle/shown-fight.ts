import { type Queued, standingCommands } from "@/app/_ui/common/command-queue";
import { type HasType, SPECTATOR } from "@/lib/battle/battle";
import { type ManualRolls, withManualRolls } from "@/lib/battle/manual-rolls";
import { battleSeenBy, phaseKeyOf } from "@/lib/battle/play";
import { type Played, playFromSeat, type Table } from "@/lib/battle/players";
import { isLogged, replayStep, type Report } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import type { FightView } from "@/lib/server/games/fight-view";
import type { Seat } from "@/lib/server/games/seat-view";
import { isRefusal } from "@/lib/util/refusal";

export interface StepCommand extends ManualRolls {
  action: HasType;
}

/** A fight as the server last gave it, with this page's own taps played on top. */
interface ShownFight {
  table: Table;
  latest?: Report;
  /** Names the latest step, and stays the same when the server confirms it. */
  step: number;
  /** The steps that cannot be shown until the server answers: mostly those that it draws or rolls for. */
  awaited: StepCommand[];
}

/** Null for a step that needs the app's chance, that ends the battle, or that the server may have to refuse. */
export function foresee(ruleset: Ruleset, table: Table, { player }: Seat, command: StepCommand): Played | null {
  const played = withManualRolls(command, (chance) => playFromSeat(ruleset, table, player?.id, command.action, chance));
  return isRefusal(played) || played.battle.outcome ? null : played;
}

export function asSpectator(ruleset: Ruleset, fight: FightView): FightView {
  const battle = battleSeenBy(ruleset, fight.table.battle, SPECTATOR);
  return { ...fight, role: SPECTATOR, table: { ...fight.table, battle } };
}

/** Nothing here is kept, so a step that the server refuses simply drops out. */
export function showFight(ruleset: Ruleset, { table, log, seat }: FightView, pending: readonly Queued[]): ShownFight {
  const step = Math.max(0, ...Object.keys(log).map(Number));
  const shown: ShownFight = { table, latest: log[step], step, awaited: [] };
  for (const [place, { command, phaseKey }] of standingCommands(pending).entries()) {
    const before = shown.table;
    if (phaseKey !== phaseKeyOf(ruleset, before.battle)) continue;
    const given = command as StepCommand;
    const played = foresee(ruleset, before, seat, given);
    if (!played) {
      shown.awaited.push(given);
      continue;
    }
    const { battle, events, ready = before.ready } = played;
    shown.table = { ...before, battle, ready };
    if (events.length === 0 || !isLogged(events)) continue;
    shown.latest = replayStep(ruleset, before.battle, events, seat.player?.name).report;
    shown.step = seat.version + place + 1;
  }
  return shown;
}
