// CO-2: fits the points formula to battles that the standard bot plays between random armies.
import { compact, partition, range, round, sumBy, without, xor } from "es-toolkit";
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { autoplayBattle, playerFor, POLICY_IDS } from "@/lib/campaign/forecast/autoplay";
import { percentagePoints, rangeInWords, shareOf } from "@/lib/campaign/forecast/estimates";
import { randomBelow, randomItem } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { begin } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { exactPoints, POINTS_FORMULA, shockFactor, unitPoints } from "@/lib/rulesets/time-conquistadors/points";
import type { PointsFormula, Setup, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { withVirtualTable } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { missionAt, TERRAINS } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { TRAITS } from "@/lib/rulesets/time-conquistadors/traits";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";
import { byId, keysOf, recordOf } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";

const BATTLES = Number(process.argv[2] ?? 10_000);
const SEED = 63;
/** The share of the battles that is kept back, to test the fit on. */
const KEPT_BACK = 0.2;
const POINTS_OF_A_COHORT = 20;
const SIZES = { least: 4, most: 20 };

const dice = seededChance(SEED);
const anyOf = <Item>(items: readonly Item[]): Item => randomItem(dice, items) as Item;

type Army = { type: UnitType; count: number }[];

interface Sample {
  armies: Record<Side, Army>;
  attacker: Side;
  /** 1 if the Republic won, 0 if Rome did, and a half for a draw. */
  score: number;
}

/** A ready type with a figure or a trait changed, so that the weight of each can be told from the others'. */
function varied(type: UnitType): UnitType {
  const factor = anyOf(["fire", "melee", "morale", "strength"] as const);
  const figure = type[factor] > 0 ? Math.max(1, type[factor] + anyOf([-1, 0, 1])) : 0;
  const trait = anyOf([...without(TRAITS, "transport"), ...Array<null>(10).fill(null)]);
  return { ...type, [factor]: figure, traits: xor(type.traits ?? [], compact([trait])) };
}

function pointsOf(formula: PointsFormula, army: Army): number {
  const present = army.flatMap(({ type, count }) => (count > 0 ? type : []));
  return sumBy(army, ({ type, count }) => count * exactPoints(formula, type)) * shockFactor(formula, present);
}

/** Up to five types, led by infantry, until `isEnough`. */
function randomArmy(types: readonly UnitType[], isEnough: (army: Army) => boolean): Army {
  const chosen = [
    anyOf(types.filter(({ arm }) => arm === "foot")),
    ...range(randomBelow(dice, 5)).map(() => anyOf(types)),
  ];
  const army = chosen.map((type, place) => ({ type: varied(type), count: place === 0 ? 1 : 0 }));
  for (let size = 1; size < SIZES.most && (size < 2 || !isEnough(army)); size++) anyOf(army).count++;
  return army;
}

/** A battle in mid-campaign: some shock, and stores that do not run low. */
function playSample(seed: number): Sample {
  const [ancient, modern] = partition(UNIT_TYPES, ({ era }) => era === "ancient");
  const size = SIZES.least + randomBelow(dice, 9);
  const republic = randomArmy(
    anyOf([UNIT_TYPES, ancient, modern, modern, modern]),
    (army) => sumBy(army, ({ count }) => count) >= size,
  );
  const wanted = pointsOf(POINTS_FORMULA, republic) * anyOf([0.6, 0.8, 1, 1, 1.25, 1.6]);
  const armies = { republic, rome: randomArmy(ancient, (army) => pointsOf(POINTS_FORMULA, army) >= 0.95 * wanted) };
  const units = SIDES.flatMap((side) =>
    armies[side]
      .flatMap(({ type, count }) => Array<UnitType>(count).fill(type))
      .map((profile, place) => ({ id: `${side}-${place}`, name: profile.name, side, profile, hits: 0 })),
  );
  const attacker = anyOf(SIDES);
  const usual = setUpOneOff({
    attacker,
    rules: { shock: [anyOf([1, 2])], stocks: { fuel: 999, smallArms: 999, tankShells: 999, artilleryShells: 999 } },
  });
  const setup = withVirtualTable(
    { ...(usual as Setup), units, mission: undefined },
    missionAt(PITCHED, { terrain: anyOf(TERRAINS), place: `field ${seed}` }),
    {},
  );
  const ended = isRefusal(setup) ? setup : autoplayBattle(begin(setup), playerFor(anyOf(POLICY_IDS)), seed);
  if (isRefusal(ended)) throw new Error(`Battle ${seed}: ${ended.detail}`);
  return { armies, attacker, score: { republic: 1, draw: 0.5, rome: 0 }[ended.outcome?.winner ?? "draw"] };
}

const WEIGHTS = without(keysOf(POINTS_FORMULA), "scale");

function formulaFrom(figures: readonly number[]): PointsFormula {
  return { ...POINTS_FORMULA, ...recordOf(WEIGHTS, (weight) => figures[WEIGHTS.indexOf(weight)] as number) };
}

/** The Republic's expected score. After the weights come the steepness of the curve and the attacker's edge. */
function modelFrom(figures: readonly number[]): (sample: Sample) => number {
  const [formula, [steepness = 0, edge = 0]] = [formulaFrom(figures), figures.slice(WEIGHTS.length)];
  return ({ armies, attacker }) => {
    const lead = Math.log(pointsOf(formula, armies.republic) / pointsOf(formula, armies.rome));
    return 1 / (1 + Math.exp(-steepness * lead - (attacker === "republic" ? edge : -edge)));
  };
}

function fit(samples: readonly Sample[]): number[] {
  // A trait may be worthless, but never makes a unit cheaper.
  const least = WEIGHTS.map((weight) => (TRAITS.some((trait) => trait === weight) ? 1 : 0.05));
  return levenbergMarquardt(
    { x: range(samples.length), y: samples.map(({ score }) => score) },
    (figures) => {
      const model = modelFrom(figures);
      return (place) => model(samples[place] as Sample);
    },
    {
      initialValues: [...WEIGHTS.map((weight) => POINTS_FORMULA[weight]), 5, 0],
      minValues: [...least, 0, -5],
      maxValues: [...WEIGHTS.map((weight) => (weight.endsWith("Power") ? 4 : 100)), 50, 5],
      gradientDifference: 1e-4,
      maxIterations: 100,
    },
  ).parameterValues;
}

function report(name: string, formula: PointsFormula, samples: readonly Sample[]): void {
  const ratioOf = ({ armies }: Sample): number => pointsOf(formula, armies.republic) / pointsOf(formula, armies.rome);
  const decided = samples.filter(({ score }) => score !== 0.5);
  const foreseen = shareOf(decided, (sample) => ratioOf(sample) > 1 === (sample.score === 1));
  const even = shareOf(
    decided.filter((sample) => Math.abs(Math.log(ratioOf(sample))) < 0.1),
    ({ score }) => score === 1,
  );
  console.log(
    `${name}: the dearer army wins ${percentagePoints(foreseen.value)}% (${rangeInWords(foreseen)}) of ${formatNumber(decided.length)} decided battles.`,
  );
  console.log(
    `  Within a tenth of each other, the Republic wins ${percentagePoints(even.value)}% (${rangeInWords(even)}).`,
  );
}

const samples = range(BATTLES).map(playSample);
const [keptBack, fitted] = [samples.slice(0, KEPT_BACK * BATTLES), samples.slice(KEPT_BACK * BATTLES)];
const found = formulaFrom(fit(fitted).map((figure) => round(figure, 2)));
const scale = POINTS_OF_A_COHORT / exactPoints({ ...found, scale: 1 }, byId(UNIT_TYPES, "cohort"));
const formula = { ...found, scale: Number(scale.toPrecision(3)) };

console.log(formula);
console.log(UNIT_TYPES.map((type) => `${type.name} ${unitPoints(formula, type)}`).join(", "));
report("This fit", formula, keptBack);
report("The formula in points.ts", POINTS_FORMULA, keptBack);
