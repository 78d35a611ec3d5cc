import type { ReactNode } from "react";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";

export const SIDE_FILLS: Record<Side, string> = { republic: "bg-republic", rome: "bg-rome" };

// The sides differ in lettering as well as colour.
const LETTERING: Record<Side, string> = {
  republic: "text-republic font-semibold",
  rome: "text-rome font-roman font-bold",
};

export function UnitName({ unit }: { unit: { side: Side; name: string } }): ReactNode {
  return <span className={LETTERING[unit.side]}>{unit.name}</span>;
}

export function SideName({ side }: { side: Side }): ReactNode {
  return <UnitName unit={{ side, name: SIDE_TITLES[side] }} />;
}
