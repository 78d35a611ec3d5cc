import Link from "next/link";
import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { Section } from "@/app/_ui/common/page-parts";
import { GM } from "@/lib/battle/battle";
import { TERRAIN_DETAILS } from "@/lib/campaign/map/terrain";
import { enemyOf, SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import { MarchOrders } from "./march-orders";
import type { TownFacts } from "./town-facts";

const QUIET = "button-quiet -ml-2 text-sm";

export function TownCard({
  town: { name, standing, holder, briefing, terrain, recruit, attack },
}: {
  town: TownFacts;
}): ReactNode {
  const { seat } = useCommands();
  const ground = TERRAIN_DETAILS[terrain];
  const orders = attack?.orders;
  const facts = {
    [ground.name]: ground.table,
    "Who might join": `${recruit}, after a Republican win here.`,
    [holder === "rome" ? "The garrison" : "Rome’s army"]: attack?.romans,
    "The march": attack?.march,
  };
  return (
    <Section title={name} aside={standing} className="space-y-2">
      {briefing && <p>{briefing}</p>}
      <dl className="space-y-1 text-sm">
        {Object.entries(facts).map(
          ([what, words]) =>
            words && (
              <div key={what} className="*:inline">
                <dt className="font-semibold">{what}.</dt> <dd>{words}</dd>
              </div>
            ),
        )}
      </dl>
      {typeof orders === "string" && <p className="font-semibold">{orders}</p>}
      {typeof orders === "object" && <MarchOrders key={`${orders.chosen} ${orders.leftAtFirst}`} {...orders} />}
      {attack && (
        <Link
          href={`${seat.page}/forecast/battle?${new URLSearchParams({ town: name })}`}
          prefetch={false}
          className={`button ${QUIET}`}
        >
          What are the chances here?
        </Link>
      )}
      {seat.role === GM && (
        <CommandButton className={QUIET} sends={{ type: "giveTown", town: name, side: enemyOf(holder) }}>
          Give {name} to {SIDE_NAMES[enemyOf(holder)]}, with no battle
        </CommandButton>
      )}
    </Section>
  );
}
