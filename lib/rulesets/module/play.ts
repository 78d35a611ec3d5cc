import { evolveTable, isTableEvent } from "@/lib/battle/on-screen";
import { cellAt, cellInWords, type Cells, filledIn } from "@/lib/battle/sheet";
import { afterSpending, withSpending } from "@/lib/battle/stocks";
import type { Chance } from "@/lib/chance/chance";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { DRAW, findUnit, type ModuleBattle } from "./battle";
import { type AnyGame, type GameMove, sidesOf, type Typed } from "./game";
import { playFor, screenMoves } from "./screen";
import { type CommonEvent, end, type Played, type Step } from "./step";

export type CommonAction =
  | { type: "concede"; side: string }
  | { type: "declare"; winner: string }
  | { type: "setUnit"; unitId: string; values: Cells };

type AnyStep = Step<ModuleBattle, Typed>;
type AnyMove = GameMove<ModuleBattle, Typed, Typed>;

function setUnit(game: AnyGame, step: AnyStep, unitId: string, cells: Cells): Played {
  const unit = findUnit(step.battle, unitId);
  if (isRefusal(unit)) return unit;
  const { sheet, apply } = game.correction(step.battle, unit);
  const values = filledIn(sheet, cells);
  if (isRefusal(values)) return values;
  const changes = sheet.fields
    .filter(({ path, standard }) => cellAt(values, path) !== standard)
    .map(({ path, setting }) => `${setting.label}: ${cellInWords(setting, cellAt(values, path))}`);
  if (changes.length === 0) return refuse(`That is how ${unit.name} stands already.`);
  step.emit({ type: "setByHand", unitId, changes: changes.join("; ") });
  return apply(step, values);
}

function commonMoves(game: AnyGame): {
  [Type in CommonAction["type"]]: GameMove<ModuleBattle, Extract<CommonAction, { type: Type }>, Typed>;
} {
  return {
    concede: {
      summary: "the concession",
      actors: (_, { side }) => [side],
      play: (step, { side }) =>
        end(step, sidesOf(game).find((other) => other !== side) ?? DRAW, `Conceded by ${game.sides[side]}.`),
    },
    declare: {
      summary: "the declared result",
      actors: () => [],
      play: (step, { winner }) => end(step, winner, "The GM declares the result."),
    },
    setUnit: {
      summary: "the change made by hand",
      actors: () => [],
      play: (step, { unitId, values }) => setUnit(game, step, unitId, values),
    },
  };
}

export function moveFor(game: AnyGame, { type }: Typed): AnyMove {
  return (game.moves[type] ?? { ...commonMoves(game), ...screenMoves(game) }[type]) as AnyMove;
}

export function actors(game: AnyGame, battle: ModuleBattle, action: Typed): readonly string[] {
  return moveFor(game, action).actors?.(battle, action) ?? game.inPlay(battle);
}

export function evolve(game: AnyGame, battle: ModuleBattle, given: Typed): ModuleBattle {
  const event = given as CommonEvent;
  const { stores } = battle;
  switch (event.type) {
    case "rolled":
    case "setByHand":
      return battle;
    case "ended":
      return { ...battle, outcome: { winner: event.winner, why: event.why } };
    case "spent":
      return {
        ...battle,
        stores: stores && {
          stocks: afterSpending(stores.stocks, event.spending),
          spending: event.spending.reduce(withSpending, stores.spending),
        },
      };
    default:
      if (isTableEvent(given)) return { ...battle, screen: battle.screen && evolveTable(battle.screen, given) };
      return game.evolve(battle, given);
  }
}

export function decide(game: AnyGame, before: ModuleBattle, action: Typed, chance: Chance): Decision<Typed> {
  if (before.outcome) return refuse("This battle is over. Undo its last step to play on.");
  const events: Typed[] = [];
  const step: AnyStep & { battle: ModuleBattle } = {
    battle: before,
    draw: chance.draw,
    emit(...emitted) {
      events.push(...emitted);
      for (const event of emitted) step.battle = evolve(game, step.battle, event);
    },
    roll(wanted) {
      if (wanted.count === 0) return [];
      const faces = chance.roll(wanted);
      step.emit({ type: "rolled", roll: { ...wanted, faces, ...(chance.wasStated?.() && { stated: true }) } });
      return faces;
    },
  };
  const refusal = playFor(game, before, action, moveFor(game, action))(step, action);
  if (refusal) return refusal;
  if (before.screen) game.screen?.tidy(step);
  if (!step.battle.outcome) game.settle(step);
  return events;
}
