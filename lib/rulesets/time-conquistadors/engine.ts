import { asLaidOut } from "@/lib/battle/computer";
import { isDeploying } from "@/lib/battle/on-screen";
import type { Engine } from "@/lib/battle/self-play";
import type { Battle } from "./battle";
import { random, standard } from "./bots/bots";
import { decide, sidesInPlay } from "./decide";
import { type BattleEvent, evolve } from "./events";
import type { Action } from "./schemas";
import { isOnScreen } from "./screen/measuring";
import { forced } from "./screen/play";
import { SIDES } from "./sides";

export type BattleEngine = Required<Engine<Battle, Action, BattleEvent>>;

/** The rules and the bots without their schemas, so that a browser's workers can load them. */
export const ENGINE: BattleEngine = {
  sides: SIDES,
  view: (battle) => battle,
  decide,
  evolve,
  screen: {
    screenOf: ({ screen }) => screen,
    winnerOf: ({ outcome }) => outcome?.winner,
    inPlay: sidesInPlay,
    deploy: asLaidOut,
    forced: (battle) => (isOnScreen(battle) && !isDeploying(battle) ? forced(battle) : null),
    bots: { standard, random },
  },
};
