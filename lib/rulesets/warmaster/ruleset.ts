import { moduleOf } from "../module/ruleset";
import { ACTIONS } from "./actions";
import { random } from "./bots/random";
import { standard } from "./bots/standard";
import { game } from "./game";
import { QUESTIONS } from "./questions";

export const warmaster = moduleOf(game, ACTIONS, QUESTIONS, { standard, random });
