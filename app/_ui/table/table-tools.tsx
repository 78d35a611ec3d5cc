import { uniq } from "es-toolkit";
import { type ReactNode, use } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import { Select } from "@/app/_ui/common/fields";
import { GM } from "@/lib/battle/battle";
import { groundOf } from "@/lib/table/terrain";
import { capitalised } from "@/lib/util/words";
import type { Act, TableModel } from "./table-model";
import { usualEffectsOf } from "./terrain";
import { computerFor, playerOf, playerOptions } from "./who-plays";

const CONTROLS = {
  Pick: "Tap a base. Shift adds another, and Shift and a drag ropes several in. By keyboard: Tab, then Enter.",
  Move: "Drag it, or tap where it should go. By keyboard: the arrows, then Enter. The pale area is how far it may go.",
  Turn: "Drag the knob in front of it, or press [ and ]. Turning is free. The bright edge is its front.",
  Attack:
    "Drag it onto an enemy to charge, or tap a target. The dashed line is its range, and shaded ground is out of its sight, judged by the middle of each base.",
  Undo: "It takes back one step, and holds the computer until you let it go on. A shot made again is drawn again.",
  Look: "Drag the ground to pan. Pinch, roll the wheel, or press + and − to zoom.",
};

function Glossary({ entries }: { entries: readonly (readonly string[])[] }): ReactNode {
  return (
    <dl className="space-y-1">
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
  victory?: string;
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

export function Help({
  model,
  victory,
  className,
}: Pick<Props, "model" | "victory"> & { className: string }): ReactNode {
  const ground = uniq(
    model.screen.terrain.map(
      (feature) => `${capitalised(groundOf(feature).name)}|${(model.effectsOf ?? usualEffectsOf)(feature)}`,
    ),
  );
  return (
    <Dialog opener="Help" title="Playing on screen" className={`button-quiet ${className}`}>
      <div className="space-y-4">
        <Glossary
          entries={Object.entries({ ...(victory && { "To win": victory }), ...CONTROLS, ...model.glossary }).filter(
            ([term]) => term !== "Turn" || !model.allRound,
          )}
        />
        <Glossary entries={ground.map((line) => line.split("|"))} />
      </div>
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

/** Stands beside the battle's title. */
export function TableTools({ model, role, victory, act }: Props): ReactNode {
  const own = sidesOpenTo({ model, role });
  return (
    <>
      <Help model={model} victory={victory} className="max-sm:hidden" />
      {own.length > 0 && (
        <Dialog opener="Players" title="Who plays" className="button-quiet">
          <div className="space-y-3">
            {own.map((side) => (
              <Player key={side} model={model} side={side} act={act} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
