import type { ReactNode } from "react";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { flagsOf, holderOf, sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { INCH } from "@/lib/table/geometry";
import { ExitStrip, Flag, Lettering } from "../missions/marks";

/** What a mission draws on the virtual table, under the bases. */
export function MissionMarkings({ battle, turned }: { battle: Battle; turned: number }): ReactNode {
  const { mission, screen } = battle;
  if (!mission || !screen) return null;
  const { objective, night } = mission;
  return (
    <>
      {night && <rect width={screen.width} height={screen.depth} fill="#1b2a5540" />}
      {objective?.kind === "exit" && (
        <Lettering at={{ x: 3 * INCH, y: INCH }} turned={turned}>
          North
        </Lettering>
      )}
      {objective?.kind === "exit" && <ExitStrip edge={objective.edge} side={sideIn(battle, objective.by)} />}
      {flagsOf(battle).map((flag) => (
        <Flag key={flag.name} marker={flag} holder={holderOf(battle, flag)} turned={turned} />
      ))}
    </>
  );
}
