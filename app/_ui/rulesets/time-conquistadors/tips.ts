import type { Tip } from "@/app/_ui/table/table-model";
import { activeSide, isMovement, isShooting, standing } from "@/lib/rulesets/time-conquistadors/battle";
import { enemyOf, type Side, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeObjective } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { sideWithObjective } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { ScreenBattle } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { measuredCharge } from "@/lib/rulesets/time-conquistadors/screen/play";
import { isRefusal } from "@/lib/util/refusal";

/** By this turn a player who has had no chance to charge is told of it all the same. */
const CHARGE_TAUGHT_BY = 3;

function mayCharge(battle: ScreenBattle, side: Side): boolean {
  return standing(battle, side).some(({ id: attackerId }) =>
    standing(battle, enemyOf(side)).some(
      ({ id: defenderId }) => !isRefusal(measuredCharge(battle, { attackerId, defenderId })),
    ),
  );
}

/** What a first-time player of the side in play needs to know now. `hasShot` is whether any of its units can shoot. */
export function tipsFor(battle: ScreenBattle, hasShot: boolean): Tip[] {
  const [deploying] = battle.screen.deploying as Side[];
  const side = deploying ?? activeSide(battle);
  if (!side) return [];
  const enemy = SIDE_NAMES[enemyOf(side)];
  const objective = describeObjective(battle);
  if (deploying)
    return [
      {
        title: "Deploy",
        text: `You are ${SIDE_NAMES[side]}. ${objective ? `${objective}. ` : ""}Breaking the other army always wins. Drag units within the dashed zone if you like, then press Ready.`,
      },
    ];
  const [isMoving, isFiring] = [isMovement(battle.phase), isShooting(battle.phase)];
  const hasFired = battle.units.some((unit) => unit.side === side && unit.fired);
  const tips: [applies: boolean, title: string, text: string][] = [
    [
      isMoving && battle.turn === 1,
      "Move",
      side === "republic" && sideWithObjective(battle) !== side
        ? "Drag a unit to move it, or stay put and let them come into range. You may shoot either way. Then press End movement."
        : "Drag a unit forward, or press a group’s button to move several. Those that move may still shoot. Then press End movement.",
    ],
    [
      isFiring && hasShot && !hasFired,
      "Shoot",
      "Tap an enemy with a yellow ring. You will see the odds and the cost before you draw. Ammunition is never replaced.",
    ],
    [
      isFiring && hasFired,
      "The bag",
      `A shot draws from ${enemy}’s bag, shown at the top. Any black is a hit, and more blacks than the target’s morale is a rout. Shocks and losses add blacks, so a dark bag is an army about to run.`,
    ],
    [
      isMoving && battle.turn > 1 && (battle.turn >= CHARGE_TAUGHT_BY || mayCharge(battle, side)),
      "Charge",
      "Tap a unit to ring the enemies that it can charge, then tap one for the odds. In a melee each side draws from its own bag, and whites win. Tanks and legionaries are good at it, and riflemen are not.",
    ],
  ];
  return tips.flatMap(([applies, title, text]) => (applies ? { title, text } : []));
}
