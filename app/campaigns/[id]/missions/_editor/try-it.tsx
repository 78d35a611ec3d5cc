import { type ReactNode, useEffect, useRef } from "react";
import { Progress, useStudy } from "@/app/_ui/campaign/forecast/jobs";
import { isSameValue } from "@/app/_ui/common/draft";
import { Notice, Warning } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { deploymentFor } from "@/lib/campaign/fights/deployment";
import { percentagePoints, shareOf, spreadOf } from "@/lib/campaign/forecast/estimates";
import type { BattleSample, BattleTrial } from "@/lib/campaign/forecast/trials";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { suggestedArmies } from "@/lib/campaign/roster/armies";
import {
  enemyOf,
  type Side,
  SIDE_NAMES,
  SIDES,
  VERDICTS,
  type Winner,
} from "@/lib/rulesets/time-conquistadors/constants";
import { hasWhatItNeeds } from "@/lib/rulesets/time-conquistadors/missions/armies";
import { UNIT_GROUPS } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { sideIn } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { DeployedUnit, Outcome } from "@/lib/rulesets/time-conquistadors/schemas";
import { keysOf } from "@/lib/util/lists";
import { capitalised, counted } from "@/lib/util/words";

const RUNS = 200;

export interface Attempt {
  mission: Mission;
  attacker: Side;
  trials: BattleTrial[];
  units: readonly DeployedUnit[];
}

/** With today's suggested armies, and no town, so that no march is paid for. */
export function attemptAt(today: Campaign, mission: Mission, attacker: Side): Attempt {
  const campaign = { ...today, missions: [...today.missions.filter(({ id }) => id !== mission.id), mission] };
  const armies = suggestedArmies(campaign, null, attacker, mission);
  const orders = { attacker, town: null, mission: mission.id, waves: true, ...armies };
  const { units } = deploymentFor(campaign, orders);
  return { mission, attacker, units, trials: [{ campaign, orders, policy: "freely" }] };
}

function whyPitched(attempt: Attempt): string | null {
  const { objective } = attempt.mission;
  if (!objective || !("units" in objective) || hasWhatItNeeds(attempt, attempt.units)) return null;
  const side = sideIn(attempt, objective.by);
  const owner = SIDE_NAMES[objective.kind === "exit" ? side : enemyOf(side)];
  const task = objective.kind === "exit" ? "that can leave" : "to destroy";
  return `With today’s armies this would be fought as a pitched battle: ${owner} has no ${UNIT_GROUPS[objective.units].name} ${task}.`;
}

/** Each reads after "Rome wins", with the loser's name. */
const ENDINGS: Record<Outcome["how"], (loser: string) => string> = {
  objective: () => "by achieving the objective",
  turnLimit: () => "when time runs out",
  objectiveLost: (loser) => `when ${loser} has too few units left`,
  broken: (loser) => `by breaking ${loser}`,
  withdrew: (loser) => `when ${loser} withdraws`,
  conceded: (loser) => `when ${loser} concedes`,
  declared: () => "by the GM’s ruling",
};

function Wins({ winner, samples }: { winner: Winner; samples: readonly BattleSample[] }): ReactNode {
  const won = samples.filter((sample) => sample.winner === winner);
  const share = shareOf(samples, (sample) => sample.winner === winner).value;
  if (winner === "draw" && won.length === 0) return null;
  return (
    <div role="group" aria-label={VERDICTS[winner]}>
      <p className="font-semibold">
        {VERDICTS[winner]} <span className="figure block text-4xl leading-none">{percentagePoints(share)}%</span>
      </p>
      {winner !== "draw" && (
        <ul className="mt-1 text-sm">
          {keysOf(ENDINGS).map((how) => {
            const ended = won.filter((sample) => sample.how === how);
            if (ended.length === 0) return null;
            const words = ENDINGS[how](SIDE_NAMES[enemyOf(winner)]);
            return (
              <li key={how}>
                {ended.length === 1 ? "Once" : `${ended.length} times`} {words}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

function describeLength(samples: readonly BattleSample[]): string {
  const { low, median, high } = spreadOf(samples.map(({ turns }) => turns));
  return `A battle usually lasts ${counted(median, "turn")}${low < high ? `, and eight in ten last from ${low} to ${high}` : ""}.`;
}

function Results({ attempt: { trials, units, attacker } }: { attempt: Attempt }): ReactNode {
  const run = useStudy({ trials, runs: RUNS, seed: 1 });
  const { samples: [samples = []] = [], done = 0 } = run.answer ?? {};
  const sizeOf = (side: Side): number => units.filter((unit) => unit.side === side).length;
  return (
    <>
      <Progress run={run} sofar={`${done} of ${RUNS} battles`} />
      {done > 0 && (
        <>
          <div className="grid grid-cols-2 gap-3">
            {[...SIDES, "draw" as const].map((winner) => (
              <Wins key={winner} winner={winner} samples={samples} />
            ))}
          </div>
          <p>{describeLength(samples)}</p>
          <p className="hint">
            {capitalised(SIDE_NAMES[attacker])} attacked with {counted(sizeOf(attacker), "unit")} against{" "}
            {sizeOf(enemyOf(attacker))}, as the campaign suggests today, and the Republic fired freely. People will play
            otherwise.
          </p>
        </>
      )}
    </>
  );
}

/** Its words and its effects change nothing on the table. */
function asPlayed({ mission, attacker }: Pick<Attempt, "mission" | "attacker">): unknown[] {
  const { terrain, markers, night, turnLimit, objective, romanBudget } = mission;
  const places = markers.map((marker) => ({ ...marker, name: "" }));
  return [attacker, terrain, places, mission.attacker, mission.defender, night, turnLimit, objective, romanBudget];
}

interface Props extends Pick<Attempt, "mission" | "attacker"> {
  /** The mission as it stood when the button was pressed, so that the GM can edit on meanwhile. */
  attempt: Attempt;
  /** Given if either side may attack. */
  onSwap?(attacker: Side): void;
}

export function TrialReport({ attempt, onSwap, ...now }: Props): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "center" });
  }, [attempt]);
  const pitched = whyPitched(attempt);
  const other = enemyOf(attempt.attacker);
  return (
    <section ref={section} tabIndex={-1} aria-label="The trial" className="card min-h-96 space-y-3 p-3 outline-none">
      <h2 className="display text-xl">The computer against itself</h2>
      {!isSameValue(asPlayed(attempt), asPlayed(now)) && <Warning>You have changed it since. Try it again.</Warning>}
      {pitched ? <Notice>{pitched}</Notice> : <Results attempt={attempt} />}
      {onSwap && (
        <button type="button" className="chip" onClick={() => onSwap(other)}>
          Try it with {SIDE_NAMES[other]} attacking
        </button>
      )}
    </section>
  );
}
