"use client";

import type { ReactNode } from "react";
import type { Report } from "@/lib/battle/report";
import { useCamera } from "./camera";
import type { TableGame } from "./table-game";
import { TableView } from "./table-view";

/** The table to look at, with nothing to pick. */
export function StillTable({ game, latest, step }: { game: TableGame; latest?: Report; step: number }): ReactNode {
  const camera = useCamera(game);
  return <TableView game={game} camera={camera} bases={game.screen.bases} latest={latest} step={step} />;
}
