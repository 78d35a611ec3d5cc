import type { ReactNode } from "react";
import { shortenings } from "@/app/_ui/table/names";
import type { Act, Engagement, TableModel, Token } from "@/app/_ui/table/table-model";
import { whyRefused } from "@/lib/battle/play";
import { chanceThat } from "@/lib/chance/distribution";
import {
  activeSide,
  isMovement,
  isShooting,
  passengerOf,
  phaseName,
  type Unit,
} from "@/lib/rulesets/time-conquistadors/battle";
import { sensibleFirers } from "@/lib/rulesets/time-conquistadors/bots/shooting";
import { isProofAgainst, meleeOdds, shootingOdds } from "@/lib/rulesets/time-conquistadors/combat";
import { type Side, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { breakPoint, strengthLeft } from "@/lib/rulesets/time-conquistadors/losses";
import { planCharge } from "@/lib/rulesets/time-conquistadors/melee";
import { describeGoal, describeScore } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { flagsOf, isMarked, mayExit } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import { edgeArea, pointOf } from "@/lib/rulesets/time-conquistadors/missions/plan";
import { fuelFor, whyCannotMove } from "@/lib/rulesets/time-conquistadors/movement";
import { ruleset, sidesInPlay } from "@/lib/rulesets/time-conquistadors/ruleset";
import { moveRules, type ScreenBattle, whyOutOfReach } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { measuredCharge, measuredShot } from "@/lib/rulesets/time-conquistadors/screen/play";
import { fullestFire, planShot, whyCannotFire, whyNoTarget } from "@/lib/rulesets/time-conquistadors/shooting";
import { currentMove } from "@/lib/rulesets/time-conquistadors/supply";
import { hasTrait, moraleOf } from "@/lib/rulesets/time-conquistadors/traits";
import { whyCannotDismount } from "@/lib/rulesets/time-conquistadors/transport";
import { INCH } from "@/lib/table/geometry";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, percent } from "@/lib/util/words";
import { MeleeOdds } from "./battle/melee-phase";
import { MissionBar } from "./battle/mission-controls";
import { MissionMarkings } from "./battle/mission-markings";
import { describeCost, TerrorInstructions } from "./battle/phase-layout";
import { Reserves } from "./battle/reserves";
import { ShotPanel } from "./battle/shooting-phase";
import { TransportButtons } from "./battle/transport-buttons";
import { UnitNotes } from "./battle/unit-notes";
import { anchorageOf, miniatureOf, Ship } from "./miniatures";
import { tipsFor } from "./tips";
import { summariseProfile } from "./units";

function whyNoShot(battle: ScreenBattle, unit: Unit): string | null {
  const inReach = battle.units.filter((other) => !whyNoTarget(battle, other) && !whyOutOfReach(battle, unit, other));
  if (inReach.length === 0) return "has no target in range and in sight";
  return inReach.every((other) => isProofAgainst(other, unit)) ? "can reach nothing that it can harm" : null;
}

function whyIdle(battle: ScreenBattle, unit: Unit): string | null {
  if (unit.fixture) return "is fixed in place";
  if (battle.screen.deploying.length > 0 || unit.side !== activeSide(battle)) return null;
  if (isMovement(battle.phase)) return whyCannotMove(battle, unit);
  return whyCannotFire(battle, unit) ?? whyNoShot(battle, unit);
}

const MARK = "!";

/** Where only some of an army are marked, each wears a badge. */
function badgeOf(battle: ScreenBattle, unit: Unit): string | undefined {
  const objective = battle.mission?.objective;
  if (!objective || !("units" in objective) || objective.units === "formed" || !isMarked(battle, unit))
    return undefined;
  return MARK;
}

