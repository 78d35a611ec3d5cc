"use client";

import { type ReactNode, useEffect, useState } from "react";
import { CommandForm } from "@/app/_ui/common/command-form";
import { useCommands } from "@/app/_ui/common/commands";
import { type Answer, post } from "@/app/_ui/common/connection";
import { FileField, Select } from "@/app/_ui/common/fields";
import { Notice, Problem } from "@/app/_ui/common/page-parts";
import { SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/constants";
import {
  type Choices,
  type Encoding,
  ENCODINGS,
  type Field,
  FIELDS,
  type Layout,
} from "@/lib/server/files/roster-import/choices";
import type { Inspection } from "@/lib/server/files/roster-import/read-roster";
import { LIMITS } from "@/lib/util/limits";
import { counted } from "@/lib/util/words";

type TypeNames = Readonly<Record<string, string>>;

interface ChoicesProps {
  layout: Layout;
  choices: Choices;
  onChoose(choices: Choices): void;
}

const FIELD_NAMES: Record<Field, string> = {
  name: "Name",
  type: "Type",
  quantity: "Quantity",
  side: "Side",
  status: "Status",
  hits: "Hits",
  commander: "Commander",
  hidden: "Hidden",
};

const [UNCHOSEN, NONE] = ["", "none"];
const TYPES_SHOWN = 50;

function FileChoices({ layout: { encoding, sheets, sheet }, choices, onChoose }: ChoicesProps): ReactNode {
  return (
    <>
      {encoding && (
        <Select
          label="Encoding"
          hint="try another if the accents look wrong"
          options={ENCODINGS}
          value={choices.encoding ?? encoding}
          onChange={({ target }) => onChoose({ ...choices, encoding: target.value as Encoding })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          options={new Map(sheets.map((name) => [name, name]))}
          value={choices.sheet ?? sheet ?? ""}
          onChange={({ target }) => onChoose({ sheet: target.value, types: choices.types })}
        />
      )}
    </>
  );
}

function ColumnChoices({ layout, choices, onChoose }: ChoicesProps): ReactNode {
  const columns = { ...layout.columns, ...choices.columns };
  const rows = layout.topRows.map(({ number, text }) => [String(number), `Row ${number}: ${text}`] as const);

  function optionsFor(field: Field): Map<string, string> {
    return new Map([
      ...(columns[field] === undefined ? [[UNCHOSEN, "Choose…"] as const] : []),
      ...layout.columnNames.map(({ index, name }) => [String(index), name] as const),
      ...(field === "type" ? [] : [[NONE, field === "name" ? "None: name by type" : "None"] as const]),
    ]);
  }

  return (
    <div className="grid grid-cols-2 gap-3 pb-2 *:min-w-0">
      <div className="col-span-2">
        <Select
          label="Headings"
          options={new Map([...rows, ["0", "There are none"]])}
          value={choices.headingRow ?? layout.headingRow}
          onChange={({ target }) => onChoose({ ...choices, headingRow: Number(target.value), columns: undefined })}
        />
      </div>
      {FIELDS.map((field) => (
        <Select
          key={field}
          label={`${FIELD_NAMES[field]} column`}
          options={optionsFor(field)}
          value={columns[field] === null ? NONE : (columns[field] ?? UNCHOSEN)}
          onChange={({ target: { value } }) =>
            onChoose({ ...choices, columns: { ...choices.columns, [field]: value === NONE ? null : Number(value) } })
          }
        />
      ))}
    </div>
  );
}

function TypeChoices({ layout, choices, onChoose, typeNames }: ChoicesProps & { typeNames: TypeNames }): ReactNode {
  const chosen = new Map(Object.entries(choices.types ?? {}));
  return layout.unknownTypes.slice(0, TYPES_SHOWN).map(({ text, blank, rows }) => {
    const type = chosen.get(text);
    const leaveOut = rows > 1 ? "Leave these rows out" : "Leave this row out";
    return (
      <Select
        key={text}
        label={blank ? `The type of “${text}”` : `The type for “${text}”`}
        hint={rows > 1 ? counted(rows, "row") : undefined}
        options={{ ...(type === undefined && { [UNCHOSEN]: "Choose…" }), ...typeNames, [NONE]: leaveOut }}
        value={type === null ? NONE : (type ?? UNCHOSEN)}
        onChange={({ target: { value } }) =>
          onChoose({ ...choices, types: { ...choices.types, [text]: value === NONE ? null : value } })
        }
      />
    );
  });
}

interface ImportDraft {
  fileName: string;
  bytes: Blob;
  choices: Choices;
}

/** By campaign, so that closing the dialog loses neither the file nor what was said about it. */
const drafts = new Map<string, ImportDraft | undefined>();

interface PreviewProps extends Pick<Inspection, "units"> {
  typeNames: TypeNames;
  onDone(): void;
}

function Preview({ units, typeNames, onDone }: PreviewProps): ReactNode {
  return (
    <CommandForm
      submit={`Add ${counted(units.length, "unit")}`}
      read={() => ({ type: "addUnits", units })}
      options={{ anyVersion: true, onDone }}
    >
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

/** The latest answer about the draft's file. It is not `current` while a new choice is being checked. */
function useInspection(api: string, draft?: ImportDraft): { answer?: Answer<Inspection>; current: boolean } {
  const [last, setLast] = useState<{ draft: ImportDraft; answer: Answer<Inspection> }>();
  useEffect(() => {
    if (!draft) return;
    let wanted = true;
    const query = new URLSearchParams({ inspect: "", choices: JSON.stringify(draft.choices) });
    post<Inspection>(`${api}/roster.csv?${query}`, draft.bytes).then((answer) => wanted && setLast({ draft, answer }));
    return () => void (wanted = false);
  }, [api, draft]);
  return { answer: last?.draft.bytes === draft?.bytes ? last?.answer : undefined, current: last?.draft === draft };
}

export function RosterImport({ typeNames }: { typeNames: TypeNames }): ReactNode {
  const { api } = useCommands().seat;
  const [draft, setDraft] = useState(drafts.get(api));
  const { answer, current } = useInspection(api, draft);

  function keep(next?: ImportDraft): void {
    drafts.set(api, next);
    setDraft(next);
  }

  // A copy, since a browser will not read a file again once it has been edited.
  async function pick(file: File): Promise<void> {
    const bytes = new Blob([await file.slice(0, LIMITS.rosterFileBytes + 1).arrayBuffer()]);
    keep({ fileName: file.name, bytes, choices: {} });
  }

  const read = answer?.ok ? answer.body : undefined;
  const choosing = read &&
    draft && {
      layout: read.layout,
      choices: draft.choices,
      onChoose: (choices: Choices) => keep({ ...draft, choices }),
    };
  const { name, type } = read?.layout.columns ?? {};
  return (
    <div className="space-y-4 wrap-anywhere">
      {!draft && (
        <p>
          Each row needs a unit’s <b>name</b> and its <b>type</b>. For an example,{" "}
          <a href={`${api}/roster.csv`} download className="link">
            download this roster
          </a>
          .
        </p>
      )}
      <FileField
        label="The CSV file or Excel workbook"
        hint={draft ? `now ${draft.fileName}` : "you see the units before any is added"}
        // Otherwise a file that has been mended cannot be picked again.
        onClick={({ currentTarget }) => void (currentTarget.value = "")}
        onChange={({ target }) => target.files?.[0] && pick(target.files[0])}
      />
      {choosing && (
        <>
          <FileChoices {...choosing} />
          <details open={name === undefined || type === undefined || "columns" in draft.choices}>
            <summary className="disclosure">Choose the columns</summary>
            <ColumnChoices {...choosing} />
          </details>
          <TypeChoices {...choosing} typeNames={typeNames} />
          {read.warnings.length > 0 && (
            <Notice>
              {read.warnings.map((warning) => (
                <p key={warning} className="py-0.5">
                  {warning}
                </p>
              ))}
            </Notice>
          )}
        </>
      )}
      <p role="status" className="empty:hidden">
        {draft && !current && "Reading the file…"}
      </p>
      {current && <Problem>{answer?.ok ? answer.body.problem : answer?.detail}</Problem>}
      {current && read && !read.problem && <Preview units={read.units} typeNames={typeNames} onDone={() => keep()} />}
    </div>
  );
}
