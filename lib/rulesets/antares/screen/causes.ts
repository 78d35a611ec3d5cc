import { GROUNDS } from "@/lib/table/grounds";
import { counted, listed, signed } from "@/lib/util/words";
import { type Modifier, MODIFIERS } from "../constants";
import type { Sighting, Squad } from "../schemas";

/** AT-3: "2.5″ of the wood −1". */
export function causeOf(modifier: Modifier, squad: Squad, { terrain, through }: Sighting): string {
  const [name, by] = MODIFIERS[modifier];
  const causes: Partial<Record<Modifier, string>> = {
    pinned: counted(squad.pins, "pin"),
    obscured: `${terrain}″ of ${listed(through.map((kind) => GROUNDS[kind].name))}`,
    crewShort: `${squad.models.length} of ${squad.served?.crew} crew`,
  };
  return `${causes[modifier] ?? name.toLowerCase()} ${signed(by)}`;
}

/** AT-9: "+2 Res from the ruin". */
export function coverIn({ cover, shelter }: Pick<Sighting, "cover" | "shelter">): string | null {
  return shelter && `${signed(cover)} Res from ${GROUNDS[shelter].name}`;
}