function tokenOf(battle: ScreenBattle, unit: Unit): Token {
  const { id, name, profile } = unit;
  const passenger = passengerOf(battle, unit);
  const state = `${strengthLeft(unit)} of ${profile.strength} left${passenger ? `, carrying ${passenger.name}` : ""}`;
  return {
    id,
    name,
    kind: profile.name,
    miniature: miniatureOf(profile, unit.fixture),
    leaves: unit.fate === "routed" ? "running" : unit.exited ? "marching" : undefined,
    badge: passenger ? shortenings(passenger.name).at(-1) : badgeOf(battle, unit),
    neverActs: unit.fixture !== undefined,
    state,
    hitsLeft: strengthLeft(unit),
    hitsInAll: profile.strength,
    profile: unit.fixture
      ? `${state} · Melee ${profile.melee}`
      : `${state} · Move ${currentMove(profile, battle)}″ · ${summariseProfile(profile)}`,
    range: profile.fire > 0 ? profile.range * INCH : 0,
    indirect: hasTrait(profile, "overhead"),
    whyIdle: whyIdle(battle, unit),
  };
}

function chargeEngagement(
  battle: ScreenBattle,
  [attacker, ...others]: readonly Unit[],
  defender: Unit,
): Engagement | Refusal {
  if (!attacker || others.length > 0) return againstRule("TC-6", "Units charge one at a time. Pick one.");
  const pair = { attackerId: attacker.id, defenderId: defender.id };
  const contact = measuredCharge(battle, pair);
  if (isRefusal(contact)) return contact;
  const plan = planCharge(battle, { ...pair, flank: contact.face !== "front" && !defender.fixture });
  const wins = chanceThat(meleeOdds(plan.attacker, plan.defender), (margin) => margin > 0);
  return {
    label: `Charge the ${contact.face}`,
    summary: `Charge the ${contact.face}: ${percent(wins)} to win`,
    action: { type: "charge", ...pair },
    moves: [contact.move],
    details: (
      <>
        <MeleeOdds plan={plan} />
        <p className="text-sm empty:hidden">
          <TerrorInstructions battle={battle} charger={attacker} />
        </p>
        <p className="hint empty:hidden">{describeCost(battle, fuelFor(battle, [attacker]))}</p>
      </>
    ),
  };
}

function shotEngagement(battle: ScreenBattle, units: readonly Unit[], target: Unit, act: Act): Engagement | Refusal {
  const aimed = measuredShot(battle, { firers: units.map(({ id }) => ({ unitId: id, fire: 1 })), targetId: target.id });
  if (isRefusal(aimed)) return aimed;
  const idle = units.find((unit) => whyCannotFire(battle, unit));
  if (idle) return refuse(`${idle.name} ${whyCannotFire(battle, idle)}.`);
  const shot = {
    ...aimed,
    firers: fullestFire(battle, units, aimed.cover ?? false, {}, target).filter(({ fire }) => fire > 0),
  };
  const plan = planShot(battle, shot);
  if (isRefusal(plan)) return plan;
  const odds = shootingOdds(plan.bag, plan.count, moraleOf(target.profile));
  return {
    label: "Shoot",
    summary: target.fixture
      ? counted(Math.min(plan.count, strengthLeft(target)), "sure hit")
      : `Hit ${percent(odds.get("hit") ?? 0)}, rout ${percent(odds.get("rout") ?? 0)}${shot.cover ? ", in cover" : ""}`,
    action: { type: "shoot", ...shot },
    details: (
      <ShotPanel
        key={target.id}
        battle={battle}
        units={units}
        target={target}
        measured={shot}
        onShoot={(action) => act(action)}
      />
    ),
    hasOwnButton: true,
  };
}

function standingOf(battle: ScreenBattle, side: Side): string {
  const { lost, breaksAt } = breakPoint(battle, side);
  return `Lost ${lost}, breaks at ${breaksAt}`;
}

/** The score comes first, since a small screen may cut the rest short. */
function Goal({ battle }: { battle: ScreenBattle }): ReactNode {
  const score = describeScore(battle);
  return (
    <>
      {score && <b className="font-semibold">{score}.</b>} {describeGoal(battle)}
    </>
  );
}

