"use client";

import type { ReactNode } from "react";
import { useFormDraft } from "@/app/_ui/common/draft";
import { Choice, Select, textIn } from "@/app/_ui/common/fields";
import type { Computer } from "@/lib/battle/schemas";

const PLAYERS: Readonly<Record<string, { words: string; computer: Computer | null; spends?: true }>> = {
  person: { words: "A person", computer: null },
  standard: { words: "The computer", computer: { bot: "standard" } },
  freely: { words: "The computer, firing freely", computer: { bot: "standard", spending: "freely" }, spends: true },
  sparingly: {
    words: "The computer, saving ammunition",
    computer: { bot: "standard", spending: "sparingly" },
    spends: true,
  },
  random: { words: "The computer, at random", computer: { bot: "random" } },
};

export function computerFor(player: string | undefined): Computer | null {
  return PLAYERS[player ?? "person"]?.computer ?? null;
}

export function playerOf(computer?: Computer): string {
  return computer?.spending && computer.spending !== "steadily" ? computer.spending : (computer?.bot ?? "person");
}

export function playerOptions(spends?: boolean): Map<string, string> {
  return new Map(
    Object.entries(PLAYERS).flatMap(([player, one]) => (spends || !one.spends ? [[player, one.words]] : [])),
  );
}

const WHERE = { table: "At a real table", screen: "On screen", computer: "Left to the computer" };

interface Props {
  /** Each side's title. The first is the person's, unless they say otherwise. */
  sides: Readonly<Record<string, string>>;
  /** The computer can be told to save this side's ammunition. */
  sideWithAmmunition?: string;
  initial?: keyof typeof WHERE;
}

export function WhereFields({ sides, sideWithAmmunition, initial = "table" }: Props): ReactNode {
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
              options={playerOptions(side === sideWithAmmunition)}
              defaultValue={where === "screen" && place === 0 ? "person" : "standard"}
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
