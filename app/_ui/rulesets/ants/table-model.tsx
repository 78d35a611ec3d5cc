import { sum } from "es-toolkit";
import { CountOdds } from "@/app/_ui/battle/module/controls";
import { ActionButton } from "@/app/_ui/common/buttons";
import type { Engagement, TableModel, Token } from "@/app/_ui/table/table-model";
import { dryRun, whyRefused } from "@/lib/battle/play";
import { movesIn, tableOf } from "@/lib/battle/virtual-table";
import type { Action } from "@/lib/rulesets/ants/actions";
import { isSquirtPhase, whyCannotSquirt } from "@/lib/rulesets/ants/attacks";
import { activeSide, isAmbush, isEngaged, isOnTable, turnLimit } from "@/lib/rulesets/ants/battle";
import { KIND_NAMES, MOVE_INCHES, profileOf, SIDES } from "@/lib/rulesets/ants/castes";
import { SPLASH } from "@/lib/rulesets/ants/combat";
import { isMovementPhase, targetsIn } from "@/lib/rulesets/ants/movement";
import { areaOdds, fightOdds, roundOdds, squirtOdds } from "@/lib/rulesets/ants/odds";
import { ruleset } from "@/lib/rulesets/ants/ruleset";
import type { Base, Battle } from "@/lib/rulesets/ants/schemas";
import {
  isInSquirtRange,
  moveRules,
  ONE_MOVE,
  splashedBy,
  whyCannotMoveOrEnter,
} from "@/lib/rulesets/ants/screen/measuring";
import { escapeMove } from "@/lib/rulesets/ants/screen/play";
import { edgeTowards } from "@/lib/table/contact";
import { baseOf } from "@/lib/table/field";
import { afterMove } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed, percent } from "@/lib/util/words";
import { sideSummary } from "./colonies";
import { miniatureOf } from "./miniatures";

function whyIdle(battle: Battle, base: Base): string | null {
  if (tableOf(battle).deploying.length > 0 || base.side !== activeSide(battle)) return null;
  if (isMovementPhase(battle)) return whyCannotMoveOrEnter(battle, base)?.[1] ?? null;
  const violation = whyCannotSquirt(battle, base);
  if (violation) return violation[1];
  return targetsIn(battle).some((target) => isInSquirtRange(battle, base, target))
    ? null
    : "has no target in range and in sight";
}

function tokenOf(battle: Battle, base: Base): Token {
  const { id, name, side, kind, carrying } = base;
  const { insects, hits, move, jaws, carapace, range } = profileOf(base);
  const squirts = range > 0 ? ` · Squirts ${range * MOVE_INCHES}″` : "";
  return {
    id,
    name,
    kind: carrying > 0 ? "Carriers" : KIND_NAMES[kind],
    miniature: miniatureOf(base),
    ground: side === "ants" ? "#e6d9ee" : "#d9a07c",
    leaves: base.insects.length > 0 && kind !== "young" ? "marching" : undefined,
    neverActs: kind === "young",
    hitsLeft: sum(base.insects),
    hitsInAll: insects * hits,
    badge: carrying > 0 ? String(carrying) : undefined,
    profile: `${base.insects.length} alive · Move ${move * MOVE_INCHES}″ · Jaws ${jaws} · Carapace ${carapace}${squirts}`,
    range: range * ONE_MOVE,
    whyIdle: whyIdle(battle, base),
  };
}

function chargeEngagement(battle: Battle, bases: readonly Base[], target: Base): Engagement | Refusal {
  const baseIds = bases.map(({ id }) => id);
  const action: Action = { type: "charge", baseIds, targetId: target.id };
  const events = dryRun(ruleset, battle, action);
  if (isRefusal(events)) return events;
  const [screen, moves, first] = [tableOf(battle), movesIn(events, baseIds), bases[0] as Base];
  const { face } = edgeTowards(baseOf(screen, target.id), afterMove(baseOf(screen, first.id), moves[0] as Move));
  const duel = bases.length === 1 && target.kind !== "young" && !isEngaged(battle, target);
  const wins = duel && (first.side === "ants" ? fightOdds(target, first) : fightOdds(first, target)).get(first.side);
  const summary = `Charge the ${face}${duel ? `: ${percent(wins || 0)} to win` : bases.length === 1 ? ": they cannot bite back" : ""}`;
  return {
    label: `Charge the ${face}`,
    summary,
    action,
    moves,
    details: (
      <>
        <p>
          {listed(bases.map(({ name }) => name))} against {target.name}.{" "}
          {duel
            ? `${percent(wins || 0)} to win a fight to the end.`
            : bases.length === 1 && "They cannot bite back yet."}
        </p>
        <CountOdds of={`Killed in ${target.name} in one round`} odds={roundOdds(bases, target)} />
      </>
    ),
  };
}

