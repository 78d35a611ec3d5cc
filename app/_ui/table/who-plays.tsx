"use client";

import type { ReactNode } from "react";
import { useFormDraft } from "@/app/_ui/common/draft";
import { Choice, Select, textIn } from "@/app/_ui/common/fields";
import type { Computer } from "@/lib/battle/schemas";

/** What a side's computer player can be asked for, beyond the usual. */
interface Skills {
  spends?: boolean;
  searches?: boolean;
}

const PLAYERS: Readonly<Record<string, { words: string; computer: Computer | null } & Skills>> = {
  person: { words: "A person", computer: null },
  standard: { words: "The computer", computer: { bot: "standard" } },
  veteran: { words: "The computer, as a veteran (hard)", computer: { bot: "veteran" }, searches: true },
  freely: { words: "The computer, firing freely", computer: { bot: "standard", spending: "freely" }, spends: true },
  sparingly: {
    words: "The computer, saving ammunition",
    computer: { bot: "standard", spending: "sparingly" },
    spends: true,
  },
  random: { words: "The computer, at random (easy)", computer: { bot: "random" } },
};

export function computerFor(player: string | undefined): Computer | null {
  return PLAYERS[player ?? "person"]?.computer ?? null;
}

export function playerOf(computer?: Computer): string {
  const { bot = "person", spending = "steadily" } = computer ?? {};
  return bot === "standard" && spending !== "steadily" ? spending : bot;
}

export function playerOptions({ spends, searches }: Skills): Map<string, string> {
  const offered = Object.entries(PLAYERS).filter(([, one]) => (spends || !one.spends) && (searches || !one.searches));
  return new Map(offered.map(([player, { words }]) => [player, words]));
}

const WHERE = { table: "At a real table", screen: "On screen", computer: "Left to the computer" };

interface Props {
  /** Each side's title. The first is the person's, unless they say otherwise. */
  sides: Readonly<Record<string, string>>;
  /** Other sides that start as a person's, since someone has a seat there. */
  seatedSides?: readonly string[];
  /** The computer can be told to save this side's ammunition. */
  sideWithAmmunition?: string;
  /** The computer can play as a veteran. */
  hasVeteran?: boolean;
  initial?: keyof typeof WHERE;
}

export function WhereFields({
  sides,
  seatedSides = [],
  sideWithAmmunition,
  hasVeteran,
  initial = "table",
}: Props): ReactNode {
  const where = useFormDraft().field("where", initial).value;
  return (
    <div className="space-y-2">
      <Choice legend="Where it is fought" name="where" options={WHERE} initial={initial} />
      {where !== "table" && (
        <div className="grid grid-cols-2 gap-3">
          {Object.entries(sides).map(([side, title], place) => (
            <Select
              key={side}
              label={`${title}: played by`}
              name={`${where}.${side}`}
              options={playerOptions({ spends: side === sideWithAmmunition, searches: hasVeteran })}
              defaultValue={where === "screen" && (place === 0 || seatedSides.includes(side)) ? "person" : "standard"}
            />
          ))}
        </div>
      )}
      {where === "screen" && Object.keys(sides).length > 1 && (
        <p className="hint">Two people can share this screen, or each open their own link from Share.</p>
      )}
    </div>
  );
}

export function onScreenIn(form: FormData, sides: readonly string[]): object | undefined {
  const where = textIn(form, "where") ?? "table";
  if (where === "table") return undefined;
  const computers = sides.map((side) => [side, computerFor(textIn(form, `${where}.${side}`))]);
  return { computer: Object.fromEntries(computers.filter(([, computer]) => computer)) };
}
