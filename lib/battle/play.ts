import type { Chance } from "@/lib/chance/chance";
import type { Bag, Draw, Throw } from "@/lib/chance/schemas";
import type { Move } from "@/lib/table/schemas";
import { memoizeByObject } from "@/lib/util/memoize";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { BattleState, HasType, Role } from "./battle";
import { type ManualRollRefusal, withManualRolls } from "./manual-rolls";
import { whyNotPlaced } from "./placing";
import type { CommonAction, OnScreen } from "./requests";
import {
  type ActionRule,
  type ActionRules,
  type PlayResult,
  type Ruleset,
  sidesOf,
  type Step,
  type TableRules,
} from "./ruleset";
import type { CommonEvent, Computer, VirtualTable } from "./schemas";
import { evolveTable, isDeploying, isTableEvent, type LayOut, NOT_BY_HAND, NOT_ON_SCREEN } from "./virtual-table";

type AnyStep = Step<BattleState, HasType>;
type AnyRule = ActionRule<BattleState, HasType, HasType>;
type AnyTableRules = TableRules<BattleState, HasType, HasType>;

/** Why the computer or a person cannot be given this side on screen. */
function whyNotSeated({ name, sides, screen }: Ruleset, side: string, computer?: Computer | null): Refusal | null {
  if (computer?.bot === "veteran" && !screen?.hasVeteran) return refuse(`${name} has no veteran bot. Use “standard”.`);
  if (!Object.hasOwn(sides, side)) return refuse(`${name} has no side called “${side}”.`);
  return side === screen?.selfRun ? refuse(`On screen, nobody plays “${side}”: they follow their tables.`) : null;
}

/** A new battle's virtual table, with the computer in the seats asked for. */
export function virtualTableFor(
  ruleset: Ruleset,
  layOut: LayOut | Refusal,
  { computer = {} }: OnScreen,
): VirtualTable | Refusal {
  const [unknownSide] = Object.keys(computer).flatMap((side) => whyNotSeated(ruleset, side, computer[side]) ?? []);
  return unknownSide ?? (isRefusal(layOut) ? layOut : { ...layOut, computer });
}

function place(rules: AnyTableRules, step: AnyStep, table: VirtualTable, moves: Move[]): PlayResult {
  const illegal = whyNotPlaced(table, moves, rules.moveRules(step.battle));
  if (illegal) return illegal;
  step.emit({ type: "placed", moves });
  return table.deploying.length === 0 ? rules.moved(step, moves, table) : null;
}

function finishDeploying(rules: AnyTableRules, step: AnyStep, table: VirtualTable, moves?: Move[]): PlayResult {
  const [side] = table.deploying;
  if (!side) return refuse("Both sides have deployed.");
  const illegal = moves && place(rules, step, table, moves);
  if (illegal) return illegal;
  step.emit({ type: "sideReady", side });
  return rules.deployed?.(step, side);
}

export const PAUSE_SUMMARIES = { pause: "the pause", resume: "the end of the pause" };

/** The actions that every game has, and that can be taken at any time. */
const commonRules = memoizeByObject((ruleset: Ruleset): ActionRules<BattleState, CommonAction, HasType> => {
  const sides = sidesOf(ruleset);
  const onScreen = (
    { battle }: AnyStep,
    play: (rules: AnyTableRules, table: VirtualTable) => PlayResult,
  ): PlayResult => (ruleset.screen && battle.screen ? play(ruleset.screen, battle.screen) : NOT_ON_SCREEN);
  const pauseRule = (summary: string, paused: boolean): AnyRule => ({
    summary,
    actors: () => sides,
    play: (step) => onScreen(step, () => step.emit({ type: "pauseChanged", paused })),
  });
  return {
    concede: {
      summary: "the concession",
      actors: (_, { side }) => [side],
      play: (step, { side }) =>
        ruleset.concede
          ? ruleset.concede(step, side)
          : step.emit(ruleset.endEarly(sides[side === sides[0] ? 1 : 0], "conceded")),
    },
    declare: {
      summary: "the declared result",
      actors: () => [],
      play: (step, { winner }) => step.emit(ruleset.endEarly(winner, "declared")),
    },
    place: {
      summary: "the move",
      unitsOrdered: ({ moves }) => moves.map(({ unitId }) => unitId),
      play: (step, { moves }) => onScreen(step, (rules, table) => place(rules, step, table, moves)),
    },
    ready: {
      summary: "the end of deployment",
      endsPhase: true,
      play: (step, { moves }) => onScreen(step, (rules, table) => finishDeploying(rules, step, table, moves)),
    },
    handOver: {
      summary: "the change of player",
      actors: (_, { side }) => [side],
      play: (step, { side, computer }) =>
        onScreen(
          step,
          () => whyNotSeated(ruleset, side, computer) ?? step.emit({ type: "handedOver", side, computer }),
        ),
    },
    pause: pauseRule(PAUSE_SUMMARIES.pause, true),
    resume: pauseRule(PAUSE_SUMMARIES.resume, false),
  };
});

