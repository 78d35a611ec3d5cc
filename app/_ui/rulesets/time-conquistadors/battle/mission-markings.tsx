import type { ReactNode } from "react";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { HOLDING_REACH } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { flagsOf, holderOf, sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { pointOf } from "@/lib/rulesets/time-conquistadors/missions/plan";
import { INCH, offset } from "@/lib/table/geometry";
import { ExitStrip, Flag, Lettering } from "../missions/marks";

/** What a mission draws on the virtual table, under the bases. */
export function MissionMarkings({ battle, turned }: { battle: Battle; turned: number }): ReactNode {
  const { mission, screen } = battle;
  if (!mission || !screen) return null;
  const { objective, night } = mission;
  return (
    <>
      {night && <rect width={screen.width} height={screen.depth} fill="#1b2a5540" />}
      {objective && (
        <Lettering at={{ x: 3 * INCH, y: INCH }} turned={turned}>
          North
        </Lettering>
      )}
      {objective?.kind === "exit" && <ExitStrip edge={objective.edge} side={sideIn(battle, objective.by)} />}
      {flagsOf(battle).map((flag) => (
        <g key={flag.name}>
          <Flag marker={flag} holder={holderOf(battle, flag)} turned={turned} />
          <Lettering at={offset(pointOf(flag), 180 - turned, (HOLDING_REACH + 0.8) * INCH)} turned={turned}>
            {flag.name}
          </Lettering>
        </g>
      ))}
    </>
  );
}
