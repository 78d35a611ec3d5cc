import { uniq } from "es-toolkit";
import { type ReactNode, use } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import { Select } from "@/app/_ui/common/fields";
import { GM } from "@/lib/battle/battle";
import { groundOf } from "@/lib/table/terrain";
import { capitalised } from "@/lib/util/words";
import { TipsAgain } from "./coach";
import { SpeedButton } from "./computer-turn";
import { BAR_BUTTON } from "./table-layout";
import type { Act, TableModel } from "./table-model";
import { usualEffectsOf } from "./terrain";
import { computerFor, playerOf, playerOptions } from "./who-plays";

const CONTROLS = {
  Pick: "Tap a unit. For more than one, press a group’s button or Pick several.",
  Move: "Drag it, or tap where it should go. The pale area is how far it may go, and a longer drag stops there.",
  Turn: "Drag the knob in front of it. Turning is free.",
  Attack:
    "Tap a ringed enemy to see the odds. Dragging a unit onto an enemy charges it while you move, and aims at it while you shoot. The dashed line is its range, and shaded ground is out of its sight.",
  Undo: "It goes back to your last decision. Once a counter is drawn or a die is rolled, only the GM can do that. Whoever starts a one-off battle is its GM.",
  Watch: "Tap the table to hurry a shot or a melee.",
};

const BY_TOUCH = { Look: "Drag the ground to pan, and pinch to zoom." };

const BY_MOUSE_AND_KEYS = {
  Look: "Drag the ground to pan, and roll the wheel to zoom. Shift adds a unit, and Shift with a drag ropes several in.",
  Keyboard:
    "Tab and Enter pick a unit or a target. The arrows move it, [ and ] turn it, and Enter confirms. + and − zoom, and 0 shows the armies.",
};

function Glossary({
  entries,
  className = "",
}: {
  entries: readonly (readonly string[])[];
  className?: string;
}): ReactNode {
  return (
    <dl className={`space-y-1.5 leading-snug ${className}`}>
      {entries.map(([term, words]) => (
        <div key={term} className="*:inline">
          <dt className="font-semibold">{term}:</dt> <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  model: TableModel;
  role: string;
  act: Act;
}

function Player({ model, side, act }: Pick<Props, "model" | "act"> & { side: string }): ReactNode {
  const { busy } = useCommands();
  const close = use(CloseDialog);
  return (
    <Select
      label={`${model.sides[side]}: played by`}
      options={playerOptions({ spends: model.sideWithAmmunition === side, searches: model.hasVeteran })}
      value={playerOf(model.screen.computer[side])}
      disabled={busy}
      onChange={({ target }) => {
        act({ type: "handOver", side, computer: computerFor(target.value) });
        close?.();
      }}
    />
  );
}

function HelpText({ model, victory }: { model: TableModel; victory?: string }): ReactNode {
  const close = use(CloseDialog);
  const ground = uniq(
    model.screen.terrain.map(
      (feature) => `${capitalised(groundOf(feature).name)}|${(model.effectsOf ?? usualEffectsOf)(feature)}`,
    ),
  );
  const entries = Object.entries({ ...(victory && { "To win": victory }), ...CONTROLS, ...model.glossary });
  return (
    <div className="space-y-4">
      {model.goal && <p>{model.goal}</p>}
      <Glossary entries={entries.filter(([term]) => term !== "Turn" || !model.allRound)} />
      <Glossary entries={Object.entries(BY_TOUCH)} className="not-pointer-coarse:hidden" />
      <Glossary entries={Object.entries(BY_MOUSE_AND_KEYS)} className="pointer-coarse:hidden" />
      <Glossary entries={ground.map((line) => line.split("|"))} />
      <div className="flex flex-wrap gap-2">
        <SpeedButton />
        {model.tips && <TipsAgain onPress={close ?? undefined} />}
      </div>
    </div>
  );
}

export function Help(props: { model: TableModel; victory?: string }): ReactNode {
  return (
    <Dialog opener="Help" title="Playing on screen" className={BAR_BUTTON}>
      {/* Else the first button, at the foot, would take the focus and scroll to it. */}
      <div tabIndex={-1} data-focus-first className="outline-none!" />
      <HelpText {...props} />
    </Dialog>
  );
}

function sidesOpenTo({ model, role }: Pick<Props, "model" | "role">): string[] {
  return Object.keys(model.sides).filter((side) => side !== model.automaticSide && (role === GM || role === side));
}

/** Shown in the dialog that ends a battle, as an alternative to conceding. */
export function LeaveToComputer({ model, role, act }: Props): ReactNode {
  const close = use(CloseDialog);
  const leave = (side: string): void => {
    act({ type: "handOver", side, computer: computerFor("standard") });
    close?.();
  };
  return sidesOpenTo({ model, role })
    .filter((side) => !model.screen.computer[side])
    .map((side) => (
      <ActionButton key={side} className="mt-3 w-full" onPress={() => leave(side)}>
        Let the computer finish for {model.sides[side]}
      </ActionButton>
    ));
}

export function Players({ model, role, act }: Props): ReactNode {
  const own = sidesOpenTo({ model, role });
  return (
    own.length > 0 && (
      <Dialog opener="Players" title="Who plays" className="button-quiet">
        <div className="space-y-3">
          {own.map((side) => (
            <Player key={side} model={model} side={side} act={act} />
          ))}
        </div>
      </Dialog>
    )
  );
}
