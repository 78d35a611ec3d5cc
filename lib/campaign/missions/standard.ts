import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import type { MissionTerms } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { STANDARD_TERMS, THE_BEACH } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { type Terrain, TERRAINS } from "@/lib/rulesets/time-conquistadors/screen/maps";
import type { Mission } from "./schemas";

type Comes = [when: Mission["comes"]["when"], attacker: Side | null, grounds: readonly Terrain[]];

function mission(
  terms: MissionTerms,
  [when, attacker, grounds]: Comes,
  [attacking, defending]: [number, number],
  win: Mission["win"] = {},
  loss: Mission["loss"] = {},
): Mission {
  return { ...terms, comes: { when, attacker, grounds }, romanBudget: { attacking, defending }, win, loss };
}

const { landing, bridge, gate, pass, convoy, raid, rearguard, pitched, lastAssault } = STANDARD_TERMS;

const HEARTENED = { counters: { republic: { white: 1 } } };
const SHAKEN = { counters: { republic: { black: 1 } } };

/** Rome's budgets are tuned by `npm run tune`: see docs/developers/balance.md before changing one. */
// prettier-ignore
export const STANDARD_MISSIONS: readonly Mission[] = [
  mission(landing,     ["first", "republic", TERRAINS],                      [100, 125]),
  mission(bridge,      ["between", null, ["river"]],                         [60, 110], { budget: -5 }, SHAKEN),
  mission(gate,        ["between", null, ["walls"]],                         [60, 80], { hitsRecovered: 1 }, SHAKEN),
  mission(pass,        ["between", "republic", ["hills"]],                   [100, 190], HEARTENED, { stocksLost: { fuel: 2 } }),
  mission(raid,        ["between", "rome", ["shore", "plain", "walls", "river"]],                        [48, 100], { counters: { rome: { black: 1 } } }, { stocksLost: { fuel: 3, smallArms: 20, artilleryShells: 15 } }),
  mission(rearguard,   ["between", "rome", ["hills", "plain", "river"]],                        [52, 100], { hitsRecovered: 1 }, SHAKEN),
  mission(convoy,      ["between", "republic", ["plain", "shore", "hills"]], [100, 115], HEARTENED, { stocksLost: { smallArms: 15, artilleryShells: 10 } }),
  mission(pitched,     ["between", null, ["plain", "shore"]],                [55, 100]),
  mission(lastAssault, ["last", "rome", TERRAINS],                           [82, 100]),
  mission(THE_BEACH,   ["beach", "rome", TERRAINS],                          [90, 100]),
];
