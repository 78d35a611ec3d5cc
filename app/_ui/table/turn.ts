import { useState } from "react";
import { usePlay } from "@/app/_ui/battle/play";
import { useCommands } from "@/app/_ui/common/commands";
import { GM } from "@/lib/battle/battle";
import { isOnTable } from "@/lib/table/field";
import type { TableModel } from "./table-model";

/** Whose turn it is, from where this person sits. */
interface Turn {
  /** The one side that they play. */
  you?: string;
  hasPeople: boolean;
  isAutomatic: boolean;
  mayAct: boolean;
  /** The last point went on a move, which can be taken back until the turn is ended. */
  awaitsEnding: boolean;
  /** With two people at one screen, bases that wait beside the table are shown only when their player asks. */
  isHiding: boolean;
  awaitsHandover: boolean;
  uncover(isUncovered: boolean): void;
}

export function useTurn(model: TableModel, role: string): Turn {
  const { seat, pending } = useCommands();
  const { battle, latest } = usePlay();
  const { screen, inPlay } = model;
  const humanSides = Object.keys(model.sides).filter((side) => !screen.computer[side] && side !== model.automaticSide);
  const ownSides = humanSides.filter((side) => role === GM || role === side);
  const [uncovered, uncover] = useState("");
  // Reset when the phase changes, or an undo would show the hidden bases again.
  if (uncovered && uncovered !== model.heading) uncover("");
  const isHiding = ownSides.length > 1 && uncovered !== model.heading;
  const awaitsHandover =
    isHiding &&
    model.activity === "moving" &&
    screen.bases.some((base) => !isOnTable(screen, base) && inPlay.includes(base.side));
  const isPersonsTurn = inPlay.some((side) => humanSides.includes(side));
  const awaitsEnding =
    isPersonsTurn && Boolean(model.isSpent) && latest?.lines.every((line) => typeof line === "string") === true;
  // Until a tap is answered, the server's word on what comes next is out of date.
  const isNextAutomatic = pending.length > 0 ? !isPersonsTurn || Boolean(model.isSpent) : seat.nextIsAutomatic;
  const isAutomatic = !battle.outcome && (isNextAutomatic || Boolean(screen.paused));
  return {
    ...{ isAutomatic, awaitsEnding, isHiding, awaitsHandover },
    you: ownSides.length === 1 ? ownSides[0] : undefined,
    hasPeople: humanSides.length > 0,
    mayAct: !battle.outcome && !isAutomatic && !awaitsHandover && inPlay.some((side) => ownSides.includes(side)),
    uncover: (isUncovered) => uncover(isUncovered ? model.heading : ""),
  };
}