/** A passenger has no base to pick, so the player is told where to find it. */
function reminderOf(battle: ScreenBattle): string | undefined {
  const loaded = battle.units.flatMap((unit) => {
    const passenger = passengerOf(battle, unit);
    return passenger && !whyCannotDismount(battle, passenger) ? `Tap ${unit.name} to dismount ${passenger.name}.` : [];
  });
  const mayLeave =
    isMovement(battle.phase) && battle.units.some((unit) => !whyCannotMove(battle, unit) && mayExit(battle, unit));
  return (
    [
      ...loaded,
      ...(isMovement(battle.phase) && battle.contacts.length > 0 ? ["Melees are fought at the end of the turn."] : []),
      ...(mayLeave
        ? [
            `A unit${battle.units.some((unit) => badgeOf(battle, unit)) ? " with a badge" : ""} leaves by ending its move in the arrowed strip.`,
          ]
        : []),
    ].join(" ") || undefined
  );
}

export function tableModelOf(battle: ScreenBattle): TableModel {
  const { screen, phase } = battle;
  const [deploying] = screen.deploying;
  const unitsOf = (ids: readonly string[]): Unit[] => ids.map((id) => byId(battle.units, id));
  const tokens = battle.units.map((unit) => tokenOf(battle, unit));
  const [anchorage, objective] = [anchorageOf(screen), battle.mission?.objective];
  return {
    screen,
    sides: SIDE_TITLES,
    inPlay: sidesInPlay(battle),
    heading: deploying ? `${SIDE_TITLES[deploying as Side]} deploys` : `Turn ${battle.turn} · ${phaseName(battle)}`,
    activity: isMovement(phase) ? "moving" : isShooting(phase) ? "shooting" : "fighting",
    volleyFrom: (ids, targetId) => sensibleFirers(battle, ids, targetId),
    hint: async () => (await import("@/lib/rulesets/time-conquistadors/bots/advice")).advise(battle),
    goal: <Goal battle={battle} />,
    briefing: <MissionBar battle={battle} />,
    landmarks: [
      ...flagsOf(battle).map((flag) => ({ ...pointOf(flag), name: flag.name })),
      ...(objective?.kind === "exit" ? [pointOf(edgeArea(objective.edge))] : []),
      ...(anchorage && deploying ? [anchorage] : []),
    ],
    scenery: anchorage && <Ship at={anchorage} />,
    bagOf: (side) => battle.bags[side as Side],
    tips: () =>
      tipsFor(
        battle,
        tokens.some(({ id, whyIdle }) => !whyIdle && byId(battle.units, id).side === activeSide(battle)),
      ),
    markings: (_, turned) => <MissionMarkings battle={battle} turned={turned} />,
    hasVeteran: ruleset.screen?.hasVeteran,
    sideWithAmmunition: "republic",
    glossary: {
      Bags: "A shot draws from the target’s bag: any black is a hit, and more blacks than its morale is a rout. In a melee each side adds the whites that it draws from its own. So a darker bag is a shakier army.",
      ...(battle.units.some((unit) => badgeOf(battle, unit)) && {
        [`The badge “${MARK}”`]: "The mission is about this unit.",
      }),
      Breaking:
        "An army breaks, and loses, once as many of its units are gone as the top bar says. Skirmishers do not count.",
    },
    standing: (side) => standingOf(battle, side as Side),
    footnote: SIDES.map((side) => <Reserves key={side} battle={battle} side={side} />),
    notesOn: (ids) => <UnitNotes battle={battle} units={unitsOf(ids)} />,
    reminder: reminderOf(battle),
    controls(ids, act) {
      const [unit, ...others] = unitsOf(ids);
      return (
        unit && others.length === 0 && isMovement(phase) && <TransportButtons battle={battle} unit={unit} act={act} />
      );
    },
    tokens,
    moveRules: moveRules(battle),
    whyNot: (action) => whyRefused(ruleset, battle, action),
    costOfMoving: (ids) => describeCost(battle, fuelFor(battle, unitsOf(ids))),
    engage(ids, otherId, act) {
      const other = byId(battle.units, otherId);
      if (other.side === activeSide(battle)) return null;
      return isMovement(phase)
        ? chargeEngagement(battle, unitsOf(ids), other)
        : shotEngagement(battle, unitsOf(ids), other, act);
    },
  };
}
