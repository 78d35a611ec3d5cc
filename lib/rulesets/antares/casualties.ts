import { uniq } from "es-toolkit";
import { successes } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import type { ActionOf } from "./actions";
import { profileOf, requireStage, setStage, type Step } from "./battle";
import { d10s, resFaces, rollRes } from "./rolls";
import type { Battle, Model, Squad, StageAt, Volley } from "./schemas";
import { afterVolley } from "./turn";

type Losses = StageAt<"casualties">;

export function resOf(battle: Battle, { targetId, cover }: Pick<Volley, "targetId" | "cover">): number {
  return profileOf(battle, byId(battle.units, targetId)).res + cover;
}

export function toughLeader(squad: Squad, { toughUsed }: Losses): Model | undefined {
  return toughUsed ? undefined : squad.models.find((model) => model.leader);
}

/** The models that must fall, because a hit was placed on them. */
export function forcedCasualties({ hits }: Volley): number[] {
  return uniq(hits.flatMap(({ on }) => on ?? []));
}

/** The casualties that most players would choose: the commonest weapons first, and the leader last. */
export function defaultCasualties(squad: Squad, losses: Losses): number[] {
  const alike = (model: Model): number =>
    model.leader ? 0 : squad.models.filter(({ weapon }) => weapon === model.weapon).length;
  const expendable = squad.models.toSorted((a, b) => alike(b) - alike(a) || b.id - a.id);
  return uniq([...forcedCasualties(losses), ...expendable.map(({ id }) => id)]).slice(0, losses.hits.length);
}

/** AT-6: a failure that is on the leader already, or else the one with the best chance. */
export function defaultReRoll(leader: Model, { hits }: Losses): number {
  const own = hits.findIndex(({ on }) => on === leader.id);
  const weakest = Math.min(...hits.map(({ sv }) => sv));
  return own >= 0 ? own : hits.findIndex(({ sv }) => sv === weakest);
}

function removeModels(step: Step, unitId: string, modelIds: number[]): void {
  if (modelIds.length > 0) step.emit({ type: "fell", unitId, modelIds });
  afterVolley(step, unitId, modelIds.length > 0);
}

/** Asks the defender only if there is something to choose. */
function takeLosses(step: Step, losses: Losses): void {
  const squad = byId(step.battle.units, losses.targetId);
  const free = squad.models.filter(({ id }) => !forcedCasualties(losses).includes(id));
  const toChoose = losses.hits.length - forcedCasualties(losses).length;
  const differ = uniq(free.map(({ leader, weapon }) => `${leader} ${weapon}`)).length > 1;
  const canReRoll = losses.hits.length > 0 && losses.hits.length <= squad.models.length && toughLeader(squad, losses);
  if (canReRoll || (differ && toChoose > 0 && toChoose < free.length)) setStage(step, losses);
  else removeModels(step, squad.id, defaultCasualties(squad, losses));
}

/** AT-5. */
export function resist(step: Step): Refusal | void {
  const stage = requireStage(step.battle, "res");
  if (isRefusal(stage)) return stage;
  const hits = rollRes(step, step.battle.tables.rules, resOf(step.battle, stage), stage.hits);
  step.emit({ type: "resisted", targetId: stage.targetId, failed: hits.length });
  takeLosses(step, { ...stage, at: "casualties", hits, toughUsed: false });
}

/** AT-6. */
export function tough(step: Step, { test }: ActionOf<"tough">): Refusal | void {
  const { battle } = step;
  const losses = requireStage(battle, "casualties");
  if (isRefusal(losses)) return losses;
  const leader = toughLeader(byId(battle.units, losses.targetId), losses);
  if (!leader) return againstRule("AT-6", "Tough is one re-roll a volley, and needs a leader.");
  const index = test ?? defaultReRoll(leader, losses);
  const failure = losses.hits[index];
  if (!failure) return againstRule("AT-6", `Only ${counted(losses.hits.length, "test")} failed.`);
  if (forcedCasualties(losses).includes(leader.id) && failure.on !== leader.id)
    return againstRule("AT-6", "A leader who has failed his own test re-rolls that one.");
  const scoring = resFaces(battle.tables.rules, resOf(battle, losses), failure.sv);
  const saved = successes(step, d10s(1, "Tough re-roll", "AT-6", scoring)) > 0;
  step.emit({ type: "toughTried", targetId: losses.targetId, saved });
  const hits = saved ? losses.hits.toSpliced(index, 1) : losses.hits.with(index, { ...failure, on: leader.id });
  takeLosses(step, { ...losses, hits, toughUsed: true });
}

export function remove(step: Step, { modelIds }: ActionOf<"remove">): Refusal | void {
  const losses = requireStage(step.battle, "casualties");
  if (isRefusal(losses)) return losses;
  const squad = byId(step.battle.units, losses.targetId);
  const chosen = squad.models.map(({ id }) => id).filter((id) => modelIds.includes(id));
  if (chosen.length !== modelIds.length || chosen.length !== losses.hits.length)
    return againstRule("AT-5", `Choose ${counted(losses.hits.length, "model")} of ${squad.name} to remove.`);
  if (forcedCasualties(losses).some((id) => !chosen.includes(id)))
    return againstRule("AT-7", "A model that failed a test of its own must be among the casualties.");
  removeModels(step, squad.id, chosen);
}
