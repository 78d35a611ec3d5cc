"use client";

import { difference, range } from "es-toolkit";
import { type ReactNode, use } from "react";
import { BattleLayout } from "@/app/_ui/battle/battle-layout";
import { HitBoxes } from "@/app/_ui/battle/gauges";
import { asNote, usePlay } from "@/app/_ui/battle/play";
import { ActionButton } from "@/app/_ui/common/buttons";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import { type Battle, isTally, isTurnUntouched, type Unit, whyLost } from "@/lib/rulesets/time-conquistadors/battle";
import { terrorEvents } from "@/lib/rulesets/time-conquistadors/combat";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { shockOfTanks } from "@/lib/rulesets/time-conquistadors/melee";
import {
  fuelFor,
  whyCannotBeCharged,
  whyCannotCharge,
  whyCannotExit,
  whyCannotMove,
  whyCannotTakeBack,
} from "@/lib/rulesets/time-conquistadors/movement";
import { mostFire } from "@/lib/rulesets/time-conquistadors/shooting";
import { whyCannotRubOut, whyCannotTallyShot } from "@/lib/rulesets/time-conquistadors/tally";
import { SpecialRules, summariseProfile, UnitName } from "../units";
import { Army, standingNote } from "./armies";
import { MissionBar } from "./mission-controls";
import { AFTER_UNDO, EndPhase, TableInstructions, useLatestDraw } from "./phase-layout";
import { TransportButtons } from "./transport-buttons";

/** The rarer marks, and the eraser. */
function OtherMarks({ battle, unit }: { battle: Battle; unit: Unit }): ReactNode {
  const [{ act, mayOrder }, close] = [usePlay<Action>(), use(CloseDialog)];
  const [unitId, isOwn] = [unit.id, mayOrder(unit)];
  function mark(action: Action): void {
    act(action);
    close?.();
  }
  const button = (label: string, action: Action): ReactNode => (
    <ActionButton key={label} className="grow text-base" onPress={() => mark(action)}>
      {label}
    </ActionButton>
  );
  const mayFire = isOwn && unit.profile.weapon && !whyCannotTallyShot(battle, unit);
  const foes = isOwn && !whyCannotCharge(battle, unit) ? battle.units : [];
  const groups = {
    "It saved ammunition": range(1, mayFire ? mostFire(battle, unit) : 1).map((fire) =>
      button(`Fire ${fire}`, { type: "tallyShot", unitId, fire }),
    ),
    "It charged": foes
      .filter((foe) => !whyCannotBeCharged(battle, foe, unit.side))
      .map((foe) => button(foe.name, { type: "charge", attackerId: unitId, defenderId: foe.id })),
    "It got away": [isOwn && !whyCannotExit(battle, unit) && button("It leaves the table", { type: "exit", unitId })],
    "A mistake this turn": [
      !whyCannotRubOut(battle, unit, "hit") &&
        button(unit.fate === "routed" ? "Rub out the rout" : "Rub out a hit", { type: "rubOut", unitId, kind: "hit" }),
      isOwn &&
        !whyCannotRubOut(battle, unit, "shot") &&
        button("Rub out the shot", { type: "rubOut", unitId, kind: "shot" }),
      isOwn &&
        unit.moved &&
        !whyCannotTakeBack(battle, unit) &&
        button("Rub out the move", { type: "takeBackMove", unitId }),
    ],
  };
  return (
    <div className="space-y-3">
      <p>
        {!unit.fixture && summariseProfile(unit.profile)} <SpecialRules profile={unit.profile} />
      </p>
      {Object.entries(groups).map(
        ([legend, buttons]) =>
          buttons.some(Boolean) && (
            <fieldset key={legend}>
              <legend className="hint mb-1">{legend}</legend>
              <div className="flex flex-wrap gap-1.5">{buttons}</div>
            </fieldset>
          ),
      )}
      {unit.hits > 0 && <p className="hint">For a mistake in an earlier turn, the GM has Set by hand, under More.</p>}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {isOwn && <TransportButtons battle={battle} unit={unit} act={mark} />}
      </div>
    </div>
  );
}

interface Box {
  label: string;
  action: Action;
  whyNot?: string | null;
  marked?: boolean;
}

/** Like the printed sheet, it has boxes only for what costs stores or does harm. */
function boxesOf(battle: Battle, unit: Unit, isOwn: boolean): Box[] {
  const { id: unitId, profile, moved, fired, fixture } = unit;
  const boxes: (Box | false)[] = [
    isOwn &&
      fuelFor(battle, [unit]).length > 0 && {
        label: "Move",
        action: { type: "move", unitIds: [unitId] },
        whyNot: whyCannotMove(battle, unit),
        marked: moved,
      },
    isOwn &&
      profile.weapon !== null &&
      profile.fire > 0 && {
        label: `Fire ${mostFire(battle, unit)}`,
        action: { type: "tallyShot", unitId },
        whyNot: whyCannotTallyShot(battle, unit),
        marked: fired,
      },
    { label: "Hit", action: { type: "tallyHit", unitId } },
    !fixture && { label: "Rout", action: { type: "tallyRout", unitId } },
  ];
  return boxes.filter((box) => box !== false);
}