function pickUpEngagement(battle: Battle, base: Base, young: Base): Engagement | Refusal {
  const action: Action = { type: "pickUp", baseId: base.id, youngId: young.id };
  const events = dryRun(ruleset, battle, action);
  return isRefusal(events)
    ? events
    : {
        label: "Pick up the young",
        summary: "Pick them up, and end the move there.",
        action,
        moves: movesIn(events, [base.id]),
      };
}

function squirtEngagement(battle: Battle, shooter: Base, target: Base): Engagement | Refusal {
  const action: Action = { type: "squirt", baseId: shooter.id, targetId: target.id };
  const events = dryRun(ruleset, battle, action);
  if (isRefusal(events)) return events;
  const [odds, splashed] = [squirtOdds(shooter, target), splashedBy(battle, shooter, target)];
  const friends = splashed.filter(({ side }) => side === shooter.side);
  return {
    label: "Squirt",
    summary: `${percent(1 - (odds.get(0) ?? 0))} to kill${friends.length > 0 ? ", splashes friends" : ""}`,
    action,
    bystanderIds: splashed.map(({ id }) => id),
    details: (
      <>
        <CountOdds of={`Killed in ${target.name}`} odds={odds} />
        {splashed.length > 0 && (
          <p className="hint">
            Splash may kill in{" "}
            {listed(
              splashed.map((base) => `${base.name} (${percent(1 - (areaOdds(shooter, base, SPLASH).get(0) ?? 0))})`),
            )}
            .
          </p>
        )}
      </>
    ),
  };
}

function engage(battle: Battle, bases: readonly Base[], other: Base): Engagement | Refusal | null {
  const first = bases[0] as Base;
  if (other.side === first.side) {
    return other.kind === "young" && bases.length === 1 && isMovementPhase(battle)
      ? pickUpEngagement(battle, first, other)
      : null;
  }
  if (!isOnTable(other)) return null;
  if (isMovementPhase(battle)) return chargeEngagement(battle, bases, other);
  return bases.length > 1 ? refuse("Bases squirt one at a time. Pick one.") : squirtEngagement(battle, first, other);
}

function reminderOf(battle: Battle, threatened: readonly Base[]): string | undefined {
  if (tableOf(battle).deploying.length > 0 || !isAmbush(battle) || !isMovementPhase(battle)) return undefined;
  if (activeSide(battle) === "ants")
    return battle.units.some(({ place }) => place === "waiting") ? "A hidden base enters when you move it." : undefined;

  const dropped = battle.units.some((base) => base.kind === "young" && isOnTable(base));
  if (threatened.length === 0)
    return dropped
      ? "Drag free workers onto dropped young to pick them up."
      : "Take the young over the far edge to save them.";
  return `${listed(threatened.map(({ name }) => name))} must get clear of the ants. Move them, or they will run as far from the ants as they can.`;
}

export function tableModelOf(battle: Battle): TableModel {
  const screen = tableOf(battle);
  const [deploying] = screen.deploying;
  const threatened = deploying
    ? []
    : battle.units.filter(
        (base) => base.carrying > 0 && !whyCannotMoveOrEnter(battle, base) && escapeMove(battle, base),
      );
  const basesOf = (ids: readonly string[]): Base[] => ids.map((id) => byId(battle.units, id));
  const whyNot = (action: object): Refusal | null => whyRefused(ruleset, battle, action);
  return {
    screen,
    sides: { ants: SIDES.ants, termites: SIDES.termites },
    inPlay: ruleset.inPlay(battle),
    heading: deploying
      ? `${ruleset.sides[deploying]} deploy`
      : `Turn ${battle.turn} of ${turnLimit(battle)} · ${ruleset.phaseName(battle)}`,
    activity: deploying || isMovementPhase(battle) ? "moving" : isSquirtPhase(battle) ? "shooting" : "fighting",
    tokens: battle.units.map((base) => tokenOf(battle, base)),
    landmarks: isAmbush(battle) ? [{ x: screen.width, y: screen.depth / 2, name: "The far edge" }] : [],
    standing: (side) => sideSummary(battle, side),
    moveRules: moveRules(battle),
    whyNot,
    engage: (ids, otherId) => engage(battle, basesOf(ids), byId(battle.units, otherId)),
    controls([baseId, ...others], act) {
      const drop = { type: "drop", baseId };
      return (
        others.length === 0 &&
        !whyNot(drop) && <ActionButton onPress={() => act(drop)}>Put the young down</ActionButton>
      );
    },
    reminder: reminderOf(battle, threatened),
    urgentIds: threatened.map(({ id }) => id),
  };
}
