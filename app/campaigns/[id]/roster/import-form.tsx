"use client";

import { type ReactNode, useRef, useState } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { FileField } from "@/app/_ui/fields";
import { Notice, Problem } from "@/app/_ui/page-parts";
import { type Answer, post } from "@/app/_ui/post";
import { counted } from "@/lib/battle/words";
import type { RosterPreview } from "@/lib/server/roster-csv";

type TypeNames = Readonly<Record<string, string>>;

function Preview({ units, warnings, typeNames }: RosterPreview & { typeNames: TypeNames }): ReactNode {
  return (
    <CommandForm
      submit={`Add ${counted(units.length, "unit")}`}
      read={() => ({ type: "addUnits", units })}
      options={{ anyVersion: true }}
    >
      {warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      <ul aria-label="What will be added" tabIndex={0} className="max-h-[45dvh] divide-y divide-line overflow-y-auto">
        {units.map(({ name, unitType, side, status, hits, commander, hidden }, index) => {
          const facts = [
            typeNames[unitType],
            SIDE_TITLES[side],
            status,
            hits && counted(hits, "hit"),
            commander,
            hidden && "hidden",
          ];
          return (
            <li key={index} className="py-1">
              <b className="font-semibold">{name}</b>{" "}
              <span className="hint block">{facts.filter(Boolean).join(" · ")}</span>
            </li>
          );
        })}
      </ul>
    </CommandForm>
  );
}

export function RosterImport({ typeNames }: { typeNames: TypeNames }): ReactNode {
  const { api } = useCommands().seat;
  const [answer, setAnswer] = useState<Answer<RosterPreview> | null>(null);
  const latest = useRef<File>(undefined);

  async function preview(file: File | undefined): Promise<void> {
    latest.current = file;
    setAnswer(null);
    const read = file && (await post<RosterPreview>(`${api}/roster.csv?preview`, file));
    if (read && latest.current === file) setAnswer(read);
  }

  return (
    <div className="space-y-4">
      <p>
        Save a spreadsheet as CSV, with columns headed <b>name</b> and <b>type</b>. Side, status, hits, commander and
        hidden are optional. For an example,{" "}
        <a href={`${api}/roster.csv`} download className="link">
          download this roster
        </a>
        .
      </p>
      <FileField
        label="The CSV file"
        hint="you see the units before any is added"
        // Otherwise a file that has been mended cannot be picked again.
        onClick={({ currentTarget }) => void (currentTarget.value = "")}
        onChange={({ target }) => preview(target.files?.[0])}
      />
      {answer?.ok ? <Preview {...answer.body} typeNames={typeNames} /> : <Problem>{answer?.detail}</Problem>}
    </div>
  );
}