export function ruleFor(ruleset: Ruleset, { type }: HasType): AnyRule {
  return ruleset.actions[type] ?? commonRules(ruleset)[type as CommonAction["type"]];
}

/** The sides whose players may take this action now. The GM may take any. */
export function actors(ruleset: Ruleset, battle: BattleState, action: HasType): readonly string[] {
  const rule = ruleFor(ruleset, action);
  const sides = rule.actors?.(battle, action) ?? ruleset.inPlay(battle);
  // Where both sides are in play at once, each still orders only its own units.
  const orderedIds = (sides.length > 1 && rule.unitsOrdered?.(action)) || [];
  return sides.filter((side) => battle.units.every((unit) => unit.side === side || !orderedIds.includes(unit.id)));
}

/** Differs whenever play has moved on to another phase, or to another side within one. */
export function phaseKeyOf(ruleset: Ruleset, battle: BattleState): string {
  const phase = isDeploying(battle) ? "Deployment" : ruleset.phaseName(battle);
  return [battle.turn, phase, ...ruleset.inPlay(battle)].join(", ");
}

/** What this seat may see of a battle. The result and the replay show everything to everyone. */
export function battleSeenBy<Battle extends BattleState>(ruleset: Ruleset, battle: Battle, role: Role): Battle {
  return ruleset.view && !battle.outcome ? (ruleset.view(battle, role) as Battle) : battle;
}

/** Applies what happened, and consults no rule. */
export function evolve<Battle extends BattleState>(ruleset: Ruleset, battle: Battle, event: HasType): Battle {
  if (isTableEvent(event)) return { ...battle, screen: battle.screen && evolveTable(battle.screen, event) };
  return event.type === "rolled" ? battle : (ruleset.evolve(battle, event) as Battle);
}

export function evolveAll<Battle extends BattleState>(
  ruleset: Ruleset,
  before: Battle,
  events: readonly HasType[],
): Battle {
  let battle = before;
  for (const event of events) battle = evolve(ruleset, battle, event);
  return battle;
}

/** On screen, a game's own action is played as its table measures it. */
function dispatch(ruleset: Ruleset, step: AnyStep, action: HasType): PlayResult {
  const { screen } = step.battle;
  if (!screen || !ruleset.actions[action.type]) return ruleFor(ruleset, action).play(step, action);
  if (screen.deploying.length > 0) return refuse("The armies are still deploying.");
  const measured = ruleset.screen?.plays[action.type];
  return measured ? measured(step, action) : NOT_BY_HAND;
}

/** Events are applied only when `battle` is read, since most callers of `decide` go on to apply them themselves. */
class LazyStep<Battle extends BattleState> implements Step<Battle, HasType> {
  readonly events: HasType[] = [];
  private applied = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private latest: Battle,
    private readonly chance: Chance,
  ) {}

  get battle(): Battle {
    while (this.applied < this.events.length)
      this.latest = evolve(this.ruleset, this.latest, this.events[this.applied++] as HasType);
    return this.latest;
  }

  emit(...events: (HasType | CommonEvent)[]): void {
    this.events.push(...events);
  }

  draw(bag: Bag, wanted: number): Draw {
    return this.chance.draw(bag, wanted);
  }

  roll(wanted: Throw): number[] {
    if (wanted.count === 0) return [];
    const faces = this.chance.roll(wanted);
    this.emit({ type: "rolled", roll: { ...wanted, faces, ...(this.chance.wasStated?.() && { stated: true }) } });
    return faces;
  }
}

/** An action's events, and the battle as they leave it. */
export function playAction<Battle extends BattleState>(
  ruleset: Ruleset,
  before: Battle,
  action: HasType,
  chance: Chance,
): { readonly events: HasType[]; readonly battle: Battle } | Refusal {
  if (before.outcome) return refuse("This battle is over. Undo its last step to play on.");
  const step = new LazyStep(ruleset, before, chance);
  const refusal = dispatch(ruleset, step, action);
  if (refusal) return refusal;
  if (before.screen) ruleset.screen?.tidy(step);
  ruleset.settle(step);
  return step;
}

export function decide(ruleset: Ruleset, battle: BattleState, action: HasType, chance: Chance): Decision<HasType> {
  const played = playAction(ruleset, battle, action, chance);
  return isRefusal(played) ? played : played.events;
}

/** Runs an action on the real dice thrown so far. If the rules need more, the refusal says which throw is next. */
export function decideWithRolls(
  ruleset: Ruleset,
  battle: BattleState,
  action: HasType,
  rolled: number[][],
): Decision<HasType> | ManualRollRefusal {
  return withManualRolls({ rolled }, (chance) => decide(ruleset, battle, action, chance));
}

/** Lets a page try an action on the server's own rules before it is sent. An action that needs a roll gives no events. */
export function dryRun(ruleset: Ruleset, battle: BattleState, action: object): Decision<HasType> {
  const events = decideWithRolls(ruleset, battle, action as HasType, []);
  return "wanted" in events ? [] : events;
}

export function whyRefused(ruleset: Ruleset, battle: BattleState, action: object): Refusal | null {
  const events = dryRun(ruleset, battle, action);
  return isRefusal(events) ? events : null;
}
