import { moduleOf } from "../module/ruleset";
import { ACTIONS } from "./actions";
import { random, standard } from "./bots/bots";
import { game } from "./game";
import { QUESTIONS } from "./questions";

export const tusk = moduleOf(game, ACTIONS, QUESTIONS, { standard, random });
