import { moduleOf } from "../module/ruleset";
import { ACTIONS } from "./actions";
import { deploy, random, standard } from "./bots/bots";
import { game } from "./game";
import { QUESTIONS } from "./questions";

export const ants = moduleOf(game, ACTIONS, QUESTIONS, { standard, random, deploy });
