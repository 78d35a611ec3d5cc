import { uniq } from "es-toolkit";
import { type ReactNode, use } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { CloseDialog, Dialog } from "@/app/_ui/common/dialog";
import { Select } from "@/app/_ui/common/fields";
import { GM } from "@/lib/battle/battle";
import { groundOf } from "@/lib/table/terrain";
import { capitalised } from "@/lib/util/words";
import type { Act, TableGame } from "./table-game";
import { usualEffectsOf } from "./terrain";
import { computerCalled, playerOf, playerOptions } from "./who-plays";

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
  game: TableGame;
  role: string;
  aim?: string;
  act: Act;
}

function Player({ game, side, act }: Pick<Props, "game" | "act"> & { side: string }): ReactNode {
  const { busy } = useCommands();
  const close = use(CloseDialog);
  return (
    <Select
      label={`${game.sides[side]}: played by`}
      options={playerOptions(game.spender === side)}
      value={playerOf(game.screen.computer[side])}
      disabled={busy}
      onChange={({ target }) => {
        act({ type: "handOver", side, computer: computerCalled(target.value) });
        close?.();
      }}
    />
  );
}

export function Help({ game, aim, className }: Pick<Props, "game" | "aim"> & { className: string }): ReactNode {
  const ground = uniq(
    game.screen.terrain.map(
      (feature) => `${capitalised(groundOf(feature).name)}|${(game.effectsOf ?? usualEffectsOf)(feature)}`,
    ),
  );
  return (
    <Dialog opener="Help" title="Playing on screen" className={`button-quiet ${className}`}>
      <div className="space-y-4">
        <Glossary
          entries={Object.entries({ ...(aim && { "To win": aim }), ...CONTROLS, ...game.glossary }).filter(
            ([term]) => term !== "Turn" || !game.allRound,
          )}
        />
        <Glossary entries={ground.map((line) => line.split("|"))} />
      </div>
    </Dialog>
  );
}

function sidesOpenTo({ game, role }: Pick<Props, "game" | "role">): string[] {
  return Object.keys(game.sides).filter((side) => side !== game.selfRun && (role === GM || role === side));
}

/** For the dialog that ends a battle, where someone who has had enough will look. */
export function LeaveToComputer({ game, role, act }: Props): ReactNode {
  const close = use(CloseDialog);
  const leave = (side: string): void => {
    act({ type: "handOver", side, computer: computerCalled("standard") });
    close?.();
  };
  return sidesOpenTo({ game, role })
    .filter((side) => !game.screen.computer[side])
    .map((side) => (
      <ActionButton key={side} className="mt-3 w-full" onPress={() => leave(side)}>
        Let the computer finish for {game.sides[side]}
      </ActionButton>
    ));
}

/** Stands beside the battle's title. */
export function TableTools({ game, role, aim, act }: Props): ReactNode {
  const own = sidesOpenTo({ game, role });
  return (
    <>
      <Help game={game} aim={aim} className="max-sm:hidden" />
      {own.length > 0 && (
        <Dialog opener="Players" title="Who plays" className="button-quiet">
          <div className="space-y-3">
            {own.map((side) => (
              <Player key={side} game={game} side={side} act={act} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
