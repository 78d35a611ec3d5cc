import dynamic from "next/dynamic";
import { type ReactNode, use } from "react";
import { usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import { Warning } from "@/app/_ui/common/page-parts";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { activeSide, type Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { enemyOf, type Side, SIDE_TITLES, SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { HOLDING_REACH } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { describeGoal, describeRetreat, describeScore } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { flagsOf, holderOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { mayWithdraw } from "@/lib/rulesets/time-conquistadors/missions/withdrawal";
import { hasMarkersToAskAbout, nextPhaseEvents } from "@/lib/rulesets/time-conquistadors/turn";
import { midSentence } from "@/lib/util/words";

// Loaded when the briefing is opened.
const MissionBriefing = dynamic(async () => (await import("../missions/briefing")).MissionBriefing);
const TablePlan = dynamic(async () => (await import("../missions/table-plan")).TablePlan);

const SMALL_BUTTON = "button-quiet -my-2 shrink-0 px-1 text-sm";

function ConfirmWithdrawal({ battle, side }: { battle: Battle; side: Side }): ReactNode {
  const [{ act, stakes }, close] = [usePlay<Action>(), use(CloseDialog)];
  return (
    <div className="space-y-3">
      <p>
        {describeRetreat(battle, side)}. {VERDICTS[enemyOf(side)]} the battle.
      </p>
      {stakes}
      <ActionButton
        className="button-main w-full"
        onPress={() => {
          act({ type: "concede", side });
          close?.();
        }}
      >
        Withdraw
      </ActionButton>
    </div>
  );
}

/** MS-3, MS-5: the goal and the score, with the briefing and any withdrawal one tap away. */
export function MissionBar({ battle, className = "" }: { battle: Battle; className?: string }): ReactNode {
  const { controls, stakes } = usePlay();
  const { mission, screen, attacker, rules } = battle;
  if (!mission) return null;
  // In a tally no side is to move, so it is offered to a seat that has only one.
  const [own, other] = SIDES.filter(controls);
  const side = activeSide(battle) ?? (other ? null : own);
  const isOffered = side && controls(side) && !screen?.computer[side] && mayWithdraw(battle, side);
  return (
    <div
      role="group"
      aria-label="The mission"
      className={`flex items-center gap-1 border-b border-line pb-1 ${className}`}
    >
      <p className="grow text-[0.8rem] leading-tight sm:text-sm">
        {describeGoal(battle)} <b className="font-semibold whitespace-nowrap">{describeScore(battle)}</b>
      </p>
      {isOffered && (
        <Dialog opener="Withdraw" title="Withdraw from the battle" className={SMALL_BUTTON}>
          <ConfirmWithdrawal battle={battle} side={side} />
        </Dialog>
      )}
      <Dialog opener="Briefing" title={mission.name} className={SMALL_BUTTON}>
        <div className="space-y-4">
          <MissionBriefing untitled mission={mission} attacker={attacker} rules={rules}>
            {stakes}
          </MissionBriefing>
          {!screen && <TablePlan plan={mission} attacker={attacker} />}
        </div>
      </Dialog>
    </div>
  );
}

/** MS-3: asked at a real table in the turn's last phase. The last answer stands until it is changed. */
export function WhoHolds({ battle }: { battle: Battle }): ReactNode {
  const { act } = usePlay<Action>();
  const next = nextPhaseEvents(battle).at(-1);
  const isLastPhase = next?.type !== "phaseBegan" || next.turn > battle.turn;
  if (!hasMarkersToAskAbout(battle) || !isLastPhase) return null;
  const gates = battle.units.filter(({ fixture }) => fixture === "gate");
  const isShut = gates.length > 0 && gates.every(({ fate }) => fate === "standing");
  return flagsOf(battle).map((flag) => {
    const question = `Who holds ${midSentence(flag.name)}?`;
    return (
      <div key={flag.name} role="group" aria-label={question}>
        <p className="text-sm leading-tight">
          <b className="font-semibold">{question}</b>{" "}
          <span className="text-muted">The only side within {HOLDING_REACH}″</span>
        </p>
        <div className="flex gap-1.5">
          {[null, ...SIDES].map((side) => (
            <button
              key={side}
              type="button"
              className="chip grow justify-center"
              aria-pressed={holderOf(battle, flag) === side}
              onClick={() => holderOf(battle, flag) !== side && act({ type: "setHolder", marker: flag.name, side })}
            >
              {side ? SIDE_TITLES[side] : "Nobody"}
            </button>
          ))}
        </div>
        {isShut && holderOf(battle, flag) === battle.attacker && (
          <Warning>No gate is broken. Did they find another way in?</Warning>
        )}
      </div>
    );
  });
}