/** A first charge or melee that would put black in a bag is the one thing that the boxes miss. */
function reminderFor(battle: Battle, unit: Unit): string | null {
  const isFeared = [...terrorEvents(unit), ...shockOfTanks(battle, [unit])].some(({ blacks }) => blacks > 0);
  return isFeared && !whyLost(unit) ? "Charged? Tap here" : null;
}

function Line({ battle, unit }: { battle: Battle; unit: Unit }): ReactNode {
  const { act, mayAct, mayOrder, commanders } = usePlay<Action>();
  const boxes = mayAct ? boxesOf(battle, unit, mayOrder(unit)) : [];
  const isLost = whyLost(unit) !== null;
  const hindrance = boxes.find(({ whyNot, marked }) => whyNot && !marked)?.whyNot;
  const note =
    standingNote(battle, unit) ??
    (hindrance && asNote(hindrance)) ??
    (mayOrder(unit) ? reminderFor(battle, unit) : commanders[unit.id]);
  const face = (
    <>
      <span className={`unit-name ${unit.fate === "standing" ? "" : "line-through"}`}>
        <UnitName unit={unit} />
      </span>{" "}
      <span className={`flex items-center gap-x-1.5 ${isLost ? "flex-wrap" : ""}`}>
        <span className="flex max-w-full shrink-0 *:justify-start">
          <HitBoxes strength={unit.profile.strength} hits={unit.hits} className="size-2 sm:size-2.5" />
        </span>{" "}
        <span className="unit-note">{note}</span>
      </span>
    </>
  );
  // A lost unit keeps its width, so that nothing moves under a finger.
  const wide = boxes.length > 2 ? "col-span-2" : "sm:col-span-2";
  return (
    <li aria-label={unit.name} className={`tally-line ${wide} ${isLost ? "border-dashed" : "bg-card"}`}>
      {mayAct ? (
        <Dialog opener={face} title={unit.name} look="tally-unit hover:bg-glow">
          <OtherMarks battle={battle} unit={unit} />
        </Dialog>
      ) : (
        <div className="tally-unit">{face}</div>
      )}
      {boxes.map(({ label, action, whyNot, marked }) => (
        <button
          key={action.type}
          type="button"
          className="tally-box"
          aria-label={`${label}: ${unit.name}`}
          aria-pressed={marked}
          disabled={isLost || Boolean(whyNot)}
          onClick={() => act(action)}
        >
          {label}
        </button>
      ))}
    </li>
  );
}

/** The printed sheet made live, for players who apply the rules themselves. */
export function Tally({ battle }: { battle: Battle }): ReactNode {
  const { latest, mayAct } = usePlay();
  const melees = useLatestDraw(true);
  const isMarked = latest && latest.lines.length > 0 && !isTurnUntouched(battle);
  return (
    <BattleLayout
      stacked
      armies={
        <>
          {SIDES.map((side) => (
            <Army key={side} battle={battle} side={side} className="grid-cols-2">
              {(unit) => <Line key={unit.id} battle={battle} unit={unit} />}
            </Army>
          ))}
          <MissionBar battle={battle} className="pt-1 sm:hidden" />
        </>
      }
      heading={`Turn ${battle.turn} · Tally`}
      goal={<MissionBar battle={battle} className="max-sm:hidden" />}
      afterUndo={AFTER_UNDO}
    >
      {melees}
      <TableInstructions battle={battle} />
      <p className="min-h-9 text-sm leading-tight lg:text-base">
        {isMarked
          ? difference(latest.lines, latest.tableInstructions).join(" ")
          : mayAct
            ? "Tap Fire before you draw, then Hit or Rout on the target. Rout counts its own hit. Tap a name for anything else."
            : "The players are keeping a tally."}
      </p>
      {mayAct && <EndPhase battle={battle} label="End turn" main />}
    </BattleLayout>
  );
}

/** Between the tally and guided play. */
export function TallySwitch({ battle, className = "" }: { battle: Battle; className?: string }): ReactNode {
  const [{ act }, close] = [usePlay<Action>(), use(CloseDialog)];
  function toggle(): void {
    act({ type: "setTally", tally: !battle.tally });
    close?.();
  }
  const isComing = (battle.tally ?? false) !== isTally(battle);
  const name = (tally?: boolean): string => (tally ? "the tally" : "guided play");
  const when = isTurnUntouched(battle) ? "" : " next turn";
  return (
    <ActionButton className={`button-quiet ${className}`} onPress={toggle}>
      {isComing ? `Stay with ${name(isTally(battle))}` : `Switch to ${name(!battle.tally)}${when}`}
    </ActionButton>
  );
}
